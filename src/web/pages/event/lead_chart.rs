//! How the lead changed: the place of each of today's leaders after each round.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::WholeEvent;
use crate::tournament::{RankedPlayer, Standings};
use crate::web::extract::Context;

/// Each round costs a ranking of the whole field, so only the latest are drawn, and none for a very large field.
const MOST_ROUNDS: usize = 9;
const MOST_PLAYERS: usize = 1_000;
/// All places from this one down share the last row.
const LAST_ROW: usize = 8;
const LEFT: usize = 40;
const RIGHT: usize = 345;
const ROW_HEIGHT: usize = 18;

#[derive(Template)]
#[template(path = "event/lead_chart.html")]
pub struct LeadChart<'a> {
    cx: &'a Context,
    /// Each round, after its distance from the left.
    rounds: Vec<(usize, usize)>,
    /// Each player's name, and their line's points.
    lines: Vec<(String, Vec<(usize, usize)>)>,
}

impl HtmlSafe for LeadChart<'_> {}

impl<'a> LeadChart<'a> {
    /// `None` until two rounds are complete.
    pub fn of(cx: &'a Context, whole: &WholeEvent, leaders: &[RankedPlayer]) -> Option<Self> {
        let field = whole.paired();
        let complete = (1..=whole.event.published()).take_while(|&round| whole.open_games(round) == 0).count();
        if complete < 2 || leaders.is_empty() || field.players.len() > MOST_PLAYERS {
            return None;
        }
        let first = complete.saturating_sub(MOST_ROUNDS) + 1;
        let rounds: Vec<_> = (first..=complete)
            .map(|round| (LEFT + (RIGHT - LEFT) * (round - first) / (complete - first), round))
            .collect();
        let after: Vec<_> = rounds.iter().map(|&(x, round)| (x, Standings::after(field, round).lines)).collect();
        let line = |(at, leader): (usize, &RankedPlayer)| {
            let point = |(x, lines): &(usize, Vec<RankedPlayer>)| {
                let place = lines.iter().find(|line| line.player == leader.player).map_or(LAST_ROW, |line| line.place);
                // A little apart, so that those who share a place do not hide each other.
                (*x, place.min(LAST_ROW) * ROW_HEIGHT + 2 * at - leaders.len() + 1)
            };
            (field.players[leader.player].name(), after.iter().map(point).collect())
        };
        Some(Self { cx, lines: leaders.iter().enumerate().map(line).collect(), rounds })
    }
}
