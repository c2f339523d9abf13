//! An event's rounds: reading, pairing and results.

use serde::{Deserialize, Serialize};

use super::body;
use super::game::{GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, PairRequest, Result};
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
    #[serde(flatten)]
    game: GameJson,
}

pub fn show(request: &Request) -> Result<Reply> {
    let (whole, number) = (request.app.whole_event(&request.actor, request.slug())?, request.param("n")?);
    let published = whole.event.round(number).ok_or(Error::NotFound)?.published;
    let (round, players) = (&whole.tournament.rounds[number - 1], &whole.tournament.players);
    let games = round.games.iter().zip(&whole.games[number - 1]);
    let games = games.map(|(game, stored)| TableJson {
        table: game.table,
        game: GameJson::new(stored, game.players.map(|at| &players[at])),
    });
    let byes = round.byes.iter().map(|&at| PlayerJson::new(whole.id_of(at), &players[at]));
    Reply::json(&RoundJson { round: number, published, games: games.collect(), byes: byes.collect() })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PairingJson {
    publish: bool,
    allow_open: bool,
}

pub fn pair(request: &Request) -> Result<Reply> {
    let PairingJson { publish, allow_open } = body(request)?;
    request.app.pair_round(
        &request.actor,
        request.slug(),
        request.param("n")?,
        PairRequest { publish, allow_open, replacing: None },
    )?;
    show(request)
}

pub fn record_result(request: &Request) -> Result<Reply> {
    let entry = body::<ResultJson>(request)?.entry()?;
    let address = GameAddress::Table { round: request.param("n")?, table: request.param("t")? };
    let view = request.app.record_result(&request.actor, request.slug(), address, entry)?;
    Reply::json(&TableJson {
        table: view.stored.game.table,
        game: GameJson::new(&view.stored, view.players.each_ref()),
    })
}
