//! A director's wishes for the pairing.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Done, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::Result;
use crate::store::PlayerId;
use crate::tournament::Wish;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Post};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct StandingWish {
    id: i64,
    wish: Wish<PlayerId>,
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/events/{slug}/wishes", "What is asked of the pairing", wishes),
        write(
            Post,
            "/events/{slug}/wishes",
            "Keep players apart, pin a game or a bye, fix a table, or name a stand-by",
            |cx, wish: Wish<PlayerId>| cx.app.add_wish(&cx.actor, cx.slug(), &wish).map(|()| Done),
        ),
        write(Delete, "/events/{slug}/wishes/{id}", "Drop a wish", |cx, Nothing| {
            cx.app.drop_wish(&cx.actor, cx.slug(), cx.param("id")?).map(|()| Done)
        }),
    ]
}

fn wishes(cx: &Request) -> Result<Page<StandingWish>> {
    Page::of(cx, cx.whole_event()?.directed()?.wishes.into_iter().map(|(id, wish)| StandingWish { id, wish }))
}
