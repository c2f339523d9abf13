//! One stage of an event, as one actor may see it. Drafts are left out here, for everyone but its staff.

mod absences;
pub mod all_sections;
pub mod attendance;
pub mod candidates;
mod certificates;
pub mod contacts;
mod desk;
pub mod draft;
pub(super) mod emblems;
mod ending;
pub mod entries;
pub mod exports;
pub mod find;
pub mod group_lists;
pub mod group_plan;
pub mod hall;
mod imports;
mod inheritance;
pub mod journal;
mod links;
pub mod own_page;
pub mod pairing;
pub mod placings;
pub mod prizes;
pub mod promotions;
pub mod public_stage;
pub mod round_edits;
pub mod round_records;
pub mod rounds;
pub mod seating;
mod settings;
mod stages;
mod undo;
pub mod whole;
pub mod whole_events;
pub mod wishes;

use super::{Access, Actor, App, Error, Result};
use crate::store::announcements::Announcement;
use crate::store::competitions::Kind;
use crate::store::rounds::StoredRound;
use crate::store::stages::{ListedStage, Stage, StageInfo};
use crate::store::{self, Conn, SectionId, StageId, announcements};
use crate::text::{Message, msg};
use crate::tournament::Settings;

const ANNOUNCEMENTS_SHOWN: i64 = 20;

/// A stage, without its settings. A section is a first stage, and any that follow it.
#[derive(Clone, Debug)]
pub struct StageOutline {
    pub id: StageId,
    pub section: SectionId,
    pub position: usize,
    pub info: StageInfo,
    pub rounds: Vec<StoredRound>,
    /// The rounds of the stages that lead to it. Counted through the event, its round 1 comes after them.
    pub rounds_before: usize,
}

impl StageOutline {
    pub fn name(&self) -> Message {
        self.info.title()
    }

    pub fn follows(&self, stage: StageId) -> bool {
        self.info.follows.is_some_and(|follows| follows.stage == stage)
    }
}

/// A stage without its players and games, which is quick to load at any size.
#[derive(Clone, Debug)]
pub struct Event {
    pub access: Access,
    pub stage: Stage<Settings>,
    pub rounds: Vec<StoredRound>,
    /// This stage's outline. `stages` has those of all the event's stages.
    pub outline: StageOutline,
    pub stages: Vec<StageOutline>,
    /// How many rounds it has, including a draft that the actor may not see.
    paired_rounds: usize,
}

/// The outlines of all the event's stages, including draft rounds.
pub(super) fn outlines(conn: &mut Conn, access: &Access) -> Result<Vec<StageOutline>> {
    let all = store::rounds::all(conn, access.id())?;
    let mut outlines = Vec::<StageOutline>::new();
    for ListedStage { id, section, position, info } in store::stages::all(conn, access.id())? {
        let before = outlines.iter().find(|outline| info.follows.is_some_and(|follows| follows.stage == outline.id));
        let rounds_before = before
            .map_or(0, |outline| outline.rounds_before + outline.rounds.iter().filter(|round| round.published).count());
        outlines.push(StageOutline {
            id,
            section,
            position,
            info,
            rounds: all.iter().copied().filter(|round| round.stage == id).collect(),
            rounds_before,
        });
    }
    Ok(outlines)
}

