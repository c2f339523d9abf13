//! Opening public entry, and asking for check-in.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, Restricted};
use crate::web::extract::Context;
use crate::web::form::{Form, desk_form};
use crate::web::pages::qr::Qr;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/entry").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "desk/entry_rules.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    link: String,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?.directed()?;
        let competition = &event.access.competition;
        let version = form.version(competition.version);
        let mut rules = competition.listing.entry.clone();
        desk_form::bind_entry_rules(&mut form, &mut rules);
        match form.submit(|| cx.app.set_entry_rules(&cx.actor, &slug, version, rules))? {
            Some(()) => Ok(Reply::notice(&format!("{}/desk/entry", competition.path()), "saved")),
            None => form.reply(&Page {
                cx,
                event: &event,
                form: &form,
                link: cx.link(&format!("{}/enter", competition.path())),
            }),
        }
    })
    .await
}
