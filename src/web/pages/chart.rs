//! A value over time, as an SVG line of steps.

use std::fmt::Write;

use askama::Template;
use askama::filters::HtmlSafe;
use chrono::{Datelike, NaiveDate};
use unicode_width::UnicodeWidthStr;

use crate::text::day;
use crate::web::extract::Context;

/// Of a narrow letter in a label.
const LETTER_WIDTH: f64 = 6.8;
const RIGHT: f64 = 352.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 130.0;

#[derive(Template)]
#[template(path = "parts/chart.html")]
pub struct Chart {
    title: String,
    /// Where the labels end and the line begins.
    left: f64,
    path: String,
    /// Each rule's height, and its label.
    ticks: Vec<(String, String)>,
    ends: [String; 2],
}

impl HtmlSafe for Chart {}

impl Chart {
    /// `known` is oldest first. `None` until it spans two days.
    pub fn by_day(
        cx: &Context,
        title: String,
        known: &[(NaiveDate, i32)],
        label: impl Fn(i32) -> String,
    ) -> Option<Self> {
        let ends = Some([known.first()?.0, known.last()?.0]).filter(|[first, last]| first != last)?;
        let points: Vec<_> = known.iter().map(|&(on, value)| (on.num_days_from_ce().into(), value)).collect();
        Self::new(title, &points, label, ends.map(|on| cx.say(day(on)).to_string()))
    }

    /// `points` are oldest first, and each value holds until the next. `None` until there are two.
    pub fn new(title: String, points: &[(i64, i32)], label: impl Fn(i32) -> String, ends: [String; 2]) -> Option<Self> {
        let (&[(start, _), .., (end, _)], values) = (points, || points.iter().map(|&(_, value)| value)) else {
            return None;
        };
        let low = values().min()?;
        let high = values().max()?;
        let mut levels: Vec<_> = (0..=4).map(|part| low + (high - low) * part / 4).collect();
        levels.dedup();
        let widest = levels.iter().map(|&value| label(value).width()).max()?;
        let left = (10.0 + LETTER_WIDTH * widest as f64).round();
        let x = |at: i64| left + (RIGHT - left - 8.0) * (at - start) as f64 / (end - start).max(1) as f64;
        let share = |value: i32| if low == high { 0.5 } else { f64::from(value - low) / f64::from(high - low) };
        let y = |value| BOTTOM - (BOTTOM - TOP) * share(value);

        let mut path = format!("M{left} {:.1}", y(points[0].1));
        for pair in points.windows(2).filter(|pair| pair[0].1 != pair[1].1) {
            write!(path, "H{:.1}V{:.1}", x(pair[1].0), y(pair[1].1)).ok()?;
        }
        write!(path, "H{RIGHT}").ok()?;
        Some(Self {
            title,
            left,
            path,
            ticks: levels.into_iter().map(|value| (format!("{:.1}", y(value)), label(value))).collect(),
            ends,
        })
    }
}
