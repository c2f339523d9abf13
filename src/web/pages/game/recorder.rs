//! The recorder: a board to tap a game's moves into, and the moves for those who follow it.

use std::collections::BTreeMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use serde::Serialize;

use super::goban::Grid;
use super::{KeyPath, after, clock, goban};
use crate::app::{Error, GameView};
use crate::record::{Recording, TapError, Taps};
use crate::rules::{Colour, Illegal, Outcome, Point, Reason};
use crate::text::{Keyword, Message, msg};
use crate::web::extract::{Context, GamePath};
use crate::web::form::Form;
use crate::web::middleware::headers::no_store;
use crate::web::pages::clock_panel::ClockPanel;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/moves").get(moves))
        .service(resource("/{id}/recording").post(start))
        .service(resource("/{id}/recording/discard").post(discard))
        .service(resource("/{id}/recorder/{key}").get(show).post(show).wrap(no_store()))
        .service(resource("/{id}/recorder/{key}/taps").post(tap).wrap(no_store()));
}

#[derive(Template)]
#[template(path = "game/recorder.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    view: &'a GameView,
    grid: Grid,
    game_path: String,
    position: String,
    recording_id: i64,
    clock: Option<ClockPanel<'a>>,
}

impl Page<'_> {
    fn name(&self, colour: Colour) -> String {
        let known = self.view.stored.game.black.map(|black| self.view.name(colour.side(black)));
        known.unwrap_or_else(|| self.cx.say(colour.label()).to_string())
    }
}

/// All that `static/recorder.js` knows of the game.
#[derive(Serialize)]
struct Position {
    /// How many the server has.
    taps: usize,
    moves: String,
    turn: &'static str,
    stones_to_place: usize,
    /// The empty points where the player to move may not play, with the reason.
    forbidden: BTreeMap<String, String>,
    /// Why the next tap was not taken.
    refusal: Option<String>,
    out_of_step: bool,
}

fn position(cx: &Context, recording: &Recording, refusal: Option<TapError>) -> Position {
    let illegal = |number: usize, point: Point, kind: Illegal| {
        let point = if kind == Illegal::OffBoard { point.to_sgf() } else { point.name(recording.record.size) };
        msg!("recorder-illegal", number = number, point = point, kind = kind.label())
    };
    let said = |message: Message| cx.say(message).to_string();
    let next = recording.record.actions.len() + 1;
    let forbidden = recording.forbidden().filter(|&(_, kind)| kind != Illegal::Occupied);
    Position {
        taps: recording.taps.0.len(),
        moves: goban::moves(&recording.record, recording.rules).join(";"),
        turn: recording.turn().key(),
        stones_to_place: recording.stones_to_place,
        forbidden: forbidden.map(|(point, kind)| (point.to_sgf(), said(illegal(next, point, kind)))).collect(),
        refusal: refusal.map(|refusal| match refusal {
            TapError::Illegal { number, point, kind } => said(illegal(number, point, kind)),
            TapError::OutOfStep => said(msg!("recorder-out-of-step")),
            TapError::TooLong { most } => said(msg!("recorder-too-long", most = most)),
        }),
        out_of_step: refusal == Some(TapError::OutOfStep),
    }
}

async fn start(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let id = params.id;
        match form.submit(|| cx.app.start_recording(&cx.actor, &params.slug, id))? {
            Some(key) => {
                let view = cx.app.held_recording(&cx.actor, &params.slug, id, &key)?.view;
                Ok(Reply::see(format!("{}/recorder/{key}", view.access.competition.game_path(id))))
            }
            None => super::page(cx, &params, form),
        }
    })
    .await
}

fn bind_ending(form: &mut Form) -> Option<Outcome<Colour>> {
    let mut options = vec![(None, String::new(), msg!("ending-counted"))];
    for loser in Colour::BOTH {
        for (reason, label) in [
            (Reason::Resignation, msg!("ending-resigned", loser = loser.label())),
            (Reason::Time(None), msg!("ending-out-of-time", loser = loser.label())),
        ] {
            let outcome = Outcome::Win(!loser, reason);
            options.push((Some(outcome), outcome.to_string(), label));
        }
    }
    let mut ending = None;
    form.section("finish");
    form.select("ending", &mut ending, options);
    ending
}

/// A POST finishes the recording.
async fn show(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    cx.queued(Queue::Files)
        .serve_form(form, move |cx, mut form| {
            let id = params.id;
            let held = cx.app.held_recording(&cx.actor, &params.slug, id, &params.key)?;
            let view = held.view;
            let recording = held.recording;
            let ending = bind_ending(&mut form);
            let game_path = view.access.competition.game_path(id);
            if form.submit(|| cx.app.finish_recording(&cx.actor, &params.slug, id, &params.key, ending))?.is_some() {
                return Ok(Reply::notice(&game_path, "recording-finished"));
            }
            let position = serde_json::to_string(&position(cx, &recording, None)).map_err(Error::internal)?;
            // The recording goes on without a clock that another phone has taken.
            let clock = cx.query.get("clock").and_then(|key| clock::panel(cx, &params.slug, id, key).ok());
            form.reply(&Page {
                clock: clock.map(|panel| ClockPanel { is_full: false, recording_path: None, ..panel }),
                cx,
                form: &form,
                view: &view,
                grid: Grid { size: recording.record.size },
                game_path,
                position,
                recording_id: held.id,
            })
        })
        .await
}

async fn tap(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let unreadable = |field| Error::invalid(field, msg!("error-taps"));
        let after = posted.fields.parsed("after").ok_or_else(|| unreadable("after"))?;
        let taps = posted.fields.get("taps").and_then(Taps::parse).ok_or_else(|| unreadable("taps"))?;
        let (recording, refusal) = cx.app.tap(&cx.actor, &params.slug, params.id, &params.key, after, &taps.0)?;
        Reply::json(&position(cx, &recording, refusal))
    })
    .await
}

async fn moves(cx: Context, params: Path<GamePath>) -> Response {
    cx.block(move |cx| {
        let recording = cx.app.recording(&cx.actor, &params.slug, params.id)?;
        Ok(Reply::text(goban::moves(&recording.record, recording.rules).join(";")))
    })
    .await
}

async fn discard(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, Some("recording-discarded"), || {
            cx.app.discard_recording(&cx.actor, &params.slug, params.id)
        })
    })
    .await
}
