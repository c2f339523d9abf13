//! Claiming by a link one's place in a club or a match, or on a competition's staff.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::account::sign_in::bind_credentials;
use crate::app::{Access, Competition, Credentials, Result, SignUpMethod};
use crate::text::{Message, msg};
use crate::web::cookies;
use crate::web::extract::{Context, PlayerPath};
use crate::web::form::Form;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/place/{secret}").get(claim).post(claim))
        .service(resource("/join/{secret}").get(join).post(join));
}

pub fn configure_invitation(config: &mut ServiceConfig) {
    config.service(resource("/{id}/invite").post(invite));
}

#[derive(Template)]
#[template(path = "claim.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    competition: &'a str,
    intro: Message,
    action: Message,
    can_sign_up: bool,
}

#[derive(Template)]
#[template(path = "invitation.html")]
struct Invitation<'a> {
    cx: &'a Context,
    access: Access,
    name: String,
    link: String,
}

async fn invite(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        let id = params.id;
        let secret = cx.app.invite_player(&cx.actor, &params.slug, id)?;
        let access = cx.access(&params.slug)?;
        let name = cx.app.place_for_link(&secret)?.1.player.name();
        let cx = &cx.showing(access.competition.player_path(id));
        Reply::page(&Invitation { cx, access, name, link: cx.link(&format!("/place/{secret}")) })
    })
    .await
}

/// Takes a link's offer with the present account, or with a new one.
fn accept(
    cx: &Context,
    mut form: Form,
    competition: &Competition,
    method: SignUpMethod,
    name: String,
    (intro, action): (Message, Message),
    take: impl FnOnce() -> Result<()>,
) -> Result<Reply> {
    let done =
        Reply::notice(&competition.path(), if matches!(method, SignUpMethod::Place(_)) { "claimed" } else { "joined" });
    if cx.actor.account().is_some() {
        if form.submit(take)?.is_some() {
            return Ok(done);
        }
    } else {
        let (name, password) = bind_credentials(&mut form, name, "new-password");
        if let Some(session) =
            form.submit(|| cx.app.sign_up(method, &Credentials { name: &name, password: &password }))?
        {
            return Ok(done.cookie(cookies::session(session)));
        }
    }
    let can_sign_up = cx.app.check_sign_up_method(method).is_ok();
    form.reply(&Page { cx, form: &form, competition: &competition.listing.details.name, intro, action, can_sign_up })
}

async fn claim(cx: Context, secret: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, form| {
            let secret = secret.as_str();
            let (competition, stored) = cx.app.place_for_link(secret)?;
            let name = stored.player.name();
            let words = (msg!("claim-intro", name = name), msg!("claim", name = name));
            accept(cx, form, &competition, SignUpMethod::Place(secret), name, words, || {
                cx.app.claim_place(&cx.actor, secret).map(drop)
            })
        })
        .await
}

async fn join(cx: Context, secret: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, form| {
            let secret = secret.as_str();
            let (competition, role) = cx.app.staff_for_link(secret)?;
            let words = (msg!("join-intro", role = competition.role_name(&role)), msg!("join-staff"));
            accept(cx, form, &competition, SignUpMethod::Staff(secret), String::new(), words, || {
                cx.app.join_staff(&cx.actor, secret)
            })
        })
        .await
}
