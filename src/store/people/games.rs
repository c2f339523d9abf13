//! A brief list of the games of a person's entries, in any competitions.

use chrono::NaiveDateTime;
use diesel::dsl::exists;
use diesel::prelude::*;

use crate::rules::{Colour, Side};
use crate::store::schema::{games, records, rounds, seats, ties};
use crate::store::{Conn, GameId, PlayerId, Result, codec, in_batches};
use crate::tournament::GameResult;

pub struct PlayedGame {
    pub id: GameId,
    pub entry: PlayerId,
    /// In Pair Go, the first of the other pair.
    pub opponent: PlayerId,
    pub side: Side,
    pub colour: Option<Colour>,
    pub round: Option<usize>,
    pub table: u32,
    pub result: Option<GameResult>,
    pub played_at: Option<NaiveDateTime>,
    /// False in Pair Go, and for a teaching game.
    pub is_rated: bool,
    pub has_record: bool,
}

#[derive(Queryable)]
struct Row {
    id: GameId,
    entry: PlayerId,
    opponent: PlayerId,
    side: String,
    black: Option<String>,
    round: Option<i32>,
    table: i32,
    outcome: Option<String>,
    played: bool,
    played_at: Option<NaiveDateTime>,
    rated: bool,
    has_record: bool,
}

/// Leaves out drafts. In any order.
pub fn games_of(conn: &mut Conn, entries: &[PlayerId]) -> Result<Vec<PlayedGame>> {
    let (own, other) = diesel::alias!(seats as own_seat, seats as other_seat);
    let is_opposite = other
        .field(seats::game_id)
        .eq(games::id)
        .and(other.field(seats::side).ne(own.field(seats::side)))
        .and(other.field(seats::position).eq(0));
    let rows: Vec<Row> = in_batches(entries, |entries| {
        games::table
            .inner_join(ties::table)
            .inner_join(own.on(own.field(seats::game_id).eq(games::id)))
            .inner_join(other.on(is_opposite))
            .left_join(rounds::table.on(ties::round_id.eq(rounds::id.nullable())))
            .filter(own.field(seats::player_id).eq_any(entries))
            .filter(games::removed.eq(false))
            .filter(ties::round_id.is_null().or(rounds::published.nullable().eq(true)))
            .select((
                games::id,
                own.field(seats::player_id),
                other.field(seats::player_id),
                own.field(seats::side),
                games::black,
                rounds::number.nullable(),
                games::number,
                games::outcome,
                games::played,
                games::played_at,
                games::rated,
                exists(records::table.filter(records::game_id.eq(games::id)).filter(records::removed.eq(false))),
            ))
            .load(conn)
    })?;
    let game = |row: Row| {
        let side: Side = codec::keyword(&row.side)?;
        Ok(PlayedGame {
            id: row.id,
            entry: row.entry,
            opponent: row.opponent,
            side,
            colour: codec::optional_keyword(row.black)?.map(|black| side.colour(black)),
            round: row.round.map(|number| number as usize),
            table: row.table as u32,
            result: row.outcome.map(|outcome| codec::result(&outcome, row.played)).transpose()?,
            played_at: row.played_at,
            is_rated: row.rated,
            has_record: row.has_record,
        })
    };
    rows.into_iter().map(game).collect()
}
