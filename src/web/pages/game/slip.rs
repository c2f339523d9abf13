//! Where the QR code on a result slip leads: the game's colour draw, and then its clock.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::draw_panel::DrawPanel;
use super::row::GameRow;
use super::{KeyPath, clock};
use crate::app::{GameView, Result};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::middleware::headers::no_store;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/slip/{key}").get(show).post(draw).wrap(no_store()))
        .service(resource("/{id}/slip/{key}/clock").post(open_clock).wrap(no_store()));
}

#[derive(Template)]
#[template(path = "game/slip.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    view: &'a GameView,
    row: GameRow<'a>,
    draws: DrawPanel<'a>,
    path: &'a str,
    /// A slip does not open the other pages of a private event.
    can_see_game: bool,
}

fn slip_path(view: &GameView, key: &str) -> String {
    format!("{}/slip/{key}", view.access.competition.game_path(view.stored.id))
}

fn page(cx: &Context, KeyPath { slug, id, key }: &KeyPath, form: Form) -> Result<Reply> {
    let full = cx.app.game_in_full(&cx.app.slip_holder(slug, *id, key)?, slug, *id, None)?;
    let (view, path) = (&full.view, &slip_path(&full.view, key));
    let cx = &cx.showing(path);
    let mut draws = DrawPanel::of(cx, &full);
    draws.action = path.clone();
    let can_see_game = cx.access(slug).is_ok();
    form.reply(&Page { cx, form: &form, view, row: GameRow::of(cx, view), draws, path, can_see_game })
}

async fn show(cx: Context, params: Path<KeyPath>) -> Response {
    cx.block(move |cx| page(cx, &params, cx.blank_form())).await
}

async fn draw(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let (KeyPath { slug, id, key }, sent) = (&*params, &form.posted().fields);
        let actor = cx.app.slip_holder(slug, *id, key)?;
        match form.submit(|| cx.app.draw(&actor, slug, *id, sent.keyword("guess"), sent.keyword("black")))? {
            Some(view) => Ok(Reply::see(slip_path(&view, key))),
            None => page(cx, &params, form),
        }
    })
    .await
}

async fn open_clock(cx: Context, params: Path<KeyPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let KeyPath { slug, id, key } = &*params;
        let Some(clock_key) = form.submit(|| cx.app.open_clock(&cx.app.slip_holder(slug, *id, key)?, slug, *id))?
        else {
            return page(cx, &params, form);
        };
        let back = slip_path(&cx.app.held_clock(slug, *id, &clock_key)?.view, key);
        clock::see(cx, slug, *id, &clock_key, Some(&back))
    })
    .await
}
