//! A brief list of one player's games in an event, for their own page.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::connection::on_back_end;
use super::schema::{games, players, reports, seats, ties};
use super::{Conn, GameId, PlayerId, Result, RoundId};
use crate::tournament::Player;

pub struct OwnGame {
    pub id: GameId,
    pub round: RoundId,
    /// Whether it has no result.
    pub is_open: bool,
    /// Whether a player has reported a result or a no-show.
    pub is_reported: bool,
    /// Two in Pair Go. Only their names and aliases are filled in.
    pub opponents: Vec<Player>,
}

/// The player's open games, their games in `last_round`, and `also` if it is theirs. Oldest first.
pub fn current(conn: &mut Conn, player: PlayerId, last_round: RoundId, also: Option<GameId>) -> Result<Vec<OwnGame>> {
    type Row = (GameId, RoundId, bool, bool, (String, String, String));
    let (own, other) = diesel::alias!(seats as own_seat, seats as other_seat);
    let is_opposite =
        other.field(seats::game_id).eq(games::id).and(other.field(seats::side).ne(own.field(seats::side)));
    let is_wanted = games::outcome.is_null().or(ties::round_id.eq(last_round)).or(games::id.nullable().eq(also));
    let has_report = exists(reports::table.filter(reports::game_id.eq(games::id)));
    let query = games::table
        .inner_join(ties::table)
        .inner_join(own.on(own.field(seats::game_id).eq(games::id)))
        .inner_join(other.on(is_opposite))
        .inner_join(players::table.on(players::id.eq(other.field(seats::player_id))))
        .filter(own.field(seats::player_id).eq(player))
        .filter(games::removed.eq(false).and(ties::round_id.is_not_null()))
        .filter(is_wanted)
        .order((own.field(seats::game_id), other.field(seats::position)))
        .select((
            games::id,
            ties::round_id.assume_not_null(),
            games::outcome.is_null(),
            games::missing.is_not_null().or(has_report),
            (players::last_name, players::first_name, players::alias),
        ));
    let rows: Vec<Row> = on_back_end!(conn => query.load(conn))?;
    let mut found = Vec::<OwnGame>::new();
    for (id, round, is_open, is_reported, (last_name, first_name, alias)) in rows {
        let opponent = Player { last_name, first_name, alias, ..Player::default() };
        match found.last_mut().filter(|game| game.id == id) {
            Some(game) => game.opponents.push(opponent),
            None => found.push(OwnGame { id, round, is_open, is_reported, opponents: vec![opponent] }),
        }
    }
    Ok(found)
}
