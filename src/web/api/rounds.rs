//! An event's rounds: reading, pairing, editing and results.

use actix_web::middleware::from_fn;
use actix_web::web::Path;
use actix_web::{delete, get, post, put};
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ArrayBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use super::shared::{GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, PairRequest, PlayerId, Result, Role, SectionRound, StoredRound};
use crate::pairing::Edit;
use crate::text::msg;
use crate::web::extract::{Context, NumberPath, TablePath};
use crate::web::middleware::cache;
use crate::web::queues::Queue;

const TAG: &str = "Rounds";

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(rounds)
        .service(show)
        .service(take_back)
        .service(pair)
        .service(publish_draft)
        .service(mend)
        .service(edit_by_hand)
        .service(record_result);
}

#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
struct RoundJson {
    round: usize,
    published: bool,
    games: Vec<TableJson>,
    byes: Vec<PlayerJson>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
struct TableJson {
    table: u32,
    /// The number of its section or stage.
    section: usize,
    #[serde(flatten)]
    game: GameJson,
}

#[derive(Serialize, ToSchema)]
struct RoundSummary {
    /// Counted through the event.
    round: usize,
    published: bool,
    games: usize,
    open_games: usize,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum RoundEdit {
    /// Each takes the other's place.
    Swap(TwoPlayers),
    /// The two meet, and so do those whom they leave behind.
    Pair(TwoPlayers),
    Bye(PlayerId),
    Unpair(PlayerId),
    /// Those with no game join the round, and those with one sit it out.
    Leftovers(Vec<PlayerId>),
}

#[derive(Deserialize)]
struct TwoPlayers(PlayerId, PlayerId);

/// The derived schema of an array or a tuple of ids does not give its length.
impl PartialSchema for TwoPlayers {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new().items(i64::schema()).min_items(Some(2)).max_items(Some(2)).into()
    }
}

impl ToSchema for TwoPlayers {}

fn describe(cx: &Context, params: &NumberPath) -> Result<RoundJson> {
    let number = params.n;
    let mut json = RoundJson { round: number, published: true, games: Vec::new(), byes: Vec::new() };
    let mut is_paired = false;
    for (whole, own) in cx.app.stages_in_round(&cx.actor, &params.slug, number)? {
        let (Some(stored), Some(round)) = (whole.event.round(own), whole.tournament.round(own)) else { continue };
        is_paired = true;
        json.published = json.published && stored.published;
        json.games.extend(round.games.iter().zip(&whole.games[own - 1]).map(|(game, stored)| TableJson {
            table: game.table,
            section: whole.event.outline.position + 1,
            game: GameJson::new(stored, game.players.map(|at| whole.side(at))),
        }));
        json.byes.extend(round.byes.iter().map(|&at| PlayerJson::new(whole.id_of(at), &whole.tournament.players[at])));
    }
    json.games.sort_by_key(|game| game.table);
    if is_paired { Ok(json) } else { Err(Error::NotFound) }
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = Pairing)]
struct PairingJson {
    publish: bool,
    allow_open: bool,
}

/// The rounds of a section
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<RoundSummary>)))]
#[get("/rounds")]
async fn rounds(cx: Context, slug: Path<String>) -> Answer<Page<RoundSummary>> {
    cx.answer(move |cx| {
        let whole = cx.whole_event(&slug)?;
        let summary = |own: &StoredRound| RoundSummary {
            round: whole.event.outline.rounds_before + own.number,
            published: own.published,
            games: whole.games[own.number - 1].len(),
            open_games: whole.open_games(own.number),
        };
        Page::of(cx, whole.event.rounds.iter().map(summary))
    })
    .await
}

/// A round's games, of every section. A draft is for staff only
#[utoipa::path(tag = TAG, responses((status = OK, body = RoundJson)))]
#[get("/rounds/{n}", wrap = "from_fn(cache::share)")]
async fn show(cx: Context, params: Path<NumberPath>) -> Answer<RoundJson> {
    cx.answer(move |cx| describe(cx, &params)).await
}

/// Take the last round back, with its results
#[utoipa::path(tag = TAG)]
#[delete("/rounds/{n}")]
async fn take_back(cx: Context, params: Path<NumberPath>, _: NoBody) -> Done {
    cx.act(move |cx| {
        let latest = |SectionRound { whole, round, .. }| StoredRound { version: whole.latest_version(round), ..round };
        let sections = cx.app.paired_sections(&cx.actor, &params.slug, params.n, Role::Director)?;
        cx.app.take_back_rounds(&cx.actor, &params.slug, &sections.into_iter().map(latest).collect::<Vec<_>>())
    })
    .await
}

