//! One game, wherever it is played: its terms, colours, count, record and rulings.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{File, Json, NoBody};
use super::game_bodies::{PenaltyCounts, RawCount, Terms};
use super::loose::LooseJson;
use super::shared::{DrawJson, GameJson, ResultJson, remark};
use crate::app::{Error, GameAddress, GameId, GameView, Kind, Result, ResultInput, RulingEntry};
use crate::record::MAX_BYTES;
use crate::rules::{Point, Side};
use crate::terms::Parity;
use crate::web::downloads;
use crate::web::extract::Context;
use crate::web::reply::Response;

pub const TAG: &str = "Games and records";

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(show)
        .service(change_terms)
        .service(count)
        .service(penalise)
        .service(download)
        .service(attach)
        .service(remove_record)
        .service(rule)
        .configure(super::clocks::configure);
}

/// A match has these two in a shape of its own.
pub fn configure_by_id(config: &mut ServiceConfig) {
    config.service(record_result).service(draw_colours);
}

#[derive(Serialize, ToSchema)]
pub struct FullGame {
    #[serde(flatten)]
    game: GameJson,
    /// In an event.
    table: Option<u32>,
    /// The last draw of its colours.
    draw: Option<DrawJson>,
    record: Option<RecordCheck>,
}

#[derive(Serialize, ToSchema)]
struct RecordCheck {
    moves: usize,
    counted_result: Option<String>,
    /// SGF points.
    dead: Vec<String>,
    findings: Vec<String>,
}

/// With neither member, hides the stones, or draws the lots.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Drawing {
    /// That of the first of `players`.
    guess: Option<Parity>,
    /// Which of `players` has Black, as was settled at the board.
    black: Option<Side>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Ruling {
    /// Refused unless the board is played out. Otherwise the reported result stands.
    accept_count: bool,
    reason: String,
    /// SGF points, in the place of an earlier ruling's marks or Teai's own judgement.
    dead: Option<Vec<String>>,
}

/// A match's games go by their numbers, and all others by their ids.
#[derive(Deserialize)]
pub struct AnyGamePath {
    pub slug: String,
    id: Option<GameId>,
    n: Option<u32>,
}

pub fn find(cx: &Context, kind: Kind, params: &AnyGamePath) -> Result<GameView> {
    cx.access_to(kind, &params.slug)?;
    let address = params.id.map(GameAddress::Id).or(params.n.map(GameAddress::Number)).ok_or(Error::NotFound)?;
    cx.app.game(&cx.actor, &params.slug, address)
}

pub fn describe(cx: &Context, slug: &str, view: &GameView) -> Result<FullGame> {
    let full = cx.app.game_in_full(&cx.actor, slug, view.stored.id, None)?;
    let view = &full.view;
    let mut game = GameJson::new(&full.view.stored, full.view.players.each_ref());
    // In a match it is the stones placed, and give-first places none.
    if view.access.competition.kind == Kind::Match && game.handicap == 1 {
        game.handicap = 0;
    }
    let record = full.check.as_ref().map(|checked| RecordCheck {
        moves: checked.record.moves().count(),
        counted_result: checked.report.recount.as_ref().map(|recount| recount.outcome.to_string()),
        dead: checked.report.recount.iter().flat_map(crate::record::Recount::dead).map(Point::to_sgf).collect(),
        findings: checked.report.describe().iter().map(|words| cx.locale.format(words)).collect(),
    });
    Ok(FullGame {
        game,
        table: view.round().map(|_| view.stored.game.table),
        draw: full.draws.iter().rfind(|draw| draw.game == view.stored.id).map(DrawJson::new),
        record,
    })
}

/// A game, with its draw and the check of its record
#[utoipa::path(tag = TAG, responses((status = OK, body = FullGame)))]
#[get("")]
async fn show(cx: Context, kind: Kind, params: Path<AnyGamePath>) -> Answer<FullGame> {
    cx.answer(move |cx| describe(cx, &params.slug, &find(cx, kind, &params)?)).await
}

/// Change its colours, stones, komi or table
#[utoipa::path(tag = TAG, request_body = Terms, responses((status = OK, body = FullGame)))]
#[patch("/terms")]
async fn change_terms(
    cx: Context,
    kind: Kind,
    params: Path<AnyGamePath>,
    LooseJson(sent): LooseJson<Terms>,
) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let view = find(cx, kind, &params)?;
        let terms = sent.applied_to(&view)?;
        describe(
            cx,
            &params.slug,
            &cx.app.change_terms(&cx.actor, &params.slug, view.stored.id, view.stored.version, terms)?,
        )
    })
    .await
}

