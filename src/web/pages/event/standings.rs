//! The standings after any round.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::bracket::Drawing;
use super::cross_table::CrossTable;
use crate::app::{Error, Event, WholeEvent};
use crate::rating::Class;
use crate::text::{Message, msg};
use crate::tournament::{Criterion, Lineup, Standings, System};
use crate::web::extract::Context;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show).wrap(from_fn(cache::share)));
}

#[derive(Template)]
#[template(path = "event/standings.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    after: usize,
    title: Message,
    ranking: Message,
    open_games: usize,
    rows: usize,
    bracket: Option<Drawing<'a>>,
    table: CrossTable<'a>,
    /// In a team event, each player's own results.
    members: Option<CrossTable<'a>>,
    /// That of the EGF, if it would rate the games.
    class: Option<Class>,
    with_ratings: bool,
}

fn open_games(whole: &WholeEvent, after: usize) -> usize {
    (1..=after).map(|round| whole.open_games(round)).sum()
}

pub fn title(whole: &WholeEvent, after: usize) -> Message {
    let is_open = open_games(whole, after) > 0;
    match after {
        0 => msg!("standings-at-start"),
        _ if whole.is_league() && is_open => msg!("standings"),
        _ if whole.open_games(after) > 0 => msg!("standings-during", n = after),
        _ if after == whole.event.settings().rounds && !is_open => msg!("final-standings"),
        _ => msg!("standings-after", n = after),
    }
}

/// How the format ranks, in one sentence.
fn ranking(standings: &Standings) -> Message {
    let event = standings.scores.event;
    // A round robin's groups are each ranked by themselves.
    let is_grouping = |own: &Criterion| *own == Criterion::Category && event.settings.system == System::RoundRobin;
    match event.criteria().into_iter().find(|own| !is_grouping(own)).unwrap_or(Criterion::Nbw) {
        Criterion::Reach => msg!("ranked-by-bracket"),
        Criterion::Mms => msg!("ranked-by-mcmahon"),
        first => msg!("ranked-by", what = event.settings.heading_and_label(first).0),
    }
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let whole = cx.whole_event(&slug)?;
        let event = &whole.event;
        let after = match cx.query.get("round") {
            Some(text) => text.parse().ok().filter(|&round| round <= event.published()).ok_or(Error::NotFound)?,
            None => event.published(),
        };
        let standings = Standings::after(whole.paired(), after);
        let lineup = event.settings().teams.lineup;
        let members = (lineup == Lineup::Teams).then(|| whole.tournament.as_singles());
        let class = event.settings().egf_class().filter(|_| lineup != Lineup::Pairs);
        let rated_as = class.filter(|_| cx.query.get("ratings").is_some());
        let table = |standings, is_paired| {
            CrossTable::of(
                cx,
                &whole,
                standings,
                is_paired,
                rated_as.filter(|_| is_paired == (lineup == Lineup::Singles)),
            )
        };
        let own = members.as_ref().map(|members| Standings::after(members, after));
        Reply::page(&Page {
            cx,
            event,
            after,
            title: title(&whole, after),
            ranking: ranking(&standings),
            open_games: open_games(&whole, after),
            rows: standings.rows.len(),
            bracket: event.settings().system.has_bracket().then(|| Drawing::of(cx, &whole, &standings)),
            table: table(&standings, true),
            members: own.as_ref().map(|own| table(own, false)),
            class,
            with_ratings: rated_as.is_some(),
        })
    })
    .await
}
