//! Claiming one's place in a club or a match by a link.

use askama::Template;

use super::sign_in::bind_credentials;
use crate::app::{Access, Credentials, Door, Result};
use crate::store::PlayerId;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "claim.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    competition: &'a str,
    name: String,
    can_sign_up: bool,
}

#[derive(Template)]
#[template(path = "invitation.html")]
struct Invitation<'a> {
    cx: &'a Request,
    access: Access,
    name: String,
    link: String,
}

pub fn invite(cx: &Request) -> Result<Reply> {
    let id: PlayerId = cx.param("id")?;
    let secret = cx.app.invite_player(&cx.actor, cx.slug(), id)?;
    let (access, name) = (cx.app.access(&cx.actor, cx.slug())?, cx.app.place_behind(&secret)?.1.player.name());
    Reply::page(&Invitation { cx, access, name, link: format!("{}/place/{secret}", cx.site) })
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (secret, mut form) = (cx.text_param("secret").unwrap_or_default(), cx.form());
    let (competition, stored) = cx.app.place_behind(secret)?;
    let done = Reply::notice(&competition.path(), "claimed");
    if cx.actor.account().is_some() {
        if form.submit(|| cx.app.claim_place(&cx.actor, secret))?.is_some() {
            return Ok(done);
        }
    } else {
        let (name, password) = bind_credentials(&mut form, stored.player.name(), "new-password");
        if let Some(session) =
            form.submit(|| cx.app.sign_up(Door::Place(secret), &Credentials { name: &name, password: &password }))?
        {
            return Ok(done.session(cx, Some(session)));
        }
    }
    let can_sign_up = cx.app.check_door(Door::Place(secret)).is_ok();
    form.reply(&Page {
        cx,
        form: &form,
        competition: &competition.listing.details.name,
        name: stored.player.name(),
        can_sign_up,
    })
}
