//! One evening's board: the winner keeps the seat, and the loser goes to the back of the queue.

use std::collections::BTreeMap;

use chrono::{NaiveDateTime, TimeDelta};

use super::{MemberId, PlayedGame};

/// A board that nobody closed is closed after this long.
const EVENING: TimeDelta = TimeDelta::hours(16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinnerStaysBoard {
    pub(super) closes: NaiveDateTime,
    /// The first two play next.
    pub queue: Vec<MemberId>,
    /// The wins in a row of whoever is first in the queue.
    pub streak: u32,
    /// Each player's longest run of the evening.
    pub best: BTreeMap<MemberId, u32>,
}

impl WinnerStaysBoard {
    pub(super) fn open(now: NaiveDateTime) -> Self {
        Self { closes: now + EVENING, queue: Vec::new(), streak: 0, best: BTreeMap::new() }
    }

    pub fn next_game(&self) -> Option<[MemberId; 2]> {
        self.queue.first_chunk().copied()
    }

    /// Whoever has won the seat, and so takes White.
    pub fn holder(&self) -> Option<MemberId> {
        self.queue.first().copied().filter(|_| self.streak > 0)
    }

    pub fn is_next(&self, [a, b]: [MemberId; 2]) -> bool {
        self.next_game().is_some_and(|next| next == [a, b] || next == [b, a])
    }

    pub(super) fn join(&mut self, id: MemberId) {
        if !self.queue.contains(&id) {
            self.queue.push(id);
        }
    }

    pub(super) fn leave(&mut self, id: MemberId) {
        if self.queue.first() == Some(&id) {
            self.streak = 0;
        }
        self.queue.retain(|&other| other != id);
    }

    /// After a draw the seat is kept, and the run neither grows nor ends.
    pub(super) fn record(&mut self, game: &PlayedGame) {
        if !self.is_next(game.players) {
            return;
        }
        if let Some(winner) = game.winner.map(|side| game.players[side.index()]) {
            if winner != self.queue[0] {
                self.queue.swap(0, 1);
                self.streak = 0;
            }
            self.streak += 1;
            let best = self.best.entry(winner).or_default();
            *best = self.streak.max(*best);
        }
        self.queue[1..].rotate_left(1);
    }
}
