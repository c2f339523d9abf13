//! The end of an event: finalising, and a copy for next year.

use std::collections::HashMap;

use chrono::{Datelike, TimeDelta};

use crate::app::change::{Names, Note};
use crate::app::competitions::store_listing;
use crate::app::{Actor, App, Error, Event, Result, random};
use crate::store::competitions::{Kind, Listing};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::staff::Role;
use crate::store::stages::{Qualification, StageInfo};
use crate::store::{Conn, emblems, games, staff, stages};
use crate::text::{Message, msg};
use crate::tournament::Settings;

/// 52 weeks, so that a copied event falls on the same weekdays.
const YEAR: TimeDelta = TimeDelta::weeks(52);

fn next_year(old: &Listing) -> Listing {
    let mut details = old.details.clone();
    let mut entry = old.entry.clone();
    if let Some(year) = details.starts_on.map(|first| first.year()) {
        details.name = details.name.replace(&year.to_string(), &(year + 1).to_string());
    }
    for date in [&mut details.starts_on, &mut details.ends_on, &mut entry.closes_on].into_iter().flatten() {
        *date += YEAR;
    }
    entry.open = false;
    Listing {
        entry,
        recorder: old.recorder,
        certificate: old.certificate.clone(),
        ..Listing::new(details, old.visibility)
    }
}

const MOST_GAMES_NAMED: usize = 5;

fn in_words(conn: &mut Conn, event: &Event, games: &[StoredGame]) -> Result<Option<Message>> {
    if games.is_empty() {
        return Ok(None);
    }
    let names = Names::load(conn, event.access.id())?;
    Ok(Message::list(games.iter().map(|stored| names.game(&stored.into())), MOST_GAMES_NAMED))
}

/// A warning that names those of the games whose records still need a referee.
pub(super) fn unsettled_records(conn: &mut Conn, event: &Event, which: GameFilter) -> Result<Option<Message>> {
    let mut games = games::load(conn, event.access.id(), which)?;
    games.retain(|stored| stored.question().is_some());
    Ok(in_words(conn, event, &games)?.map(|games| msg!("warning-records-in-question", games = games)))
}

fn why_not_to_finalise(conn: &mut Conn, event: &Event) -> Result<Option<Message>> {
    if !event.stages.iter().flat_map(|stage| &stage.rounds).any(|round| round.published) {
        return Ok(Some(msg!("error-nothing-to-finalise")));
    }
    let open = games::load(conn, event.access.id(), GameFilter::Open)?;
    Ok(in_words(conn, event, &open)?.map(|games| msg!("error-cannot-finalise", games = games)))
}

impl App {
    pub fn why_not_to_finalise(&self, event: &Event) -> Result<Option<Message>> {
        event.access.require(Role::Director)?;
        self.store.read(|conn| why_not_to_finalise(conn, event))
    }

    /// Standings follow from facts, so they are frozen by refusing every change until the event is reopened.
    pub fn set_finalised(&self, actor: &Actor, slug: &str, finalised: bool) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            if finalised {
                if let Some(refusal) = why_not_to_finalise(tx.conn, &event)? {
                    return Err(Error::Conflict(refusal));
                }
                for round in event.stages.iter().flat_map(|stage| &stage.rounds).filter(|round| !round.published) {
                    tx.warn(msg!("warning-draft-unpublished", n = round.number));
                }
                if let Some(warning) = unsettled_records(tx.conn, &event, GameFilter::All)? {
                    tx.warn(warning);
                }
            }
            store_listing(tx, Listing { finalised, ..event.access.competition.listing })?;
            tx.note(Note::Finalised(finalised))
        })
    }

    /// Copies an event with its sections, settings, prizes and staff, but with no players and with entry closed.
    /// Returns the copy's slug.
    pub fn copy_event(&self, actor: &Actor, slug: &str) -> Result<String> {
        let old = self.event(actor, slug)?;
        old.access.require(Role::Director)?;
        self.create_competition(actor, Kind::Event, next_year(&old.access.competition.listing), |tx, access| {
            let mut copies = HashMap::new();
            for stage in &old.stages {
                let mut settings: Settings = stages::at(tx.conn, old.access.id(), stage.position)?.settings;
                settings.scoring.settled_bar = None;
                settings.timetable.starts.values_mut().for_each(|start| *start += YEAR);
                settings.timetable.play_by.values_mut().for_each(|day| *day += YEAR);
                let follows =
                    stage.info.follows.and_then(|own| Some(Qualification { stage: *copies.get(&own.stage)?, ..own }));
                let info = StageInfo { follows, ..stage.info.clone() };
                let id = stages::add(tx.conn, access.id(), &info, &settings, random::number()?)?;
                copies.insert(stage.id, id);
            }
            for (account, duty) in staff::all(tx.conn, old.access.id())? {
                let held = staff::duty(tx.conn, access.id(), account.id)?;
                staff::set(tx.conn, access.id(), account.id, held.or(Some(duty)))?;
            }
            for (kind, png) in emblems::all(tx.conn, old.access.id())? {
                emblems::set(tx.conn, access.id(), kind, Some(&png))?;
            }
            tx.note(Note::Created)
        })
    }
}
