//! The forms that have been acted on, each known by a digest of who sent what.

use diesel::prelude::*;

use super::schema::submissions;
use super::{Conn, Result};

pub fn exists(conn: &mut Conn, digest: &str) -> Result<bool> {
    Ok(submissions::table.find(digest).count().get_result::<i64>(conn)? > 0)
}

pub fn insert(conn: &mut Conn, digest: &str) -> Result<()> {
    diesel::insert_into(submissions::table).values(submissions::digest.eq(digest)).execute(conn)?;
    Ok(())
}
