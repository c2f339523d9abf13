//! Starting a match, and changing its settings.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Kind, Match, Restricted};
use crate::web::extract::Context;
use crate::web::form::{Form, match_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(settings).post(settings));
}

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(resource("/new/match").get(create).post(create));
}

#[derive(Template)]
#[template(path = "matches/new.html")]
struct NewPage<'a> {
    cx: &'a Context,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "matches/settings.html")]
struct SettingsPage<'a> {
    cx: &'a Context,
    form: &'a Form,
    found: &'a Match,
}

async fn create(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        cx.actor.signed_in()?;
        let (listing, players, rules) = match_form::bind_new(&mut form);
        match form.submit(|| cx.app.create_match(&cx.actor, listing, &players, &rules))? {
            Some(slug) => Ok(Reply::see(paths::competition(Kind::Match, &slug))),
            None => form.reply(&NewPage { cx, form: &form }),
        }
    })
    .await
}

async fn settings(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let found = cx.load_match(&slug)?.directed()?;
        let mut listing = found.access.competition.listing.clone();
        let mut rules = found.stage.settings.clone();
        let mut players = found.players.each_ref().map(|stored| stored.player.clone());
        let version = form.version(found.access.competition.version);

        match_form::bind_settings(
            &mut form,
            (&mut listing, &mut rules, &mut players),
            (found.footing(), found.played()),
            None,
        );
        match form.submit(|| cx.app.update_match(&cx.actor, &slug, version, (&listing, &rules), &players))? {
            Some(()) => Ok(Reply::notice(&found.access.competition.path(), "saved")),
            None => form.reply(&SettingsPage { cx, form: &form, found: &found }),
        }
    })
    .await
}
