//! One stage of an event, as one actor may see it. Drafts are left out here, for everyone but its staff.

mod absences;
pub mod attendance;
mod contacts;
mod desk;
mod ending;
pub mod entries;
pub mod exports;
mod imports;
pub mod journal;
pub mod own_page;
pub mod parts;
pub mod round_edits;
pub mod round_records;
pub mod rounds;
mod settings;
mod undo;
pub mod whole;
mod wishes;

use std::collections::HashSet;

use super::{Access, Actor, App, Error, Result};
use crate::store::announcements::Announcement;
use crate::store::competitions::Kind;
use crate::store::rounds::StoredRound;
use crate::store::stages::{Billing, Stage};
use crate::store::{self, Conn, StageId, announcements, stages};
use crate::text::{Message, msg};
use crate::tournament::Settings;

const NEWS_SHOWN: i64 = 20;

/// A section, or a stage that follows another.
#[derive(Clone, Debug)]
pub struct Part {
    pub id: StageId,
    pub position: usize,
    pub billing: Billing,
    pub rounds: Vec<StoredRound>,
    /// The rounds of the stages that lead to it. Counted through the event, its round 1 comes after them.
    pub rounds_before: usize,
}

impl Part {
    pub fn name(&self) -> Message {
        if self.billing.name.is_empty() { msg!("main-section") } else { msg!("as-it-is", text = self.billing.name) }
    }
}

/// What is quick to load, whatever the event's size.
#[derive(Clone, Debug)]
pub struct Event {
    pub access: Access,
    pub stage: Stage<Settings>,
    pub rounds: Vec<StoredRound>,
    /// This one, and all the event's.
    pub part: Part,
    pub parts: Vec<Part>,
}

/// With their drafts.
pub(super) fn parts(conn: &mut Conn, access: &Access) -> Result<Vec<Part>> {
    let (all, mut parts) = (store::rounds::all(conn, access.id())?, Vec::<Part>::new());
    for (id, position, billing) in stages::billings(conn, access.id())? {
        let before = parts.iter().find(|part| billing.follows.is_some_and(|(stage, _)| stage == part.id));
        let rounds_before =
            before.map_or(0, |part| part.rounds_before + part.rounds.iter().filter(|round| round.published).count());
        parts.push(Part {
            id,
            position,
            billing,
            rounds: all.iter().copied().filter(|round| round.stage == id).collect(),
            rounds_before,
        });
    }
    Ok(parts)
}

impl Event {
    /// The stage that the address names.
    pub(super) fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        let position = access.competition.part;
        Self::load_where(conn, access, |part| part.position == position)
    }

    pub(super) fn of_stage(conn: &mut Conn, access: Access, id: StageId) -> Result<Self> {
        Self::load_where(conn, access, |part| part.id == id)
    }

    fn load_where(conn: &mut Conn, mut access: Access, is_wanted: impl Fn(&Part) -> bool) -> Result<Self> {
        access.require_kind(Kind::Event)?;
        let mut parts = parts(conn, &access)?;
        parts.iter_mut().for_each(|part| part.rounds.retain(|round| round.published || access.role.is_some()));
        let part = parts.iter().find(|part| is_wanted(part)).ok_or(Error::NotFound)?.clone();
        (access.competition.part, access.competition.part_name) =
            (part.position, (parts.len() > 1).then(|| part.name()));
        Ok(Self {
            stage: stages::at(conn, access.id(), part.position)?,
            rounds: part.rounds.clone(),
            access,
            part,
            parts,
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.stage.settings
    }

    pub fn round(&self, number: usize) -> Option<StoredRound> {
        self.rounds.iter().copied().find(|round| round.number == number)
    }

    /// How many rounds are published.
    pub fn published(&self) -> usize {
        self.rounds.iter().filter(|round| round.published).count()
    }

    /// The stage that this one takes its players from.
    pub fn earlier(&self) -> Option<&Part> {
        self.parts.iter().find(|part| self.part.billing.follows.is_some_and(|(stage, _)| stage == part.id))
    }

    pub fn later(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.billing.follows.is_some_and(|(stage, _)| stage == self.part.id))
    }

    /// Refuses a change to its rounds once a later stage has begun on their strength.
    pub(super) fn require_latest(&self) -> Result<()> {
        let begun = self.later().find(|part| !part.rounds.is_empty());
        begun.map_or(Ok(()), |part| Err(Error::Conflict(msg!("error-later-stage", name = part.name()))))
    }

    /// The tables that other sections use in the round that runs beside this one.
    pub(super) fn taken_tables(&self, conn: &mut Conn, number: usize) -> Result<HashSet<u32>> {
        let mut taken = HashSet::new();
        for part in self.parts.iter().filter(|part| part.id != self.part.id) {
            for round in
                part.rounds.iter().filter(|round| part.rounds_before + round.number == self.part.rounds_before + number)
            {
                taken.extend(store::rounds::tables(conn, round.id)?);
            }
        }
        Ok(taken)
    }
}

impl App {
    /// Newest first.
    pub fn announcements(&self, access: &Access) -> Result<Vec<Announcement>> {
        Ok(self.store.read(|conn| announcements::latest(conn, access.id(), NEWS_SHOWN))?)
    }

    pub fn event(&self, actor: &Actor, slug: &str) -> Result<Event> {
        self.view(actor, slug, Event::load)
    }
}
