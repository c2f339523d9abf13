//! An event's players, and a club's members.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::competitions::Link;
use super::loose::LooseJson;
use super::paging::{Page, Paging};
use super::player_body::PlayerChange;
use super::player_lists;
use super::shared::with_reason;
use crate::app::{Access, Error, Kind, PlayerId, Restricted, Result, StoredPlayer, TeamId};
use crate::exchange::office::Office;
use crate::rating::Rank;
use crate::tournament::Player;
use crate::web::extract::{Context, PlayerPath};
use crate::web::paths;

const TAG: &str = "Players";

pub fn configure(config: &mut ServiceConfig) {
    config.service(list).service(add).service(player_lists::load_list).service(show).service(update).service(remove);
}

pub fn configure_event(config: &mut ServiceConfig) {
    config.service(withdraw).service(disqualify).service(tick).service(issue_link).service(add_link).service(end_links);
}

pub fn configure_club(config: &mut ServiceConfig) {
    config.service(merge);
}

pub fn configure_invitation(config: &mut ServiceConfig) {
    config.service(invite);
}

/// The values of a player's form.
#[derive(Serialize, ToSchema)]
pub struct Person {
    last_name: String,
    first_name: String,
    #[schema(value_type = Option<String>)]
    rank: Option<Rank>,
    rating: Option<i32>,
    club: String,
    country: String,
    egf_pin: String,
    ffg_licence: String,
    aga_id: String,
}

#[derive(Serialize, ToSchema)]
struct Entrant {
    id: PlayerId,
    name: String,
    #[serde(flatten)]
    person: Person,
    team: String,
    team_id: Option<TeamId>,
    board: Option<u16>,
    seed: Option<u16>,
    correction: i32,
    provisional: bool,
    guest: bool,
    withdrawn: bool,
    disqualified: bool,
    waiting: bool,
    /// The rounds that were published before they joined.
    joined_after: usize,
    sits_out: Vec<usize>,
    warnings: u8,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    desk: Option<AtTheDesk>,
}

#[derive(Serialize, ToSchema)]
struct AtTheDesk {
    alias: String,
    handle: String,
    born: Option<i32>,
    present: bool,
    paid: bool,
    fee_class: String,
    version: i64,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Withdrawn {
    withdrawn: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Disqualified {
    disqualified: bool,
    /// For the journal.
    reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Ticks {
    present: Option<bool>,
    paid: Option<bool>,
    waiting: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Merger {
    /// The member who stays.
    into: PlayerId,
}

impl Person {
    pub fn of(player: &Player) -> Self {
        let Player { last_name, first_name, rank, rating, club, country, .. } = player.clone();
        let [egf_pin, ffg_licence, aga_id] =
            [Office::Egf, Office::Ffg, Office::Aga].map(|office| office.id_of(player).to_owned());
        Self { last_name, first_name, rank, rating, club, country, egf_pin, ffg_licence, aga_id }
    }
}

impl Entrant {
    fn of(access: &Access, StoredPlayer { seat, player, attendance, version, team, .. }: &StoredPlayer) -> Self {
        let desk = AtTheDesk {
            alias: player.alias.clone(),
            handle: player.handle().to_owned(),
            born: player.born,
            present: attendance.present,
            paid: attendance.paid,
            fee_class: player.fee_class.clone(),
            version: *version,
        };
        // An office's number would give away who is behind an alias, and is no page's to show.
        let shown =
            if access.role.is_some() { player } else { &Player { federation: Default::default(), ..player.clone() } };
        Self {
            id: seat.player,
            name: player.name(),
            person: Person::of(shown),
            team: player.team.clone(),
            team_id: *team,
            board: player.board,
            seed: player.seed,
            correction: player.correction,
            provisional: player.provisional,
            guest: player.guest,
            withdrawn: player.left_after.is_some(),
            disqualified: player.disqualified,
            waiting: attendance.waiting,
            joined_after: player.joined_after,
            sits_out: player.sits_out.iter().copied().collect(),
            warnings: player.warnings,
            desk: access.role.map(|_| desk),
        }
    }
}

fn entered(cx: &Context, kind: Kind, slug: &str) -> Result<(Access, Vec<StoredPlayer>)> {
    if kind == Kind::Club {
        cx.club(slug).map(|club| (club.access, club.members))
    } else {
        cx.whole_event(slug).map(|whole| (whole.event.access, whole.players))
    }
}

fn find(cx: &Context, kind: Kind, slug: &str, id: PlayerId) -> Result<(Access, StoredPlayer)> {
    let (access, all) = entered(cx, kind, slug)?;
    Ok((access, all.into_iter().find(|stored| stored.seat.player == id).ok_or(Error::NotFound)?))
}

fn describe(cx: &Context, kind: Kind, slug: &str, id: PlayerId) -> Result<Entrant> {
    find(cx, kind, slug, id).map(|(access, stored)| Entrant::of(&access, &stored))
}

/// The players, in the order of entry
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Entrant>)))]
#[get("/players")]
async fn list(cx: Context, kind: Kind, slug: Path<String>) -> Answer<Page<Entrant>> {
    cx.answer(move |cx| {
        let (access, all) = entered(cx, kind, &slug)?;
        Page::of(cx, all.iter().map(|stored| Entrant::of(&access, stored)))
    })
    .await
}

