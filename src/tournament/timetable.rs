//! When and where a stage's games are played. Times are local to the hall.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timetable {
    pub starts: BTreeMap<usize, NaiveDateTime>,
    /// The last day of each round whose games are played when and where the players agree, and not at tables.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub play_by: BTreeMap<usize, NaiveDate>,
    /// The minutes after the start at which a missing player forfeits.
    pub lateness: u16,
    /// How many minutes before the start a player can last ask to sit the round out.
    pub cut_off: u16,
    /// The name of each room, keyed by its first table.
    pub rooms: BTreeMap<u32, String>,
}

impl Default for Timetable {
    fn default() -> Self {
        Self { starts: BTreeMap::new(), play_by: BTreeMap::new(), lateness: 30, cut_off: 15, rooms: BTreeMap::new() }
    }
}

impl Timetable {
    pub const MINUTES: RangeInclusive<u16> = 0..=10_000;

    pub fn room(&self, table: u32) -> Option<&str> {
        self.rooms.range(..=table).next_back().map(|(_, name)| name.as_str())
    }

    pub fn is_overdue(&self, round: usize, today: NaiveDate) -> bool {
        self.play_by.get(&round).is_some_and(|&last_day| last_day < today)
    }

    pub fn forfeit_at(&self, round: usize) -> Option<NaiveDateTime> {
        Some(*self.starts.get(&round)? + TimeDelta::minutes(self.lateness.into()))
    }

    pub fn cut_off_at(&self, round: usize) -> Option<NaiveDateTime> {
        Some(*self.starts.get(&round)? - TimeDelta::minutes(self.cut_off.into()))
    }
}
