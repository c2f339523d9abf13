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

pub fn insert(conn: &mut Conn, competition: CompetitionId, settings: &impl Serialize, seed: u64) -> Result<StageId> {
    let row = (
        stages::competition_id.eq(competition),
        stages::position.eq(0),
        stages::settings.eq(codec::to_json(settings)?),
        stages::seed.eq(seed.cast_signed()),
    );
    Ok(diesel::insert_into(stages::table).values(row).returning(stages::id).get_result(conn)?)
}

pub fn first<S: DeserializeOwned>(conn: &mut Conn, competition: CompetitionId) -> Result<Stage<S>> {
    let own = stages::table.filter(stages::competition_id.eq(competition)).order(stages::position);
    let (id, settings, seed): (_, String, i64) =
        own.select((stages::id, stages::settings, stages::seed)).first(conn)?;
    Ok(Stage { id, settings: codec::from_json(&settings)?, seed: seed.cast_unsigned() })
}

pub fn set_settings(conn: &mut Conn, id: StageId, settings: &impl Serialize) -> Result<()> {
    diesel::update(stages::table.find(id)).set(stages::settings.eq(codec::to_json(settings)?)).execute(conn)?;
    Ok(())
}
