//! A club's roster, and adding to it.

use askama::Template;

use crate::app::{Club, Result};
use crate::store::staff::Role;
use crate::tournament::Player;
use crate::web::form::Form;
use crate::web::pages::{player_form, players};
use crate::web::reply::Reply;
use crate::web::request::Request;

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

fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    players::bind_list(&mut form);
    bind(&mut form, &mut Player::default());
    form.reply(&Page { cx, club: &cx.app.club(&cx.actor, cx.slug())?, form: &form })
}

fn add(cx: &Request, skip_known: bool, read: impl FnOnce(&mut Form) -> Vec<Player>) -> Result<Reply> {
    let (access, mut form) = (cx.app.access(&cx.actor, cx.slug())?, cx.form());
    access.require(Role::Director)?;
    let new = read(&mut form);
    let listed = new.len();
    match form.submit(|| cx.app.add_members(&cx.actor, cx.slug(), new, skip_known))? {
        Some(added) => Ok(players::added(&format!("{}/players", access.competition.path()), added, listed)),
        None => page(cx, form),
    }
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn add_one(cx: &Request) -> Result<Reply> {
    add(cx, false, |form| {
        let mut player = Player::default();
        bind(form, &mut player);
        vec![player]
    })
}

pub fn paste(cx: &Request) -> Result<Reply> {
    add(cx, true, players::read_list)
}
