//! A ladder as a table, for today or for a closed season.

use std::collections::BTreeMap;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::Club;
use crate::ladder::{LadderKind, LadderRow, LadderRules, MemberId};
use crate::text::{Message, msg};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "club/table.html")]
pub struct Table<'a> {
    pub cx: &'a Context,
    pub club: &'a Club,
    pub rules: &'a LadderRules,
    pub lines: &'a [LadderRow],
    /// Everyone's place before the last day of play.
    pub before: Option<&'a BTreeMap<MemberId, usize>>,
}

impl HtmlSafe for Table<'_> {}

/// A place, a rung such as `3k 2/5`, or points.
pub fn level_text(rules: &LadderRules, level: i32) -> String {
    match rules.kind {
        LadderKind::Position => (-level).to_string(),
        LadderKind::Rung => {
            let rung = rules.rung.at(level);
            format!("{} {}/{}", rung.rank, rung.within + 1, rules.rung.rungs_in(rung.rank))
        }
        LadderKind::Points | LadderKind::Rating => level.to_string(),
    }
}

pub fn level_name(rules: &LadderRules) -> Message {
    match rules.kind {
        LadderKind::Position => msg!("place"),
        LadderKind::Rung => msg!("rung"),
        LadderKind::Points => msg!("points-heading"),
        LadderKind::Rating => msg!("field-rating"),
    }
}

impl Table<'_> {
    fn has_level(&self) -> bool {
        matches!(self.rules.kind, LadderKind::Rung | LadderKind::Points)
    }

    /// Places gained, or below zero lost.
    fn moved(&self, line: &LadderRow) -> i64 {
        self.before.and_then(|places| places.get(&line.id)).map_or(0, |&before| before as i64 - line.place as i64)
    }
}
