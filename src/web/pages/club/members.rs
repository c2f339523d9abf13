//! A club's roster, and adding to it.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Club, Restricted, Result};
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::form::{Form, club_form};
use crate::web::middleware::cache;
use crate::web::pages::player_list;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show).post(add_one).wrap(from_fn(cache::share)));
}

#[derive(Template)]
#[template(path = "club/members.html")]
struct Page<'a> {
    cx: &'a Context,
    club: &'a Club,
    form: &'a Form,
    open_questions: Option<usize>,
}

pub fn page(cx: &Context, slug: &str, mut form: Form) -> Result<Reply> {
    let club = cx.club(slug)?;
    let cx = &cx.showing(club.access.competition.players_path());
    player_list::bind(cx, &mut form);
    club_form::bind_member(&mut form, &mut Player::default());
    form.reply(&Page { cx, club: &club, form: &form, open_questions: cx.open_questions(&club.access)? })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form())).await
}

async fn add_one(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let access = cx.access(&slug)?.directed()?;
        let mut player = Player::default();
        club_form::bind_member(&mut form, &mut player);
        match form.submit(|| cx.app.add_member(&cx.actor, &slug, player))? {
            Some(_) => Ok(Reply::notice(&access.competition.players_path(), "players-added").about(1)),
            None => page(cx, &slug, form),
        }
    })
    .await
}
