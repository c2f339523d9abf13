//! Bare live pages that any site may frame.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::event::bracket::Drawing;
use super::event::cross_table::CrossTable;
use super::event::standings;
use super::game::row::Press;
use super::round::sheet::Sheet;
use super::{circuit, club};
use crate::app::{Competition, Error, Result, WholeEvent};
use crate::text::{Message, msg};
use crate::web::extract::{Context, NumberPath};
use crate::web::live;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/events/{slug}/standings").get(standings).wrap(from_fn(cache::share)))
        .service(resource("/events/{slug}/rounds").get(current_round).wrap(from_fn(cache::share)))
        .service(resource("/events/{slug}/rounds/{n}").get(round).wrap(from_fn(cache::share)))
        .service(resource("/clubs/{slug}").get(ladder).wrap(from_fn(cache::share)))
        .service(resource("/circuits/{slug}").get(circuit).wrap(from_fn(cache::share)))
        .service(resource("/live/{slug}").get(live::public_revisions));
}

#[derive(Template)]
#[template(path = "embed/page.html")]
struct Page<'a> {
    cx: &'a Context,
    competition: &'a Competition,
    title: Message,
    /// HTML.
    content: String,
}

#[derive(Template)]
#[template(path = "embed/round.html")]
struct Round<'a> {
    cx: &'a Context,
    sheet: Sheet<'a>,
    deadline: Option<Message>,
}

fn page(cx: &Context, competition: &Competition, title: Message, content: &impl Template) -> Result<Reply> {
    Reply::page(&Page { cx, competition, title, content: content.render().map_err(Error::internal)? })
}

fn latest_stage(cx: &Context, slug: &str) -> Result<WholeEvent> {
    cx.whole_event(&super::round::latest_stage(cx, slug)?.access.competition.address())
}

async fn standings(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let whole = latest_stage(cx, &slug)?;
        let (event, standings) = (&whole.event, whole.standings());
        let title = event.about_stage(standings::title(&whole, event.published()));
        match event.settings().system.has_bracket() {
            true => page(cx, &event.access.competition, title, &Drawing::of(cx, &whole, &standings)),
            false => page(cx, &event.access.competition, title, &CrossTable::of(cx, &whole, &standings, true, None)),
        }
    })
    .await
}

fn round_page(cx: &Context, whole: &WholeEvent, number: usize) -> Result<Reply> {
    let event = &whole.event;
    if !(1..=event.settings().rounds).contains(&number) {
        return Err(Error::NotFound);
    }
    let sheet = Sheet::of(cx, whole, number, Press::OpensPlayer);
    let round = Round { cx, sheet, deadline: event.settings().timetable.deadline(number) };
    page(cx, &event.access.competition, event.about_stage(msg!("round-n", n = number)), &round)
}

async fn current_round(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| latest_stage(cx, &slug).and_then(|whole| round_page(cx, &whole, whole.current().max(1)))).await
}

async fn round(cx: Context, params: Path<NumberPath>) -> Response {
    cx.block(move |cx| round_page(cx, &cx.whole_event(&params.slug)?, params.n)).await
}

async fn ladder(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let club = &cx.club(&slug)?;
        let rules = &club.rules().ladder;
        let before = club.state.last_day.as_ref().map(|(_, places)| places);
        let table = club::table::Table { cx, club, rules, lines: &club.state.table(rules), before };
        page(cx, &club.access.competition, msg!("ladder"), &table)
    })
    .await
}

async fn circuit(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let circuit = cx.app.circuit(&cx.actor, &slug)?;
        page(cx, &circuit.access.competition, msg!("standings"), &circuit::Table::of(cx, &circuit)?)
    })
    .await
}
