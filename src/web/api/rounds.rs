//! An event's rounds: reading, pairing and results.

use serde::{Deserialize, Serialize};

use super::body;
use super::game::{GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, PairRequest, Result, WholeEvent};
use crate::store::staff::Role;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Serialize)]
struct RoundJson {
    round: usize,
    published: bool,
    games: Vec<TableJson>,
    byes: Vec<PlayerJson>,
}

#[derive(Serialize)]
struct TableJson {
    table: u32,
    /// The number of its section or stage.
    section: usize,
    #[serde(flatten)]
    game: GameJson,
}

/// Every section's games of the round.
pub fn show(request: &Request) -> Result<Reply> {
    let number = request.param("n")?;
    let (mut json, mut is_paired) =
        (RoundJson { round: number, published: true, games: Vec::new(), byes: Vec::new() }, false);
    for (whole, own) in request.app.parts_in_round(&request.actor, request.slug(), number)? {
        let (Some(stored), Some(round)) = (whole.event.round(own), whole.tournament.round(own)) else { continue };
        (is_paired, json.published) = (true, json.published && stored.published);
        json.games.extend(round.games.iter().zip(&whole.games[own - 1]).map(|(game, stored)| TableJson {
            table: game.table,
            section: whole.event.part.position + 1,
            game: GameJson::new(stored, game.players.map(|at| whole.side(at))),
        }));
        json.byes.extend(round.byes.iter().map(|&at| PlayerJson::new(whole.id_of(at), &whole.tournament.players[at])));
    }
    json.games.sort_by_key(|game| game.table);
    if is_paired { Reply::json(&json) } else { Err(Error::NotFound) }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PairingJson {
    publish: bool,
    allow_open: bool,
}

/// Pairs every section that has the round still to pair. A stage with no players yet first takes those who qualify.
pub fn pair(request: &Request) -> Result<Reply> {
    let (PairingJson { publish, allow_open }, Request { app, actor, .. }) = (body(request)?, request);
    actor.signed_in()?;
    app.access(actor, request.slug())?.require(Role::Director)?;
    let mut parts = app.parts_in_round(actor, request.slug(), request.param("n")?)?;
    let awaits_players = |whole: &WholeEvent| whole.players.is_empty() && whole.event.earlier().is_some();
    let is_due = |(whole, own): &(WholeEvent, usize)| {
        whole.event.round(*own).is_none()
            && whole.event.published() + 1 == *own
            && (allow_open || whole.open_games(own - 1) == 0)
            && (whole.due(*own) >= 2 || awaits_players(whole))
    };
    // If none is due, the first one says why.
    match parts.iter().any(is_due) {
        true => parts.retain(is_due),
        false => parts.truncate(1),
    }
    for (whole, own) in &parts {
        let slug = whole.event.access.competition.slug_of(whole.event.part.position);
        if awaits_players(whole) {
            app.qualify(actor, &slug)?;
        }
        app.pair_round(actor, &slug, *own, PairRequest { publish, allow_open, replacing: None })?;
    }
    show(request)
}

pub fn record_result(request: &Request) -> Result<Reply> {
    let entry = body::<ResultJson>(request)?.entry()?;
    let address = GameAddress::Table { round: request.param("n")?, table: request.param("t")? };
    let view = request.app.record_result(&request.actor, request.slug(), address, entry)?;
    Reply::json(&TableJson {
        table: view.stored.game.table,
        section: view.access.competition.part + 1,
        game: GameJson::new(&view.stored, view.players.each_ref()),
    })
}
