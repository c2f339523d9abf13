//! The parts of a competition that carry its settings.

use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::schema::stages;
use super::{CompetitionId, Conn, Result, StageId, codec};

#[derive(Clone, Debug)]
pub struct Stage<S> {
    pub id: StageId,
    pub settings: S,
    /// Fixes every choice that the pairing leaves to chance.
    pub seed: u64,
}

/// Where a stage stands in its event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Billing {
    pub name: String,
    /// The stage whose best players it takes, and how many. With none, it is a section.
    pub follows: Option<(StageId, usize)>,
}

/// It comes after the competition's others, and its position is never used again.
pub fn insert(conn: &mut Conn, competition: CompetitionId, settings: &impl Serialize, seed: u64) -> Result<StageId> {
    let before: i64 = stages::table.filter(stages::competition_id.eq(competition)).count().get_result(conn)?;
    let row = (
        stages::competition_id.eq(competition),
        stages::position.eq(before as i32),
        stages::settings.eq(codec::to_json(settings)?),
        stages::seed.eq(seed.cast_signed()),
    );
    Ok(diesel::insert_into(stages::table).values(row).returning(stages::id).get_result(conn)?)
}

pub fn first<S: DeserializeOwned>(conn: &mut Conn, competition: CompetitionId) -> Result<Stage<S>> {
    at(conn, competition, 0)
}

pub fn at<S: DeserializeOwned>(conn: &mut Conn, competition: CompetitionId, position: usize) -> Result<Stage<S>> {
    let own = stages::table.filter(stages::competition_id.eq(competition)).filter(stages::position.eq(position as i32));
    let (id, settings, seed): (_, String, i64) =
        own.select((stages::id, stages::settings, stages::seed)).first(conn)?;
    Ok(Stage { id, settings: codec::from_json(&settings)?, seed: seed.cast_unsigned() })
}

/// Each with its position, in that order.
pub fn billings(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<(StageId, usize, Billing)>> {
    let own = stages::table.filter(stages::competition_id.eq(competition)).filter(stages::removed.eq(false));
    let columns = (stages::id, stages::position, stages::name, stages::follows_id, stages::qualifiers);
    let rows: Vec<(StageId, i32, String, Option<StageId>, i32)> =
        own.order(stages::position).select(columns).load(conn)?;
    let billed = |(id, position, name, follows, qualifiers): (_, i32, _, Option<StageId>, i32)| {
        (id, position as usize, Billing { name, follows: follows.map(|stage| (stage, qualifiers as usize)) })
    };
    Ok(rows.into_iter().map(billed).collect())
}

pub fn bill(conn: &mut Conn, id: StageId, Billing { name, follows }: &Billing) -> Result<()> {
    let (stage, qualifiers) = follows.unzip();
    let row =
        (stages::name.eq(name), stages::follows_id.eq(stage), stages::qualifiers.eq(qualifiers.unwrap_or(0) as i32));
    diesel::update(stages::table.find(id)).set(row).execute(conn)?;
    Ok(())
}

pub fn remove(conn: &mut Conn, id: StageId) -> Result<()> {
    diesel::update(stages::table.find(id)).set(stages::removed.eq(true)).execute(conn)?;
    Ok(())
}

pub fn set_settings(conn: &mut Conn, id: StageId, settings: &impl Serialize) -> Result<()> {
    diesel::update(stages::table.find(id)).set(stages::settings.eq(codec::to_json(settings)?)).execute(conn)?;
    Ok(())
}
