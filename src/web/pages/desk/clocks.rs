//! The clocks of the games that are still being played: fallen flags first, then the boards that may finish last.

use std::cmp::Reverse;
use std::collections::HashMap;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Result, WholeEvents};
use crate::text::{Keyword, Message};
use crate::web::extract::Context;
use crate::web::pages::game::clock_log::{FallenFlag, summary};
use crate::web::pages::game::row::GameRow;

#[derive(Template)]
#[template(path = "desk/clocks.html")]
pub struct DeskClocks<'a> {
    cx: &'a Context,
    can_referee: bool,
    flags: Vec<(GameRow<'a>, FallenFlag)>,
    /// Each with both players' main time together.
    running: Vec<(GameRow<'a>, Message, i64)>,
}

impl HtmlSafe for DeskClocks<'_> {}

impl<'a> DeskClocks<'a> {
    pub fn of(cx: &'a Context, stages: &'a WholeEvents) -> Result<Self> {
        let access = &stages.first().event.access;
        let clocks: HashMap<_, _> = cx.app.started_clocks(access)?.into_iter().map(|own| (own.game, own)).collect();
        let mut desk = Self { cx, can_referee: access.can_referee(), flags: Vec::new(), running: Vec::new() };
        let rounds =
            stages.0.iter().flat_map(|whole| (1..).zip(&whole.games).map(move |(round, games)| (whole, round, games)));
        for (whole, round, games) in rounds {
            let own = games.iter().enumerate().filter(|(_, stored)| access.looks_after(stored.game.table));
            for (at, stored) in own.filter_map(|(at, game)| Some((at, clocks.get(&game.id)?))) {
                let (row, clock) = (GameRow::in_event(cx, whole, round, at), stored.replay());
                match FallenFlag::of(&row, &clock) {
                    Some(flag) => desk.flags.push((row, flag)),
                    None => desk.running.push((row, summary(stored, &clock), clock.main_time_left(stored.since()))),
                }
            }
        }
        desk.running.sort_by_key(|&(_, _, left)| Reverse(left));
        Ok(desk)
    }
}
