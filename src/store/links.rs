//! Private links. A player can hold several, and several players can share one. Only a key's hash is kept.

use std::collections::HashSet;

use diesel::prelude::*;

use super::connection::on_back_end;
use super::schema::{links, players};
use super::secrets::hash;
use super::{CompetitionId, Conn, PlayerId, Result};

pub fn add(conn: &mut Conn, competition: CompetitionId, player: PlayerId, key: &str) -> Result<()> {
    let row = (links::key_hash.eq(hash(key)), links::player_id.eq(player), links::competition_id.eq(competition));
    diesel::insert_into(links::table).values(row).execute(conn)?;
    Ok(())
}

fn hashes_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<String>> {
    Ok(links::table.filter(links::player_id.eq(player)).select(links::key_hash).load(conn)?)
}

/// Takes a player off all their links, and returns how many those were. Others on a shared link keep it.
pub fn end_those_of(conn: &mut Conn, player: PlayerId) -> Result<usize> {
    Ok(diesel::delete(links::table.filter(links::player_id.eq(player))).execute(conn)?)
}

/// Ends a player's links for everyone who is on them.
pub fn end_for_all(conn: &mut Conn, player: PlayerId) -> Result<usize> {
    let hashes = hashes_of(conn, player)?;
    Ok(diesel::delete(links::table.filter(links::key_hash.eq_any(hashes))).execute(conn)?)
}

/// Everyone on any of this player's links, the player included.
pub fn sharers(conn: &mut Conn, player: PlayerId) -> Result<Vec<PlayerId>> {
    let hashes = hashes_of(conn, player)?;
    Ok(links::table.filter(links::key_hash.eq_any(hashes)).select(links::player_id).distinct().load(conn)?)
}

pub fn are_any_in(conn: &mut Conn, competition: CompetitionId) -> Result<bool> {
    let own = links::table.filter(links::competition_id.eq(competition));
    Ok(own.select(links::player_id).first::<PlayerId>(conn).optional()?.is_some())
}

/// Who holds links in a competition.
pub struct Holders {
    pub all: HashSet<PlayerId>,
    /// Those who share one with another player.
    pub sharing: HashSet<PlayerId>,
}

pub fn holders(conn: &mut Conn, competition: CompetitionId) -> Result<Holders> {
    let own = links::table.inner_join(players::table).filter(links::competition_id.eq(competition));
    let mut rows: Vec<(String, PlayerId)> =
        own.filter(players::removed.eq(false)).select((links::key_hash, links::player_id)).load(conn)?;
    rows.sort();
    let shared = rows.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1).flatten();
    Ok(Holders { sharing: shared.map(|&(_, id)| id).collect(), all: rows.iter().map(|&(_, id)| id).collect() })
}

/// The players who hold a key, in the order of entry. They are all in one competition.
pub fn held_by(conn: &mut Conn, key: &str) -> Result<Vec<(CompetitionId, PlayerId)>> {
    let own = links::table.inner_join(players::table).filter(links::key_hash.eq(hash(key)));
    let query = own
        .filter(players::removed.eq(false))
        .order(links::player_id)
        .select((links::competition_id, links::player_id));
    Ok(on_back_end!(conn => query.load(conn))?)
}
