//! What players say of their games, until the result is settled.

use diesel::prelude::*;

use super::games::StoredGame;
use super::schema::{games, reports, ties};
use super::{CompetitionId, Conn, GameId, PlayerId, Result, StageId, codec};
use crate::tournament::{GameResult, Reports};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerReport {
    pub game: GameId,
    pub player: PlayerId,
    pub result: GameResult,
}

impl StoredGame {
    /// This game's reports, picked out of `all`, and its no-show.
    pub fn reports(&self, all: &[PlayerReport]) -> Reports {
        let of = |player| all.iter().find(|report| (report.game, report.player) == (self.id, player));
        Reports { said: self.game.players.map(|player| of(player).map(|report| report.result)), missing: self.missing }
    }
}

/// Replaces the player's earlier report.
pub fn put(conn: &mut Conn, report: &PlayerReport) -> Result<()> {
    remove(conn, report.game, report.player)?;
    let row = (
        reports::game_id.eq(report.game),
        reports::player_id.eq(report.player),
        reports::outcome.eq(report.result.outcome().to_text()),
        reports::played.eq(report.result.was_played()),
    );
    diesel::insert_into(reports::table).values(row).execute(conn)?;
    Ok(())
}

pub fn remove(conn: &mut Conn, game: GameId, player: PlayerId) -> Result<()> {
    diesel::delete(reports::table.find((game, player))).execute(conn)?;
    Ok(())
}

/// The reports of all the competition's games that have no result.
pub fn open(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<PlayerReport>> {
    let waiting = games::table.filter(games::competition_id.eq(competition)).filter(games::outcome.is_null());
    let own = reports::table.filter(reports::game_id.eq_any(waiting.select(games::id)));
    read(own.order((reports::game_id, reports::player_id)).load(conn)?)
}

/// As `open`, for one stage.
pub fn open_in(conn: &mut Conn, stage: StageId) -> Result<Vec<PlayerReport>> {
    let waiting =
        games::table.inner_join(ties::table).filter(ties::stage_id.eq(stage)).filter(games::outcome.is_null());
    let own = reports::table.filter(reports::game_id.eq_any(waiting.select(games::id)));
    read(own.order((reports::game_id, reports::player_id)).load(conn)?)
}

pub fn of(conn: &mut Conn, game: GameId) -> Result<Vec<PlayerReport>> {
    read(reports::table.filter(reports::game_id.eq(game)).order(reports::player_id).load(conn)?)
}

fn read(rows: Vec<(GameId, PlayerId, String, bool)>) -> Result<Vec<PlayerReport>> {
    let report = |(game, player, outcome, played): (_, _, String, _)| {
        Ok(PlayerReport { game, player, result: codec::result(&outcome, played)? })
    };
    rows.into_iter().map(report).collect()
}
