//! Points that a referee takes off a player's count.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Points};

/// A game's penalties. Each array is `[black, white]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalties {
    /// The points lost for fouls.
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

    /// The net amount that the penalties take off Black's lead.
    pub fn net(self) -> Points {
        self.of(Colour::Black) - self.of(Colour::White)
    }
}
