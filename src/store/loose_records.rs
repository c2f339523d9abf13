//! Records that were sent to a round, and wait to be placed on a game.

use diesel::prelude::*;

use super::schema::loose_records;
use super::{Conn, Result, RoundId};

#[derive(Queryable)]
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

pub fn of(conn: &mut Conn, round: RoundId) -> Result<Vec<LooseRecord>> {
    let waiting =
        loose_records::table.filter(loose_records::round_id.eq(round)).filter(loose_records::removed.eq(false));
    let columns = (loose_records::id, loose_records::file_name, loose_records::bytes);
    Ok(waiting.order(loose_records::id).select(columns).load(conn)?)
}

pub fn remove(conn: &mut Conn, id: i64) -> Result<()> {
    diesel::update(loose_records::table.find(id)).set(loose_records::removed.eq(true)).execute(conn)?;
    Ok(())
}
