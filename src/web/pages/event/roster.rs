//! Entering a club's members in an event, and matching players who were entered by name.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Error, Event, PlayerId, StoredPlayer};
use crate::text::msg;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/roster").get(show).post(enter));
}

#[derive(Template)]
#[template(path = "event/roster.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    club: &'a str,
    /// Those not entered yet, with their names, and whether each starts ticked.
    members: Vec<(PlayerId, String, bool)>,
    /// The players whose games do not count for the club.
    outsiders: Vec<&'a StoredPlayer>,
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let (whole, club) = cx.app.roster_for(&cx.actor, &slug)?;
        let is_entered =
            |member: &StoredPlayer| whole.players.iter().any(|stored| stored.member == Some(member.seat.player));
        let choice = |member: &StoredPlayer| {
            let id = member.seat.player;
            let standing = club.state.standing(id.into());
            let is_likely = whole.players.is_empty() && !(member.player.guest || standing.has_left || standing.away);
            (id, club.name_of(id.into()), is_likely)
        };
        let members = club.by_name().into_iter().filter(|member| !is_entered(member)).map(choice).collect();
        let outsiders = whole.players.iter().filter(|stored| stored.member.is_none()).collect();
        Reply::page(&Page { cx, event: &whole.event, club: &club.details().name, members, outsiders })
    })
    .await
}

async fn enter(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let fields = &posted.fields;
        let path = cx.access(&slug)?.competition.players_path();
        if fields.get("player").is_some() {
            let id = |name| fields.parsed::<PlayerId>(name).ok_or(Error::invalid(name, msg!("error-choose")));
            cx.app.link_member(&cx.actor, &slug, id("player")?, id("is_member")?)?;
            return Ok(Reply::notice(&path, "saved"));
        }
        let added = cx.app.enter_members(&cx.actor, &slug, &fields.all_parsed("member"))?;
        Ok(Reply::notice(&path, "players-added").about(added))
    })
    .await
}
