//! A new event: a name and two choices.

use actix_web::web::{ServiceConfig, resource};
use askama::Template;

use crate::app::{Kind, Visibility};
use crate::web::extract::Context;
use crate::web::form::{Form, event_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/new/event").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "event/new.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    rounds: usize,
}

async fn serve(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        cx.actor.signed_in()?;
        let club = cx.query.get("club").map(|slug| cx.app.club(&cx.actor, slug)).transpose()?;
        let club = club.map(|club| club.access.competition);
        // The event will show members' names, so it starts as hidden as their club is.
        let visibility = club.as_ref().map_or(Visibility::Public, |club| club.listing.visibility);
        let (mut listing, settings) = event_form::bind_new(&mut form, visibility);
        if let Some(club) = club {
            listing.club = Some(club.id);
            listing.counts_for_club = true;
            form.section("");
            form.check("counts_for_club", &mut listing.counts_for_club);
        }

        let next = if listing.club.is_some() { "players/roster" } else { "players" };
        let rounds = settings.rounds;
        match form.submit(|| cx.app.create_event(&cx.actor, listing, settings, Vec::new()))? {
            Some(slug) => Ok(Reply::see(format!("{}/{next}", paths::competition(Kind::Event, &slug)))),
            None => form.reply(&Page { cx, form: &form, rounds }),
        }
    })
    .await
}
