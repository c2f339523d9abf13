//! Password reset links.

use super::sessions::start_session;
use super::{passwords, reset};
use crate::app::change::SiteNote;
use crate::app::{Actor, App, Error, Result, random};
use crate::store::accounts::Account;
use crate::store::secrets::Kind;
use crate::store::{AccountId, Conn, accounts, secrets};
use crate::text::msg;

fn holder(conn: &mut Conn, secret: &str) -> Result<Account> {
    secrets::holder(conn, Kind::Reset, secret)?.ok_or_else(|| Error::Conflict(msg!("error-link-spent")))
}

impl App {
    /// Creates a reset link, and returns its secret. Any earlier link for the account stops working.
    pub fn offer_reset(&self, actor: &Actor, id: AccountId) -> Result<String> {
        actor.require_administrator()?;
        let secret = random::secret()?;
        self.change_site(actor, |tx| {
            accounts::get(tx.conn, id)?.ok_or(Error::NotFound)?;
            secrets::end_those_of(tx.conn, id, Kind::Reset)?;
            secrets::insert(tx.conn, Kind::Reset, &secret, Some(id), "")?;
            tx.note(SiteNote::ResetOffered(id))
        })?;
        Ok(secret)
    }

    pub fn account_to_reset(&self, secret: &str) -> Result<Account> {
        self.store.read(|conn| holder(conn, secret))
    }

    /// Ends the account's sessions and tokens, and returns a new session.
    pub fn reset_password(&self, secret: &str, password: &str) -> Result<String> {
        let hash = passwords::hash(password)?;
        self.change_site(&Actor::Anonymous, |tx| {
            let id = holder(tx.conn, secret)?.id;
            reset(tx, id, &hash)?;
            start_session(tx.conn, id)
        })
    }
}
