//! An event's sections and stages, and adding one.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, Kind, Restricted};
use crate::web::extract::Context;
use crate::web::form::{Form, event_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/sections").get(serve).post(serve)).service(resource("/sections/remove").post(remove));
}

#[derive(Template)]
#[template(path = "event/sections.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?.directed()?;
        let (info, settings) =
            event_form::bind_new_section(&mut form, &event.stages, &cx.app.settings_for_new_section(&event)?);
        match form.submit(|| cx.app.add_stage(&cx.actor, &slug, &info, &settings))? {
            Some(slug) => Ok(Reply::see(
                paths::competition(Kind::Event, &slug) + if info.follows.is_some() { "/settings" } else { "/players" },
            )),
            None => form.reply(&Page { cx, event: &event, form: &form }),
        }
    })
    .await
}

async fn remove(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        let event = cx.event(&slug)?.directed()?;
        cx.app.remove_stage(&cx.actor, &slug)?;
        Ok(Reply::notice(&format!("{}/settings/sections", event.access.competition.whole_path()), "saved"))
    })
    .await
}
