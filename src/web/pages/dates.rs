//! Dates and times, in a competition's own time zone.

use chrono::{Datelike, NaiveDateTime, Timelike};

use crate::app::now;
use crate::text::{Message, day, msg};
use crate::tournament::{Details, Timetable};

impl Details {
    pub fn moment(&self, utc: &NaiveDateTime) -> Message {
        let local = self.local(*utc);
        let time = format!("{:02}:{:02}", local.hour(), local.minute());
        msg!(
            "moment",
            date = day(local.date()),
            time = time,
            zone = if self.time_zone.is_empty() { "UTC" } else { &self.time_zone }
        )
    }

    /// A time on the hall's clock, with its day unless that is today.
    pub fn clock(&self, local: &NaiveDateTime) -> Message {
        let time = format!("{:02}:{:02}", local.hour(), local.minute());
        match local.date() == self.today() {
            true => Message::plain(time),
            false => {
                msg!("day-and-time", date = msg!("short-date", day = local.day(), month = local.month()), time = time)
            }
        }
    }

    pub fn clock_at(&self, utc: &NaiveDateTime) -> Message {
        self.clock(&self.local(*utc))
    }

    /// Below zero once a time on the hall's clock has passed.
    pub fn seconds_until(&self, local: &NaiveDateTime) -> i64 {
        (self.utc(*local) - now()).num_seconds()
    }

    pub fn dates(&self) -> Option<Message> {
        let first = self.starts_on?;
        Some(match self.ends_on.filter(|&last| last != first) {
            Some(last) if last.with_day(1) == first.with_day(1) => {
                msg!("days", first = first.day(), start = day(first), end = last.day(), last = day(last))
            }
            Some(last) => msg!("dates", first = day(first), last = day(last)),
            None => day(first),
        })
    }
}

impl Timetable {
    /// `None` for a round that is played at tables.
    pub fn deadline(&self, round: usize) -> Option<Message> {
        Some(msg!("play-by", date = day(*self.play_by.get(&round)?)))
    }
}
