//! A round's records, sent all at once.

use actix_web::web::Path;
use actix_web::{delete, get, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{File, Json, NoBody};
use super::paging::{Page, Paging};
use crate::app::{GameAddress, Result, Role, UploadSummary};
use crate::record::MAX_BUNDLE_BYTES;
use crate::web::extract::{Context, LeftoverPath, NumberPath};

const TAG: &str = "Games and records";

pub fn configure(config: &mut ServiceConfig) {
    config.service(deliver_to_any_round).service(deliver).service(leftovers).service(give).service(discard);
}

#[derive(Serialize, ToSchema)]
struct Delivery {
    attached: usize,
    /// Why each unreadable file was left out.
    refused: Vec<String>,
}

impl Delivery {
    fn of(cx: &Context, UploadSummary { attached, refused }: UploadSummary) -> Self {
        Self { attached, refused: cx.in_words(&refused) }
    }
}

#[derive(Serialize, ToSchema)]
struct Leftover {
    id: i64,
    file_name: String,
    black: Option<String>,
    white: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Placing {
    table: u32,
}

/// The slug of the first section that has the round, and its own number for it.
fn round(cx: &Context, slug: &str, number: usize) -> Result<(String, usize)> {
    let first = cx.app.paired_sections(&cx.actor, slug, number, Role::Referee)?.swap_remove(0);
    Ok((first.slug, first.round.number))
}

fn place(cx: &Context, params: &LeftoverPath, table: Option<u32>) -> Result<()> {
    let (slug, number) = round(cx, &params.slug, params.n)?;
    cx.app.place_leftover(
        &cx.actor,
        &slug,
        Some(number),
        params.id,
        table.map(|table| GameAddress::Table { round: number, table }),
    )
}

/// Send a record or a zip of them. Each finds its game by the names
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Delivery)),
)]
#[post("/rounds/{n}/records")]
async fn deliver(cx: Context, params: Path<NumberPath>, file: File<MAX_BUNDLE_BYTES>) -> Answer<Delivery> {
    cx.after_upload()
        .answer(move |cx| {
            let (slug, number) = round(cx, &params.slug, params.n)?;
            Ok(Delivery::of(cx, cx.app.deliver_records(&cx.actor, &slug, Some(number), &[("body", &file.0)])?))
        })
        .await
}

/// Send records of any published rounds. Each finds its game by names or handles, or else waits with round 1
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Delivery)),
)]
#[post("/records")]
async fn deliver_to_any_round(cx: Context, slug: Path<String>, file: File<MAX_BUNDLE_BYTES>) -> Answer<Delivery> {
    cx.after_upload()
        .answer(move |cx| Ok(Delivery::of(cx, cx.app.deliver_records(&cx.actor, &slug, None, &[("body", &file.0)])?)))
        .await
}

/// The records that found no game
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Leftover>)))]
#[get("/rounds/{n}/records")]
async fn leftovers(cx: Context, params: Path<NumberPath>) -> Answer<Page<Leftover>> {
    cx.answer(move |cx| {
        let (slug, number) = round(cx, &params.slug, params.n)?;
        let leftover = |crate::app::UnplacedRecord { id, file_name, names: [black, white] }| Leftover {
            id,
            file_name,
            black,
            white,
        };
        Page::of(cx, cx.app.leftovers(&cx.actor, &slug, Some(number))?.into_iter().map(leftover))
    })
    .await
}

/// Give one of those to a table
#[utoipa::path(tag = TAG)]
#[put("/rounds/{n}/records/{id}")]
async fn give(cx: Context, params: Path<LeftoverPath>, Json(sent): Json<Placing>) -> Done {
    cx.act(move |cx| place(cx, &params, Some(sent.table))).await
}

/// Discard one of those
#[utoipa::path(tag = TAG)]
#[delete("/rounds/{n}/records/{id}")]
async fn discard(cx: Context, params: Path<LeftoverPath>, _: NoBody) -> Done {
    cx.act(move |cx| place(cx, &params, None)).await
}