/// Pair a round in every section that is ready. 409 if none is
#[utoipa::path(tag = TAG, responses((status = OK, body = RoundJson)))]
#[post("/rounds/{n}/pairing")]
async fn pair(cx: Context, params: Path<NumberPath>, Json(sent): Json<PairingJson>) -> Answer<RoundJson> {
    cx.queued(Queue::Pairing)
        .answer(move |cx| {
            let request = PairRequest { publish: sent.publish, allow_open: sent.allow_open, replacing: None };
            let unpaired = cx.app.pair_sections(&cx.actor, &params.slug, params.n, request)?;
            cx.app.with_notes(unpaired, describe(cx, &params))
        })
        .await
}

/// Publish a draft. 409 if it seats someone who will not play
#[utoipa::path(tag = TAG, responses((status = OK, body = RoundJson)))]
#[post("/rounds/{n}/publication")]
async fn publish_draft(cx: Context, params: Path<NumberPath>, _: NoBody) -> Answer<RoundJson> {
    cx.answer(move |cx| {
        let sections = cx.app.paired_sections(&cx.actor, &params.slug, params.n, Role::Director)?;
        let drafts: Vec<_> = sections.iter().map(|section| section.round).collect();
        cx.app.publish_rounds(&cx.actor, &params.slug, &drafts)?;
        describe(cx, &params)
    })
    .await
}

/// Make a draft seat just those who will play
#[utoipa::path(tag = TAG, responses((status = OK, body = RoundJson)))]
#[post("/rounds/{n}/mending")]
async fn mend(cx: Context, params: Path<NumberPath>, _: NoBody) -> Answer<RoundJson> {
    cx.queued(Queue::Pairing)
        .answer(move |cx| {
            cx.app.mend_sections(&cx.actor, &params.slug, params.n)?;
            describe(cx, &params)
        })
        .await
}

/// Change by hand who plays whom
#[utoipa::path(tag = TAG, responses((status = OK, body = RoundJson)))]
#[post("/rounds/{n}/edits")]
async fn edit_by_hand(cx: Context, params: Path<NumberPath>, Json(sent): Json<RoundEdit>) -> Answer<RoundJson> {
    cx.answer(move |cx| {
        let (players, by_hand) = match sent {
            RoundEdit::Swap(TwoPlayers(a, b)) => (vec![a, b], Some(Edit::Swap(a, b))),
            RoundEdit::Pair(TwoPlayers(a, b)) => (vec![a, b], Some(Edit::Pair(a, b))),
            RoundEdit::Bye(player) => (vec![player], Some(Edit::Bye(player))),
            RoundEdit::Unpair(player) => (vec![player], Some(Edit::Unpair(player))),
            RoundEdit::Leftovers(players) => (players, None),
        };
        let stages = cx.app.paired_sections(&cx.actor, &params.slug, params.n, Role::Director)?;
        let SectionRound { slug, round, .. } = stages
            .iter()
            .find(|section| players.iter().all(|&id| section.whole.place_of(id).is_some()))
            .ok_or(Error::NotFound)?;
        if players.iter().collect::<std::collections::HashSet<_>>().len() < players.len() {
            return Err(Error::invalid("body", msg!("error-named-twice")));
        }
        match by_hand {
            Some(edit) => cx.app.edit_round(&cx.actor, slug, round.number, round.version, &[edit], false),
            None => cx.app.pair_leftovers(&cx.actor, slug, round.number, round.version, &players),
        }?;
        describe(cx, &params)
    })
    .await
}

/// Record a result, and answer once it is durable
#[utoipa::path(tag = TAG, responses((status = OK, body = TableJson)))]
#[put("/rounds/{n}/tables/{t}/result")]
async fn record_result(cx: Context, params: Path<TablePath>, Json(sent): Json<ResultJson>) -> Answer<TableJson> {
    cx.answer(move |cx| {
        let address = GameAddress::Table { round: params.n, table: params.t };
        let view = sent.record(cx, &params.slug, address)?;
        Ok(TableJson {
            table: view.stored.game.table,
            section: view.access.competition.stage_position + 1,
            game: GameJson::new(&view.stored, view.players.each_ref()),
        })
    })
    .await
}
