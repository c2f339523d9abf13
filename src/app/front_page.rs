//! What the front page puts first: the events that are being played, that take entries, or that have just ended.

use chrono::Days;

use super::{Actor, App, CompetitionLists, Phase, Result};
use crate::store::competitions::{Competition, Kind};
use crate::store::now;
use crate::store::search::{Search, SearchScope, search};

const MOST_OF_A_KIND: usize = 12;
const MOST_ENDED: usize = 3;
/// An unfinished event with no last day is taken to be abandoned after this long, and an ended one to be old news.
const A_SEASON: Days = Days::new(366);

pub struct FeaturedEvent {
    pub competition: Competition,
    pub phase: Phase,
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
    /// The list that an event belongs in, if that has room.
    fn list_for(&mut self, FeaturedEvent { competition, phase }: &FeaturedEvent) -> Option<&mut Vec<FeaturedEvent>> {
        let details = &competition.listing.details;
        let today = details.local(now()).date();
        let is_past = details.ends_on.is_some_and(|last| last < today);
        let (list, most) = match phase {
            Phase::Over { .. } => (&mut self.ended, MOST_ENDED),
            _ if is_past => return None,
            Phase::Playing { .. } => (&mut self.playing, MOST_OF_A_KIND),
            Phase::NotBegun if competition.listing.is_open_for_entry() => (&mut self.open, MOST_OF_A_KIND),
            Phase::NotBegun => return None,
        };
        Some(list).filter(|list| list.len() < most)
    }

    pub fn shown(&self) -> impl Iterator<Item = &Competition> {
        let events = self.playing.iter().chain(&self.open).chain(&self.ended);
        events.map(|event| &event.competition).chain(&self.clubs).chain(&self.circuits)
    }
}

impl App {
    /// Takes what it features out of `lists`, which are the first page of all that the actor may see.
    pub fn front_page(&self, actor: &Actor, lists: &mut CompetitionLists) -> Result<FrontPage> {
        let viewer = actor.account().map(|account| account.id);
        let others =
            |kind| Search { words: "", viewer, whose: SearchScope::Others, kind, skip: 0, take: MOST_OF_A_KIND as i64 };
        let is_recent = |own: &&Competition| {
            own.kind == Kind::Event && !own.listing.archived && own.listed_on > now().date() - A_SEASON
        };
        let mut page = self.store.read(|conn| -> Result<_> {
            let clubs = search(conn, &others(Some(Kind::Club)))?;
            let mut page =
                FrontPage { clubs, circuits: search(conn, &others(Some(Kind::Circuit)))?, ..FrontPage::default() };
            for competition in lists.own.iter().chain(&lists.others).filter(is_recent) {
                let phase = self.placings(conn, competition)?.phase.clone();
                let event = FeaturedEvent { competition: competition.clone(), phase };
                if let Some(list) = page.list_for(&event) {
                    list.push(event);
                }
            }
            Ok(page)
        })?;
        page.open.sort_by_key(|event| event.competition.listed_on);
        for list in [&mut lists.own, &mut lists.others] {
            list.retain(|listed| page.shown().all(|shown| shown.id != listed.id));
        }
        Ok(page)
    }
}
