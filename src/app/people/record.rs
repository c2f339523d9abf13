//! A person's places, games and opponents.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{Appearance, Person, Reader};
use crate::app::{Actor, App, Placings, Result};
use crate::store::competitions::Kind;
use crate::store::people::{self, PlayedGame};
use crate::store::{CompetitionId, Conn, PersonId};

/// A game, and who it was against.
pub struct Meeting {
    pub game: PlayedGame,
    /// The place of the person's entry among their appearances.
    pub appearance: usize,
    /// As that competition shows it to the reader.
    pub opponent_name: String,
    /// `None` unless the reader may connect the opponent's entry with its person.
    pub opponent: Option<PersonId>,
}

pub struct PersonRecord {
    pub person: Person,
    /// Newest first.
    pub meetings: Vec<Meeting>,
    placings: HashMap<CompetitionId, Arc<Placings>>,
}

impl PersonRecord {
    /// The events in which the person has had a game.
    pub fn events(&self) -> impl Iterator<Item = (&Appearance, &Placings)> {
        let all =
            self.person.appearances.iter().filter_map(|own| Some((own, &**self.placings.get(&own.competition.id)?)));
        all.filter(|(own, placings)| placings.of_player(own.entry.id).next().is_some())
    }

    /// Clubs, matches, and events in which the person has yet to play.
    pub fn other_appearances(&self) -> impl Iterator<Item = &Appearance> {
        let played: BTreeSet<_> = self.events().map(|(own, _)| own.entry.id).collect();
        self.person.appearances.iter().filter(move |own| !played.contains(&own.entry.id))
    }
}

impl Reader {
    /// Newest first. `is_wanted` chooses among the person's games.
    pub(super) fn meetings(
        &self,
        conn: &mut Conn,
        person: &Person,
        is_wanted: fn(&PlayedGame) -> bool,
    ) -> Result<Vec<Meeting>> {
        let mut games = people::games_of(conn, &person.entry_ids())?;
        games.retain(is_wanted);
        let ids = Vec::from_iter(games.iter().map(|game| game.opponent).collect::<BTreeSet<_>>());
        let opponents: HashMap<_, _> = people::entries(conn, &ids)?.into_iter().map(|own| (own.id, own)).collect();
        let people = self.people(conn, opponents.values().filter_map(|entry| entry.person))?;
        let meeting = |game: PlayedGame| {
            let entry = opponents.get(&game.opponent)?;
            let mut shown = entry.player.clone();
            if !self.is_staff_of(entry.competition) {
                shown.hide_name();
            }
            let is_seen = |id: &PersonId| people.get(id).is_some_and(|own| own.appearance(entry.id).is_some());
            let appearance = person.appearances.iter().position(|own| own.entry.id == game.entry)?;
            Some(Meeting { appearance, opponent_name: shown.name(), opponent: entry.person.filter(is_seen), game })
        };
        let mut meetings: Vec<_> = games.into_iter().filter_map(meeting).collect();
        meetings.sort_by_key(|own| {
            let competition = &person.appearances[own.appearance].competition;
            let played_on = own.game.played_at.filter(|_| competition.kind != Kind::Event).map(|at| at.date());
            Reverse((played_on.unwrap_or(competition.listed_on), own.game.id))
        });
        Ok(meetings)
    }
}

impl App {
    pub fn person_record(&self, actor: &Actor, id: PersonId) -> Result<PersonRecord> {
        self.store.read(|conn| {
            let reader = Reader::of(conn, actor)?;
            let person = reader.find(conn, id)?;
            let mut placings = HashMap::new();
            for Appearance { competition, .. } in
                person.appearances.iter().filter(|own| own.competition.kind == Kind::Event)
            {
                placings.insert(competition.id, self.placings(conn, competition)?);
            }
            Ok(PersonRecord { meetings: reader.meetings(conn, &person, |_| true)?, person, placings })
        })
    }
}
