//! Players who share a game or a private link, and so show on one page.

use diesel::prelude::*;

use super::schema::{players, seats};
use super::{Conn, GameId, PlayerId, Result};

/// Everyone seated in these games, Pair Go partners included.
pub fn in_games(conn: &mut Conn, games: &[GameId]) -> Result<Vec<PlayerId>> {
    Ok(seats::table.filter(seats::game_id.eq_any(games)).select(seats::player_id).load(conn)?)
}

pub fn games_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<GameId>> {
    Ok(seats::table.filter(seats::player_id.eq(player)).select(seats::game_id).load(conn)?)
}

/// Everyone on the same private link as this player.
pub fn on_link_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<PlayerId>> {
    let hash: Option<String> = players::table.find(player).select(players::key_hash).first(conn)?;
    let Some(hash) = hash else { return Ok(Vec::new()) };
    Ok(players::table.filter(players::key_hash.eq(hash)).select(players::id).load(conn)?)
}
