//! One stage of an event, with all its players and games.

use std::collections::HashMap;

use crate::app::{Access, Actor, App, Error, Event, Result};
use crate::pairing::PairingReason;
use crate::rules::{Points, Side};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::players::StoredPlayer;
use crate::store::reports::PlayerReport;
use crate::store::rounds::StoredRound;
use crate::store::{Conn, GameId, PlayerId, TieId, games, players, recordings, reports, rounds, wishes};
use crate::tournament::{Lineup, Player, Round, Teams, Tournament, Wish};

pub struct WholeEvent {
    pub event: Event,
    /// Includes a draft round, if the actor may see it.
    pub tournament: Tournament,
    /// Set if teams or pairs are paired, rather than single players.
    pub teams: Option<Teams>,
    /// The wishes with their ids. Empty unless the actor is on the staff.
    pub wishes: Vec<(i64, Wish<PlayerId>)>,
    /// Parallel to `tournament.players`.
    pub players: Vec<StoredPlayer>,
    /// For each round, parallel to the games of `tournament.rounds`.
    pub games: Vec<Vec<StoredGame>>,
    /// The games that are being recorded on a phone.
    pub live: Vec<GameId>,
    /// The players' reports of open games. Empty unless the actor is on the staff.
    pub reports: Vec<PlayerReport>,
    places: HashMap<PlayerId, usize>,
}

impl WholeEvent {
    pub(in crate::app) fn load(conn: &mut Conn, access: Access) -> Result<Self> {
        let event = Event::load(conn, access)?;
        Self::around(conn, event)
    }

    pub(in crate::app) fn around(conn: &mut Conn, mut event: Event) -> Result<Self> {
        let mut players = players::in_stage(conn, event.access.id(), event.stage.id)?;
        players.iter_mut().filter(|_| event.access.role.is_none()).for_each(|stored| stored.player.hide_name());
        let places: HashMap<_, _> = players.iter().map(|stored| stored.seat.player).zip(0..).collect();
        let place = |id| {
            places.get(&id).copied().ok_or_else(|| Error::internal(format!("player {id} is paired but not entered")))
        };
        let visible = |id| event.rounds.iter().position(|round| Some(round.id) == id);

        let mut rounds = vec![Round::default(); event.rounds.len()];
        let mut games = vec![Vec::new(); event.rounds.len()];
        for stored in games::load(conn, event.access.id(), GameFilter::InStage(event.stage.id))? {
            let Some(index) = visible(stored.round) else { continue };
            let [first, second] = stored.game.players;
            rounds[index].games.push(stored.game.with_players([place(first)?, place(second)?]));
            games[index].push(stored);
        }
        for bye in rounds::byes(conn, event.stage.id)? {
            if let Some(index) = visible(Some(bye.round)) {
                rounds[index].byes.push(place(bye.player)?);
            }
        }
        let entered = players.iter().map(|stored| stored.player.clone()).collect();
        let mut tournament = Tournament::new(event.settings().clone(), entered, rounds);
        let entry_rules = &event.access.competition.listing.entry;
        tournament.leave_out_awaited(event.published(), |at| players[at].attendance.is_awaited(entry_rules));
        let wishes = if event.access.role.is_some() { wishes::of(conn, event.stage.id)? } else { Vec::new() };
        tournament.wishes = wishes.iter().filter_map(|(_, wish)| wish.try_map(|id| places.get(&id).copied())).collect();
        let teams = Teams::of(&tournament);
        let planned = teams.as_ref().map_or(&tournament, |teams| &teams.event).planned_rounds();
        event.stage.settings.rounds = planned;
        tournament.settings.rounds = planned;
        Ok(Self {
            live: recordings::open_in(conn, event.stage.id)?,
            reports: if event.access.role.is_some() { reports::open_in(conn, event.stage.id)? } else { Vec::new() },
            event,
            tournament,
            teams,
            wishes,
            players,
            games,
            places,
        })
    }

    /// The tournament whose players are paired and ranked: that of the teams, if there are any.
    pub fn paired(&self) -> &Tournament {
        self.teams.as_ref().map_or(&self.tournament, |teams| &teams.event)
    }

    /// The players who make up one entrant of `paired`.
    pub fn members(&self, entrant: usize) -> Vec<usize> {
        self.teams.as_ref().map_or_else(|| vec![entrant], |teams| teams.members[entrant].clone())
    }

