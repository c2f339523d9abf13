//! A round: its games for everyone, one-tap results for its staff, and pairing for its director.

pub mod by_name;
pub mod edit;
mod notes;
pub mod records;
pub mod sheet;

use actix_web::HttpResponse;
use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use sheet::Sheet;

use super::event::news::News;
use super::event::next_step::{Goal, NextStep};
use super::game::row::Press;
use crate::app::{Error, Event, PairRequest, Restricted, Result, StageOutline, StoredRound};
use crate::text::Keyword;
use crate::tournament::Lineup;
use crate::web::extract::{Context, NumberPath};
use crate::web::form::Form;
use crate::web::live::{self, Audience};
use crate::web::middleware::cache;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(current))
        .service(resource("/{n}").get(show).wrap(from_fn(cache::share)))
        .service(resource("/{n}/live").get(stream))
        .service(resource("/{n}/pairing").post(pair))
        .service(resource("/{n}/publish").post(publish))
        .service(resource("/{n}/mend").post(mend))
        .service(resource("/{n}/take-back").post(take_back))
        .configure(edit::configure)
        .configure(records::configure);
}

#[derive(Template)]
#[template(path = "round/round.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    sheet: Sheet<'a>,
    next: Option<NextStep<'a>>,
    /// The games of the round before that lack a result, when this is the round to pair.
    open_before: usize,
    news: News<'a>,
    revision: i64,
}

fn page(cx: &Context, params: &NumberPath, form: Form) -> Result<Reply> {
    let whole = cx.whole_event(&params.slug)?;
    let number = params.n;
    let event = &whole.event;
    if !(1..=event.settings().rounds).contains(&number) {
        // Counted through the event, it may be a later stage's.
        let (later, own) =
            cx.app.stages_in_round(&cx.actor, &params.slug, number)?.into_iter().next().ok_or(Error::NotFound)?;
        let path = later.event.access.competition.round_path(own);
        return if later.event.outline.id == event.outline.id { Err(Error::NotFound) } else { Ok(Reply::see(path)) };
    }
    let press = match event.round(number) {
        Some(round) if !round.published && event.access.can_direct() => return edit::page(cx, params, &whole, form),
        Some(round) if round.published && event.access.can_referee() => Press::EntersWin,
        _ => Press::OpensPlayer,
    };
    let cx = &cx.showing(event.access.competition.round_path(number));
    let sheet = Sheet::of(cx, &whole, number, press);
    let is_latest = number >= event.published() || whole.is_league();
    let next = NextStep::of(cx, &whole).filter(|next| is_latest && next.goal != Goal::OpenRound(number));
    let open_before = if number == event.rounds.len() + 1 && number == event.published() + 1 {
        whole.open_games(number - 1)
    } else {
        0
    };
    let news = News::of(cx, &event.access)?;
    let revision = Audience::of(&event.access).revision(&event.access.competition);
    form.reply(&Page { cx, event, form: &form, sheet, next, open_before, news, revision })
}

/// Back to the round, with a notice or a refusal.
fn after(
    cx: &Context,
    params: &NumberPath,
    mut form: Form,
    done: Option<&str>,
    act: impl FnOnce(usize, Option<i64>) -> Result<()>,
) -> Result<Reply> {
    let number = params.n;
    let version = form.sent("version").and_then(|version| version.parse().ok());
    if form.submit(|| act(number, version))?.is_none() {
        return page(cx, params, form);
    }
    let path = cx.event(&params.slug)?.access.competition.round_path(number);
    Ok(done.map_or_else(|| Reply::see(&path), |done| Reply::notice(&path, done)))
}

async fn show(cx: Context, params: Path<NumberPath>) -> Response {
    cx.block(move |cx| page(cx, &params, cx.blank_form())).await
}

async fn stream(cx: Context, params: Path<NumberPath>) -> Response<HttpResponse> {
    let slug = params.slug.clone();
    let access = cx.clone().block(move |cx| cx.event(&slug)).await?.access;
    let address = access.competition.round_path(params.n);
    Ok(live::changed_parts(cx, access, address, move |cx| page(cx, &params, cx.blank_form())).await)
}

async fn pair(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.queued(Queue::Pairing)
        .serve_form(form, move |cx, form| {
            let posted = form.posted();
            let allow_open = posted.fields.get("allow_open").is_some();
            after(cx, &params, form, None, |number, replacing| {
                cx.app.pair_round(
                    &cx.actor,
                    &params.slug,
                    number,
                    PairRequest { publish: false, allow_open, replacing },
                )
            })
        })
        .await
}

/// The round in the address, with the version that the form was made from.
fn as_seen(cx: &Context, slug: &str, number: usize, version: Option<i64>) -> Result<[StoredRound; 1]> {
    let round = cx.event(slug)?.directed()?.round(number).ok_or(Error::NotFound)?;
    Ok([StoredRound { version: version.unwrap_or_default(), ..round }])
}

async fn publish(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, Some("published"), |number, version| {
            cx.app.publish_rounds(&cx.actor, &params.slug, &as_seen(cx, &params.slug, number, version)?)
        })
    })
    .await
}

async fn mend(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.queued(Queue::Pairing)
        .serve_form(form, move |cx, form| {
            after(cx, &params, form, Some("mended"), |number, version| {
                cx.app.mend_draft(&cx.actor, &params.slug, number, version.unwrap_or_default())
            })
        })
        .await
}

async fn take_back(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, Some("taken-back"), |number, version| {
            cx.app.take_back_rounds(&cx.actor, &params.slug, &as_seen(cx, &params.slug, number, version)?)
        })
    })
    .await
}

/// The stage that an address names. The event's own address leads on to its last stage that has begun.
pub fn latest_stage(cx: &Context, slug: &str) -> Result<Event> {
    let mut event = cx.event(slug)?;
    let has_begun = |later: &&StageOutline| !later.rounds.is_empty();
    let follows_on = !event.access.competition.names_stage;
    while let Some(position) = { event.later().find(has_begun).filter(|_| follows_on).map(|later| later.position) } {
        event = cx.event(&event.access.competition.slug_of(position))?;
    }
    Ok(event)
}

/// The latest round that the reader can see, or the one that a league has reached.
async fn current(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let event = latest_stage(cx, &slug)?;
        let slug = event.access.competition.address();
        let number = if event.settings().is_league() { cx.whole_event(&slug)?.current() } else { event.rounds.len() };
        Ok(Reply::see(event.access.competition.round_path(number.max(1))))
    })
    .await
}
