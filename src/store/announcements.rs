//! What the desk tells everyone.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::announcements;
use super::{CompetitionId, Conn, Result};

#[derive(Clone, Debug, Queryable)]
pub struct Announcement {
    pub id: i64,
    pub made_at: NaiveDateTime,
    pub words: String,
}

pub fn insert(conn: &mut Conn, competition: CompetitionId, words: &str, made_at: NaiveDateTime) -> Result<i64> {
    let row = (
        announcements::competition_id.eq(competition),
        announcements::made_at.eq(made_at),
        announcements::words.eq(words),
    );
    Ok(diesel::insert_into(announcements::table).values(row).returning(announcements::id).get_result(conn)?)
}

pub fn set_removed(conn: &mut Conn, id: i64, removed: bool) -> Result<()> {
    diesel::update(announcements::table.find(id)).set(announcements::removed.eq(removed)).execute(conn)?;
    Ok(())
}

/// Newest first.
pub fn latest(conn: &mut Conn, competition: CompetitionId, most: i64) -> Result<Vec<Announcement>> {
    let own = announcements::table
        .filter(announcements::competition_id.eq(competition))
        .filter(announcements::removed.eq(false));
    let columns = (announcements::id, announcements::made_at, announcements::words);
    Ok(own.order(announcements::id.desc()).limit(most).select(columns).load(conn)?)
}
