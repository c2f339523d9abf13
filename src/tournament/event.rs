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
    /// Where the players are teams: by round, then team, what it scored on each board.
    pub boards: Vec<Vec<Vec<Points>>>,
}

impl Tournament {
    pub const MAX_PLAYERS: usize = 10_000;
    /// In one event, over all its sections.
    pub(crate) const MAX_STAGES: usize = 60;

    /// Refuses more players than an event can have.
    pub fn room_for(players: usize) -> Result<(), Message> {
        if players > Self::MAX_PLAYERS { Err(msg!("error-too-many-players", most = Self::MAX_PLAYERS)) } else { Ok(()) }
    }

    pub fn new(settings: Settings, players: Vec<Player>, rounds: Vec<Round>) -> Self {
        Self { settings, players, rounds, wishes: Vec::new(), boards: Vec::new() }
    }

    /// Leaves out whoever `is_awaited`, unless one of the first `published` rounds has seated them or their pair.
    pub fn leave_out_awaited(&mut self, published: usize, is_awaited: impl Fn(usize) -> bool) {
        let seated: HashSet<_> = self.rounds.iter().take(published).flat_map(Round::players).collect();
        // A pair's game is in the name of its first player.
        let in_pairs = seated.iter().filter(|_| self.settings.teams.lineup == Lineup::Pairs);
        let pairs: HashSet<_> = in_pairs.map(|&at| fold(&self.players[at].team)).collect();
        for (at, player) in self.players.iter_mut().enumerate() {
            player.awaited = is_awaited(at) && !seated.contains(&at) && !pairs.contains(&fold(&player.team));
        }
    }

    /// What really decides places: the settings' criteria, as far as the system leaves it to them.
    pub fn criteria(&self) -> Vec<Criterion> {
        let chosen = self.settings.criteria.iter().copied();
        match self.settings.system {
            system if system.has_bracket() => vec![Criterion::Reach],
            System::RoundRobin => std::iter::once(Criterion::Category).chain(chosen).collect(),
            _ => chosen.collect(),
        }
    }

    /// Orders players by strength. Ratings count first only if all who are `among` have one; else a rated beginner
    /// would outrank an unrated dan.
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

    /// 0 for the strongest category.
    pub fn category(&self, player: usize) -> usize {
        self.settings.categories.iter().filter(|limit| self.players[player].step() < limit.step()).count()
    }
}

#[cfg(test)]
impl Tournament {
    /// Players named 0, 1, 2… with these ranks.
    pub fn of(format: super::Format, ranks: &str) -> Self {
        let player = |(name, rank): (usize, _)| Player {
            last_name: name.to_string(),
            rank: Rank::parse(rank).ok(),
            ..Player::default()
        };
        let settings = Settings::new(format, crate::rules::Preset::Japanese);
        Self::new(settings, ranks.split_whitespace().enumerate().map(player).collect(), Vec::new())
    }

    /// Adds a round of even games, each given as Black, who wins, and White.
    pub fn with_round(mut self, games: &[[usize; 2]], byes: &[usize]) -> Self {
        use crate::rules::{Outcome, Reason, Side};
        let result = Some(Outcome::Win(Side::First, Reason::Unknown).into());
        let odds = self.settings.odds(0);
        let game = |(table, &players)| Game { table, board: 0, players, black: Some(Side::First), odds, result };
        self.rounds.push(Round { games: (1..).zip(games).map(game).collect(), byes: byes.to_vec() });
        self
    }
}
