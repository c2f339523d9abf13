//! Entering a club's members in an event.

use askama::Template;

use crate::app::{Event, Result};
use crate::store::players::StoredPlayer;
use crate::text::fold;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/roster.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    club: &'a str,
    /// Those not entered yet, and whether each starts ticked.
    members: Vec<(&'a StoredPlayer, bool)>,
}

pub fn show(cx: &Request) -> Result<Reply> {
    let (whole, club) = cx.app.roster_for(&cx.actor, cx.slug())?;
    let is_entered =
        |member: &StoredPlayer| whole.players.iter().any(|stored| stored.member == Some(member.seat.player));
    let is_likely = |member: &StoredPlayer| {
        let standing = club.state.standing(member.seat.player.into());
        whole.players.is_empty() && !(member.player.guest || standing.has_left || standing.away)
    };
    let mut members: Vec<_> =
        club.members.iter().filter(|member| !is_entered(member)).map(|member| (member, is_likely(member))).collect();
    members.sort_by_cached_key(|(member, _)| fold(&member.player.name()));
    Reply::page(&Page { cx, event: &whole.event, club: &club.details().name, members })
}

pub fn enter(cx: &Request) -> Result<Reply> {
    let ids: Vec<_> = cx.body.fields.all_parsed("member");
    let added = cx.app.enter_members(&cx.actor, cx.slug(), &ids)?;
    Ok(Reply::notice(&cx.access()?.competition.players_path(), &format!("players-added&count={added}")))
}