/// Add a player. Only last_name is needed
#[utoipa::path(tag = TAG, request_body = PlayerChange, responses((status = OK, body = Entrant)))]
#[post("/players")]
async fn add(cx: Context, kind: Kind, slug: Path<String>, LooseJson(sent): LooseJson<PlayerChange>) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.access_to(kind, &slug)?.directed()?;
        let player = sent.applied_to(Player::default(), kind)?;
        let id = match kind {
            Kind::Club => cx.app.add_member(&cx.actor, &slug, player)?,
            _ => cx.app.add_player(&cx.actor, &slug, player)?,
        };
        describe(cx, kind, &slug, id)
    })
    .await
}

/// A player
#[utoipa::path(tag = TAG, responses((status = OK, body = Entrant)))]
#[get("/players/{id}")]
async fn show(cx: Context, kind: Kind, params: Path<PlayerPath>) -> Answer<Entrant> {
    cx.answer(move |cx| describe(cx, kind, &params.slug, params.id)).await
}

/// Change what is sent. With a version, only if that is the present one
#[utoipa::path(tag = TAG, request_body = PlayerChange, responses((status = OK, body = Entrant)))]
#[patch("/players/{id}")]
async fn update(
    cx: Context,
    kind: Kind,
    params: Path<PlayerPath>,
    LooseJson(sent): LooseJson<PlayerChange>,
) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.access_to(kind, &params.slug)?.directed()?;
        let (_, stored) = find(cx, kind, &params.slug, params.id)?;
        let seen = sent.version(stored.version)?;
        cx.app.update_player(&cx.actor, &params.slug, params.id, seen, &sent.applied_to(stored.player, kind)?)?;
        describe(cx, kind, &params.slug, params.id)
    })
    .await
}

/// Remove someone who has no games
#[utoipa::path(tag = TAG)]
#[delete("/players/{id}")]
async fn remove(cx: Context, kind: Kind, params: Path<PlayerPath>, _: NoBody) -> Done {
    cx.act(move |cx| {
        cx.access_to(kind, &params.slug)?.directed()?;
        match kind {
            Kind::Club => cx.app.remove_member(&cx.actor, &params.slug, params.id),
            _ => cx.app.remove_player(&cx.actor, &params.slug, params.id),
        }
    })
    .await
}

