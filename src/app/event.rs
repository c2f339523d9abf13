//! An event as one actor may see it. Drafts are left out here, for everyone but its staff.

use std::collections::HashMap;

use super::{Access, Actor, App, Error, Result};
use crate::store::competitions::Kind;
use crate::store::games::{self, StoredGame, Which};
use crate::store::players::{self, StoredPlayer};
use crate::store::rounds::{self, Bye, StoredRound};
use crate::store::stages::{self, Stage};
use crate::store::{Conn, PlayerId};
use crate::tournament::{Round, Settings, Tournament};

/// What is quick to load, whatever the event's size.
#[derive(Clone, Debug)]
pub struct Event {
    pub access: Access,
    pub stage: Stage<Settings>,
    pub rounds: Vec<StoredRound>,
}

impl Event {
    pub(super) fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        access.require_kind(Kind::Event)?;
        let mut rounds = rounds::all(conn, access.id())?;
        rounds.retain(|round| round.published || access.role.is_some());
        Ok(Self { stage: stages::first(conn, access.id())?, rounds, access })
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
}

pub struct WholeEvent {
    pub event: Event,
    /// Includes a draft round, if the actor may see it.
    pub tournament: Tournament,
    /// In step with `tournament.players`.
    pub players: Vec<StoredPlayer>,
    /// By round, in step with the games of `tournament.rounds`.
    pub games: Vec<Vec<StoredGame>>,
    pub(super) byes: Vec<Bye>,
    places: HashMap<PlayerId, usize>,
}

impl WholeEvent {
    pub(super) fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        let event = Event::load(conn, access)?;
        let players = players::all(conn, event.access.id())?;
        let places: HashMap<_, _> = players.iter().map(|stored| stored.seat.player).zip(0..).collect();
        let place = |id| {
            places.get(&id).copied().ok_or_else(|| Error::internal(format!("player {id} is paired but not entered")))
        };
        let visible = |id| event.rounds.iter().position(|round| Some(round.id) == id);

        let mut rounds = vec![Round::default(); event.rounds.len()];
        let mut games = vec![Vec::new(); event.rounds.len()];
        for stored in games::load(conn, event.access.id(), Which::All)? {
            let Some(index) = visible(stored.round) else { continue };
            let [first, second] = stored.game.players;
            rounds[index].games.push(stored.game.with_players([place(first)?, place(second)?]));
            games[index].push(stored);
        }
        let byes = rounds::byes(conn, event.stage.id)?;
        for bye in &byes {
            if let Some(index) = visible(Some(bye.round)) {
                rounds[index].byes.push(place(bye.player)?);
            }
        }
        let entered = players.iter().map(|stored| stored.player.clone()).collect();
        let tournament = Tournament { settings: event.settings().clone(), players: entered, rounds };
        Ok(Self { event, tournament, players, games, byes, places })
    }

    /// A player's place in `players`.
    pub fn place_of(&self, id: PlayerId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn id_of(&self, player: usize) -> PlayerId {
        self.players[player].seat.player
    }

    /// The revision at which a round's pairing or any of its games last changed.
    pub fn latest_version(&self, round: StoredRound) -> i64 {
        self.games[round.number - 1].iter().map(|game| game.version).fold(round.version, i64::max)
    }

    /// Whether a result, a player or a setting has changed since a round was paired.
    pub fn is_outdated(&self, round: StoredRound) -> bool {
        let earlier = self.games[..round.number - 1].iter().flatten().map(|game| game.version);
        let inputs = earlier.chain(self.players.iter().map(|player| player.version));
        inputs.fold(self.event.access.competition.version, i64::max) > round.paired_in
    }

    /// The games of a round that still await a result. One whose players have both withdrawn awaits nothing.
    pub fn open_games(&self, number: usize) -> usize {
        let stays = |&player: &usize| self.tournament.players[player].left_after.is_none();
        let games = self.tournament.round(number).into_iter().flat_map(|round| &round.games);
        games.filter(|game| game.outcome.is_none() && game.players.iter().any(stays)).count()
    }
}

impl App {
    pub fn event(&self, actor: &Actor, slug: &str) -> Result<Event> {
        self.view(actor, slug, Event::load)
    }

    pub fn whole_event(&self, actor: &Actor, slug: &str) -> Result<WholeEvent> {
        self.view(actor, slug, WholeEvent::load)
    }
}
