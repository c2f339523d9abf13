//! Rating lists, stored as they were sent. A row never changes, so its parsed form can be cached by its id.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::{accounts, rating_lists, staff};
use super::staff::Role;
use super::{AccountId, CompetitionId, Conn, Result, codec, now};
use crate::exchange::office::Office;
use crate::text::Keyword;

#[derive(Clone, Copy, Debug)]
pub struct StoredList {
    pub id: i64,
    pub account: AccountId,
    pub office: Office,
    pub names: usize,
    pub loaded_at: NaiveDateTime,
}

pub fn remove(conn: &mut Conn, account: AccountId, office: Office) -> Result<()> {
    let own =
        rating_lists::table.filter(rating_lists::account_id.eq(account)).filter(rating_lists::office.eq(office.key()));
    diesel::delete(own).execute(conn)?;
    Ok(())
}

pub fn put(conn: &mut Conn, account: AccountId, office: Office, names: usize, bytes: &[u8]) -> Result<()> {
    remove(conn, account, office)?;
    let row = (
        rating_lists::account_id.eq(account),
        rating_lists::office.eq(office.key()),
        rating_lists::names.eq(names as i32),
        rating_lists::loaded_at.eq(now()),
        rating_lists::bytes.eq(bytes),
    );
    diesel::insert_into(rating_lists::table).values(row).execute(conn)?;
    Ok(())
}

/// For each office, the last that one of the competition's directors or an administrator loaded.
pub fn serving(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredList>> {
    let directors = staff::table
        .filter(staff::competition_id.eq(competition))
        .filter(staff::role.eq(Role::Director.key()))
        .select(staff::account_id);
    let administrators = accounts::table.filter(accounts::administrator.eq(true)).select(accounts::id);
    let rows: Vec<(i64, AccountId, String, i32, NaiveDateTime)> = rating_lists::table
        .filter(rating_lists::account_id.eq_any(directors).or(rating_lists::account_id.eq_any(administrators)))
        .order(rating_lists::id.desc())
        .select((
            rating_lists::id,
            rating_lists::account_id,
            rating_lists::office,
            rating_lists::names,
            rating_lists::loaded_at,
        ))
        .load(conn)?;
    let stored = |(id, account, office, names, loaded_at): (_, _, String, i32, _)| {
        Ok(StoredList { id, account, office: codec::keyword(&office)?, names: names as usize, loaded_at })
    };
    let mut lists = rows.into_iter().map(stored).collect::<Result<Vec<_>>>()?;
    lists.sort_by_key(|list| list.office);
    lists.dedup_by_key(|list| list.office);
    Ok(lists)
}

pub fn bytes(conn: &mut Conn, id: i64) -> Result<Option<Vec<u8>>> {
    Ok(rating_lists::table.find(id).select(rating_lists::bytes).first(conn).optional()?)
}
