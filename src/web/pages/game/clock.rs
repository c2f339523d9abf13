//! The clock on the phone that holds it.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::KeyPath;
use super::row::GameRow;
use crate::app::{Error, GameId, HeldClock, Presses, Result};
use crate::rules::Colour;
use crate::terms::clock_log::{ClockLog, duration};
use crate::text::msg;
use crate::web::error::Refusal;
use crate::web::extract::{Context, GamePath};
use crate::web::form::{Fields, Form};
use crate::web::middleware::headers::no_store;
use crate::web::pages::clock_panel::{ClockPanel, ClockState};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/clock").post(open))
        .service(resource("/{id}/clock/{key}").get(show).post(press).wrap(no_store()))
        .service(resource("/{id}/clock/{key}/recording").post(start_recording).wrap(no_store()));
}

#[derive(Template)]
#[template(path = "game/clock.html")]
pub struct Page<'a> {
    pub cx: &'a Context,
    pub panel: ClockPanel<'a>,
}

/// Leads to a clock that has just been opened. `back` is where its players will give the result, if not on the game's
/// page. It goes into the clock's address, so it must not be a private link.
pub fn see(cx: &Context, slug: &str, id: GameId, key: &str, back: Option<&str>) -> Result<Reply> {
    let game = cx.app.held_clock(slug, id, key)?.view.access.competition.game_path(id);
    let query = back.map(|back| format!("?{}", paths::query(&[("next", back)])));
    Ok(Reply::see(format!("{game}/clock/{key}{}", query.unwrap_or_default())))
}

fn state(cx: &Context, HeldClock { view, clock }: &HeldClock) -> ClockState {
    ClockState {
        setup: clock.setup.to_string(),
        log: clock.log.to_string(),
        since: clock.since(),
        names: Colour::BOTH.map(|colour| view.name_on_the_clock(colour)),
        result: GameRow::of(cx, view).result().map(|result| cx.locale.format(&result)),
    }
}

pub fn panel<'a>(cx: &'a Context, slug: &str, id: GameId, key: &str) -> Result<ClockPanel<'a>> {
    let held = cx.app.held_clock(slug, id, key)?;
    let game = held.view.access.competition.game_path(id);
    let can_record = held.view.can_be_recorded() && cx.access(slug).is_ok();
    Ok(ClockPanel {
        cx,
        id: format!("{id} {} {}", held.clock.id, held.view.access.competition.listing.slug),
        state: state(cx, &held),
        time: held.clock.setup.time,
        presses_path: Some(format!("{game}/clock/{key}")),
        recording_path: can_record.then(|| format!("{game}/clock/{key}/recording")),
        result_path: cx.query.get("next").map_or(game, |_| cx.next_path().to_owned()),
        is_full: true,
    })
}

fn explain_ended(refusal: Refusal) -> Refusal {
    refusal.explaining_ended_key(msg!("error-clock-ended"))
}

async fn open(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        match form.submit(|| cx.app.open_clock(&cx.actor, &params.slug, params.id))? {
            Some(key) => see(cx, &params.slug, params.id, &key, None),
            None => super::page(cx, &params, form),
        }
    })
    .await
}

async fn show(cx: Context, params: Path<KeyPath>) -> Response {
    let page = move |cx: &Context| Reply::page(&Page { cx, panel: panel(cx, &params.slug, params.id, &params.key)? });
    cx.block(page).await.map_err(explain_ended)
}

fn read_presses(sent: &Fields) -> Result<Presses> {
    let text = |name| sent.get(name).unwrap_or_default();
    let entries = ClockLog::parse(text("presses")).map_err(|cause| Error::invalid("presses", cause))?.0;
    if entries.iter().any(|entry| entry.is_correction()) {
        return Err(Error::invalid("presses", msg!("error-referee-corrects")));
    }
    Ok(Presses {
        after: sent.parsed("after").ok_or(Error::invalid("after", msg!("error-required")))?,
        since: duration(text("since")).map_err(|cause| Error::invalid("since", cause))?,
        entries,
    })
}

async fn press(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    let work = move |cx: &Context, form: Form| {
        let presses = read_presses(&form.posted().fields)?;
        Reply::json(&state(cx, &cx.app.press_clock(&params.slug, params.id, &params.key, &presses)?))
    };
    cx.serve_form(form, work).await.map_err(explain_ended)
}

/// Goes on to the recorder, with the clock on the same page.
async fn start_recording(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    let work = move |cx: &Context, _| {
        let KeyPath { slug, id, key } = &*params;
        let game = cx.app.held_clock(slug, *id, key)?.view.access.competition.game_path(id);
        let recording = cx.app.start_recording(&cx.actor, slug, *id)?;
        Ok(Reply::see(format!("{game}/recorder/{recording}?clock={key}")))
    };
    cx.serve_form(form, work).await.map_err(explain_ended)
}
