//! Every step of an event, and taking one back.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, JournalLine};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/journal").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "desk/journal.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    steps: Vec<JournalLine>,
    older: Option<i64>,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?;
        let revision = form.sent("undo").and_then(|revision| revision.parse().ok()).unwrap_or(0);
        if let Some(competition) = form.submit(|| cx.app.undo(&cx.actor, &slug, revision))? {
            return Ok(Reply::notice(&format!("{}/desk/journal", competition.path()), "undone"));
        }
        let (steps, older) = cx.app.journal(&cx.actor, &slug, cx.query.parsed("from"))?;
        form.reply(&Page { cx, event: &event, form: &form, steps, older })
    })
    .await
}
