//! An event's settings, any of which can change while it runs.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Competition, Event, Restricted};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::form::event_form::{self, StagePlace};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "event/settings.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let whole = cx.whole_event(&slug)?.directed()?;
        let event = &whole.event;
        let mut listing = event.access.competition.listing.clone();
        let mut info = event.outline.info.clone();
        let before = cx.app.shared_settings(event)?;
        let mut settings = before.clone();
        let version = form.version(event.access.competition.version);
        let restate = event_form::bind(
            &mut form,
            (&mut listing, &mut info, &mut settings),
            if event.stages.len() > 1 { StagePlace::of(&event.outline) } else { StagePlace::Alone },
            whole.paired().suggested_bar(),
        );
        match form.submit(|| cx.app.update_event(&cx.actor, &slug, version, (&listing, &info, &settings), restate))? {
            Some(()) => {
                let done = if settings.system == before.system { "saved" } else { "system-changed" };
                Ok(Reply::notice(&Competition { listing, ..event.access.competition.clone() }.path(), done))
            }
            None => form.reply(&Page { cx, event, form: &form }),
        }
    })
    .await
}
