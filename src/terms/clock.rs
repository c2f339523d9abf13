//! One player's clock under a time system, in milliseconds. A move that uses exactly the time left loses on time.
//!
//! `static/clock/rules.js` does the same on a phone, and `tests/fixtures/clock-cases.tsv` tests both.

use std::fmt;

use super::{TimeKind, TimeSystem};

pub const SECOND: i64 = 1_000;
const ING_PERIODS: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerClock {
    system: TimeSystem,
    /// What is left of the main time, or of a Canadian period. Under Ing timing it can be negative.
    pub left: i64,
    /// In overtime: the periods of byo-yomi left, or the moves of a Canadian period.
    pub count: Option<u16>,
}

/// What a clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Of the main time, or in overtime of the present period.
    pub left: i64,
    /// In overtime: the periods of byo-yomi left, the moves left in a Canadian period, or the Ing periods begun.
    pub count: Option<u16>,
}

impl TimeSystem {
    pub fn start(self) -> PlayerClock {
        self.showing(i64::from(self.main_seconds()) * SECOND, None)
    }

    pub fn showing(self, left: i64, count: Option<u16>) -> PlayerClock {
        PlayerClock { system: self, left, count }
    }

    /// The clock that has this face. A period of byo-yomi always starts whole.
    pub fn set_to(self, Face { left, count }: Face) -> PlayerClock {
        match (self.kind, count) {
            (TimeKind::Ing, Some(begun)) => self.showing(left - i64::from(begun) * self.period(), None),
            (TimeKind::Ing | TimeKind::SuddenDeath | TimeKind::Fischer, _) => self.showing(left, None),
            _ => self.showing(left, count),
        }
    }

    fn has_periods(self) -> bool {
        matches!(self.kind, TimeKind::ByoYomi | TimeKind::Reserved)
    }

    fn period(self) -> i64 {
        let seconds = if self.kind == TimeKind::Ing { i64::from(self.main_minutes) * 10 } else { self.seconds.into() };
        seconds * SECOND
    }
}

impl PlayerClock {
    /// How long the next move may take before the player loses on time.
    pub fn allows(self) -> i64 {
        let (system, period) = (self.system, self.system.period());
        match (system.kind, self.count) {
            (_, Some(periods)) if system.has_periods() && self.left >= 0 => period * i64::from(periods),
            (_, None) if system.has_periods() => self.left + period * i64::from(system.count),
            (TimeKind::Canadian, None) => self.left + period,
            (TimeKind::Ing, _) => self.left + ING_PERIODS * period,
            _ => self.left,
        }
    }

    /// The face once the player has thought this long, and has not yet moved.
    pub fn face(self, thinking: i64) -> Face {
        let (system, period) = (self.system, self.system.period());
        let (left, to_spare) = (self.left - thinking, (self.allows() - thinking).max(0));
        let periods = (to_spare + period - 1) / period.max(1);
        let in_period = to_spare - (periods - 1).max(0) * period;
        let (left, count) = match system.kind {
            _ if self.count.is_none() && left > 0 => (left, None),
            TimeKind::SuddenDeath | TimeKind::Fischer => (0, None),
            TimeKind::ByoYomi | TimeKind::Reserved => (in_period, Some(periods)),
            TimeKind::Canadian => (to_spare, Some(self.count.unwrap_or(system.count).into())),
            TimeKind::Ing => (in_period, Some((ING_PERIODS + 1 - periods).min(ING_PERIODS))),
        };
        Face { left, count: count.and_then(|count| count.try_into().ok()) }
    }

    /// The clock once a move has taken this long, or `None` if that loses on time.
    pub fn after(self, took: i64) -> Option<Self> {
        let (system, period) = (self.system, self.system.period());
        let Face { left, count } = Some(self.face(took)).filter(|_| took < self.allows())?;
        Some(match (system.kind, count) {
            (TimeKind::Fischer, _) => system.showing(left + period, None),
            (TimeKind::ByoYomi | TimeKind::Reserved, Some(_)) => system.showing(period, count),
            (TimeKind::Canadian, Some(0 | 1)) => system.showing(period, Some(system.count)),
            (TimeKind::Canadian, Some(moves)) => system.showing(left, Some(moves - 1)),
            _ => system.showing(self.left - took, None),
        })
    }
}

/// Milliseconds as `4:07` or `1:04:07`. A second that has begun counts, so `0:00` is never shown with time left.
pub fn minutes_and_seconds(milliseconds: i64) -> String {
    let seconds = (milliseconds.max(0) + SECOND - 1) / SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Such as `12:05`, or in overtime `0:21 (3)`.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&minutes_and_seconds(self.left))?;
        self.count.map_or(Ok(()), |count| write!(f, " ({count})"))
    }
}
