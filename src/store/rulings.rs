//! Referees' decisions on games whose records were in question. None is ever removed.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::{games, rulings};
use super::{CompetitionId, Conn, GameId, Result};
use crate::rules::Point;

#[derive(Clone, Debug)]
pub struct Ruling {
    pub made_at: NaiveDateTime,
    /// Otherwise the reported result was left to stand.
    pub accepts_count: bool,
    pub reason: String,
    /// The dead stones, if the referee marked them.
    pub dead: Option<Vec<Point>>,
    /// False once the game or its record has changed.
    pub stands: bool,
}

/// Replaces the game's current ruling.
pub fn insert(conn: &mut Conn, game: GameId, ruling: &Ruling) -> Result<()> {
    lapse_with_marks(conn, game)?;
    let row = (
        rulings::game_id.eq(game),
        rulings::made_at.eq(ruling.made_at),
        rulings::accepts_count.eq(ruling.accepts_count),
        rulings::stands.eq(ruling.stands),
        rulings::marks_hold.eq(ruling.stands),
        rulings::reason.eq(&ruling.reason),
        rulings::dead.eq(ruling.dead.as_ref().map(|dead| Point::write_list(dead.iter().copied()))),
    );
    diesel::insert_into(rulings::table).values(row).execute(conn)?;
    Ok(())
}

#[diesel::dsl::auto_type(no_type_alias)]
fn of_game(game: GameId) -> _ {
    rulings::table.filter(rulings::game_id.eq(game))
}

/// Ends the current ruling, but keeps its dead stones. Returns whether there was one.
pub fn lapse(conn: &mut Conn, game: GameId) -> Result<bool> {
    let standing = of_game(game).filter(rulings::stands.eq(true));
    Ok(diesel::update(standing).set(rulings::stands.eq(false)).execute(conn)? > 0)
}

/// Ends the current ruling and drops its dead stones, for a new record or a new ruling.
pub fn lapse_with_marks(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::update(of_game(game)).set((rulings::stands.eq(false), rulings::marks_hold.eq(false))).execute(conn)?;
    Ok(())
}

/// Undoes `lapse`.
pub fn reinstate(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::update(of_game(game).filter(rulings::marks_hold.eq(true))).set(rulings::stands.eq(true)).execute(conn)?;
    Ok(())
}

/// The dead stones that a referee marked on the game's present record.
pub fn marks(conn: &mut Conn, game: GameId) -> Result<Option<Vec<Point>>> {
    let held = of_game(game).filter(rulings::marks_hold.eq(true)).select(rulings::dead);
    Ok(held.first::<Option<String>>(conn).optional()?.flatten().as_deref().map(Point::read_list))
}

/// The latest first.
pub fn of(conn: &mut Conn, game: GameId) -> Result<Vec<Ruling>> {
    let rows: Vec<(NaiveDateTime, bool, String, Option<String>, bool)> = rulings::table
        .filter(rulings::game_id.eq(game))
        .order(rulings::id.desc())
        .select((rulings::made_at, rulings::accepts_count, rulings::reason, rulings::dead, rulings::stands))
        .load(conn)?;
    let ruling = |(made_at, accepts_count, reason, dead, stands): (_, _, _, Option<String>, _)| Ruling {
        made_at,
        accepts_count,
        reason,
        dead: dead.as_deref().map(Point::read_list),
        stands,
    };
    Ok(rows.into_iter().map(ruling).collect())
}

/// The games of a competition that have a ruling.
pub fn ruled_games(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<GameId>> {
    let own = games::table.filter(games::competition_id.eq(competition)).select(games::id);
    Ok(rulings::table.filter(rulings::game_id.eq_any(own)).select(rulings::game_id).distinct().load(conn)?)
}
