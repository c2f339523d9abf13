//! Attaching a record to a game, and keeping its verdict true.

use serde_json::json;

use super::access::Change;
use super::games::players_of;
use super::{Actor, App, Error, GameAddress, GameView, Result};
use crate::record::{self, Agreed, Record, Report, Verdict};
use crate::store::games::{self, StoredGame, Which};
use crate::store::players::StoredPlayer;
use crate::store::{Conn, GameId, records};
use crate::text::{FileError, msg};

fn read(bytes: &[u8]) -> std::result::Result<Record, FileError> {
    let games: std::result::Result<[Record; 1], _> = record::read(bytes)?.try_into();
    games.map(|[only]| only).map_err(|games| FileError::whole(msg!("error-several-games", games = games.len())))
}

fn verify(conn: &mut Conn, stored: &StoredGame, record: &Record) -> Result<Report> {
    let names = players_of(conn, stored)?.map(|player| player.name());
    let game = &stored.game;
    let agreed = Agreed { terms: stored.terms(), names, black: game.black, outcome: game.outcome, played: game.played };
    Ok(record::verify(record, stored.conditions.rules, Some(&agreed)))
}

pub(super) fn check(conn: &mut Conn, stored: &StoredGame) -> Result<Option<Report>> {
    let bytes = if stored.verdict.is_some() { records::bytes(conn, stored.id)? } else { None };
    bytes.map(|bytes| verify(conn, stored, &read(&bytes).map_err(Error::internal)?)).transpose()
}

pub(super) fn recheck(change: &mut Change, stored: &StoredGame) -> Result<Option<Verdict>> {
    let verdict = check(change.conn, stored)?.map(|report| report.verdict());
    if let Some(verdict) = verdict {
        records::set_verdict(change.conn, stored.id, verdict)?;
    }
    Ok(verdict)
}

/// A record's names tell who had Black, so a player's new name can change a verdict.
pub(super) fn recheck_those_of(change: &mut Change, player: &StoredPlayer) -> Result<()> {
    let games = games::load(change.conn, player.competition, Which::Of(player.seat.player))?;
    games.iter().try_for_each(|stored| recheck(change, stored).map(drop))
}

impl App {
    /// Takes the place of any record that the game had.
    pub fn attach_record(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<GameView> {
        self.view(actor, slug, |_, access| access.require_to_act_for(access.player.as_slice()))?;
        let record = read(bytes).map_err(|error| Error::invalid("record", error.in_file(file_name)))?;
        self.referee(actor, slug, GameAddress::Id(id), |change, view| {
            let verdict = verify(change.conn, &view.stored, &record)?.verdict();
            records::insert(change.conn, id, bytes, verdict)?;
            let before = view.stored.verdict.replace(verdict);
            change.log(
                "record-attached",
                json!({ "game": id, "verdict": before }),
                json!({ "game": id, "verdict": verdict }),
            )
        })
    }

    pub fn remove_record(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.referee(actor, slug, GameAddress::Id(id), |change, view| {
            records::remove(change.conn, id)?;
            change.log("record-removed", json!({ "game": id, "verdict": view.stored.verdict.take() }), ())
        })
    }

    /// The file, as it was sent.
    pub fn record_file(&self, actor: &Actor, slug: &str, id: GameId) -> Result<Vec<u8>> {
        self.view(actor, slug, |conn, access| {
            GameView::load(conn, access, GameAddress::Id(id))?;
            records::bytes(conn, id)?.ok_or(Error::NotFound)
        })
    }
}
