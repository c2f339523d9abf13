//! Founding a club, and its settings.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Club, Kind, Restricted};
use crate::web::extract::Context;
use crate::web::form::{Form, club_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(serve).post(serve));
}

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(resource("/new/club").get(create).post(create));
}

#[derive(Template)]
#[template(path = "club/new.html")]
struct NewPage<'a> {
    cx: &'a Context,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "club/settings.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
}

async fn create(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        cx.actor.signed_in()?;
        let (listing, rules) = club_form::bind_new(&mut form);
        match form.submit(|| cx.app.create_club(&cx.actor, listing, &rules))? {
            Some(slug) => Ok(Reply::see(format!("{}/players", paths::competition(Kind::Club, &slug)))),
            None => form.reply(&NewPage { cx, form: &form }),
        }
    })
    .await
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let club = cx.club(&slug)?.directed()?;
        let mut listing = club.access.competition.listing.clone();
        let mut rules = club.rules().clone();
        let version = form.version(club.access.competition.version);
        club_form::bind(&mut form, &mut listing, &mut rules);
        match form.submit(|| cx.app.update_club(&cx.actor, &slug, version, &listing, &rules))? {
            Some(()) => Ok(Reply::notice(&paths::competition(Kind::Club, &listing.slug), "saved")),
            None => form.reply(&Page { cx, club: &club, form: &form }),
        }
    })
    .await
}
