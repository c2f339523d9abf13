//! Moving a club's game to the right people or day, and removing it.

use super::bind_member;
use crate::app::{Club, GameCorrection, GameView, Result};
use crate::store::staff::Role;
use crate::text::Message;
use crate::web::form::Form;
use crate::web::pages::game::{after, held};
use crate::web::reply::Reply;
use crate::web::request::Request;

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

pub fn submit(cx: &Request) -> Result<Reply> {
    let (view, mut form) = (held(cx)?, cx.form());
    view.access.require(Role::Referee)?;
    let (version, wanted) = (form.version(view.stored.version), bind(&mut form, &cx.club()?, &view));
    after(cx, form, Some("saved"), || cx.app.correct_club_game(&cx.actor, cx.slug(), view.stored.id, version, wanted))
}

pub fn remove(cx: &Request) -> Result<Reply> {
    let view = cx.app.remove_club_game(&cx.actor, cx.slug(), cx.param("id")?)?;
    let page = if cx.query.get("board").is_some() { "/play/board" } else { "/play" };
    let plan = super::night::Plan::of(cx).query();
    Ok(Reply::notice(&format!("{}{page}", view.access.competition.path()), &format!("game-removed&{plan}")))
}
