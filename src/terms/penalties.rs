//! Points that a referee takes off a player's count.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Points};

/// Each is Black's, then White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalties {
    /// In whole points.
    pub fouls: [u8; 2],
    /// The extra periods begun under Ing timing.
    pub periods: [u8; 2],
}

impl Penalties {
    pub const FOULS: RangeInclusive<u8> = 0..=100;
    pub const PERIODS: RangeInclusive<u8> = 0..=3;

    pub fn of(self, colour: Colour) -> Points {
        Points::whole(i32::from(self.fouls[colour as usize]) + 2 * i32::from(self.periods[colour as usize]))
    }

    /// What they take off Black's lead.
    pub fn net(self) -> Points {
        self.of(Colour::Black) - self.of(Colour::White)
    }
}
