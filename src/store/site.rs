//! What belongs to the whole site.

use diesel::prelude::*;

use super::schema::site;
use super::{Conn, Result, codec};
use crate::text::{Keyword, keywords};

keywords! {
    SignUp, "sign-up" {
        Open = "open",
        Invited = "invited",
        Closed = "closed",
    }
}

/// Waits for other writers of accounts and of new competitions, and holds them off until the transaction ends.
pub fn raise_revision(conn: &mut Conn) -> Result<i64> {
    Ok(diesel::update(site::table)
        .set(site::revision.eq(site::revision + 1))
        .returning(site::revision)
        .get_result(conn)?)
}

pub fn sign_up(conn: &mut Conn) -> Result<SignUp> {
    codec::keyword(&site::table.select(site::sign_up).first::<String>(conn)?)
}

pub fn set_sign_up(conn: &mut Conn, sign_up: SignUp) -> Result<()> {
    diesel::update(site::table).set(site::sign_up.eq(sign_up.key())).execute(conn)?;
    Ok(())
}
