//! A club's roster, and adding to it.

use askama::Template;

use crate::app::{Club, Result};
use crate::tournament::Player;
use crate::web::form::{Form, player_form};
use crate::web::pages::player_list;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "club/members.html")]
struct Page<'a> {
    cx: &'a Request,
    club: &'a Club,
    form: &'a Form,
}

pub fn bind(form: &mut Form, player: &mut Player) {
    form.section("player");
    player_form::bind_person(form, player);
    form.check("guest", &mut player.guest);
}

pub fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    player_list::bind_file(&mut form, cx);
    player_list::bind_text(&mut form, String::new());
    bind(&mut form, &mut Player::default());
    form.reply(&Page { cx, club: &cx.club()?, form: &form })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn add_one(cx: &Request) -> Result<Reply> {
    let (access, mut form, mut player) = (cx.access()?.directed()?, cx.form(), Player::default());
    bind(&mut form, &mut player);
    match form.submit(|| cx.app.add_member(&cx.actor, cx.slug(), player))? {
        Some(_) => Ok(Reply::notice(&access.competition.players_path(), "players-added&count=1")),
        None => page(cx, form),
    }
}
