//! Making an account, and changing its password.

pub mod admin;
mod passwords;
mod resets;
mod sessions;
pub mod sign_up;
pub(super) mod throttles;
mod tokens;

use std::net::IpAddr;

use sessions::start_session;

use super::transaction::Transaction;
use super::{Actor, App, Error, Result, required_line};
use crate::app::change::SiteNote;
use crate::store::accounts::Account;
use crate::store::secrets::Kind;
use crate::store::{AccountId, accounts, secrets};
use crate::text::msg;

const NAME_LENGTH: usize = 60;

pub struct Credentials<'a> {
    pub name: &'a str,
    pub password: &'a str,
}

pub(super) fn create(tx: &mut Transaction, name: &str, password_hash: &str, administrator: bool) -> Result<Account> {
    let name = required_line("username", name, NAME_LENGTH)?;
    if accounts::named(tx.conn, &name)?.is_some() {
        return Err(Error::invalid("username", msg!("error-name-taken", name = name)));
    }
    let account = accounts::insert(tx.conn, &name, password_hash, administrator)?;
    tx.account.get_or_insert(account.id);
    tx.note(SiteNote::AccountCreated(account.clone()))?;
    Ok(account)
}

/// Sets a password in place of one that was lost or may have leaked, and so also revokes the account's tokens.
pub(super) fn reset(tx: &mut Transaction, account: AccountId, hash: &str) -> Result<()> {
    secrets::end_those_of(tx.conn, account, Kind::ApiToken)?;
    set_password(tx, account, hash)
}

/// Sets the password, and ends the account's sessions and reset links.
fn set_password(tx: &mut Transaction, account: AccountId, hash: &str) -> Result<()> {
    accounts::set_password_hash(tx.conn, account, hash)?;
    secrets::end_those_of(tx.conn, account, Kind::Session)?;
    secrets::end_those_of(tx.conn, account, Kind::Reset)?;
    tx.note(SiteNote::PasswordChanged(account))
}

impl App {
    /// Returns the hash that the password matched.
    pub(super) fn check_own_password(&self, actor: &Actor, password: &str, from: Option<IpAddr>) -> Result<String> {
        let Account { id, ref name, .. } = *actor.signed_in()?;
        let hash = self.store.read(|conn| accounts::password_hash(conn, id))?;
        let wrong = || Error::invalid("old_password", msg!("error-wrong-password"));
        self.try_password(name, from, || passwords::matches(password, Some(&hash)).then_some(()).ok_or_else(wrong))?;
        Ok(hash)
    }

    /// Ends every session of the account, and returns a new one.
    pub fn change_password(&self, actor: &Actor, old: &str, new: &str, from: Option<IpAddr>) -> Result<String> {
        let id = actor.signed_in()?.id;
        let checked = self.check_own_password(actor, old, from)?;
        let hash = passwords::hash(new)?;
        self.change_site(actor, |tx| {
            if accounts::password_hash(tx.conn, id)? != checked {
                Err(Error::SignInNeeded)
            } else {
                set_password(tx, id, &hash).and_then(|()| start_session(tx.conn, id))
            }
        })
    }
}