/// Work out its result from a raw count
#[utoipa::path(tag = TAG, request_body = RawCount, responses((status = OK, body = FullGame)))]
#[put("/count")]
async fn count(
    cx: Context,
    kind: Kind,
    params: Path<AnyGamePath>,
    LooseJson(sent): LooseJson<RawCount>,
) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let id = find(cx, kind, &params)?.stored.id;
        let entry = ResultInput::Count(sent.count()?).into();
        describe(cx, &params.slug, &cx.app.record_result(&cx.actor, &params.slug, GameAddress::Id(id), entry)?)
    })
    .await
}

/// Take points off a player's count
#[utoipa::path(tag = TAG, request_body = PenaltyCounts, responses((status = OK, body = FullGame)))]
#[patch("/penalties")]
async fn penalise(
    cx: Context,
    kind: Kind,
    params: Path<AnyGamePath>,
    LooseJson(sent): LooseJson<PenaltyCounts>,
) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let stored = find(cx, kind, &params)?.stored;
        let penalties = sent.applied_to(stored.penalties)?;
        describe(cx, &params.slug, &cx.app.penalise(&cx.actor, &params.slug, stored.id, stored.version, penalties)?)
    })
    .await
}

/// Its record, as it was sent
#[utoipa::path(tag = TAG, responses((status = OK, content_type = "*/*")))]
#[get("/record")]
async fn download(cx: Context, kind: Kind, params: Path<AnyGamePath>) -> Response {
    cx.block(move |cx| downloads::record(cx, &params.slug, find(cx, kind, &params)?.stored.id)).await
}

/// Attach a record as SGF, GIB, NGF or UGF, and check it
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = FullGame)),
)]
#[put("/record")]
async fn attach(cx: Context, kind: Kind, params: Path<AnyGamePath>, file: File<MAX_BYTES>) -> Answer<FullGame> {
    cx.after_upload()
        .answer(move |cx| {
            let id = find(cx, kind, &params)?.stored.id;
            describe(cx, &params.slug, &cx.app.attach_record(&cx.actor, &params.slug, id, "body", &file.0)?)
        })
        .await
}

/// Remove its record
#[utoipa::path(tag = TAG)]
#[delete("/record")]
async fn remove_record(cx: Context, kind: Kind, params: Path<AnyGamePath>, _: NoBody) -> Done {
    cx.act(move |cx| {
        let id = find(cx, kind, &params)?.stored.id;
        cx.app.remove_record(&cx.actor, &params.slug, id).map(drop)
    })
    .await
}

/// Rule on a record that is in question
#[utoipa::path(tag = TAG, responses((status = OK, body = FullGame)))]
#[post("/rulings")]
async fn rule(cx: Context, kind: Kind, params: Path<AnyGamePath>, Json(sent): Json<Ruling>) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let stored = find(cx, kind, &params)?.stored;
        let dead = sent.dead.map(|dead| Point::read_list(&dead.join(" ")));
        let entry = RulingEntry {
            accepts_count: sent.accept_count,
            reason: remark("reason", &sent.reason)?,
            dead,
            version: stored.version,
        };
        describe(cx, &params.slug, &cx.app.rule(&cx.actor, &params.slug, stored.id, entry)?)
    })
    .await
}

/// Record a result
#[utoipa::path(tag = TAG, responses((status = OK, body = FullGame)))]
#[put("/result")]
async fn record_result(
    cx: Context,
    kind: Kind,
    params: Path<AnyGamePath>,
    Json(sent): Json<ResultJson>,
) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let id = find(cx, kind, &params)?.stored.id;
        describe(cx, &params.slug, &sent.record(cx, &params.slug, GameAddress::Id(id))?)
    })
    .await
}

/// Hide the stones, guess them, draw lots, or note the colours
#[utoipa::path(tag = TAG, responses((status = OK, body = FullGame)))]
#[post("/draw")]
async fn draw_colours(
    cx: Context,
    kind: Kind,
    params: Path<AnyGamePath>,
    Json(sent): Json<Drawing>,
) -> Answer<FullGame> {
    cx.answer(move |cx| {
        let id = find(cx, kind, &params)?.stored.id;
        describe(cx, &params.slug, &cx.app.draw(&cx.actor, &params.slug, id, sent.guess, sent.black)?)
    })
    .await
}
