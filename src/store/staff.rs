//! Who runs each competition.

use diesel::prelude::*;

use super::accounts::{self, Account};
use super::schema::{self, staff};
use super::{AccountId, CompetitionId, Conn, Result, codec};
use crate::text::{Keyword, keywords};

keywords! {
    /// Each may do all that the one before it may.
    Role, "role" {
        /// Enters results, with the draws and records that go with them.
        Referee = "referee",
        Director = "director",
    }
}

pub fn role(conn: &mut Conn, competition: CompetitionId, account: AccountId) -> Result<Option<Role>> {
    codec::optional_keyword(staff::table.find((competition, account)).select(staff::role).first(conn).optional()?)
}

pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<(Account, Role)>> {
    let joined = staff::table.inner_join(schema::accounts::table).filter(staff::competition_id.eq(competition));
    let rows: Vec<(Account, String)> =
        joined.order(staff::account_id).select((accounts::COLUMNS, staff::role)).load(conn)?;
    rows.into_iter().map(|(account, role)| Ok((account, codec::keyword(&role)?))).collect()
}

/// `None` takes the account off the staff.
pub fn set(conn: &mut Conn, competition: CompetitionId, account: AccountId, role: Option<Role>) -> Result<()> {
    diesel::delete(staff::table.find((competition, account))).execute(conn)?;
    if let Some(role) = role {
        let row = (staff::competition_id.eq(competition), staff::account_id.eq(account), staff::role.eq(role.key()));
        diesel::insert_into(staff::table).values(row).execute(conn)?;
    }
    Ok(())
}
