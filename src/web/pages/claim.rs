//! Claiming by a link one's place in a club or a match, or on a competition's staff.

use askama::Template;

use super::account::sign_in::bind_credentials;
use crate::app::{Access, Credentials, Door, Result};
use crate::store::PlayerId;
use crate::store::competitions::Competition;
use crate::text::{Message, msg};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "claim.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    competition: &'a str,
    intro: Message,
    action: Message,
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
    let (access, name) = (cx.access()?, cx.app.place_behind(&secret)?.1.player.name());
    Reply::page(&Invitation { cx, access, name, link: cx.link(&format!("/place/{secret}")) })
}

/// Takes a link's offer with the present account, or with a new one.
fn accept(
    cx: &Request,
    competition: &Competition,
    door: Door,
    name: String,
    (intro, action): (Message, Message),
    take: impl FnOnce() -> Result<()>,
) -> Result<Reply> {
    let (done, mut form) = (
        Reply::notice(&competition.path(), if matches!(door, Door::Place(_)) { "claimed" } else { "joined" }),
        cx.form(),
    );
    if cx.actor.account().is_some() {
        if form.submit(take)?.is_some() {
            return Ok(done);
        }
    } else {
        let (name, password) = bind_credentials(&mut form, name, "new-password");
        if let Some(session) =
            form.submit(|| cx.app.sign_up(door, &Credentials { name: &name, password: &password }))?
        {
            return Ok(done.session(cx, Some(session)));
        }
    }
    let can_sign_up = cx.app.check_door(door).is_ok();
    form.reply(&Page { cx, form: &form, competition: &competition.listing.details.name, intro, action, can_sign_up })
}

pub fn form(cx: &Request) -> Result<Reply> {
    let secret = cx.text_param("secret").unwrap_or_default();
    let (competition, stored) = cx.app.place_behind(secret)?;
    let name = stored.player.name();
    let words = (msg!("claim-intro", name = name), msg!("claim", name = name));
    accept(cx, &competition, Door::Place(secret), name, words, || cx.app.claim_place(&cx.actor, secret).map(drop))
}

pub fn join(cx: &Request) -> Result<Reply> {
    let secret = cx.text_param("secret").unwrap_or_default();
    let (competition, role) = cx.app.staff_behind(secret)?;
    let words = (msg!("join-intro", role = competition.role_name(&role)), msg!("join-staff"));
    accept(cx, &competition, Door::Staff(secret), String::new(), words, || cx.app.join_staff(&cx.actor, secret))
}
