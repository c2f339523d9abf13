//! What an event's page leads with: the round with its top boards and leaders, or the podium.

use askama::Template;
use askama::filters::HtmlSafe;

use super::figures::{Column, columns};
use super::lead_chart::LeadChart;
use super::overview::state;
use crate::app::{Event, Result, WholeEvent};
use crate::text::Message;
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::pages::game::live_board::LiveBoard;
use crate::web::pages::game::row::GameRow;

const TOP_BOARDS: usize = 3;
const LEADERS: usize = 5;
/// Each asks the server for its moves, from every open page.
const MOST_LIVE_BOARDS: usize = 3;

#[derive(Template)]
#[template(path = "event/highlights.html")]
pub struct Highlights<'a> {
    cx: &'a Context,
    event: &'a Event,
    state: Message,
    round: usize,
    /// Each with their place. Empty until its section is over.
    podium: Vec<(usize, String)>,
    boards: Vec<GameRow<'a>>,
    live: Vec<LiveBoard<'a>>,
    leaders: Vec<Leader<'a>>,
    /// The figure that decides places first.
    score: Column,
    chart: Option<LeadChart<'a>>,
}

impl HtmlSafe for Highlights<'_> {}

struct Leader<'a> {
    place: usize,
    at: usize,
    player: &'a Player,
    path: String,
}

impl<'a> Highlights<'a> {
    /// Whether no place is shared, so that the winner can stand in the middle.
    fn has_three_steps(&self) -> bool {
        self.podium.iter().map(|&(place, _)| place).eq(1..=3)
    }

    /// `None` before the first round.
    pub fn of(cx: &'a Context, whole: &'a WholeEvent) -> Result<Option<Self>> {
        let Some(round) = Some(whole.current()).filter(|&round| round > 0) else { return Ok(None) };
        let competition = &whole.event.access.competition;
        let is_over = whole.is_finished() || competition.listing.finalised;
        let is_last = whole.event.later().all(|later| later.rounds.iter().all(|round| !round.published));
        let placings =
            (is_over && is_last).then(|| cx.app.event_placings(&cx.actor, &competition.listing.slug)).transpose()?;
        let standings = whole.standings();
        let has_leaders = whole.has_one_order(&standings) && !whole.event.settings().system.has_bracket();
        let lines = &standings.lines[..if has_leaders { standings.lines.len().min(LEADERS) } else { 0 }];
        let leaders = lines.iter().map(|line| Leader {
            place: line.place,
            at: line.player,
            player: &whole.paired().players[line.player],
            path: whole.entrant_path(line.player),
        });
        let games = if is_over { &[] } else { &whole.games[round - 1][..] };
        let row = |at| GameRow::in_event(cx, whole, round, at);
        let recorded = (0..games.len()).filter(|&at| whole.live.contains(&games[at].id));
        Ok(Some(Self {
            cx,
            event: &whole.event,
            state: state(whole),
            round,
            podium: placings.map(|own| own.podium(whole.event.outline.section)).unwrap_or_default(),
            boards: (0..games.len().min(TOP_BOARDS)).map(row).collect(),
            live: recorded
                .take(MOST_LIVE_BOARDS)
                .filter_map(|at| LiveBoard::of(cx, &whole.event.access, row(at)))
                .collect(),
            leaders: leaders.collect(),
            score: columns(&standings).swap_remove(0),
            chart: LeadChart::of(cx, whole, lines),
        }))
    }
}
