//! What a director has asked of a stage's pairing.

use diesel::prelude::*;

use super::schema::wishes;
use super::{Conn, PlayerId, Result, StageId, codec};
use crate::tournament::Wish;

pub fn insert(conn: &mut Conn, stage: StageId, wish: &Wish<PlayerId>, version: i64) -> Result<i64> {
    let row = (wishes::stage_id.eq(stage), wishes::wish_json.eq(codec::to_json(wish)?), wishes::version.eq(version));
    Ok(diesel::insert_into(wishes::table).values(row).returning(wishes::id).get_result(conn)?)
}

pub fn set_removed(conn: &mut Conn, id: i64, removed: bool, version: i64) -> Result<()> {
    let row = (wishes::removed.eq(removed), wishes::version.eq(version));
    diesel::update(wishes::table.find(id)).set(row).execute(conn)?;
    Ok(())
}

/// A stage's wishes with their ids, oldest first.
pub fn of(conn: &mut Conn, stage: StageId) -> Result<Vec<(i64, Wish<PlayerId>)>> {
    let own = wishes::table.filter(wishes::stage_id.eq(stage)).filter(wishes::removed.eq(false));
    let rows: Vec<(i64, String)> = own.order(wishes::id).select((wishes::id, wishes::wish_json)).load(conn)?;
    rows.into_iter().map(|(id, json)| Ok((id, codec::from_json(&json)?))).collect()
}
