//! Every step of an event, and taking one back.

use askama::Template;

use crate::app::{Event, JournalLine, Result};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "desk/journal.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    steps: Vec<JournalLine>,
    older: Option<i64>,
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?, cx.form());
    let revision = form.sent("undo").and_then(|revision| revision.parse().ok()).unwrap_or(0);
    if let Some(competition) = form.submit(|| cx.app.undo(&cx.actor, cx.slug(), revision))? {
        return Ok(Reply::notice(&format!("{}/desk/journal", competition.path()), "undone"));
    }
    let (steps, older) = cx.app.journal(&cx.actor, cx.slug(), cx.query.parsed("from"))?;
    form.reply(&Page { cx, event: &event, form: &form, steps, older })
}
