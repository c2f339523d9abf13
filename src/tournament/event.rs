//! A whole tournament, as plain values.

use std::collections::HashSet;

use super::{Criterion, Game, Lineup, Player, Settings, System, Wish};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::{Message, fold, msg};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub games: Vec<Game>,
    pub byes: Vec<usize>,
}

impl Round {
    /// Everyone with a game or a bye.
    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.games.iter().flat_map(|game| game.players).chain(self.byes.iter().copied())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub settings: Settings,
    pub players: Vec<Player>,
    /// The rounds paired so far. Round 1 comes first.
    pub rounds: Vec<Round>,
    pub wishes: Vec<Wish>,
    /// Only where the players are teams: the score on each board, indexed by round, team and board.
    pub boards: Vec<Vec<Vec<Points>>>,
}

impl Tournament {
    pub const MAX_PLAYERS: usize = 10_000;
    /// The most stages in one event, over all its sections.
    pub(crate) const MAX_STAGES: usize = 60;

    /// Refuses more players than an event can have.
    pub fn room_for(players: usize) -> Result<(), Message> {
        if players > Self::MAX_PLAYERS { Err(msg!("error-too-many-players", most = Self::MAX_PLAYERS)) } else { Ok(()) }
    }

    pub fn new(settings: Settings, players: Vec<Player>, rounds: Vec<Round>) -> Self {
        Self { settings, players, rounds, wishes: Vec::new(), boards: Vec::new() }
    }

    /// Sets `Player::awaited` for each player for whom `is_awaited` is true, unless they or their pair already have a
    /// game or a bye in the first `published` rounds.
    pub fn leave_out_awaited(&mut self, published: usize, is_awaited: impl Fn(usize) -> bool) {
        let seated: HashSet<_> = self.rounds.iter().take(published).flat_map(Round::players).collect();
        // A Pair Go game lists only the first player of each pair.
        let in_pairs = seated.iter().filter(|_| self.settings.teams.lineup == Lineup::Pairs);
        let pairs: HashSet<_> = in_pairs.map(|&at| fold(&self.players[at].team)).collect();
        for (at, player) in self.players.iter_mut().enumerate() {
            player.awaited = is_awaited(at) && !seated.contains(&at) && !pairs.contains(&fold(&player.team));
        }
    }

    /// The criteria that decide places. A knockout ignores the settings' criteria, and a round robin puts the group
    /// first. Once anyone has a warning, warnings come last, unless the settings give them another place.
    pub fn criteria(&self) -> Vec<Criterion> {
        let has_warnings = self.players.iter().any(|player| player.warnings > 0);
        let warnings = Some(Criterion::Warnings).filter(|own| has_warnings && !self.settings.criteria.contains(own));
        let chosen = self.settings.criteria.iter().copied().chain(warnings);
        match self.settings.system {
            system if system.has_bracket() => vec![Criterion::Reach],
            System::RoundRobin => std::iter::once(Criterion::Category).chain(chosen).collect(),
            _ => chosen.collect(),
        }
    }

    /// Returns a sort key for a player's strength. Rating comes before rank only if every player selected by `among`
    /// has a rating, since otherwise a rated beginner would outrank an unrated dan.
    pub fn strength(
        &self,
        among: impl Fn(&Player) -> bool,
    ) -> impl Fn(usize) -> (Option<i32>, Option<Rank>, Option<i32>) {
        let all_rated = self.players.iter().all(|player| player.rating.is_some() || !among(player));
        move |at| (self.players[at].rating.filter(|_| all_rated), self.players[at].rank, self.players[at].rating)
    }

    pub fn round(&self, number: usize) -> Option<&Round> {
        self.rounds.get(number.checked_sub(1)?)
    }

    /// The index of a player's category, where 0 is the strongest.
    pub fn category(&self, player: usize) -> usize {
        self.settings.categories.iter().filter(|limit| self.players[player].ordinal() < limit.ordinal()).count()
    }
}

#[cfg(test)]
impl Tournament {
    /// A tournament of players named 0, 1, 2… with these ranks.
    pub fn of(format: super::Format, ranks: &str) -> Self {
        let player = |(name, rank): (usize, _)| Player {
            last_name: name.to_string(),
            rank: Rank::parse(rank).ok(),
            ..Player::default()
        };
        let settings = Settings::new(format, crate::rules::Preset::Japanese);
        Self::new(settings, ranks.split_whitespace().enumerate().map(player).collect(), Vec::new())
    }

    /// Adds a round of even games. Each is `[black, white]`, and Black wins.
    pub fn with_round(mut self, games: &[[usize; 2]], byes: &[usize]) -> Self {
        use crate::rules::{Outcome, Reason, Side};
        let result = Some(Outcome::Win(Side::First, Reason::Unknown).into());
        let odds = self.settings.odds(0);
        let game = |(table, &players)| Game { table, board: 0, players, black: Some(Side::First), odds, result };
        self.rounds.push(Round { games: (1..).zip(games).map(game).collect(), byes: byes.to_vec() });
        self
    }
}
