//! A game's clock on its page: the times, the log, and what a referee can do about them.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use askama::filters::HtmlSafe;

use super::row::GameRow;
use super::{after, game_to_act_on};
use crate::app::{Error, FullGame, GameView, Role, StoredClock};
use crate::rules::{Colour, Side};
use crate::terms::clock_log::Entry;
use crate::terms::{ClockSetup, Face, GameClock, SECOND, TimeKind, TimeSystem, minutes_and_seconds};
use crate::text::{Keyword, Message, excerpt, half_width, msg};
use crate::web::extract::{Context, GamePath};
use crate::web::form::{Form, Parsed};
use crate::web::reply::Response;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/clock-correction").post(correct))
        .service(resource("/{id}/clock-reset").post(reset))
        .service(resource("/{id}/flag").post(confirm_flag));
}

#[derive(Template)]
#[template(path = "game/clock_log.html")]
pub struct ClockSection<'a> {
    cx: &'a Context,
    form: &'a Form,
    view: &'a GameView,
    path: String,
    stored: &'a StoredClock,
    clock: GameClock,
}

impl HtmlSafe for ClockSection<'_> {}

pub struct FallenFlag {
    pub loser: Side,
    pub words: Message,
}

impl FallenFlag {
    pub fn of(row: &GameRow, clock: &GameClock) -> Option<Self> {
        let loss = row.stored.loss_on_time(clock)?;
        let loser = !loss.outcome().winner()?;
        Some(Self { loser, words: msg!("flag-fell", name = row.name(loser), result = row.by_name(loss)) })
    }
}

/// Both faces and the number of the move.
pub fn summary(stored: &StoredClock, clock: &GameClock) -> Message {
    if clock.is_overdue(stored.since()) {
        return msg!("clock-unheard", n = clock.moves.len() + 1);
    }
    let [black, white] = Colour::BOTH.map(|colour| clock.face(colour, stored.since()).to_string());
    let words = if clock.is_running { msg!("clock-times") } else { msg!("clock-times-stopped") };
    words.with("black", black).with("white", white).with("n", clock.moves.len() + 1)
}

impl<'a> ClockSection<'a> {
    /// `None` until the game's clock has started.
    pub fn of(cx: &'a Context, form: &'a Form, full: &'a FullGame) -> Option<Self> {
        let (view, stored) = (&full.view, full.clock.as_ref().filter(|clock| clock.has_started())?);
        let path = view.access.competition.game_path(view.stored.id);
        Some(Self { cx, form, view, path, stored, clock: stored.replay() })
    }

    /// The clock of a game that is over is shown as its log left it.
    fn times(&self) -> Message {
        let mut clock = self.clock.clone();
        clock.is_running &= self.view.stored.game.outcome().is_none();
        summary(self.stored, &clock)
    }

    fn flag(&self) -> Option<FallenFlag> {
        FallenFlag::of(&GameRow::of(self.cx, self.view), &self.clock)
    }

    fn incidents(&self) -> Vec<Message> {
        let words = |&(n, entry): &(usize, Entry)| {
            let what = match entry {
                Entry::Gap(time) => msg!("clock-log-gap", time = minutes_and_seconds(time)),
                Entry::Set(colour, face) => {
                    let face = self.clock.time.set_to(face).face(0);
                    msg!("clock-log-set", colour = colour.label(), time = face.to_string())
                }
                Entry::Back => msg!("clock-log-back"),
                Entry::Go | Entry::Move(_) | Entry::Pause(_) => msg!("clock-log-pause"),
            };
            msg!("clock-log-at", n = n, what = what)
        };
        self.clock.incidents.iter().map(words).collect()
    }

    fn has_gap(&self) -> bool {
        self.clock.incidents.iter().any(|(_, entry)| matches!(entry, Entry::Gap(_)))
    }
}

/// Reads `12:30` or `1:05:00`, or a number of minutes.
fn parse_time(text: &str) -> Parsed<i64> {
    let parts: Option<Vec<u16>> = half_width(text).split(':').map(|part| part.trim().parse().ok()).collect();
    let (hours, minutes, seconds) = match parts.as_deref() {
        Some(&[minutes @ ..=1440]) => (0, minutes, 0),
        Some(&[minutes @ ..=1440, seconds @ ..60]) => (0, minutes, seconds),
        Some(&[hours @ ..=24, minutes @ ..60, seconds @ ..60]) => (hours, minutes, seconds),
        _ => return Err(msg!("error-clock-time", text = excerpt(text))),
    };
    Ok(((i64::from(hours) * 60 + i64::from(minutes)) * 60 + i64::from(seconds)) * SECOND)
}

pub fn bind_correction(form: &mut Form, clock: &StoredClock) -> (Colour, Face) {
    let (mut colour, mut left, mut count) = (clock.replay().turn, None, None);
    form.section("clock");
    form.keyword("clock_colour", &mut colour);
    form.optional("clock_left", &mut left, parse_time);
    let (counts, label) = match clock.setup.time.kind {
        TimeKind::SuddenDeath | TimeKind::Fischer => return (colour, Face { left: left.unwrap_or(0), count }),
        TimeKind::ByoYomi | TimeKind::Reserved => (TimeSystem::COUNT, msg!("clock-count-periods")),
        TimeKind::Canadian => (TimeSystem::COUNT, msg!("clock-count-moves")),
        TimeKind::Ing => (1..=3, msg!("clock-count-ing")),
    };
    form.optional_number("clock_count", &mut count, counts).label(label);
    match (clock.setup.time.kind, left, count) {
        (TimeKind::ByoYomi | TimeKind::Reserved, Some(1..), Some(_)) => {
            form.refuse("clock_left", msg!("error-time-and-periods"))
        }
        (TimeKind::ByoYomi | TimeKind::Reserved, _, Some(_)) | (_, Some(_), _) => {}
        _ if form.sent("clock_left").is_some() => form.refuse("clock_left", msg!("error-required")),
        _ => {}
    }
    (colour, Face { left: left.unwrap_or(0), count })
}

async fn correct(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        game_to_act_on(cx, &params)?.access.require(Role::Referee)?;
        let clock = cx.app.game_in_full(&cx.actor, &params.slug, params.id, None)?.clock;
        let correction = bind_correction(&mut form, &clock.ok_or(Error::NotFound)?);
        let seen = form.posted().fields.parsed("entries").unwrap_or(0);
        after(cx, &params, form, Some("clock-corrected"), || {
            cx.app.correct_clock(&cx.actor, &params.slug, params.id, seen, correction)
        })
    })
    .await
}

async fn reset(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, Some("saved"), || cx.app.reset_clock(&cx.actor, &params.slug, params.id))
    })
    .await
}

async fn confirm_flag(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let loser = form.posted().fields.keyword("side");
        after(cx, &params, form, Some("saved"), || cx.app.confirm_flag(&cx.actor, &params.slug, params.id, loser))
    })
    .await
}
