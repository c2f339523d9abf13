//! Rating lists: loading one, completing a name, and refreshing an event.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, File, Nothing, Operation, write};
use super::paging::{Page, list};
use super::players::Person;
use crate::app::Result;
use crate::exchange::MAX_BYTES;
use crate::exchange::office::Office;
use crate::exchange::rating_list::Refresh;
use crate::store::PlayerId;
use crate::web::pages::event::ratings::office;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Post, PostFile};

#[derive(Serialize, JsonSchema)]
struct RatingList {
    office: Office,
    names: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Suggestion {
    office: Office,
    #[serde(flatten)]
    person: Person,
}

#[derive(Serialize, JsonSchema)]
struct Refreshed {
    id: PlayerId,
    /// Found only by name, and so changed only if it is confirmed.
    by_name: bool,
    before: Person,
    after: Person,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Confirmation {
    confirmed: Vec<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
struct Changed {
    changed: usize,
}

pub fn operations() -> Vec<Operation> {
    vec![
        write(
            PostFile(MAX_BYTES),
            "/rating-lists",
            "Load the EGF's, FFG's or AGA's list, for every event that one directs",
            |cx, File(bytes)| {
                cx.app.load_rating_list(&cx.actor, "body", &bytes).map(|(office, names)| RatingList { office, names })
            },
        ),
        write(Delete, "/rating-lists/{office}", "Remove one's own list", |cx, Nothing| {
            cx.app.remove_rating_list(&cx.actor, office(cx)?).map(|()| Done)
        }),
        list("/events/{slug}/suggestions", "Complete a name from the lists that serve an event", complete).query(
            "q",
            "string",
            "The start of a name, or an id",
        ),
        list("/events/{slug}/ratings/{office}", "What a refresh from an office's list would change", preview),
        write(
            Post,
            "/events/{slug}/ratings/{office}",
            "Refresh the players' ratings and ids",
            |cx, Confirmation { confirmed }| {
                cx.app.refresh_ratings(&cx.actor, cx.slug(), office(cx)?, &confirmed).map(|changed| Changed { changed })
            },
        ),
    ]
}

pub fn complete(cx: &Request) -> Result<Page<Suggestion>> {
    let found = cx.app.complete_name(&cx.actor, cx.slug(), cx.query.get("q").unwrap_or_default())?;
    Page::of(cx, found.iter().map(|(office, player)| Suggestion { office: *office, person: Person::of(player) }))
}

fn preview(cx: &Request) -> Result<Page<Refreshed>> {
    let all = cx.app.preview_refresh(&cx.actor, cx.slug(), office(cx)?)?;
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
}
