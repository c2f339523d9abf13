//! The end of an event: prizes, finalising, and a copy for next year.

use std::collections::HashMap;

use chrono::{Datelike, TimeDelta};

use crate::app::change::{Change, Diff, Note};
use crate::app::competitions::store_listing;
use crate::app::{Actor, App, Error, Event, Result, chance};
use crate::store::competitions::{Kind, Listing};
use crate::store::games::Which;
use crate::store::staff::Role;
use crate::store::stages::{Follows, StageInfo};
use crate::store::{games, staff, stages};
use crate::text::{Message, msg};
use crate::tournament::{Prizes, Settings};

/// Keeps the days of the week.
const YEAR: TimeDelta = TimeDelta::weeks(52);

fn next_year(old: &Listing) -> Listing {
    let (mut details, mut entry) = (old.details.clone(), old.entry.clone());
    if let Some(year) = details.starts_on.map(|first| first.year()) {
        details.name = details.name.replace(&year.to_string(), &(year + 1).to_string());
    }
    for date in [&mut details.starts_on, &mut details.ends_on, &mut entry.closes_on].into_iter().flatten() {
        *date += YEAR;
    }
    entry.open = false;
    Listing { entry, recorder: old.recorder, ..Listing::new(details, old.visibility) }
}

impl Event {
    pub fn why_not_to_finalise(&self) -> Option<Message> {
        let has_begun = self.stages.iter().flat_map(|stage| &stage.rounds).any(|round| round.published);
        (!has_begun).then(|| msg!("error-nothing-to-finalise"))
    }
}

impl App {
    pub fn change_prizes(&self, actor: &Actor, slug: &str, edit: impl FnOnce(&mut Prizes)) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let stage = Event::load(tx.conn, access)?.stage;
            let mut prizes = stage.settings.prizes.clone();
            edit(&mut prizes);
            if prizes.list.len() > Prizes::MOST {
                return Err(Error::Conflict(msg!("error-too-many-prizes", most = Prizes::MOST)));
            }
            tx.apply(Change::Prizes { stage: stage.id, prizes: Diff::new(stage.settings.prizes, prizes) })
        })
    }

    /// Standings follow from facts, so they are frozen by refusing every change until the event is reopened.
    pub fn set_finalised(&self, actor: &Actor, slug: &str, finalised: bool) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            if let Some(refusal) = event.why_not_to_finalise().filter(|_| finalised) {
                return Err(Error::Conflict(refusal));
            }
            let open = games::load(tx.conn, event.access.id(), Which::Open)?.len();
            if finalised && open > 0 {
                return Err(Error::Conflict(msg!("error-cannot-finalise", games = open)));
            }
            store_listing(tx, Listing { finalised, ..event.access.competition.listing })?;
            tx.note(Note::Finalised(finalised))
        })
    }

    /// With its sections, settings, prizes and staff, but no players, and with entry closed. Returns its slug.
    pub fn copy_event(&self, actor: &Actor, slug: &str) -> Result<String> {
        let old = self.event(actor, slug)?;
        old.access.require(Role::Director)?;
        self.create_competition(actor, Kind::Event, next_year(&old.access.competition.listing), |tx, access| {
            let mut copies = HashMap::new();
            for stage in &old.stages {
                let mut settings: Settings = stages::at(tx.conn, old.access.id(), stage.position)?.settings;
                settings.scoring.settled_bar = None;
                settings.timetable.starts.values_mut().for_each(|start| *start += YEAR);
                let follows =
                    stage.info.follows.and_then(|own| Some(Follows { stage: *copies.get(&own.stage)?, ..own }));
                let info = StageInfo { follows, ..stage.info.clone() };
                let id = stages::add(tx.conn, access.id(), &info, &settings, chance::number()?)?;
                copies.insert(stage.id, id);
            }
            for (account, role) in staff::all(tx.conn, old.access.id())? {
                let held = staff::role(tx.conn, access.id(), account.id)?;
                staff::set(tx.conn, access.id(), account.id, held.max(Some(role)))?;
            }
            tx.note(Note::Created)
        })
    }
}
