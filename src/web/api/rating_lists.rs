//! Rating lists: loading one, completing a name, and refreshing an event.

use actix_web::web::Path;
use actix_web::{delete, get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{File, Json, NoBody};
use super::paging::{Page, Paging};
use super::players::Person;
use crate::app::PlayerId;
use crate::exchange::MAX_BYTES;
use crate::exchange::office::Office;
use crate::exchange::rating_list::Refresh;
use crate::web::extract::{Context, OfficePath};

const TAG: &str = "Rating lists";

pub fn configure_site(config: &mut ServiceConfig) {
    config.service(load).service(remove);
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(complete).service(preview).service(apply_refresh);
}

#[derive(Serialize, ToSchema)]
struct RatingList {
    office: Office,
    names: usize,
}

#[derive(Serialize, ToSchema)]
struct Suggestion {
    office: Office,
    #[serde(flatten)]
    person: Person,
}

#[derive(Serialize, ToSchema)]
struct Refreshed {
    id: PlayerId,
    /// Found only by name, and so changed only if it is confirmed.
    by_name: bool,
    before: Person,
    after: Person,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
struct Confirmation {
    confirmed: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
struct Changed {
    changed: usize,
}

#[derive(Deserialize)]
struct ListPath {
    office: Office,
}

/// Load the EGF's, FFG's or AGA's list, for every event that one directs
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = RatingList)),
)]
#[post("/rating-lists")]
async fn load(cx: Context, file: File<MAX_BYTES>) -> Answer<RatingList> {
    cx.after_upload()
        .answer(move |cx| {
            let list = cx.app.load_rating_list(&cx.actor, "body", &file.0)?;
            cx.app.with_notes(list.notes(""), Ok(RatingList { office: list.office, names: list.players.len() }))
        })
        .await
}

/// Remove one's own list
#[utoipa::path(tag = TAG)]
#[delete("/rating-lists/{office}")]
async fn remove(cx: Context, params: Path<ListPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.remove_rating_list(&cx.actor, params.office)).await
}

/// Complete a name from the lists that serve an event
#[utoipa::path(
    tag = TAG,
    params(Paging, ("q" = Option<String>, Query, description = "The start of a name, or an id")),
    responses((status = OK, body = Page<Suggestion>)),
)]
#[get("/suggestions")]
async fn complete(cx: Context, slug: Path<String>) -> Answer<Page<Suggestion>> {
    cx.answer(move |cx| {
        let found = cx.app.complete_name(&cx.actor, &slug, cx.query.get("q").unwrap_or_default())?;
        Page::of(cx, found.iter().map(|(office, player)| Suggestion { office: *office, person: Person::of(player) }))
    })
    .await
}

/// What a refresh from an office's list would change
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Refreshed>)))]
#[get("/ratings/{office}")]
async fn preview(cx: Context, params: Path<OfficePath>) -> Answer<Page<Refreshed>> {
    cx.answer(move |cx| {
        let all = cx.app.preview_refresh(&cx.actor, &params.slug, params.office)?;
        let changes = all.iter().filter_map(|(stored, refresh)| {
            let (Refresh::Changed(new) | Refresh::Likely(new, _)) = refresh else { return None };
            Some(Refreshed {
                id: stored.seat.player,
                by_name: matches!(refresh, Refresh::Likely(..)),
                before: Person::of(&stored.player),
                after: Person::of(new),
            })
        });
        Page::of(cx, changes)
    })
    .await
}

/// Refresh the players' ratings and ids
#[utoipa::path(tag = TAG, responses((status = OK, body = Changed)))]
#[post("/ratings/{office}")]
async fn apply_refresh(cx: Context, params: Path<OfficePath>, Json(sent): Json<Confirmation>) -> Answer<Changed> {
    cx.answer(move |cx| {
        Ok(Changed { changed: cx.app.refresh_ratings(&cx.actor, &params.slug, params.office, &sent.confirmed)? })
    })
    .await
}
