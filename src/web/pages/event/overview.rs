//! Where each section of an event has got to.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Event, WholeEvent, WholeEvents};
use crate::text::{Message, msg};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "event/overview.html")]
pub struct Overview<'a> {
    cx: &'a Context,
    event: &'a Event,
    rows: Vec<Row>,
    has_clubs: bool,
    has_promotions: bool,
}

impl HtmlSafe for Overview<'_> {}

struct Row {
    name: Message,
    path: String,
    state: Message,
    /// The round being played, or the last. 0 before the first.
    round: usize,
    /// Each with their place.
    leaders: Vec<(usize, String)>,
}

pub fn state(whole: &WholeEvent) -> Message {
    let (round, rounds) = (whole.current(), whole.event.settings().rounds);
    match whole.event.earlier() {
        Some(earlier) if whole.players.is_empty() => msg!("next-qualifiers", name = earlier.name()),
        _ if round == 0 => msg!("players-n", n = whole.players.len()),
        _ if whole.is_finished() => msg!("section-finished"),
        _ if whole.open_games(round) > 0 => msg!("section-playing", n = round, rounds = rounds),
        _ => msg!("section-between", n = round, rounds = rounds),
    }
}

impl<'a> Overview<'a> {
    pub fn of(cx: &'a Context, stages: &'a WholeEvents) -> Self {
        let row = |whole: &WholeEvent| Row {
            name: whole.event.outline.name(),
            path: whole.event.access.competition.path_of_only(whole.event.outline.position),
            state: state(whole),
            round: whole.current(),
            leaders: whole.leaders(),
        };
        let event = &stages.first().event;
        let has_clubs =
            |whole: &WholeEvent| whole.current() > 0 && whole.players.iter().any(|own| !own.player.club.is_empty());
        Self {
            cx,
            event,
            rows: stages.0.iter().map(row).collect(),
            has_clubs: stages.sections().len() > 1 && stages.0.iter().any(has_clubs),
            has_promotions: event.access.require_to_see_prizes().is_ok()
                && stages.0.iter().any(|whole| whole.event.settings().prizes.has_promotions()),
        }
    }
}
