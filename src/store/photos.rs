//! Positions that were counted from photos, and their pictures.

use diesel::prelude::*;

use super::schema::{games, photos, pictures};
use super::{CompetitionId, Conn, GameId, Result, codec};
use crate::record::{CountedPosition, Verdict};
use crate::rules::Side;
use crate::text::Keyword;

pub struct StoredPhoto {
    pub id: i64,
    /// `None` for the staff.
    pub sender: Option<Side>,
    pub counted: CountedPosition,
    pub has_picture: bool,
}

/// The latest first.
pub fn of(conn: &mut Conn, game: GameId) -> Result<Vec<StoredPhoto>> {
    let rows: Vec<(i64, Option<String>, String, Option<i64>)> = photos::table
        .left_join(pictures::table.on(pictures::photo_id.eq(photos::id)))
        .filter(photos::game_id.eq(game))
        .order(photos::id.desc())
        .select((photos::id, photos::sender, photos::counted_json, pictures::photo_id.nullable()))
        .load(conn)?;
    let photo = |(id, sender, counted, picture): (_, _, String, Option<_>)| {
        let sender = codec::optional_keyword(sender)?;
        Ok(StoredPhoto { id, sender, counted: codec::from_json(&counted)?, has_picture: picture.is_some() })
    };
    rows.into_iter().map(photo).collect()
}

pub fn insert(
    conn: &mut Conn,
    game: GameId,
    sender: Option<Side>,
    counted: &CountedPosition,
    jpeg: Option<&[u8]>,
) -> Result<()> {
    let row = (
        photos::game_id.eq(game),
        photos::sender.eq(sender.map(Keyword::key)),
        photos::counted_json.eq(codec::to_json(counted)?),
    );
    let id: i64 = diesel::insert_into(photos::table).values(row).returning(photos::id).get_result(conn)?;
    if let Some(jpeg) = jpeg {
        let row = (pictures::photo_id.eq(id), pictures::jpeg.eq(jpeg));
        diesel::insert_into(pictures::table).values(row).execute(conn)?;
    }
    Ok(())
}

pub fn delete(conn: &mut Conn, photo: i64) -> Result<()> {
    erase_picture(conn, photo)?;
    diesel::delete(photos::table.find(photo)).execute(conn)?;
    Ok(())
}

pub fn set_verdict(conn: &mut Conn, game: GameId, verdict: Option<Verdict>) -> Result<()> {
    diesel::update(games::table.find(game)).set(games::photo_verdict.eq(verdict.map(Keyword::key))).execute(conn)?;
    Ok(())
}

pub fn picture(conn: &mut Conn, photo: i64) -> Result<Option<Vec<u8>>> {
    Ok(pictures::table.find(photo).select(pictures::jpeg).first(conn).optional()?)
}

pub fn erase_picture(conn: &mut Conn, photo: i64) -> Result<()> {
    diesel::delete(pictures::table.find(photo)).execute(conn)?;
    Ok(())
}

pub fn erase_pictures_in(conn: &mut Conn, competition: CompetitionId) -> Result<()> {
    let own_games = games::table.filter(games::competition_id.eq(competition)).select(games::id);
    let own = photos::table.filter(photos::game_id.eq_any(own_games)).select(photos::id);
    diesel::delete(pictures::table.filter(pictures::photo_id.eq_any(own))).execute(conn)?;
    Ok(())
}
