//! Sessions, API tokens and one-time links. Only a secret's hash is kept.

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;
use sha2::{Digest, Sha256};

use super::accounts::{self, Account};
use super::schema::{self, secrets};
use super::{AccountId, Conn, PlayerId, Result, SecretId, now};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Session,
    ApiToken,
    Invitation,
    /// Makes the first administrator.
    SetUp,
    /// Lets someone claim a player's place.
    Place,
    /// Lets someone join a competition's staff. Its label is the competition's id, the role and any range of tables.
    Staff,
    /// Lets someone choose a new password for its account.
    Reset,
}

impl Kind {
    fn key(self) -> &'static str {
        match self {
            Self::Session => "session",
            Self::ApiToken => "api-token",
            Self::Invitation => "invitation",
            Self::SetUp => "set-up",
            Self::Place => "place",
            Self::Staff => "staff",
            Self::Reset => "reset",
        }
    }

    pub fn lifetime(self) -> Option<TimeDelta> {
        match self {
            Self::Session | Self::Place => Some(TimeDelta::days(30)),
            Self::Invitation | Self::SetUp | Self::Staff => Some(TimeDelta::days(7)),
            Self::Reset => Some(TimeDelta::days(1)),
            Self::ApiToken => None,
        }
    }
}

#[derive(Clone, Debug, Queryable)]
pub struct Token {
    pub id: SecretId,
    pub label: String,
    pub created_at: NaiveDateTime,
}

/// A fast hash is enough: a secret is random, and far too long to guess.
pub(super) fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

#[diesel::dsl::auto_type(no_type_alias)]
fn live(kind: Kind, secret: &str) -> _ {
    let (key, hash, now): (&'static str, String, NaiveDateTime) = (kind.key(), hash(secret), now());
    secrets::hash.eq(hash).and(secrets::kind.eq(key)).and(secrets::expires_at.is_null().or(secrets::expires_at.gt(now)))
}

pub fn insert(conn: &mut Conn, kind: Kind, secret: &str, account: Option<AccountId>, label: &str) -> Result<SecretId> {
    diesel::delete(secrets::table.filter(secrets::expires_at.lt(now()))).execute(conn)?;
    let row = (
        secrets::hash.eq(hash(secret)),
        secrets::kind.eq(kind.key()),
        secrets::account_id.eq(account),
        secrets::label.eq(label),
        secrets::created_at.eq(now()),
        secrets::expires_at.eq(kind.lifetime().map(|lifetime| now() + lifetime)),
    );
    Ok(diesel::insert_into(secrets::table).values(row).returning(secrets::id).get_result(conn)?)
}

/// Ends any earlier link to the same place.
pub fn insert_for_place(conn: &mut Conn, secret: &str, player: PlayerId) -> Result<()> {
    diesel::delete(secrets::table.filter(secrets::player_id.eq(player))).execute(conn)?;
    let id = insert(conn, Kind::Place, secret, None, "")?;
    diesel::update(secrets::table.find(id)).set(secrets::player_id.eq(player)).execute(conn)?;
    Ok(())
}

pub fn place(conn: &mut Conn, secret: &str) -> Result<Option<PlayerId>> {
    Ok(secrets::table.filter(live(Kind::Place, secret)).select(secrets::player_id).first(conn).optional()?.flatten())
}

pub fn label(conn: &mut Conn, kind: Kind, secret: &str) -> Result<Option<String>> {
    Ok(secrets::table.filter(live(kind, secret)).select(secrets::label).first(conn).optional()?)
}

pub fn exists(conn: &mut Conn, kind: Kind, secret: &str) -> Result<bool> {
    Ok(secrets::table.filter(live(kind, secret)).count().get_result::<i64>(conn)? > 0)
}

/// The account that a secret acts for, or that made a link to a staff.
pub fn account(conn: &mut Conn, kind: Kind, secret: &str) -> Result<Option<Account>> {
    let found = secrets::table.inner_join(schema::accounts::table).filter(live(kind, secret));
    Ok(found.select(accounts::COLUMNS).first(conn).optional()?)
}

/// The secret's account, unless that is disabled.
pub fn holder(conn: &mut Conn, kind: Kind, secret: &str) -> Result<Option<Account>> {
    Ok(account(conn, kind, secret)?.filter(|account| !account.disabled))
}

pub fn end(conn: &mut Conn, kind: Kind, secret: &str) -> Result<()> {
    diesel::delete(secrets::table.filter(live(kind, secret))).execute(conn)?;
    Ok(())
}

pub fn end_those_of(conn: &mut Conn, account: AccountId, kind: Kind) -> Result<()> {
    let own = secrets::table.filter(secrets::account_id.eq(account)).filter(secrets::kind.eq(kind.key()));
    diesel::delete(own).execute(conn)?;
    Ok(())
}

pub fn end_all(conn: &mut Conn, kind: Kind) -> Result<()> {
    diesel::delete(secrets::table.filter(secrets::kind.eq(kind.key()))).execute(conn)?;
    Ok(())
}

pub fn tokens(conn: &mut Conn, account: AccountId) -> Result<Vec<Token>> {
    let own = secrets::table.filter(secrets::account_id.eq(account)).filter(secrets::kind.eq(Kind::ApiToken.key()));
    Ok(own.order(secrets::id).select((secrets::id, secrets::label, secrets::created_at)).load(conn)?)
}

pub fn delete(conn: &mut Conn, id: SecretId) -> Result<()> {
    diesel::delete(secrets::table.find(id)).execute(conn)?;
    Ok(())
}
