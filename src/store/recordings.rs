//! Games that are being tapped in. Only the hash of a recorder's key is kept.

use diesel::prelude::*;

use super::schema::{games, recordings, ties};
use super::secrets::hash;
use super::{Conn, Error, GameId, Result, StageId};
use crate::record::Taps;

#[diesel::dsl::auto_type(no_type_alias)]
fn open(game: GameId) -> _ {
    recordings::table.filter(recordings::game_id.eq(game)).filter(recordings::open.eq(true))
}

/// Opens a recording, or moves the open one to a new key.
pub fn hand_to(conn: &mut Conn, game: GameId, key: &str) -> Result<()> {
    let holder = recordings::key_hash.eq(hash(key));
    if diesel::update(open(game)).set(holder.clone()).execute(conn)? == 0 {
        diesel::insert_into(recordings::table).values((recordings::game_id.eq(game), holder)).execute(conn)?;
    }
    Ok(())
}

/// The taps of the open recording. With a key, only if the recording belongs to that key.
pub fn taps(conn: &mut Conn, game: GameId, key: Option<&str>) -> Result<Option<Taps>> {
    let row: Option<(String, String)> =
        open(game).select((recordings::key_hash, recordings::taps)).first(conn).optional()?;
    let held = row.filter(|(holder, _)| key.is_none_or(|key| hash(key) == *holder));
    held.map(|(_, taps)| Taps::parse(&taps).ok_or(Error::Unreadable(taps))).transpose()
}

/// The id of the open recording, which stays the same when its key changes.
pub fn id(conn: &mut Conn, game: GameId) -> Result<Option<i64>> {
    Ok(open(game).select(recordings::id).first(conn).optional()?)
}

/// Whether a recording is open, with stones that closing it would lose.
pub fn has_stones(conn: &mut Conn, game: GameId) -> Result<bool> {
    Ok(taps(conn, game, None)?.is_some_and(|taps| taps.have_stones()))
}

/// Saves new taps only if the key is still the recording's and its taps are still `before`. Returns whether it did.
pub fn extend(conn: &mut Conn, game: GameId, key: &str, before: &Taps, after: &Taps) -> Result<bool> {
    let unchanged =
        open(game).filter(recordings::key_hash.eq(hash(key))).filter(recordings::taps.eq(before.to_string()));
    Ok(diesel::update(unchanged).set(recordings::taps.eq(after.to_string())).execute(conn)? > 0)
}

pub fn open_in(conn: &mut Conn, stage: StageId) -> Result<Vec<GameId>> {
    let own = recordings::table
        .inner_join(games::table.on(games::id.eq(recordings::game_id)))
        .inner_join(ties::table.on(ties::id.eq(games::tie_id)))
        .filter(ties::stage_id.eq(stage));
    Ok(own.filter(recordings::open.eq(true)).select(recordings::game_id).load(conn)?)
}

pub fn close(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::update(open(game)).set(recordings::open.eq(false)).execute(conn)?;
    Ok(())
}
