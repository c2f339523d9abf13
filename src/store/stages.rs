//! A competition's sections, and the stages that carry their settings. A match or a club has one of each.

use diesel::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::connection::on_back_end;
use super::schema::{sections, stages};
use super::{CompetitionId, Conn, Result, SectionId, StageId, codec};
use crate::text::{Message, msg};
use crate::tournament::Quota;

#[derive(Clone, Debug)]
pub struct Stage<S> {
    pub id: StageId,
    pub settings: S,
    /// Fixes every choice that the pairing leaves to chance.
    pub seed: u64,
}

/// What a stage is called, and where its players come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageInfo {
    /// A section's first stage goes by the section's name.
    pub name: String,
    /// `None` for the first stage of a section.
    pub follows: Option<Qualification>,
    /// Whether a section follows changes to the event's settings, prizes and timetable, which are the first section's.
    #[serde(default)]
    pub inherits: bool,
}

/// The stage whose best players another takes, and how many of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qualification {
    pub stage: StageId,
    pub quota: Quota,
}

impl StageInfo {
    pub fn title(&self) -> Message {
        if self.name.is_empty() { msg!("main-section") } else { Message::plain(&self.name) }
    }
}

pub struct ListedStage {
    pub id: StageId,
    pub section: SectionId,
    /// Among all the stages that the competition has ever had, from 0.
    pub position: usize,
    pub info: StageInfo,
}

/// Inserts the only stage of a match or a club.
pub fn insert(conn: &mut Conn, competition: CompetitionId, settings: &impl Serialize, seed: u64) -> Result<StageId> {
    add(conn, competition, &StageInfo::default(), settings, seed)
}

/// A stage that follows none starts a new section. Its position is never used again.
pub fn add(
    conn: &mut Conn,
    competition: CompetitionId,
    info: &StageInfo,
    settings: &impl Serialize,
    seed: u64,
) -> Result<StageId> {
    let earlier = info.follows.map(|follows| follows.stage);
    let section = match earlier {
        Some(stage) => section_of(conn, stage)?,
        None => {
            let row = (sections::competition_id.eq(competition), sections::name.eq(""));
            diesel::insert_into(sections::table).values(row).returning(sections::id).get_result(conn)?
        }
    };
    let before: i64 = stages::table.filter(stages::competition_id.eq(competition)).count().get_result(conn)?;
    let row = (
        stages::competition_id.eq(competition),
        stages::section_id.eq(section),
        stages::follows_id.eq(earlier),
        stages::position.eq(before as i32),
        stages::settings.eq(codec::to_json(settings)?),
        stages::seed.eq(seed.cast_signed()),
    );
    let id = diesel::insert_into(stages::table).values(row).returning(stages::id).get_result(conn)?;
    set_info(conn, id, info).map(|()| id)
}

pub(super) fn section_of(conn: &mut Conn, id: StageId) -> Result<SectionId> {
    Ok(stages::table.find(id).select(stages::section_id.assume_not_null()).first(conn)?)
}

pub fn first<S: DeserializeOwned>(conn: &mut Conn, competition: CompetitionId) -> Result<Stage<S>> {
    at(conn, competition, 0)
}

pub fn at<S: DeserializeOwned>(conn: &mut Conn, competition: CompetitionId, position: usize) -> Result<Stage<S>> {
    let own = stages::table.filter(stages::competition_id.eq(competition)).filter(stages::position.eq(position as i32));
    let (id, settings, seed): (_, String, i64) =
        on_back_end!(conn => own.select((stages::id, stages::settings, stages::seed)).get_result(conn))?;
    Ok(Stage { id, settings: codec::from_json(&settings)?, seed: seed.cast_unsigned() })
}

/// In the order of their positions.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<ListedStage>> {
    type Row = (StageId, i32, String, (Option<StageId>, i32, bool), SectionId, String, bool);
    let own = stages::table.filter(stages::competition_id.eq(competition)).filter(stages::removed.eq(false));
    let columns = (
        stages::id,
        stages::position,
        stages::name,
        (stages::follows_id, stages::qualifiers, stages::per_group),
        sections::id,
        sections::name,
        stages::inherits_settings,
    );
    let query = own.inner_join(sections::table).order(stages::position).select(columns);
    let rows: Vec<Row> = on_back_end!(conn => query.load(conn))?;
    let listed = |(id, position, name, (earlier, count, per_group), section, section_name, inherits): Row| {
        let name = if earlier.is_some() { name } else { section_name };
        let info = StageInfo {
            name,
            inherits,
            follows: earlier.map(|stage| Qualification { stage, quota: Quota { count: count as usize, per_group } }),
        };
        ListedStage { id, section, position: position as usize, info }
    };
    Ok(rows.into_iter().map(listed).collect())
}

/// The stage that it follows never changes.
pub fn set_info(conn: &mut Conn, id: StageId, StageInfo { name, follows, inherits }: &StageInfo) -> Result<()> {
    if let Some(Qualification { quota, .. }) = *follows {
        let row =
            (stages::name.eq(name), stages::qualifiers.eq(quota.count as i32), stages::per_group.eq(quota.per_group));
        diesel::update(stages::table.find(id)).set(row).execute(conn)?;
    } else {
        let section = section_of(conn, id)?;
        diesel::update(sections::table.find(section)).set(sections::name.eq(name)).execute(conn)?;
        diesel::update(stages::table.find(id)).set(stages::inherits_settings.eq(inherits)).execute(conn)?;
    }
    Ok(())
}

pub fn set_removed(conn: &mut Conn, id: StageId, removed: bool) -> Result<()> {
    diesel::update(stages::table.find(id)).set(stages::removed.eq(removed)).execute(conn)?;
    Ok(())
}

pub fn set_settings(conn: &mut Conn, id: StageId, settings: &impl Serialize) -> Result<()> {
    diesel::update(stages::table.find(id)).set(stages::settings.eq(codec::to_json(settings)?)).execute(conn)?;
    Ok(())
}