impl Event {
    /// The stage that the address names.
    pub(super) fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        let position = access.competition.stage_position;
        Self::load_where(conn, access, |outline| outline.position == position)
    }

    pub(super) fn of_stage(conn: &mut Conn, access: Access, id: StageId) -> Result<Self> {
        Self::load_where(conn, access, |outline| outline.id == id)
    }

    /// Every stage, or only the one that the address names by its number.
    pub(super) fn in_view(conn: &mut Conn, access: &Access) -> Result<Vec<Self>> {
        if access.competition.names_stage {
            return Ok(vec![Self::load(conn, access.clone())?]);
        }
        access.require_kind(Kind::Event)?;
        let outlines = outlines(conn, access)?;
        (0..outlines.len()).map(|at| Self::at(conn, access.clone(), outlines.clone(), at)).collect()
    }

    fn load_where(conn: &mut Conn, access: Access, is_wanted: impl Fn(&StageOutline) -> bool) -> Result<Self> {
        access.require_kind(Kind::Event)?;
        let outlines = outlines(conn, &access)?;
        let wanted = outlines.iter().position(is_wanted).ok_or(Error::NotFound)?;
        Self::at(conn, access, outlines, wanted)
    }

    fn at(conn: &mut Conn, mut access: Access, mut outlines: Vec<StageOutline>, wanted: usize) -> Result<Self> {
        let paired_rounds = outlines[wanted].rounds.len();
        for outline in &mut outlines {
            outline.rounds.retain(|round| round.published || access.role.is_some());
        }
        let outline = outlines[wanted].clone();
        access.competition.stage_position = outline.position;
        access.competition.stage_name = (outlines.len() > 1).then(|| outline.name());
        Ok(Self {
            stage: store::stages::at(conn, access.id(), outline.position)?,
            rounds: outline.rounds.clone(),
            access,
            outline,
            stages: outlines,
            paired_rounds,
        })
    }

    /// Whether it was asked for by the event's own address, and the event has several stages.
    pub fn stands_for_all(&self) -> bool {
        self.stages.len() > 1 && self.outline.position == 0 && !self.access.competition.names_stage
    }

    /// Puts the stage's name before a message, if the event has several.
    pub fn about_stage(&self, words: Message) -> Message {
        match &self.access.competition.stage_name {
            Some(name) => msg!("error-in-field", field = name, cause = words),
            None => words,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.stage.settings
    }

    pub fn round(&self, number: usize) -> Option<StoredRound> {
        self.rounds.iter().copied().find(|round| round.number == number)
    }

    pub fn draft(&self) -> Option<StoredRound> {
        self.rounds.last().copied().filter(|round| !round.published)
    }

    /// The name of any of the event's stages.
    pub fn title_of(&self, stage: StageId) -> Message {
        self.stages.iter().find(|outline| outline.id == stage).map_or(msg!("none"), StageOutline::name)
    }

    /// How many rounds are published.
    pub fn published(&self) -> usize {
        self.rounds.iter().filter(|round| round.published).count()
    }

    /// The stage that this one takes its players from.
    pub fn earlier(&self) -> Option<&StageOutline> {
        self.stages.iter().find(|outline| self.outline.follows(outline.id))
    }

    pub fn later(&self) -> impl Iterator<Item = &StageOutline> {
        self.stages.iter().filter(|outline| outline.follows(self.outline.id))
    }

    /// Refuses a change to its rounds once a stage that follows it has been paired.
    pub(in crate::app) fn require_latest(&self) -> Result<()> {
        let begun = self.later().find(|outline| !outline.rounds.is_empty());
        begun.map_or(Ok(()), |outline| Err(Error::Conflict(msg!("error-later-stage", name = outline.name()))))
    }
}

impl App {
    /// Newest first. They are at least as new as `access`, which must not come from a write that was rolled back.
    pub fn announcements(&self, access: &Access) -> Result<Vec<Announcement>> {
        let revision = access.competition.revision;
        self.caches.announcements.with(access.id(), |cached| {
            if let Some((_, latest)) = cached.as_ref().filter(|(read_at, _)| *read_at == revision) {
                return Ok(latest.clone());
            }
            let latest = self.store.read(|conn| announcements::latest(conn, access.id(), ANNOUNCEMENTS_SHOWN))?;
            *cached = Some((revision, latest.clone()));
            Ok(latest)
        })
    }

    pub fn event(&self, actor: &Actor, slug: &str) -> Result<Event> {
        self.view(actor, slug, Event::load)
    }
}
