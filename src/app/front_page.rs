//! What the front page puts first: the events that are being played, that take entries, or that have just ended.

use std::sync::Arc;

use chrono::Days;

use super::{Actor, App, CompetitionLists, Phase, Placings, Result};
use crate::store::competitions::{Competition, Kind};
use crate::store::search::{Search, SearchScope, search};

/// The events that are looked at: so many of the latest, within a year.
const MOST_LOOKED_AT: i64 = 60;
const A_YEAR: Days = Days::new(366);
const MOST_OF_A_KIND: usize = 12;
const MOST_ENDED: usize = 3;
/// How long an event that has only a first day is taken to last, unless it is a league.
const A_WEEK: Days = Days::new(7);

pub struct FeaturedEvent {
    pub competition: Competition,
    pub placings: Arc<Placings>,
}

#[derive(Default)]
pub struct FrontPage {
    pub playing: Vec<FeaturedEvent>,
    pub open: Vec<FeaturedEvent>,
    pub ended: Vec<FeaturedEvent>,
    /// Other people's, like the circuits.
    pub clubs: Vec<Competition>,
    pub circuits: Vec<Competition>,
}

impl FrontPage {
    /// An event that was left unfinished, or that takes no entries yet, belongs in no list.
    fn add(&mut self, event: FeaturedEvent) {
        let (listing, phase) = (&event.competition.listing, &event.placings.phase);
        let is_league = matches!(phase, Phase::Playing { is_league: true, .. });
        let guessed_end = listing.details.starts_on.filter(|_| !is_league).map(|first| first + A_WEEK);
        let is_past = listing.details.ends_on.or(guessed_end).is_some_and(|last| last < listing.details.today());
        match phase {
            Phase::Over => self.ended.push(event),
            Phase::Playing { .. } if !is_past => self.playing.push(event),
            Phase::NotBegun if !is_past && listing.is_open_for_entry() => self.open.push(event),
            _ => {}
        }
    }

    pub fn shown(&self) -> impl Iterator<Item = &Competition> {
        let events = self.playing.iter().chain(&self.open).chain(&self.ended);
        events.map(|event| &event.competition).chain(&self.clubs).chain(&self.circuits)
    }
}

impl App {
    /// What it features is taken out of `lists`, so that nothing is shown twice.
    pub fn front_page(&self, actor: &Actor, lists: &mut CompetitionLists) -> Result<FrontPage> {
        let viewer = actor.account().map(|account| account.id);
        let latest = |kind, whose, take| Search { words: "", viewer, whose, kind: Some(kind), skip: 0, take };
        let is_recent =
            |own: &Competition| !own.listing.archived && own.listed_on > own.listing.details.today() - A_YEAR;
        let mut page = FrontPage::default();
        self.store.read(|conn| -> Result<()> {
            page.clubs = search(conn, &latest(Kind::Club, SearchScope::Others, MOST_OF_A_KIND as i64))?;
            page.circuits = search(conn, &latest(Kind::Circuit, SearchScope::Others, MOST_OF_A_KIND as i64))?;
            let events = search(conn, &latest(Kind::Event, SearchScope::Both, MOST_LOOKED_AT))?;
            for competition in events.into_iter().filter(is_recent) {
                // One event that cannot be read must not take the front page with it.
                match self.placings(conn, &competition) {
                    Ok(placings) => page.add(FeaturedEvent { competition, placings }),
                    Err(error) => tracing::error!(%error, "an event is left off the front page"),
                }
            }
            Ok(())
        })?;
        page.open.reverse();
        page.open.truncate(MOST_OF_A_KIND);
        page.playing.truncate(MOST_OF_A_KIND);
        page.ended.truncate(MOST_ENDED);
        for list in [&mut lists.own, &mut lists.others] {
            list.retain(|listed| page.shown().all(|shown| shown.id != listed.id));
        }
        Ok(page)
    }
}