    fn pair_of(&self, player: usize) -> Option<usize> {
        self.teams.as_ref().filter(|_| self.event.settings().teams.lineup == Lineup::Pairs)?.team_of[player]
    }

    /// The player, or in Pair Go their whole pair.
    pub fn with_partner(&self, player: usize) -> Vec<usize> {
        self.pair_of(player).map_or_else(|| vec![player], |pair| self.members(pair))
    }

    /// Who plays a game that is in this player's name: the player, or their pair as one.
    pub fn side(&self, player: usize) -> &Player {
        self.pair_of(player).map_or(&self.tournament.players[player], |pair| &self.paired().players[pair])
    }

    /// How many could be paired in a round.
    pub fn due(&self, number: usize) -> usize {
        let paired = self.paired();
        match paired.settings.system.has_schedule() {
            true => paired.seeded(number - 1).len(),
            false => paired.players.iter().filter(|player| player.is_due(number)).count(),
        }
    }

    pub fn is_league(&self) -> bool {
        self.event.settings().is_league()
    }

    /// The published round that is being played: the last, or in a league the first with games to play.
    pub fn current(&self) -> usize {
        let last = self.event.published();
        (1..last).find(|&number| self.is_league() && self.open_games(number) > 0).unwrap_or(last)
    }

    /// Those who lost the last round by default, and are down to play the next.
    pub fn no_shows(&self) -> Vec<usize> {
        let last = self.event.published();
        let games =
            self.tournament.round(last).into_iter().flat_map(|round| &round.games).filter(|game| game.is_by_default());
        let losers = games.flat_map(|game| {
            Side::BOTH
                .into_iter()
                .filter(|&side| game.outcome().is_some_and(|outcome| outcome.score(side) == Points::ZERO))
                .map(|side| game.player(side))
        });
        losers
            .filter(|&at| last < self.event.settings().rounds && self.tournament.players[at].is_due(last + 1))
            .collect()
    }

    pub fn is_finished(&self) -> bool {
        let rounds = self.event.settings().rounds;
        self.event.published() == rounds && (1..=rounds).all(|number| self.open_games(number) == 0)
    }

    /// A section that has nobody to pair. The rest of its event does not wait for it.
    pub fn is_too_small(&self) -> bool {
        self.event.stages.len() > 1
            && self.event.earlier().is_none()
            && self.event.rounds.is_empty()
            && self.players.len() < 2
    }

    /// A player's index in `players`.
    pub fn place_of(&self, id: PlayerId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn id_of(&self, player: usize) -> PlayerId {
        self.players[player].seat.player
    }

    /// The revision at which a round's pairing or any of its games last changed. In a league, any game.
    pub fn latest_version(&self, round: StoredRound) -> i64 {
        let rounds = if self.is_league() { &self.games[..] } else { &self.games[round.number - 1..round.number] };
        rounds.iter().flatten().map(|game| game.version).fold(round.version, i64::max)
    }

    /// The names of these players, separated by commas.
    pub fn names(&self, players: &[usize]) -> String {
        players.iter().map(|&at| self.tournament.players[at].name()).collect::<Vec<_>>().join(", ")
    }

    /// Each round and table that has more than one game. Only data from an earlier release can have any.
    pub fn shared_tables(&self) -> Vec<(usize, u32)> {
        let mut shared = Vec::new();
        for (number, round) in (1..).zip(&self.tournament.rounds) {
            let tables = round.games.chunk_by(|a, b| a.table == b.table);
            shared.extend(tables.filter(|games| games.len() > 1).map(|games| (number, games[0].table)));
        }
        shared
    }

    /// The games of a round that still await a result. One whose players have both withdrawn awaits nothing.
    pub fn open_games(&self, number: usize) -> usize {
        let stays = |&player: &usize| self.tournament.players[player].left_after.is_none();
        let games = self.tournament.round(number).into_iter().flat_map(|round| &round.games);
        games.filter(|game| game.outcome().is_none() && game.players.iter().any(stays)).count()
    }
}

impl App {
    pub fn whole_event(&self, actor: &Actor, slug: &str) -> Result<WholeEvent> {
        self.view(actor, slug, WholeEvent::load)
    }

    pub fn reasons(&self, round: StoredRound) -> Result<HashMap<TieId, PairingReason>> {
        Ok(self.store.read(|conn| rounds::reasons(conn, round.id))?)
    }
}
