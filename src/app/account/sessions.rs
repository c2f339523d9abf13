//! Signing in and out, and finding the actor behind a session or a token.

use std::net::IpAddr;

use super::passwords;
use crate::app::{Actor, App, Credentials, Error, Result, random};
use crate::store::secrets::Kind;
use crate::store::{AccountId, Conn, accounts, secrets};
use crate::text::msg;

pub(super) fn start_session(conn: &mut Conn, account: AccountId) -> Result<String> {
    let session = random::secret()?;
    secrets::insert(conn, Kind::Session, &session, Some(account), "")?;
    Ok(session)
}

impl App {
    /// Returns a new session.
    pub fn sign_in(&self, credentials: &Credentials, from: Option<IpAddr>) -> Result<String> {
        self.try_password(credentials.name, from, || self.open_session(credentials))
    }

    fn open_session(&self, credentials: &Credentials) -> Result<String> {
        let known = |conn: &mut Conn| -> Result<_> {
            let account = accounts::named(conn, credentials.name)?.filter(|account| !account.disabled);
            account.map(|account| Ok((account.id, accounts::password_hash(conn, account.id)?))).transpose()
        };
        let refused = || Error::invalid("password", msg!("error-wrong-credentials"));
        let checked = self.store.read(known)?;
        if !passwords::matches(credentials.password, checked.as_ref().map(|(_, hash)| hash.as_str())) {
            return Err(refused());
        }
        // The password may have changed while it was being checked.
        self.change_site(&Actor::Anonymous, |tx| match known(tx.conn)? {
            Some(now) if Some(&now) == checked.as_ref() => start_session(tx.conn, now.0),
            _ => Err(refused()),
        })
    }

    pub fn sign_out(&self, session: &str) -> Result<()> {
        Ok(self.store.write(|conn| secrets::end(conn, Kind::Session, session))?)
    }

    /// The actor who holds a session or an API token.
    pub fn actor(&self, kind: Kind, secret: &str) -> Result<Actor> {
        Ok(self.store.read(|conn| secrets::holder(conn, kind, secret))?.map_or(Actor::Anonymous, Actor::Person))
    }

    /// The actor for an account's name, without a password. It is for the command line only.
    pub fn actor_named(&self, name: &str) -> Result<Actor> {
        let account = self.store.read(|conn| accounts::named(conn, name))?;
        account.map(Actor::Person).ok_or_else(|| Error::invalid("username", msg!("error-no-such-account", name = name)))
    }
}
