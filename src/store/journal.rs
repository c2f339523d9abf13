//! Every change: who made it, when, and what stood before and after.

use diesel::prelude::*;
use serde_json::Value;

use super::schema::journal;
use super::{AccountId, CompetitionId, Conn, Result, codec, now};

/// Hashes, secrets and hidden stones never go in one.
pub struct Entry {
    /// `None` for a change to the site or its accounts.
    pub competition: Option<CompetitionId>,
    pub revision: i64,
    /// `None` for the command line.
    pub account: Option<AccountId>,
    pub action: &'static str,
    pub before: Value,
    pub after: Value,
}

pub fn append(conn: &mut Conn, entry: &Entry) -> Result<()> {
    let row = (
        journal::competition_id.eq(entry.competition),
        journal::revision.eq(entry.revision),
        journal::account_id.eq(entry.account),
        journal::made_at.eq(now()),
        journal::action.eq(entry.action),
        journal::before_json.eq(codec::to_json(&entry.before)?),
        journal::after_json.eq(codec::to_json(&entry.after)?),
    );
    diesel::insert_into(journal::table).values(row).execute(conn)?;
    Ok(())
}