/// Withdraw a player, or bring them back
#[utoipa::path(tag = TAG, responses((status = OK, body = Entrant)))]
#[put("/players/{id}/withdrawn")]
async fn withdraw(cx: Context, params: Path<PlayerPath>, Json(sent): Json<Withdrawn>) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.app.set_withdrawn(&cx.actor, &params.slug, params.id, sent.withdrawn)?;
        describe(cx, Kind::Event, &params.slug, params.id)
    })
    .await
}

/// Disqualify and withdraw a player, or reinstate them
#[utoipa::path(tag = TAG, responses((status = OK, body = Entrant)))]
#[put("/players/{id}/disqualified")]
async fn disqualify(cx: Context, params: Path<PlayerPath>, Json(sent): Json<Disqualified>) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.access_to(Kind::Event, &params.slug)?.directed()?;
        with_reason(cx, sent.reason.as_deref())?.set_disqualified(
            &cx.actor,
            &params.slug,
            params.id,
            sent.disqualified,
        )?;
        describe(cx, Kind::Event, &params.slug, params.id)
    })
    .await
}

/// Check a player in, note their fee, or take them off the waiting list
#[utoipa::path(tag = TAG, responses((status = OK, body = Entrant)))]
#[patch("/players/{id}/attendance")]
async fn tick(cx: Context, params: Path<PlayerPath>, Json(sent): Json<Ticks>) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.app.set_attendance(&cx.actor, &params.slug, params.id, |own| {
            own.present = sent.present.unwrap_or(own.present);
            own.paid = sent.paid.unwrap_or(own.paid);
            own.waiting = sent.waiting.unwrap_or(own.waiting);
        })?;
        describe(cx, Kind::Event, &params.slug, params.id)
    })
    .await
}

/// Give a player a new private link, in the place of any that they have
#[utoipa::path(tag = TAG, responses((status = OK, body = Link)))]
#[post("/players/{id}/link")]
async fn issue_link(cx: Context, params: Path<PlayerPath>, _: NoBody) -> Answer<Link> {
    cx.answer(move |cx| {
        let key = cx.app.replace_links(&cx.actor, &params.slug, params.id, false)?;
        Ok(Link { link: cx.link(&paths::own_page(&key)) })
    })
    .await
}

/// Give a player one more private link. Their others go on working
#[utoipa::path(tag = TAG, responses((status = OK, body = Link)))]
#[post("/players/{id}/links")]
async fn add_link(cx: Context, params: Path<PlayerPath>, _: NoBody) -> Answer<Link> {
    cx.answer(move |cx| {
        let key = cx.app.add_link(&cx.actor, &params.slug, params.id)?;
        Ok(Link { link: cx.link(&paths::own_page(&key)) })
    })
    .await
}

/// End all of a player's private links
#[utoipa::path(tag = TAG)]
#[delete("/players/{id}/links")]
async fn end_links(cx: Context, params: Path<PlayerPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.end_links(&cx.actor, &params.slug, params.id)).await
}

/// Give all that a duplicate did to another member
#[utoipa::path(tag = TAG, responses((status = OK, body = Entrant)))]
#[post("/players/{id}/merge")]
async fn merge(cx: Context, params: Path<PlayerPath>, Json(sent): Json<Merger>) -> Answer<Entrant> {
    cx.answer(move |cx| {
        cx.app.merge_members(&cx.actor, &params.slug, params.id, sent.into)?;
        describe(cx, Kind::Club, &params.slug, sent.into)
    })
    .await
}

/// Make a link by which someone claims this place
#[utoipa::path(tag = TAG, responses((status = OK, body = Link)))]
#[post("/players/{id}/link")]
async fn invite(cx: Context, kind: Kind, params: Path<PlayerPath>, _: NoBody) -> Answer<Link> {
    cx.answer(move |cx| {
        cx.access_to(kind, &params.slug)?;
        let secret = cx.app.invite_player(&cx.actor, &params.slug, params.id)?;
        Ok(Link { link: cx.link(&format!("/place/{secret}")) })
    })
    .await
}
