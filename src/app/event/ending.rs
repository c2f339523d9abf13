//! The end of an event: prizes, finalising, and a copy for next year.

use std::collections::HashMap;

use chrono::{Datelike, TimeDelta};
use serde_json::json;

use crate::app::competitions::update_listing;
use crate::app::{Actor, App, Error, Result, chance};
use crate::store::competitions::{Kind, Listing};
use crate::store::games::Which;
use crate::store::staff::Role;
use crate::store::stages::Billing;
use crate::store::{games, staff, stages};
use crate::text::msg;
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

impl App {
    pub fn change_prizes(&self, actor: &Actor, slug: &str, edit: impl FnOnce(&mut Prizes)) -> Result<()> {
        self.adjust(actor, slug, "prizes-changed", |settings| {
            edit(&mut settings.prizes);
            if settings.prizes.list.len() > Prizes::MOST {
                Err(Error::Conflict(msg!("error-too-many-prizes", most = Prizes::MOST)))
            } else {
                Ok(())
            }
        })
    }

    /// Standings follow from facts, so they are frozen by refusing every change until the event is reopened.
    pub fn set_finalised(&self, actor: &Actor, slug: &str, finalised: bool) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Event)?;
            let open = games::load(tx.conn, access.id(), Which::Open)?.len();
            if finalised && open > 0 {
                return Err(Error::Conflict(msg!("error-cannot-finalise", games = open)));
            }
            update_listing(tx, &access, &Listing { finalised, ..access.competition.listing.clone() })?;
            tx.log(if finalised { "finalised" } else { "reopened" }, (), ())
        })
    }

    /// With its sections, settings, prizes and staff, but no players, and with entry closed. Returns its slug.
    pub fn copy_event(&self, actor: &Actor, slug: &str) -> Result<String> {
        let old = self.event(actor, slug)?;
        old.access.require(Role::Director)?;
        self.create_competition(actor, Kind::Event, next_year(&old.access.competition.listing), |tx, access| {
            let mut copies = HashMap::new();
            for part in &old.parts {
                let mut settings: Settings = stages::at(tx.conn, old.access.id(), part.position)?.settings;
                settings.scoring.settled_bar = None;
                settings.timetable.starts.values_mut().for_each(|start| *start += YEAR);
                let id = stages::insert(tx.conn, access.id(), &settings, chance::number()?)?;
                let follows = part.billing.follows.and_then(|(stage, top)| Some((*copies.get(&stage)?, top)));
                stages::bill(tx.conn, id, &Billing { follows, ..part.billing.clone() })?;
                copies.insert(part.id, id);
            }
            for (account, role) in staff::all(tx.conn, old.access.id())? {
                let held = staff::role(tx.conn, access.id(), account.id)?;
                staff::set(tx.conn, access.id(), account.id, held.max(Some(role)))?;
            }
            tx.log("event-created", (), json!({ "listing": access.competition.listing, "copy_of": old.access.id() }))
        })
    }
}
