//! Game records, kept byte for byte as they were sent, each with its latest verdict.

use diesel::prelude::*;

use super::schema::{competitions, games, records};
use super::{Conn, GameId, Result};
use crate::record::{CHECKER_VERSION, Verdict};
use crate::rules::{Outcome, Side};
use crate::text::Keyword;

#[diesel::dsl::auto_type(no_type_alias)]
fn of(game: GameId) -> _ {
    records::table.filter(records::game_id.eq(game)).filter(records::removed.eq(false))
}

/// What lists of games need to know of a record's check, so that they never read the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckSummary {
    pub verdict: Verdict,
    /// Whether the record bears out who won, whatever the margin.
    pub winner_confirmed: bool,
    /// The result that the record proposes, while its game has none.
    pub offer: Option<Outcome<Side>>,
}

/// Replaces any record that the game had.
pub fn insert(conn: &mut Conn, game: GameId, bytes: &[u8], check: CheckSummary) -> Result<()> {
    remove(conn, game)?;
    insert_unchecked(conn, game, bytes, check.verdict)?;
    set_check(conn, game, check)
}

/// Stores a record with an imported verdict, which counts as outdated.
pub fn insert_unchecked(conn: &mut Conn, game: GameId, bytes: &[u8], verdict: Verdict) -> Result<()> {
    let row = (
        records::game_id.eq(game),
        records::bytes.eq(bytes),
        records::verdict.eq(verdict.key()),
        records::winner_confirmed.eq(verdict == Verdict::Verified),
        records::checker_version.eq(0),
    );
    diesel::insert_into(records::table).values(row).execute(conn)?;
    Ok(())
}

pub fn bytes(conn: &mut Conn, game: GameId) -> Result<Option<Vec<u8>>> {
    Ok(of(game).select(records::bytes).first(conn).optional()?)
}

pub fn set_check(conn: &mut Conn, game: GameId, check: CheckSummary) -> Result<()> {
    let columns = (
        records::verdict.eq(check.verdict.key()),
        records::winner_confirmed.eq(check.winner_confirmed),
        records::offer.eq(check.offer.map(Outcome::to_text)),
        records::checker_version.eq(CHECKER_VERSION),
    );
    diesel::update(of(game)).set(columns).execute(conn)?;
    Ok(())
}

pub fn set_ruled(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::update(of(game)).set(records::verdict.eq(Verdict::Ruled.key())).execute(conn)?;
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
