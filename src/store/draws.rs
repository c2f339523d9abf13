//! Colour draws. None is ever deleted.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::connection::on_back_end;
use super::games::StoredGame;
use super::schema::{draws, games, seats};
use super::{CompetitionId, Conn, DrawId, Error, GameId, Result, codec};
use crate::terms::{ColourMethod, Handful, Parity};
use crate::text::{Keyword, keywords};

keywords! {
    State, "draw" {
        /// Committed to, and waiting for the guess.
        Hidden = "hidden",
        Revealed = "revealed",
        /// Colours were settled another way before the guess.
        Abandoned = "abandoned",
    }
}

#[derive(Clone, Debug)]
pub struct StoredDraw {
    pub id: DrawId,
    pub game: GameId,
    pub method: ColourMethod,
    pub guess: Option<Parity>,
    pub state: State,
    pub created_at: NaiveDateTime,
    pub commitment: String,
    handful: Handful,
}

impl StoredDraw {
    /// The nigiri's stones, once they have been revealed.
    pub fn shown(&self) -> Option<&Handful> {
        (self.state != State::Hidden).then_some(&self.handful)
    }
}

pub fn insert(
    conn: &mut Conn,
    game: GameId,
    method: ColourMethod,
    handful: Handful,
    created_at: NaiveDateTime,
) -> Result<StoredDraw> {
    let state = State::Hidden;
    let row = (
        draws::game_id.eq(game),
        draws::method.eq(method.key()),
        draws::preimage.eq(handful.preimage()),
        draws::state.eq(state.key()),
        draws::created_at.eq(created_at),
    );
    let id = diesel::insert_into(draws::table).values(row).returning(draws::id).get_result(conn)?;
    Ok(StoredDraw { id, game, method, guess: None, state, created_at, commitment: handful.commitment(), handful })
}

pub fn update(conn: &mut Conn, draw: &StoredDraw) -> Result<()> {
    let changes = (draws::state.eq(draw.state.key()), draws::guess.eq(draw.guess.map(Keyword::key)));
    diesel::update(draws::table.find(draw.id)).set(changes).execute(conn)?;
    Ok(())
}

/// Oldest first.
pub fn of(conn: &mut Conn, game: GameId) -> Result<Vec<StoredDraw>> {
    draws::table.filter(draws::game_id.eq(game)).order(draws::id).load(conn)?.into_iter().map(stored).collect()
}

/// Oldest first: the game's own draws, and those of removed games between the same two players.
pub fn around(conn: &mut Conn, game: &StoredGame) -> Result<Vec<StoredDraw>> {
    let (first, second) = diesel::alias!(seats as first_seat, seats as second_seat);
    let [first_player, second_player] = game.game.players;
    let query = draws::table
        .inner_join(first.on(first.field(seats::game_id).eq(draws::game_id)))
        .inner_join(second.on(second.field(seats::game_id).eq(draws::game_id)))
        .inner_join(games::table)
        .filter(first.field(seats::player_id).eq(first_player))
        .filter(second.field(seats::player_id).eq(second_player))
        .filter(games::id.eq(game.id).or(games::removed))
        .select(draws::all_columns);
    let rows = on_back_end!(conn => query.load(conn))?;
    let mut found = rows.into_iter().map(stored).collect::<Result<Vec<_>>>()?;
    found.sort_by_key(|draw| draw.id);
    Ok(found)
}

/// Oldest first.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredDraw>> {
    let own = draws::table.inner_join(games::table).filter(games::competition_id.eq(competition));
    own.order(draws::id).select(draws::all_columns).load(conn)?.into_iter().map(stored).collect()
}

type Row = (DrawId, GameId, String, String, Option<String>, String, NaiveDateTime);

fn stored((id, game, method, preimage, guess, state, created_at): Row) -> Result<StoredDraw> {
    let handful = Handful::from_preimage(preimage).ok_or_else(|| Error::Unreadable(format!("draw {id}")))?;
    let method = codec::keyword(&method)?;
    let guess = codec::optional_keyword(guess)?;
    let state = codec::keyword(&state)?;
    Ok(StoredDraw { id, game, method, guess, state, created_at, commitment: handful.commitment(), handful })
}
