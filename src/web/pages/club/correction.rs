//! Moving a club's game to the right people or day, and removing it.

use actix_web::web::{Path, ServiceConfig, resource};

use super::bind_member;
use crate::app::{Club, GameCorrection, GameView, Role};
use crate::text::Message;
use crate::web::extract::{Context, GamePath};
use crate::web::form::Form;
use crate::web::pages::game::{after, game_to_act_on};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/{id}/correct").post(submit)).service(resource("/{id}/remove").post(remove));
}

pub fn bind(form: &mut Form, club: &Club, view: &GameView) -> GameCorrection {
    let stored = &view.stored;
    let mut wanted = GameCorrection { players: stored.game.players, day: club.day_of(stored), rated: stored.rated };
    form.section("correction");
    for (name, id) in ["first", "second"].into_iter().zip(&mut wanted.players) {
        bind_member(form, name, club, id).label(Message::new(format!("side-{name}")));
    }
    form.date("day", &mut wanted.day);
    form.check("rated", &mut wanted.rated);
    wanted
}

async fn submit(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        view.access.require(Role::Referee)?;
        let version = form.version(view.stored.version);
        let wanted = bind(&mut form, &cx.club(&params.slug)?, &view);
        after(cx, &params, form, Some("saved"), || {
            cx.app.correct_club_game(&cx.actor, &params.slug, view.stored.id, version, wanted)
        })
    })
    .await
}

async fn remove(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        let view = cx.app.remove_club_game(&cx.actor, &params.slug, params.id)?;
        let page = if cx.query.get("board").is_some() { "/play/board" } else { "/play" };
        let plan = super::night::Plan::of(cx).query();
        Ok(Reply::notice(&format!("{}{page}?{plan}", view.access.competition.path()), "game-removed"))
    })
    .await
}
