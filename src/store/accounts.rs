//! People who can sign in.

use diesel::prelude::*;
use serde::Serialize;

use super::schema::accounts;
use super::{AccountId, Conn, Result, now};
use crate::text::{fold, one_line};

/// An account without its password's hash, so that it can be journalled and shown.
#[derive(Clone, Debug, PartialEq, Eq, Queryable, Serialize, serde::Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub administrator: bool,
    pub disabled: bool,
}

pub(super) const COLUMNS: (accounts::id, accounts::name, accounts::administrator, accounts::disabled) =
    (accounts::id, accounts::name, accounts::administrator, accounts::disabled);

/// The name as it is looked up. Stored accounts depend on it, so this function must never change.
fn key(name: &str) -> String {
    one_line(name).to_lowercase()
}

pub fn insert(conn: &mut Conn, name: &str, password_hash: &str, administrator: bool) -> Result<Account> {
    let row = (
        accounts::name.eq(name),
        accounts::folded_name.eq(key(name)),
        accounts::password_hash.eq(password_hash),
        accounts::administrator.eq(administrator),
        accounts::created_at.eq(now()),
    );
    Ok(diesel::insert_into(accounts::table).values(row).returning(COLUMNS).get_result(conn)?)
}

pub fn get(conn: &mut Conn, id: AccountId) -> Result<Option<Account>> {
    Ok(accounts::table.find(id).select(COLUMNS).first(conn).optional()?)
}

/// Finds an account by name, ignoring case.
pub fn named(conn: &mut Conn, name: &str) -> Result<Option<Account>> {
    Ok(accounts::table.filter(accounts::folded_name.eq(key(name))).select(COLUMNS).first(conn).optional()?)
}

pub fn all(conn: &mut Conn) -> Result<Vec<Account>> {
    let mut all: Vec<Account> = accounts::table.select(COLUMNS).load(conn)?;
    all.sort_by_cached_key(|account| fold(&account.name));
    Ok(all)
}

pub fn has_administrator(conn: &mut Conn) -> Result<bool> {
    let active = accounts::table.filter(accounts::administrator.eq(true)).filter(accounts::disabled.eq(false));
    Ok(active.count().get_result::<i64>(conn)? > 0)
}

pub fn password_hash(conn: &mut Conn, id: AccountId) -> Result<String> {
    Ok(accounts::table.find(id).select(accounts::password_hash).first(conn)?)
}

pub fn set_password_hash(conn: &mut Conn, id: AccountId, hash: &str) -> Result<()> {
    diesel::update(accounts::table.find(id)).set(accounts::password_hash.eq(hash)).execute(conn)?;
    Ok(())
}

pub fn update(conn: &mut Conn, account: &Account) -> Result<()> {
    let flags = (accounts::administrator.eq(account.administrator), accounts::disabled.eq(account.disabled));
    diesel::update(accounts::table.find(account.id)).set(flags).execute(conn)?;
    Ok(())
}
