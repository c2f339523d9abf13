//! The standings after any round.

use askama::Template;

use super::bracket::Drawing;
use super::cross_table::CrossTable;
use crate::app::{Error, Event, Result};
use crate::text::{Message, msg};
use crate::tournament::{Criterion, Lineup, Standings, System};
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "standings.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    after: usize,
    title: Message,
    open_games: usize,
    rows: usize,
    bracket: Option<Drawing<'a>>,
    table: CrossTable<'a>,
    /// In a team event, each player's own results.
    members: Option<CrossTable<'a>>,
}

pub fn show(cx: &Request) -> Result<Reply> {
    let whole = cx.app.whole_event(&cx.actor, cx.slug())?;
    let event = &whole.event;
    let after = match cx.query.get("round") {
        Some(text) => text.parse().ok().filter(|&round| round <= event.published()).ok_or(Error::NotFound)?,
        None => event.published(),
    };
    let open_games = (1..=after).map(|round| whole.open_games(round)).sum();
    let title = match after {
        0 => msg!("standings-at-start"),
        _ if whole.is_league() && open_games > 0 => msg!("standings"),
        _ if whole.open_games(after) > 0 => msg!("standings-during", n = after),
        _ if after == event.settings().rounds && open_games == 0 => msg!("final-standings"),
        _ => msg!("standings-after", n = after),
    };
    let standings = Standings::after(whole.paired(), after);
    let members = (event.settings().teams.lineup == Lineup::Teams).then(|| {
        let mut members = whole.tournament.clone();
        (members.settings.system, members.settings.criteria) = (System::Swiss, vec![Criterion::Nbw, Criterion::SosW]);
        members.settings.scoring.doubled = false;
        // Only a board that the other team left empty is a win without a game.
        for (own, round) in members.rounds.iter_mut().zip(&whole.paired().rounds) {
            own.byes.retain(|&player| round.byes.iter().all(|&team| !whole.members(team).contains(&player)));
        }
        members
    });
    Reply::page(&Page {
        cx,
        event,
        after,
        title,
        open_games,
        rows: standings.lines.len(),
        bracket: event.settings().system.has_bracket().then(|| Drawing::after(cx, &whole, after)),
        table: CrossTable::of(cx, &whole, &standings, true),
        members: members.as_ref().map(|members| CrossTable::of(cx, &whole, &Standings::after(members, after), false)),
    })
}
