//! The question before an earlier round's result is changed: this is what it does, and why is it done?

use actix_web::http::StatusCode;
use askama::Template;

use crate::app::{Access, GameAddress, GameView, Result, ResultEntry, Shift};
use crate::text::{msg, one_line};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

const REASON: &str = "correction_reason";
const LONGEST_REASON: usize = 500;

#[derive(Template)]
#[template(path = "game/correction.html")]
struct Page<'a> {
    cx: &'a Request,
    access: &'a Access,
    view: &'a GameView,
    form: &'a Form,
    shifts: Vec<Shift>,
}

fn reason(cx: &Request) -> Option<String> {
    cx.body.fields.get(REASON).map(one_line).filter(|reason| (1..=LONGEST_REASON).contains(&reason.chars().count()))
}

/// The page that asks, if the entry needs a reason and has none. It sends the same form again.
pub fn ask(cx: &Request, entry: ResultEntry) -> Result<Option<Reply>> {
    let id = cx.param("id")?;
    let is_due = reason(cx).is_none();
    // An entry that is at fault is refused where it was made.
    let Some(shifts) = is_due.then(|| cx.app.preview_correction(&cx.actor, cx.slug(), id, entry).ok()?).flatten()
    else {
        return Ok(None);
    };
    if cx.wants_fragment {
        return Ok(Some(cx.refusal(StatusCode::PRECONDITION_REQUIRED, msg!("correction-title"), None)));
    }
    let view = cx.app.game(&cx.actor, cx.slug(), GameAddress::Id(id))?;
    let mut form = Form::new(cx.locale, cx.body.fields.get(REASON).map(|_| &cx.body.fields));
    form.required_line(REASON, &mut String::new(), LONGEST_REASON);
    form.reply(&Page { cx, access: &view.access, view: &view, form: &form, shifts }).map(Some)
}

/// Enters the result of the game in the address, with any reason that was given.
pub fn record(cx: &Request, entry: ResultEntry) -> Result<GameView> {
    match reason(cx) {
        Some(reason) => cx.app.correct_result(&cx.actor, cx.slug(), cx.param("id")?, entry, reason),
        None => cx.app.record_result(&cx.actor, cx.slug(), GameAddress::Id(cx.param("id")?), entry),
    }
}
