//! What a director has asked of a stage's pairing.

use diesel::prelude::*;

use super::schema::wishes;
use super::{Conn, PlayerId, Result, StageId, codec};
use crate::tournament::Wish;

#[derive(Default)]
pub struct Wishes {
    /// With their ids, oldest first.
    pub standing: Vec<(i64, Wish<PlayerId>)>,
    /// The revision at which one was last made or dropped.
    pub version: i64,
}

pub fn insert(conn: &mut Conn, stage: StageId, wish: &Wish<PlayerId>, version: i64) -> Result<()> {
    let row = (wishes::stage_id.eq(stage), wishes::wish_json.eq(codec::to_json(wish)?), wishes::version.eq(version));
    diesel::insert_into(wishes::table).values(row).execute(conn)?;
    Ok(())
}

pub fn remove(conn: &mut Conn, id: i64, version: i64) -> Result<()> {
    diesel::update(wishes::table.find(id))
        .set((wishes::removed.eq(true), wishes::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

pub fn of(conn: &mut Conn, stage: StageId) -> Result<Wishes> {
    let columns = (wishes::id, wishes::wish_json, wishes::removed, wishes::version);
    let rows: Vec<(i64, String, bool, i64)> =
        wishes::table.filter(wishes::stage_id.eq(stage)).order(wishes::id).select(columns).load(conn)?;
    let standing = rows.iter().filter(|row| !row.2).map(|(id, json, ..)| Ok((*id, codec::from_json(json)?)));
    Ok(Wishes { standing: standing.collect::<Result<_>>()?, version: rows.iter().map(|row| row.3).max().unwrap_or(0) })
}
