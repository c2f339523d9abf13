//! A match's page: the score, the step, the next game and those before it.

pub mod settings;

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use unicode_width::UnicodeWidthStr;

use super::chart::Chart;
use super::frame::tab;
use super::game::clock_log::FallenFlag;
use super::game::draw_panel::DrawPanel;
use super::game::row::{GameRow, Press};
use super::{claim, game, staff};
use crate::app::{FullGame, Match};
use crate::rules::Side;
use crate::terms::{CycleGame, Length, MatchHandicap, SeriesState};
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

/// The chart gives only the initial of a name that is wider than this.
const WIDEST_NAME: usize = 16;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).wrap(from_fn(cache::share)))
        .service(tab("/settings").configure(settings::configure))
        .service(tab("/games").configure(game::configure))
        .service(tab("/players").configure(claim::configure_invitation))
        .configure(staff::configure);
}

#[derive(Template)]
#[template(path = "matches/match.html")]
struct Page<'a> {
    cx: &'a Context,
    found: &'a Match,
    now: &'a SeriesState,
    next: Option<(GameRow<'a>, DrawPanel<'a>)>,
    /// On the next game's clock.
    flag: Option<FallenFlag>,
    /// Newest first.
    played: Vec<GameRow<'a>>,
    chart: Option<Chart>,
}

impl Page<'_> {
    fn name(&self, side: Side) -> String {
        self.found.players[side.index()].player.name()
    }

    /// The weaker player's cycle, and which of its turns is next.
    fn cycle(&self) -> Vec<(Message, bool)> {
        let turns = self.now.footing.step.turns();
        let words = |(at, turn): (usize, &CycleGame)| {
            let words = match *turn {
                CycleGame::Stones(stones) => msg!("stones-n", n = stones),
                CycleGame::White => msg!("colour-white"),
                CycleGame::Black | CycleGame::Even => msg!("colour-black"),
            };
            (words, self.next.is_some() && at == self.now.played % turns.len())
        };
        turns.iter().filter(|&&turn| turn != CycleGame::Even).enumerate().map(words).collect()
    }

    fn next_in_words(&self) -> Option<Message> {
        let stored = self.found.next_game()?;
        let terms = stored.terms().describe();
        Some(match stored.game.black {
            Some(black) => msg!("next-game-terms", black = self.name(black), terms = terms),
            None => msg!("next-game-undrawn", terms = terms),
        })
    }

    fn lead(&self) -> Option<Message> {
        let rules = &self.found.stage.settings;
        let needed = rules.beat_down?;
        let way = if rules.in_a_row { "run" } else { "lead" };
        let leader = self.name(if self.now.lead > 0 { Side::First } else { Side::Second });
        Some(msg!("beat-down-state", needed = needed, way = way, lead = self.now.lead.abs(), name = leader))
    }

    fn length(&self) -> Message {
        let rules = &self.found.stage.settings;
        if rules.length == Length::Open {
            rules.length.label()
        } else {
            msg!("length-words", length = rules.length.key(), games = rules.games)
        }
    }

    fn ending(&self) -> Message {
        match self.found.series.wins {
            [first, second] if first == second => msg!("match-drawn"),
            [first, second] => {
                msg!("match-won", name = self.name(if first > second { Side::First } else { Side::Second }))
            }
        }
    }
}

/// One line for each step that the match has stood on, from the second player's best to the first's.
fn chart(cx: &Context, found: &Match) -> Option<Chart> {
    let mut steps: Vec<&MatchHandicap> = found.series.moments.iter().map(|moment| &moment.footing).collect();
    steps.sort_by_key(|footing| footing.level());
    steps.dedup_by_key(|footing| footing.level());
    if steps.len() < 2 && found.stage.settings.beat_down.is_none() {
        return None;
    }
    let height =
        |moment: &SeriesState| steps.partition_point(|footing| footing.level() < moment.footing.level()) as i32;
    let points: Vec<_> = (0..).zip(found.series.moments.iter().map(height)).collect();
    let label = |height: i32| match steps[height as usize] {
        footing if footing.level() == 0 => cx.t("even").to_string(),
        footing => {
            let name = found.players[footing.weaker.index()].player.name();
            let word = name.split(' ').next().unwrap_or_default();
            let name =
                if word.width() > WIDEST_NAME { word.chars().take(1).chain(['.']).collect() } else { word.to_owned() };
            format!("{name} {}", footing.step.cycle().replace(' ', ""))
        }
    };
    let ends = [1, found.games.len()].map(|n| cx.t("game-n").with("n", n).to_string());
    Chart::new(cx.t("step-over-time").to_string(), &points, label, ends)
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let found = cx.load_match(&slug)?;
        let full: Option<FullGame> =
            found.next_game().map(|next| cx.app.game_in_full(&cx.actor, &slug, next.id, None)).transpose()?;
        let players = found.players.each_ref().map(|stored| &stored.player);
        let mut rows: Vec<_> =
            found.games.iter().map(|stored| GameRow::new(cx, &found.access.competition, stored, players)).collect();
        for (row, moment) in rows.iter_mut().zip(&found.series.moments) {
            row.notes.extend(moment.kadoban.then(|| msg!("kadoban")));
            row.notes.extend(moment.is_over.then(|| msg!("after-the-end")));
        }
        let next = full.as_ref().and_then(|full| {
            let press = if full.view.can_act_at_board() { Press::EntersWin } else { Press::OpensPlayer };
            Some((rows.pop()?.pressing(press), DrawPanel::of(cx, full)))
        });
        let clock = full.as_ref().and_then(|full| full.clock.as_ref());
        let flag = next.as_ref().zip(clock).and_then(|((row, _), clock)| FallenFlag::of(row, &clock.replay()));
        rows.reverse();
        Reply::page(&Page {
            flag,
            cx,
            found: &found,
            now: &found.series.moments[found.played()],
            next,
            played: rows,
            chart: chart(cx, &found),
        })
    })
    .await
}
