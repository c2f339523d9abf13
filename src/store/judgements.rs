//! Life and death in each game's record, kept so that entering a result never waits for it.

use diesel::prelude::*;

use super::schema::judgements;
use super::{Conn, GameId, Result};
use crate::record::{CHECKER_VERSION, Judgement};
use crate::rules::{Colour, Point};

fn write_moves(moves: &[(Point, Colour)]) -> String {
    let word = |(point, colour): &(Point, Colour)| {
        format!("{}{}", if *colour == Colour::Black { 'B' } else { 'W' }, point.to_sgf())
    };
    moves.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn read_moves(text: &str) -> Vec<(Point, Colour)> {
    let read = |word: &str| {
        Some((Point::from_sgf(word.get(1..)?)?, if word.starts_with('B') { Colour::Black } else { Colour::White }))
    };
    text.split_whitespace().filter_map(read).collect()
}

pub fn put(conn: &mut Conn, game: GameId, judgement: &Judgement) -> Result<()> {
    diesel::delete(judgements::table.find(game)).execute(conn)?;
    let row = (
        judgements::game_id.eq(game),
        judgements::checker_version.eq(CHECKER_VERSION),
        judgements::position_hash.eq(judgement.position.cast_signed()),
        judgements::dead.eq(Point::write_list(judgement.dead.iter().copied())),
        judgements::doubtful.eq(Point::write_list(judgement.doubtful.iter().copied())),
        judgements::finishing.eq(write_moves(&judgement.finishing)),
    );
    diesel::insert_into(judgements::table).values(row).execute(conn)?;
    Ok(())
}

/// `None` if another version of the checker made it.
pub fn of(conn: &mut Conn, game: GameId) -> Result<Option<Judgement>> {
    let current = judgements::table.find(game).filter(judgements::checker_version.eq(CHECKER_VERSION));
    let columns = (judgements::position_hash, judgements::dead, judgements::doubtful, judgements::finishing);
    let row: Option<(i64, String, String, String)> = current.select(columns).first(conn).optional()?;
    Ok(row.map(|(position, dead, doubtful, finishing)| Judgement {
        position: position.cast_unsigned(),
        dead: Point::read_list(&dead),
        doubtful: Point::read_list(&doubtful),
        finishing: read_moves(&finishing),
    }))
}
