//! The position ladder: beat someone above you, and stand just above them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{LadderState, MemberId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionRules {
    /// How many places up one may challenge.
    pub range: u16,
    /// The days allowed to play a challenge, from when the defender has seen it.
    pub days: u16,
    /// The days before the same two may meet for the ladder again.
    pub rest_days: u16,
    /// The challenges that one member may have open, each way.
    pub most_open: u8,
    /// A game that could have been a challenge counts as one.
    pub casual_games_count: bool,
    /// A defender who lets the deadline pass leaves the ladder, besides losing.
    pub timeout_removes: bool,
}

impl Default for PositionRules {
    fn default() -> Self {
        Self { range: 5, days: 14, rest_days: 7, most_open: 3, casual_games_count: true, timeout_removes: false }
    }
}

impl PositionRules {
    pub const RANGE: RangeInclusive<u16> = 1..=1_000;
    pub const DAYS: RangeInclusive<u16> = 1..=365;
}

impl LadderState {
    /// Counted from 0 at the top. `None` for someone who is not on the ladder.
    pub(super) fn position(&self, id: MemberId) -> Option<usize> {
        self.order.iter().position(|&other| other == id)
    }

    pub(super) fn put_in_places(&mut self, places: &[(MemberId, i32)]) {
        let mut moves: Vec<_> = places.iter().copied().filter(|&(id, _)| self.is_on_ladder(id)).collect();
        moves.sort_by_key(|&(_, place)| place);
        self.order.retain(|id| moves.iter().all(|(moved, _)| moved != id));
        let mut free = 0;
        for (id, place) in moves {
            // Two who were merged since may both be named.
            if !self.is_on_ladder(id) {
                free = (place.max(1) as usize - 1).max(free).min(self.order.len());
                self.order.insert(free, id);
                free += 1;
            }
        }
    }

    /// Moves the winner to just above the loser, unless the winner is above already.
    pub(super) fn overtake(&mut self, winner: MemberId, loser: MemberId) {
        if let (Some(from), Some(to)) = (self.position(winner), self.position(loser))
            && to < from
        {
            self.order[to..=from].rotate_right(1);
        }
    }
}
