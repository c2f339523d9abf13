//! Start times, rooms and the lateness allowed.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, Restricted, fingerprint};
use crate::web::extract::Context;
use crate::web::form::{Form, desk_form};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/timetable").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "desk/timetable.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.whole_event(&slug)?.directed()?.event;
        let mut timetable = cx.app.shared_settings(&event)?.timetable;
        let seen = form.version(fingerprint(&timetable));
        desk_form::bind_timetable(&mut form, &mut timetable, event.settings().rounds);
        match form.submit(|| cx.app.set_timetable(&cx.actor, &slug, seen, timetable))? {
            Some(()) => Ok(Reply::notice(&format!("{}/desk", event.access.competition.path()), "saved")),
            None => form.reply(&Page { cx: &cx.in_sections("/desk/timetable"), event: &event, form: &form }),
        }
    })
    .await
}
