//! A player's own page, by their private link: where to sit, and all that they do for themselves.

mod actions;
mod view;

use actix_web::web::{Path, ServiceConfig, resource};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use view::View;

use crate::app::{Error, GameId, OwnPage, Result};
use crate::text::msg;
use crate::web::error::Refusal;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::live::{self, LinkPage};
use crate::web::pages::qr::Qr;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};
use crate::web::{cookies, paths};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show))
        .service(resource("/live").get(stream))
        .service(resource("/qr").get(qr_code))
        .configure(crate::web::pages::mail::configure_for_link)
        .configure(actions::configure);
}

#[derive(Template)]
#[template(path = "event/own_page.html")]
struct Page<'a> {
    cx: &'a Context,
    own: &'a OwnPage,
    view: View<'a>,
}

impl Page<'_> {
    fn stream(&self) -> String {
        with_game("/live".to_owned(), self.view.later_game)
    }

    /// Whom the notice is about, on a page that holds several players.
    fn notice_is_for(&self) -> Option<String> {
        let id = self.cx.notice_subject().filter(|_| self.own.entries.len() > 1)?;
        Some(self.own.entries.iter().find(|entry| entry.stored.seat.player == id)?.stored.player.name())
    }
}

fn explain_ended(refusal: Refusal) -> Refusal {
    refusal.explaining_ended_key(msg!("error-link-ended"))
}

/// A league's later game is shown in full only while the addresses name it.
fn with_game(path: String, later_game: Option<GameId>) -> String {
    later_game.map_or(path.clone(), |id| format!("{path}?game={id}"))
}

/// `refused` is the game whose form was refused.
fn page(cx: &Context, key: &str, form: Form, refused: Option<GameId>) -> Result<Reply> {
    let game = cx.query.parsed("game");
    let own = cx.app.own_page_with(key, game)?;
    let cx = &cx.showing(with_game(paths::own_page(key), game));
    let mut view = View::new(cx, key, &own, &form, game)?;
    view.refused = refused;
    let link_cookies = view.paths_to_unlock().into_iter().map(|path| cookies::link(key, path));
    Ok(link_cookies.fold(form.reply(&Page { cx, own: &own, view })?, Reply::cookie))
}

async fn show(cx: Context, request: HttpRequest, key: Path<String>) -> Response {
    // Whoever has just pressed a button goes ahead of the pages that are only keeping up.
    let cx = if request.cookie(cookies::WRITER).is_some() { cx } else { cx.queued(Queue::PrivatePages) };
    cx.block(move |cx| page(cx, &key, cx.blank_form(), None)).await.map_err(explain_ended)
}

async fn stream(cx: Context, key: Path<String>) -> Response<HttpResponse> {
    let key = key.into_inner();
    let game = cx.query.parsed("game");
    let to_check = key.clone();
    let (_, competition) = cx.clone().block(move |cx| cx.app.holder(&to_check, None)).await.map_err(explain_ended)?;
    Ok(live::private_page(cx, &competition, move |cx| {
        let own = cx.app.own_page_with(&key, game)?;
        Ok(LinkPage {
            public_revision: own.access.competition.public_revision,
            players: own.entries.iter().map(|entry| entry.stored.seat.player).collect(),
            html: View::new(cx, &key, &own, &cx.blank_form(), game)?.render().map_err(Error::internal)?,
        })
    }))
}

/// An image of its own, since it costs more than the rest of the page and is seldom looked at.
async fn qr_code(cx: Context, key: Path<String>) -> Response {
    cx.block(move |cx| {
        cx.app.holder(&key, None)?;
        Ok(Reply::new("image/svg+xml", Qr::of(cx.link(&paths::own_page(&key))).to_string()))
    })
    .await
}
