//! Time systems.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{Message, keywords, msg};

keywords! {
    TimeKind, "time" {
        SuddenDeath = "sudden-death",
        ByoYomi = "byo-yomi",
        Canadian = "canadian",
        Fischer = "fischer",
        /// Three extra periods of a sixth of the main time, each costing 2 points.
        Ing = "ing",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeSystem {
    pub kind: TimeKind,
    pub main_minutes: u16,
    /// The periods of byo-yomi, or the moves in a Canadian period.
    pub count: u16,
    /// The length of a period, or Fischer's increment.
    pub seconds: u16,
}

impl Default for TimeSystem {
    fn default() -> Self {
        Self { kind: TimeKind::ByoYomi, main_minutes: 45, count: 3, seconds: 30 }
    }
}

impl TimeSystem {
    pub const MINUTES: RangeInclusive<u16> = 0..=1440;
    pub const COUNT: RangeInclusive<u16> = 1..=100;
    pub const SECONDS: RangeInclusive<u16> = 1..=3600;

    pub fn words(&self) -> Message {
        let (main, count, seconds) = (self.main_minutes, self.count, self.seconds);
        let period = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
        match self.kind {
            TimeKind::SuddenDeath => msg!("time-words-sudden-death", main = main),
            TimeKind::ByoYomi => msg!("time-words-byo-yomi", main = main, count = count, seconds = seconds),
            TimeKind::Canadian => {
                msg!("time-words-canadian", main = main, count = count, period = period(seconds.into()))
            }
            TimeKind::Fischer => msg!("time-words-fischer", main = main, seconds = seconds),
            TimeKind::Ing => msg!("time-words-ing", main = main, period = period(u32::from(main) * 10)),
        }
    }
}
