//! Tournament files, in and out.

use actix_web::web::Path;
use actix_web::{get, post};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::Answer;
use super::body::File;
use crate::app::{Error, Visibility};
use crate::exchange::{self, MAX_ARCHIVE_BYTES};
use crate::text::{Keyword, excerpt, msg};
use crate::web::downloads;
use crate::web::extract::{Context, FilePath};
use crate::web::queues::Queue;
use crate::web::reply::Response;

const TAG: &str = "Files";

pub fn configure_import(config: &mut ServiceConfig) {
    config.service(import);
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(download).service(check);
}

#[derive(Serialize, ToSchema)]
struct Imported {
    /// Null for a preview.
    slug: Option<String>,
    name: String,
    /// The program or the office whose file it is.
    source: &'static str,
    players: usize,
    rounds: usize,
    games: usize,
    /// What could not be kept, or had to be mended.
    notes: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct Findings {
    notes: Vec<String>,
}

/// Store a tournament file of any kind as an event
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    params(
        ("preview" = Option<bool>, Query, description = "Only say what is read"),
        ("visibility" = Option<Visibility>, Query, description = "Else as the file says, or public"),
    ),
    responses((status = OK, body = Imported)),
)]
#[post("/imports")]
async fn import(cx: Context, file: File<MAX_ARCHIVE_BYTES>) -> Answer<Imported> {
    cx.after_upload()
        .answer(move |cx| {
            let read = exchange::read(&file.0).map_err(|error| Error::invalid("body", error.message()))?;
            let chosen = |text| {
                Visibility::from_key(text)
                    .ok_or_else(|| Error::invalid("visibility", msg!("error-unknown-value", text = excerpt(text))))
            };
            let visibility =
                cx.query.get("visibility").map(chosen).transpose()?.or(Visibility::from_key(&read.archive.visibility));
            let is_preview = cx.is_preview();
            let first = &read.archive.stages[0];
            let store = || cx.app.import(&cx.actor, &read.archive, visibility.unwrap_or(Visibility::Public));
            Ok(Imported {
                slug: (!is_preview).then(store).transpose()?,
                name: read.archive.details.name.clone(),
                source: read.source.key(),
                players: first.players.len(),
                rounds: first.rounds.len(),
                games: first.rounds.iter().map(|round| round.games.len()).sum(),
                notes: cx.in_words(&read.remarks()),
            })
        })
        .await
}

/// The event as xml, h9, tou, aga, csv, xlsx, sgf, ics, html or json
#[utoipa::path(
    tag = TAG,
    params(
        ("online" = Option<bool>, Query, description = "Overrules the setting for games over the internet"),
        ("played_only" = Option<bool>, Query, description = "Leave games by default out of a tou file"),
    ),
    responses((status = OK, content_type = "*/*")),
)]
#[get("/files/{format}")]
async fn download(cx: Context, params: Path<FilePath>) -> Response {
    cx.queued(Queue::Files).block(move |cx| downloads::event_file(cx, &params.slug, params.format)).await
}

/// What that file changes or leaves out, and what to look at before it is sent
#[utoipa::path(
    tag = TAG,
    params(
        ("online" = Option<bool>, Query, description = "Overrules the setting for games over the internet"),
        ("played_only" = Option<bool>, Query, description = "Leave games by default out of a tou file"),
    ),
    responses((status = OK, body = Findings)),
)]
#[get("/files/{format}/check")]
async fn check(cx: Context, params: Path<FilePath>) -> Answer<Findings> {
    cx.queued(Queue::Files)
        .answer(move |cx| {
            let (_, exported) = cx.app.export(&cx.actor, &params.slug, params.format, downloads::export_request(cx))?;
            Ok(Findings { notes: cx.in_words(&exported.notes) })
        })
        .await
}
