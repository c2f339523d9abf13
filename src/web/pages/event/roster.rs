//! Entering a club's members in an event, and matching players who were entered by name.

use askama::Template;

use crate::app::{Error, Event, Result};
use crate::store::PlayerId;
use crate::store::players::StoredPlayer;
use crate::text::msg;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/roster.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    club: &'a str,
    /// Those not entered yet, with their names, and whether each starts ticked.
    members: Vec<(PlayerId, String, bool)>,
    /// The players whose games do not count for the club.
    outsiders: Vec<&'a StoredPlayer>,
}

pub fn show(cx: &Request) -> Result<Reply> {
    let (whole, club) = cx.app.roster_for(&cx.actor, cx.slug())?;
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
}

pub fn enter(cx: &Request) -> Result<Reply> {
    let fields = &cx.body.fields;
    let done = if fields.get("player").is_some() {
        let id = |name| fields.parsed::<PlayerId>(name).ok_or(Error::invalid(name, msg!("error-choose")));
        cx.app.link_member(&cx.actor, cx.slug(), id("player")?, id("is_member")?)?;
        "saved".to_owned()
    } else {
        format!("players-added&count={}", cx.app.enter_members(&cx.actor, cx.slug(), &fields.all_parsed("member"))?)
    };
    Ok(Reply::notice(&cx.access()?.competition.players_path(), &done))
}
