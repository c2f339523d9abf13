//! Time systems.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rating::Class;
use crate::text::{Message, keywords, msg};

keywords! {
    TimeKind, "time" {
        SuddenDeath = "sudden-death",
        ByoYomi = "byo-yomi",
        Canadian = "canadian",
        Fischer = "fischer",
        /// Three extra periods of a sixth of the main time, each costing 2 points.
        Ing = "ing",
        /// 读秒: byo-yomi whose periods are reserved out of the main time, not added to it.
        Reserved = "reserved",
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

    pub fn is_valid(&self) -> bool {
        Self::MINUTES.contains(&self.main_minutes)
            && Self::COUNT.contains(&self.count)
            && Self::SECONDS.contains(&self.seconds)
            && !self.reserves_too_much()
    }

    pub fn reserves_too_much(&self) -> bool {
        self.reserved_seconds() > u32::from(self.main_minutes) * 60
    }

    fn reserved_seconds(&self) -> u32 {
        if self.kind == TimeKind::Reserved { u32::from(self.count) * u32::from(self.seconds) } else { 0 }
    }

    /// The seconds before overtime begins.
    pub fn main_seconds(&self) -> u32 {
        (u32::from(self.main_minutes) * 60).saturating_sub(self.reserved_seconds())
    }

    /// For other programs, which know reserved periods only as byo-yomi after a shorter main time.
    pub fn without_reserve(self) -> Self {
        match self.kind {
            TimeKind::Reserved => {
                Self { kind: TimeKind::ByoYomi, main_minutes: (self.main_seconds() / 60) as u16, ..self }
            }
            _ => self,
        }
    }

    /// The EGF's adjusted time: the main time, with 45 periods, 60 Canadian moves or 120 increments.
    pub fn adjusted_minutes(&self) -> u32 {
        let seconds = u32::from(self.seconds);
        let extra = match self.kind {
            TimeKind::SuddenDeath | TimeKind::Ing => 0,
            TimeKind::ByoYomi | TimeKind::Reserved => 45 * seconds,
            TimeKind::Canadian => 60 * seconds / u32::from(self.count),
            TimeKind::Fischer => 120 * seconds,
        };
        (self.main_seconds() + extra) / 60
    }

    /// `None` if the games are too fast for the EGF to rate.
    pub fn egf_class(&self, online: bool) -> Option<Class> {
        // Each row is a class, its least main time, its least main time with Fischer's increment, and its least
        // adjusted time.
        let classes: &[_] = match online {
            true => &[(Class::D, 40, 30, 50)],
            false => &[(Class::A, 60, 45, 75), (Class::B, 40, 30, 50), (Class::C, 25, 20, 30)],
        };
        let is_met = |&&(_, main, fischer, adjusted): &&(Class, u16, u16, u32)| {
            self.without_reserve().main_minutes >= if self.kind == TimeKind::Fischer { fischer } else { main }
                && self.adjusted_minutes() >= adjusted
        };
        classes.iter().find(is_met).map(|found| found.0)
    }

    pub fn describe(&self) -> Message {
        let main = self.main_minutes;
        let count = self.count;
        let seconds = self.seconds;
        let period = |seconds: u32| format!("{}:{:02}", seconds / 60, seconds % 60);
        match self.kind {
            TimeKind::SuddenDeath => msg!("time-words-sudden-death", main = main),
            TimeKind::ByoYomi => msg!("time-words-byo-yomi", main = main, count = count, seconds = seconds),
            TimeKind::Reserved => msg!("time-words-reserved", main = main, count = count, seconds = seconds),
            TimeKind::Canadian => {
                msg!("time-words-canadian", main = main, count = count, period = period(seconds.into()))
            }
            TimeKind::Fischer => msg!("time-words-fischer", main = main, seconds = seconds),
            TimeKind::Ing => msg!("time-words-ing", main = main, period = period(u32::from(main) * 10)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TimeKind::{ByoYomi, Canadian, Fischer, SuddenDeath};
    use super::*;

    #[test]
    fn the_class_needs_both_the_main_and_the_adjusted_time() {
        for (kind, main_minutes, count, seconds, adjusted, class) in [
            (ByoYomi, 60, 3, 30, 82, Some(Class::A)),
            (Canadian, 75, 12, 300, 100, Some(Class::A)),
            (Fischer, 45, 1, 15, 75, Some(Class::A)),
            (ByoYomi, 50, 1, 40, 80, Some(Class::B)),
            (SuddenDeath, 60, 1, 1, 60, Some(Class::B)),
            (Fischer, 20, 1, 5, 30, Some(Class::C)),
            (ByoYomi, 20, 1, 30, 42, None),
        ] {
            let time = TimeSystem { kind, main_minutes, count, seconds };
            assert_eq!((time.adjusted_minutes(), time.egf_class(false)), (adjusted, class));
            assert_eq!(time.egf_class(true).is_some(), matches!(class, Some(Class::A | Class::B)));
        }
    }
}
