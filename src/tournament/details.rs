//! A competition's name, place and dates, none of which affects play.

use chrono::{NaiveDate, NaiveDateTime, TimeZone};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use crate::text::Tint;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub name: String,
    pub place: String,
    pub venue: String,
    /// In Markdown.
    pub description: String,
    pub starts_on: Option<NaiveDate>,
    pub ends_on: Option<NaiveDate>,
    /// An IANA name, or empty for UTC.
    pub time_zone: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tint: Option<Tint>,
    /// One a line.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sponsors: String,
}

impl Details {
    pub const LINE_LENGTH: usize = 200;
    pub const DESCRIPTION_LENGTH: usize = 20_000;
    pub const SPONSORS_LENGTH: usize = 300;

    pub fn zone(&self) -> Tz {
        self.time_zone.parse().unwrap_or(Tz::UTC)
    }

    pub fn local(&self, utc: NaiveDateTime) -> NaiveDateTime {
        utc.and_utc().with_timezone(&self.zone()).naive_local()
    }

    /// Converts a local time to UTC. A time that daylight saving skips is converted with a nearby offset.
    pub fn utc(&self, local: NaiveDateTime) -> NaiveDateTime {
        let exact = self.zone().from_local_datetime(&local).earliest().map(|time| time.naive_utc());
        exact.unwrap_or_else(|| local - (self.local(local) - local))
    }
}
