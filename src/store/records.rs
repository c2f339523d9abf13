//! Game records, kept byte for byte as they were sent, each with its latest verdict.

use diesel::prelude::*;

use super::schema::{competitions, games, records};
use super::{Conn, GameId, Result};
use crate::record::{CHECKER_VERSION, Verdict};
use crate::text::Keyword;

#[diesel::dsl::auto_type(no_type_alias)]
fn of(game: GameId) -> _ {
    records::table.filter(records::game_id.eq(game)).filter(records::removed.eq(false))
}

/// Replaces any record that the game had.
pub fn insert(conn: &mut Conn, game: GameId, bytes: &[u8], verdict: Verdict) -> Result<()> {
    remove(conn, game)?;
    insert_as(conn, game, bytes, verdict, CHECKER_VERSION)
}

/// Stores a record with an imported verdict, which counts as outdated.
pub fn insert_unchecked(conn: &mut Conn, game: GameId, bytes: &[u8], verdict: Verdict) -> Result<()> {
    insert_as(conn, game, bytes, verdict, 0)
}

fn insert_as(conn: &mut Conn, game: GameId, bytes: &[u8], verdict: Verdict, checker: i32) -> Result<()> {
    let row = (
        records::game_id.eq(game),
        records::bytes.eq(bytes),
        records::verdict.eq(verdict.key()),
        records::checker_version.eq(checker),
    );
    diesel::insert_into(records::table).values(row).execute(conn)?;
    Ok(())
}

pub fn bytes(conn: &mut Conn, game: GameId) -> Result<Option<Vec<u8>>> {
    Ok(of(game).select(records::bytes).first(conn).optional()?)
}

pub fn set_verdict(conn: &mut Conn, game: GameId, verdict: Verdict) -> Result<()> {
    diesel::update(of(game))
        .set((records::verdict.eq(verdict.key()), records::checker_version.eq(CHECKER_VERSION)))
        .execute(conn)?;
    Ok(())
}

/// Each game whose verdict is an older checker's, with its competition's slug.
pub fn outdated(conn: &mut Conn) -> Result<Vec<(String, GameId)>> {
    let old = records::table.filter(records::removed.eq(false)).filter(records::checker_version.lt(CHECKER_VERSION));
    Ok(old
        .inner_join(games::table.on(games::id.eq(records::game_id)))
        .inner_join(competitions::table.on(competitions::id.eq(games::competition_id)))
        .filter(games::removed.eq(false).and(competitions::removed.eq(false)))
        .order(records::id.desc())
        .select((competitions::slug, games::id))
        .load(conn)?)
}

pub fn remove(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::update(of(game)).set(records::removed.eq(true)).execute(conn)?;
    Ok(())
}
