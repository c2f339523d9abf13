//! The forms that have been acted on, each known by a digest of who sent what.

use chrono::TimeDelta;
use diesel::prelude::*;

use super::schema::submissions;
use super::{Conn, Result, now};

/// Far longer than any page stays open.
const KEPT_FOR: TimeDelta = TimeDelta::days(365);

pub fn exists(conn: &mut Conn, digest: &str) -> Result<bool> {
    Ok(submissions::table.find(digest).count().get_result::<i64>(conn)? > 0)
}

pub fn insert(conn: &mut Conn, digest: &str) -> Result<()> {
    let row = (submissions::digest.eq(digest), submissions::made_at.eq(now()));
    diesel::insert_into(submissions::table).values(row).execute(conn)?;
    Ok(())
}

pub fn delete_old(conn: &mut Conn) -> Result<()> {
    diesel::delete(submissions::table.filter(submissions::made_at.lt(now() - KEPT_FOR))).execute(conn)?;
    Ok(())
}
