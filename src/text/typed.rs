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

/// A count in digits, or up to 99 in Chinese or Japanese numerals such as 十二.
pub fn numeral(text: &str) -> Option<i32> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.parse().ok();
    }
    let digit = |sign: char| (1..).zip("一二三四五六七八九".chars()).find(|&(_, own)| own == sign).map(|(n, _)| n);
    match text.chars().take(4).collect::<Vec<_>>()[..] {
        ['十'] => Some(10),
        ['两' | '兩'] => Some(2),
        [ones] => digit(ones),
        ['十', ones] => Some(10 + digit(ones)?),
        [tens, '十'] => Some(10 * digit(tens)?),
        [tens, '十', ones] => Some(10 * digit(tens)? + digit(ones)?),
        _ => None,
    }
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
