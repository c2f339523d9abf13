//! What an administrator does to accounts and to the site.

use super::{create, passwords, reset};
use crate::app::change::{Diff, SiteNote};
use crate::app::{Actor, App, Credentials, Error, Result, random};
use crate::store::accounts::Account;
use crate::store::secrets::Kind;
use crate::store::site::SignUp;
use crate::store::{AccountId, accounts, secrets, site};
use crate::text::msg;

#[derive(Clone, Copy)]
pub struct AccountChange<'a> {
    pub administrator: bool,
    pub disabled: bool,
    pub new_password: Option<&'a str>,
}

impl App {
    pub fn accounts(&self, actor: &Actor) -> Result<(Vec<Account>, SignUp)> {
        actor.require_administrator()?;
        self.store.read(|conn| Ok((accounts::all(conn)?, site::sign_up(conn)?)))
    }

    pub fn account(&self, actor: &Actor, id: AccountId) -> Result<Account> {
        actor.require_administrator()?;
        self.store.read(|conn| accounts::get(conn, id))?.ok_or(Error::NotFound)
    }

    pub fn add_account(&self, actor: &Actor, credentials: &Credentials, administrator: bool) -> Result<Account> {
        actor.require_administrator()?;
        let hash = passwords::hash(credentials.password)?;
        self.change_site(actor, |tx| create(tx, credentials.name, &hash, administrator))
    }

    pub fn change_account(&self, actor: &Actor, id: AccountId, wanted: AccountChange) -> Result<()> {
        actor.require_administrator()?;
        let hash = wanted.new_password.map(passwords::hash).transpose()?;
        self.change_site(actor, |tx| {
            let before = accounts::get(tx.conn, id)?.ok_or(Error::NotFound)?;
            let after = Account { administrator: wanted.administrator, disabled: wanted.disabled, ..before.clone() };
            accounts::update(tx.conn, &after)?;
            if before.administrator && !accounts::has_administrator(tx.conn)? {
                return Err(Error::Conflict(msg!("error-last-administrator")));
            }
            if after.disabled {
                secrets::end_those_of(tx.conn, id, Kind::Session)?;
            }
            if after != before {
                tx.note(SiteNote::AccountChanged(Diff::new(before, after)))?;
            }
            hash.map_or(Ok(()), |hash| reset(tx, id, &hash))
        })
    }

    pub fn set_sign_up(&self, actor: &Actor, sign_up: SignUp) -> Result<()> {
        actor.require_administrator()?;
        self.change_site(actor, |tx| {
            let before = site::sign_up(tx.conn)?;
            site::set_sign_up(tx.conn, sign_up)?;
            tx.note(SiteNote::SignUp(Diff::new(before, sign_up)))
        })
    }

    /// Creates an invitation, and returns the secret of its link, which can make one account.
    pub fn invite(&self, actor: &Actor) -> Result<String> {
        actor.require_administrator()?;
        self.change_site(actor, |tx| {
            if site::sign_up(tx.conn)? == SignUp::Closed {
                return Err(Error::Conflict(msg!("error-sign-up-closed")));
            }
            let secret = random::secret()?;
            let id = secrets::insert(tx.conn, Kind::Invitation, &secret, None, "")?;
            tx.note(SiteNote::InvitationCreated(id))?;
            Ok(secret)
        })
    }
}
