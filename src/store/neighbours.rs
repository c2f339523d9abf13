//! Players who share a game, and so show on one page.

use diesel::prelude::*;

use super::schema::seats;
use super::{Conn, GameId, PlayerId, Result};

/// Everyone seated in these games, Pair Go partners included.
pub fn in_games(conn: &mut Conn, games: &[GameId]) -> Result<Vec<PlayerId>> {
    Ok(seats::table.filter(seats::game_id.eq_any(games)).select(seats::player_id).load(conn)?)
}

pub fn games_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<GameId>> {
    Ok(seats::table.filter(seats::player_id.eq(player)).select(seats::game_id).load(conn)?)
}
