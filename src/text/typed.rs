//! Parses and formats whole numbers and dates.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike};

use super::{Message, excerpt, half_width, msg};

pub fn number<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T, Message> {
    half_width(text).trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        msg!("error-number", text = excerpt(text), least = range.start().to_string(), most = range.end().to_string())
    })
}

pub fn date(text: &str) -> Result<NaiveDate, Message> {
    let date = NaiveDate::parse_from_str(half_width(text).trim(), "%Y-%m-%d").ok();
    date.filter(|date| (1..=9999).contains(&date.year())).ok_or_else(|| msg!("error-date", text = excerpt(text)))
}

/// A date as a translatable message.
pub fn day(date: NaiveDate) -> Message {
    msg!("date", day = date.day(), month = date.month(), year = date.year())
}

/// Formats a time as in `2026-05-01 10:00`.
pub fn to_the_minute(time: NaiveDateTime) -> String {
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}
