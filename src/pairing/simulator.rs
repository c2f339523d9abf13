//! Made-up events of any size, played out from a seed, for tests and benchmarks.

use std::collections::HashSet;

use super::random::SeededRng;
use crate::rating::{Rank, Rating};
use crate::rules::{Outcome, Reason, Side};
use crate::tournament::{GameResult, Player, Settings, Teams, Tournament};

pub struct Simulator {
    pub event: Tournament,
    /// The chance in a thousand, in each round, that a player sits out and a latecomer enters, and that a game is
    /// forfeited.
    pub(super) mishaps: usize,
    rng: SeededRng,
}

impl Simulator {
    pub fn new(settings: Settings, players: usize, seed: u64) -> Self {
        let mut simulator =
            Self { event: Tournament::new(settings, Vec::new(), Vec::new()), mishaps: 20, rng: SeededRng(seed) };
        (0..players).for_each(|_| simulator.enter(players));
        simulator
    }

    /// Adds a random player. Most are near 5k, the first countries are the largest, and a club has about ten players.
    fn enter(&mut self, context: usize) {
        let rng = &mut self.rng;
        let rank = Rank::from_ordinal(7 - (rng.below(8) + rng.below(10) + rng.below(16)) as i32);
        let country = rng.below(30) * rng.below(30) / 30;
        self.event.players.push(Player {
            last_name: format!("Player {}", self.event.players.len() + 1),
            rank: Some(rank),
            rating: Some(Rating::of(rank).whole() + rng.below(100) as i32 - 50),
            club: format!("{country}-{}", rng.below(context / 200 + 1)),
            country: country.to_string(),
            joined_after: self.event.rounds.len(),
            ..Player::default()
        });
    }

    fn is_unlucky(&mut self) -> bool {
        self.rng.below(1_000) < self.mishaps
    }

    /// Pairs and plays the next round. Returns `false` if the event is over.
    pub fn play(&mut self) -> bool {
        let number = self.event.rounds.len() + 1;
        let count = self.event.players.len();
        if number > Teams::of(&self.event).map_or(self.event.planned_rounds(), |teams| teams.event.planned_rounds()) {
            return false;
        }
        for player in (0..count).filter(|_| number > 1) {
            if self.is_unlucky() {
                self.event.players[player].sits_out.insert(number);
                self.enter(count);
            }
        }
        let mut round = super::pair(&self.event, number, self.rng.0, &HashSet::new()).round();
        for game in round.games.iter_mut().filter(|game| game.outcome().is_none()) {
            let [first, second] =
                game.players.map(|player| Rating::new(self.event.players[player].rating.unwrap_or(0).into()));
            let chance = first.expectation(second, -game.stones_given(Side::First));
            let winner = if (self.rng.below(1_000) as f64) < 1_000.0 * chance { Side::First } else { Side::Second };
            let played = !self.is_unlucky();
            let reason = if played { Reason::Unknown } else { Reason::Forfeit(None) };
            game.result = Some(GameResult::new(Outcome::Win(winner, reason), played));
        }
        self.event.rounds.push(round);
        true
    }
}
