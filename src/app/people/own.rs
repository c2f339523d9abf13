//! The person behind an account: their next games, and how they would enter an event.

use super::record::Meeting;
use super::{Person, Reader};
use crate::app::{Actor, App, Event, Result};
use crate::season::LookupKey;
use crate::store::competitions::Competition;
use crate::store::{Conn, people};
use crate::tournament::Player;

pub struct NextGame {
    pub competition: Competition,
    pub meeting: Meeting,
}

/// What the entry form can offer to whoever is looking at it.
pub enum OwnChoice {
    /// A visitor, or someone whose account holds an entry in the event.
    Nothing,
    /// The entry may be marked as the account's own.
    Mark,
    /// It can also be made with one tap, as this player.
    Repeat(Box<Player>),
}

impl Reader {
    fn own_person(&self, conn: &mut Conn) -> Result<Option<Person>> {
        let hits = people::with_keys(conn, &Vec::from_iter(self.account.map(|id| LookupKey::account(id.0))))?;
        self.first_holder(conn, hits.iter().rev().map(|hit| (hit.entry, hit.person)).collect())
    }
}

impl App {
    /// The actor's person, with the games that await them. In each competition the earliest comes first.
    pub fn next_games(&self, actor: &Actor) -> Result<Option<(Person, Vec<NextGame>)>> {
        if actor.account().is_none() {
            return Ok(None);
        }
        self.store.read(|conn| {
            let reader = Reader::of(conn, actor)?;
            let Some(person) = reader.own_person(conn)? else { return Ok(None) };
            let open = reader.meetings(conn, &person, |game| game.result.is_none())?.into_iter().rev();
            let next = |meeting: Meeting| NextGame {
                competition: person.appearances[meeting.appearance].competition.clone(),
                meeting,
            };
            let games = open.map(next).filter(|game| !game.competition.listing.archived).collect();
            Ok(Some((person, games)))
        })
    }

    pub fn own_choice(&self, actor: &Actor, event: &Event) -> Result<OwnChoice> {
        if actor.account().is_none() || event.access.player.is_some() {
            return Ok(OwnChoice::Nothing);
        }
        let person = self.store.read(|conn| Reader::of(conn, actor)?.own_person(conn))?;
        let Some(person) = person.filter(|person| !person.is_in(event.access.id())) else { return Ok(OwnChoice::Mark) };
        let Some(own) = person.appearances.iter().find(|own| own.is_own) else { return Ok(OwnChoice::Mark) };
        // The rank is the latest, but the name and any alias are as they were last given by the account itself.
        let Player { rank, rating, .. } = *person.latest();
        let mut player = Player { rank, rating, ..own.entry.player.clone() };
        if !event.settings().is_played_remotely() {
            player.set_handle("");
        }
        Ok(OwnChoice::Repeat(player.into()))
    }
}
