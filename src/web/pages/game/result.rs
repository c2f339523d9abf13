//! The three ways to enter a result: one tap, the detail, and the raw count.

use actix_web::web::{Path, ServiceConfig, resource};

use super::row::{GameRow, Press};
use super::{after, game_to_act_on};
use crate::app::{Error, GameAddress, GameView, Result, ResultEntry, ResultInput};
use crate::rules::{Amount, Clock, Count, Counting, Forfeit, Outcome, Points, Reason, Side, Unit};
use crate::terms::{Penalties, TimeKind};
use crate::text::{Keyword, keywords, msg};
use crate::web::extract::{Context, GamePath};
use crate::web::form::{Form, parse_amount, parse_area, parse_count};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/winner").post(tap))
        .service(resource("/{id}/result").post(detail))
        .service(resource("/{id}/count").post(count))
        .service(resource("/{id}/penalties").post(penalise));
}

keywords! {
    /// How a game was won.
    How, "how" {
        Unknown = "unknown",
        Resignation = "resignation",
        Count = "count",
        Time = "time",
        MainTime = "main-time",
        ByoYomi = "byo-yomi",
        Forfeit = "forfeit",
        Default = "default",
    }
}

fn record(cx: &Context, params: &GamePath, entry: ResultEntry) -> Result<GameView> {
    cx.app.record_result(&cx.actor, &params.slug, GameAddress::Id(params.id), entry)
}

async fn tap(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let version = posted.fields.parsed("version");
        let entry = match posted.fields.get("winner") {
            Some("offer") => None,
            Some("draw") => Some(ResultInput::BySide(Outcome::Draw)),
            Some("none") => Some(ResultInput::Clear),
            side => Some(ResultInput::Winner(
                side.and_then(Side::from_key).ok_or(Error::invalid("winner", msg!("error-choose")))?,
            )),
        };
        let record = || match entry {
            Some(entry) => record(cx, &params, ResultEntry { version, ..entry.into() }),
            None => cx.app.accept_offer(&cx.actor, &params.slug, params.id, version),
        };
        if cx.frame.wants_fragment {
            return Reply::page(&GameRow::of(cx, &record()?).pressing(Press::EntersWin));
        }
        match form.submit(record)? {
            Some(view) => Ok(Reply::see(view.list_path())),
            None => super::page(cx, &params, form),
        }
    })
    .await
}

/// The outcome with its reason left out, as the first question of the form asks for it.
fn bind_outcome(form: &mut Form, view: &GameView) -> Option<Outcome<Side>> {
    let game = &view.stored.game;
    let win = |side| Some(Outcome::Win(side, Reason::Unknown));
    let wins = game.sides().map(|side| (win(side), side.key(), msg!("wins", winner = view.name(side))));
    let others = [
        (Some(Outcome::Draw), "draw", msg!("outcome-draw")),
        (Some(Outcome::Void), "void", msg!("outcome-void")),
        (Some(Outcome::BothWin), "both-win", msg!("outcome-both-win")),
        (Some(Outcome::BothLose), "both-lose", msg!("outcome-both-lose")),
        (None, "none", msg!("outcome-none")),
    ];
    let mut outcome = game.outcome().and_then(Outcome::winner).map_or(game.outcome(), win);
    let options = wins.into_iter().chain(others).map(|(outcome, key, label)| (outcome, key.to_owned(), label));
    form.select("outcome", &mut outcome, options.collect()).radios();
    outcome
}

