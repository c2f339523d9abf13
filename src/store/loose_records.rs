//! Records that were sent to a round, and wait to be placed on a game.

use diesel::prelude::*;

use super::schema::loose_records;
use super::{Conn, Result, RoundId};

#[derive(Queryable, Selectable)]
pub struct LooseRecord {
    pub id: i64,
    pub file_name: String,
    pub bytes: Vec<u8>,
}

pub fn insert(conn: &mut Conn, round: RoundId, file_name: &str, bytes: &[u8]) -> Result<()> {
    let row =
        (loose_records::round_id.eq(round), loose_records::file_name.eq(file_name), loose_records::bytes.eq(bytes));
    diesel::insert_into(loose_records::table).values(row).execute(conn)?;
    Ok(())
}

#[diesel::dsl::auto_type(no_type_alias)]
fn waiting(round: RoundId) -> _ {
    loose_records::table.filter(loose_records::round_id.eq(round)).filter(loose_records::removed.eq(false))
}

pub fn of(conn: &mut Conn, round: RoundId) -> Result<Vec<LooseRecord>> {
    Ok(waiting(round).order(loose_records::id).select(LooseRecord::as_select()).load(conn)?)
}

pub fn get(conn: &mut Conn, round: RoundId, id: i64) -> Result<Option<LooseRecord>> {
    Ok(waiting(round).filter(loose_records::id.eq(id)).select(LooseRecord::as_select()).first(conn).optional()?)
}

pub fn remove(conn: &mut Conn, id: i64) -> Result<()> {
    diesel::update(loose_records::table.find(id)).set(loose_records::removed.eq(true)).execute(conn)?;
    Ok(())
}
