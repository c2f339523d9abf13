//! A director's wishes for the pairing.

use actix_web::web::Path;
use actix_web::{delete, get, post};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use crate::app::{PlayerId, Restricted};
use crate::tournament::Wish;
use crate::web::extract::{Context, ItemPath};

const TAG: &str = "The desk";

pub fn configure(config: &mut ServiceConfig) {
    config.service(wishes).service(add).service(remove);
}

#[derive(Serialize, ToSchema)]
struct StandingWish {
    id: i64,
    wish: Wish<PlayerId>,
}

/// What is asked of the pairing
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<StandingWish>)))]
#[get("/wishes")]
async fn wishes(cx: Context, slug: Path<String>) -> Answer<Page<StandingWish>> {
    cx.answer(move |cx| {
        Page::of(cx, cx.whole_event(&slug)?.directed()?.wishes.into_iter().map(|(id, wish)| StandingWish { id, wish }))
    })
    .await
}

/// Keep players apart, pin a game or a bye, fix a table, or name a stand-by
#[utoipa::path(tag = TAG)]
#[post("/wishes")]
async fn add(cx: Context, slug: Path<String>, Json(sent): Json<Wish<PlayerId>>) -> Done {
    cx.act(move |cx| cx.app.add_wish(&cx.actor, &slug, &sent)).await
}

/// Drop a wish
#[utoipa::path(tag = TAG)]
#[delete("/wishes/{id}")]
async fn remove(cx: Context, params: Path<ItemPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.drop_wish(&cx.actor, &params.slug, params.id)).await
}
