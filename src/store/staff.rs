//! Who runs each competition.

use diesel::prelude::*;

use super::accounts::{self, Account};
use super::schema::{self, staff};
use super::{AccountId, CompetitionId, Conn, Result, codec};
use crate::text::{Keyword, keywords};
use crate::tournament::TableRange;

keywords! {
    /// Each may do all that the one before it may.
    Role, "role" {
        /// Enters results, with the draws and records that go with them.
        Referee = "referee",
        Director = "director",
    }
}

/// What someone does on a staff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duty {
    pub role: Role,
    /// The only tables that a referee looks after.
    pub tables: Option<TableRange>,
}

impl From<Role> for Duty {
    fn from(role: Role) -> Self {
        Self { role, tables: None }
    }
}

type Row = (String, Option<i32>, Option<i32>);
const COLUMNS: (staff::role, staff::first_table, staff::last_table) =
    (staff::role, staff::first_table, staff::last_table);

fn read((role, first, last): Row) -> Result<Duty> {
    let tables =
        first.zip(last).map(|(first, last)| TableRange { first: first.cast_unsigned(), last: last.cast_unsigned() });
    Ok(Duty { role: codec::keyword(&role)?, tables })
}

pub fn duty(conn: &mut Conn, competition: CompetitionId, account: AccountId) -> Result<Option<Duty>> {
    staff::table.find((competition, account)).select(COLUMNS).first(conn).optional()?.map(read).transpose()
}

pub fn role(conn: &mut Conn, competition: CompetitionId, account: AccountId) -> Result<Option<Role>> {
    Ok(duty(conn, competition, account)?.map(|duty| duty.role))
}

pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<(Account, Duty)>> {
    let joined = staff::table.inner_join(schema::accounts::table).filter(staff::competition_id.eq(competition));
    let rows: Vec<(Account, Row)> = joined.order(staff::account_id).select((accounts::COLUMNS, COLUMNS)).load(conn)?;
    rows.into_iter().map(|(account, row)| Ok((account, read(row)?))).collect()
}

/// `None` takes the account off the staff.
pub fn set(conn: &mut Conn, competition: CompetitionId, account: AccountId, duty: Option<Duty>) -> Result<()> {
    diesel::delete(staff::table.find((competition, account))).execute(conn)?;
    if let Some(Duty { role, tables }) = duty {
        let row = (
            staff::competition_id.eq(competition),
            staff::account_id.eq(account),
            staff::role.eq(role.key()),
            staff::first_table.eq(tables.map(|tables| tables.first.cast_signed())),
            staff::last_table.eq(tables.map(|tables| tables.last.cast_signed())),
        );
        diesel::insert_into(staff::table).values(row).execute(conn)?;
    }
    Ok(())
}

/// The competitions in which an account has any role.
pub fn competitions_of(conn: &mut Conn, account: AccountId) -> Result<Vec<CompetitionId>> {
    Ok(staff::table.filter(staff::account_id.eq(account)).select(staff::competition_id).load(conn)?)
}
