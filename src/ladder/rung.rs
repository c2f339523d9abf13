//! The rung ladder: a win is a rung up and a loss a rung down, and so many rungs make a rank.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rating::Rank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RungRules {
    /// The rungs in a rank: for dans, 1k–6k, 7k–16k and the rest.
    pub rungs: [u8; 4],
    /// Black's points for each rank of the gap that stones do not cover.
    pub komi_a_rank: u8,
}

impl Default for RungRules {
    /// As the British Go Association suggests.
    fn default() -> Self {
        Self { rungs: [10, 5, 2, 1], komi_a_rank: 10 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung {
    pub rank: Rank,
    /// Counted from 0 at the foot of the rank.
    pub within: u8,
}

impl RungRules {
    pub const RUNGS: RangeInclusive<u8> = 1..=50;

    pub fn rungs_in(&self, rank: Rank) -> u8 {
        self.rungs[[0, -6, -16].iter().filter(|&&lowest| rank.ordinal() < lowest).count()]
    }

    /// The starting rung, which is in the middle of the rank so that one game does not change the rank.
    pub(super) fn start(&self, rank: Rank) -> Rung {
        Rung { rank: Rank::from_ordinal(rank.ordinal()), within: (self.rungs_in(rank) - 1) / 2 }
    }

    /// Counted from 0 at 30k.
    pub(super) fn height(&self, rung: Rung) -> i32 {
        let below = (Rank::LOWEST.ordinal()..rung.rank.ordinal())
            .map(|step| i32::from(self.rungs_in(Rank::from_ordinal(step))));
        below.sum::<i32>() + i32::from(rung.within.min(self.rungs_in(rung.rank) - 1))
    }

    /// The rung at a height, held between the ladder's two ends.
    pub fn at(&self, height: i32) -> Rung {
        let mut rank = Rank::LOWEST;
        let mut left = height.max(0);
        while left >= self.rungs_in(rank).into() && rank < Rank::HIGHEST {
            left -= i32::from(self.rungs_in(rank));
            rank = Rank::from_ordinal(rank.ordinal() + 1);
        }
        Rung { rank, within: left.min(i32::from(self.rungs_in(rank)) - 1) as u8 }
    }

    pub(super) fn moved(&self, rung: Rung, by: i32) -> Rung {
        self.at(self.height(rung) + by)
    }
}