pub fn bind_detail(form: &mut Form, view: &GameView) -> ResultEntry {
    let game = &view.stored.game;
    let in_zi = view.stored.conditions.rules.counting() == Counting::Zi;
    let mut unit = if in_zi { Unit::Zi } else { Unit::Points };
    let mut unplayed = game.is_by_default();
    let mut confirmed = false;
    let mut how = How::Unknown;
    let mut margin = None;
    let mut why = None::<Forfeit>;
    if let Some(Outcome::Win(_, reason)) = game.outcome() {
        how = match reason {
            Reason::Unknown => How::Unknown,
            Reason::Resignation => How::Resignation,
            Reason::Time(None) => How::Time,
            Reason::Time(Some(Clock::Main)) => How::MainTime,
            Reason::Time(Some(Clock::ByoYomi)) => How::ByoYomi,
            Reason::Forfeit(None) if unplayed => How::Default,
            Reason::Forfeit(reason) => {
                why = reason;
                How::Forfeit
            }
            Reason::Count(points) => {
                unit = if points.is_in_halves() { unit } else { Unit::Points };
                let figure = if unit == Unit::Zi { Points::from_quarters(points.quarters() / 2) } else { points };
                margin = Some(Amount::from(figure));
                How::Count
            }
        };
        // The tick is only for what the way of winning does not say, so that it never outlasts a corrected forfeit.
        unplayed &= how != How::Default && !matches!(why, Some(Forfeit::Absent | Forfeit::Late));
    }
    form.section("result");
    let outcome = bind_outcome(form, view);
    form.keyword("how", &mut how);
    let margin_before = margin;
    form.optional("margin", &mut margin, parse_amount).attribute("inputmode", "decimal");
    form.keyword("unit", &mut unit);
    form.optional_keyword("why", &mut why, msg!("not-given"));
    form.check("unplayed", &mut unplayed);
    form.check("confirmed", &mut confirmed);

    if how == How::Unknown && margin.is_some() && margin != margin_before {
        how = How::Count;
    }
    let margin = margin.map(|margin| margin.in_points(unit));
    let entry = match outcome {
        Some(Outcome::Win(side, _)) => {
            unplayed |= how == How::Default;
            let reason = match (how, margin) {
                (How::Count, Some(margin)) => Reason::Count(margin),
                (How::Count, None) => {
                    form.refuse("margin", msg!("error-no-margin"));
                    Reason::Unknown
                }
                (How::Unknown, _) => Reason::Unknown,
                (How::Resignation, _) => Reason::Resignation,
                (How::Time, _) => Reason::Time(None),
                (How::MainTime, _) => Reason::Time(Some(Clock::Main)),
                (How::ByoYomi, _) => Reason::Time(Some(Clock::ByoYomi)),
                (How::Forfeit, _) => Reason::Forfeit(why),
                (How::Default, _) => Reason::Forfeit(None),
            };
            if reason == Reason::Count(Points::ZERO) {
                ResultInput::Level
            } else {
                ResultInput::BySide(Outcome::Win(side, reason))
            }
        }
        other => other.map_or(ResultInput::Clear, ResultInput::BySide),
    };
    ResultEntry { entry, played: !unplayed, version: Some(form.version(view.stored.version)), confirmed }
}

fn bind_area(form: &mut Form) -> Count {
    let mut black = None;
    let mut white = None;
    form.section("area");
    form.optional("black_area", &mut black, parse_area).attribute("inputmode", "decimal");
    form.optional("white_area", &mut white, parse_area).attribute("inputmode", "decimal");
    Count::Area { black, white }
}

fn bind_territory(form: &mut Form) -> Count {
    form.section("territory");
    let mut count = |name, required| {
        let mut count = None;
        form.optional(name, &mut count, parse_count).attribute("inputmode", "numeric");
        if required && count.is_none() && form.sent("kind") == Some("territory") {
            form.refuse(name, msg!("error-required"));
        }
        count.unwrap_or(0)
    };
    let black = count("black_territory", true);
    let by_black = count("black_prisoners", false);
    Count::Territory {
        territory: [black, count("white_territory", true)],
        prisoners: [by_black, count("white_prisoners", false)],
    }
}

/// The count of the kind that was sent.
pub fn bind_counts(form: &mut Form) -> Count {
    let area = bind_area(form);
    let territory = bind_territory(form);
    if form.sent("kind") == Some("territory") { territory } else { area }
}

pub fn bind_penalties(form: &mut Form, view: &GameView) -> Penalties {
    let mut penalties = view.stored.penalties;
    form.section("penalties");
    form.number("black_fouls", &mut penalties.fouls[0], Penalties::FOULS);
    form.number("white_fouls", &mut penalties.fouls[1], Penalties::FOULS);
    if view.stored.conditions.time.kind == TimeKind::Ing || penalties.periods != [0; 2] {
        form.number("black_periods", &mut penalties.periods[0], Penalties::PERIODS);
        form.number("white_periods", &mut penalties.periods[1], Penalties::PERIODS);
    }
    penalties
}

async fn penalise(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        let version = form.version(view.stored.version);
        let penalties = bind_penalties(&mut form, &view);
        after(cx, &params, form, Some("saved"), || {
            cx.app.penalise(&cx.actor, &params.slug, view.stored.id, version, penalties)
        })
    })
    .await
}

async fn detail(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        let entry = bind_detail(&mut form, &view);
        after(cx, &params, form, Some("result"), || record(cx, &params, entry))
    })
    .await
}

async fn count(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        let entry = ResultEntry {
            version: Some(form.version(view.stored.version)),
            ..ResultInput::Count(bind_counts(&mut form)).into()
        };
        after(cx, &params, form, Some("result"), || record(cx, &params, entry))
    })
    .await
}
