//! One's own account: signing up, signing in, the password and API tokens.

use std::net::IpAddr;

use serde_json::json;

use super::access::Change;
use super::{Actor, App, Error, Result, chance, passwords};
use crate::store::accounts::{self, Account};
use crate::store::secrets::{self, Kind, Token};
use crate::store::site::{self, SignUp};
use crate::store::{AccountId, Conn, SecretId};
use crate::text::{msg, one_line};

const NAME_LENGTH: usize = 60;

pub struct Credentials<'a> {
    pub name: &'a str,
    pub password: &'a str,
}

/// A way to get an account.
#[derive(Clone, Copy)]
pub enum Door<'a> {
    Open,
    Invitation(&'a str),
    /// The link that makes the first administrator.
    SetUp(&'a str),
    /// A link to a player's place, which the new account then holds.
    Place(&'a str),
    /// A link to a competition's staff, which the new account then joins.
    Staff(&'a str),
}

fn check_door(conn: &mut Conn, door: Door) -> Result<()> {
    let (open, refusal) = match door {
        Door::Place(secret) => (
            site::sign_up(conn)? != SignUp::Closed && secrets::exists(conn, Kind::Place, secret)?,
            msg!("error-sign-up-closed"),
        ),
        Door::Staff(secret) => (
            site::sign_up(conn)? != SignUp::Closed && secrets::exists(conn, Kind::Staff, secret)?,
            msg!("error-sign-up-closed"),
        ),
        Door::Open => (site::sign_up(conn)? == SignUp::Open, msg!("error-sign-up-closed")),
        Door::Invitation(secret) => (
            site::sign_up(conn)? != SignUp::Closed && secrets::exists(conn, Kind::Invitation, secret)?,
            msg!("error-link-spent"),
        ),
        Door::SetUp(secret) => (
            !accounts::has_administrator(conn)? && secrets::exists(conn, Kind::SetUp, secret)?,
            msg!("error-link-spent"),
        ),
    };
    if open { Ok(()) } else { Err(Error::Conflict(refusal)) }
}

pub(super) fn create(change: &mut Change, name: &str, password_hash: &str, administrator: bool) -> Result<Account> {
    let name = one_line(name);
    if name.is_empty() {
        return Err(Error::invalid("username", msg!("error-required")));
    }
    if name.chars().count() > NAME_LENGTH {
        return Err(Error::invalid("username", msg!("error-too-long", most = NAME_LENGTH)));
    }
    if accounts::named(change.conn, &name)?.is_some() {
        return Err(Error::invalid("username", msg!("error-name-taken", name = name)));
    }
    let account = accounts::insert(change.conn, &name, password_hash, administrator)?;
    change.account.get_or_insert(account.id);
    change.log("account-created", (), &account)?;
    Ok(account)
}

/// Signs the account out everywhere.
pub(super) fn set_password(change: &mut Change, account: AccountId, hash: &str) -> Result<()> {
    accounts::set_password_hash(change.conn, account, hash)?;
    secrets::end_those_of(change.conn, account, Kind::Session)?;
    secrets::end_those_of(change.conn, account, Kind::Reset)?;
    change.log("password-changed", (), json!({ "account": account }))
}

pub(super) fn start_session(conn: &mut Conn, account: AccountId) -> Result<String> {
    let session = chance::secret()?;
    secrets::insert(conn, Kind::Session, &session, Some(account), "")?;
    Ok(session)
}

impl App {
    /// The secret of a new link for the first administrator, unless there is one. Earlier links end.
    pub fn set_up_secret(&self) -> Result<Option<String>> {
        self.change_site(&Actor::Operator, |change| {
            secrets::end_all(change.conn, Kind::SetUp)?;
            if accounts::has_administrator(change.conn)? {
                return Ok(None);
            }
            let secret = chance::secret()?;
            secrets::insert(change.conn, Kind::SetUp, &secret, None, "")?;
            Ok(Some(secret))
        })
    }

    pub fn check_door(&self, door: Door) -> Result<()> {
        self.store.read(|conn| check_door(conn, door))
    }

    /// Returns a session for the new account.
    pub fn sign_up(&self, door: Door, credentials: &Credentials) -> Result<String> {
        self.check_door(door)?;
        let hash = passwords::hash(credentials.password)?;
        self.change_site(&Actor::Nobody, |change| {
            check_door(change.conn, door)?;
            let account = create(change, credentials.name, &hash, matches!(door, Door::SetUp(_)))?;
            match door {
                Door::Open => {}
                Door::Staff(secret) => super::staff_links::join(change, &account, secret)?,
                Door::Place(secret) => drop(super::places::claim(change, &account, secret)?),
                Door::Invitation(secret) => secrets::end(change.conn, Kind::Invitation, secret)?,
                Door::SetUp(secret) => secrets::end(change.conn, Kind::SetUp, secret)?,
            }
            start_session(change.conn, account.id)
        })
    }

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
        self.change_site(&Actor::Nobody, |change| match known(change.conn)? {
            Some(now) if Some(&now) == checked.as_ref() => start_session(change.conn, now.0),
            _ => Err(refused()),
        })
    }

    pub fn sign_out(&self, session: &str) -> Result<()> {
        Ok(self.store.write(|conn| secrets::end(conn, Kind::Session, session))?)
    }

    /// Who holds a session or an API token.
    pub fn actor(&self, kind: Kind, secret: &str) -> Result<Actor> {
        Ok(self.store.read(|conn| secrets::holder(conn, kind, secret))?.map_or(Actor::Nobody, Actor::Person))
    }

    /// For commands, which act as whomever they name.
    pub fn actor_named(&self, name: &str) -> Result<Actor> {
        let account = self.store.read(|conn| accounts::named(conn, name))?;
        account.map(Actor::Person).ok_or_else(|| Error::invalid("username", msg!("error-no-such-account", name = name)))
    }

    /// Ends every session of the account, and returns a new one.
    pub fn change_password(&self, actor: &Actor, old: &str, new: &str) -> Result<String> {
        let Account { id, ref name, .. } = *actor.signed_in()?;
        let checked = self.store.read(|conn| accounts::password_hash(conn, id))?;
        let wrong = || Error::invalid("old_password", msg!("error-wrong-password"));
        self.try_password(name, None, || passwords::matches(old, Some(&checked)).then_some(()).ok_or_else(wrong))?;
        let hash = passwords::hash(new)?;
        self.change_site(actor, |change| {
            if accounts::password_hash(change.conn, id)? != checked {
                Err(Error::SignInNeeded)
            } else {
                set_password(change, id, &hash).and_then(|()| start_session(change.conn, id))
            }
        })
    }

    /// The token is returned this once.
    pub fn create_token(&self, actor: &Actor, label: &str) -> Result<String> {
        let (account, token) = (actor.signed_in()?.id, format!("teai_{}", chance::secret()?));
        self.change_site(actor, |change| {
            let id = secrets::insert(change.conn, Kind::ApiToken, &token, Some(account), label)?;
            change.log("token-created", (), json!({ "token": id, "label": label }))
        })?;
        Ok(token)
    }

    pub fn tokens(&self, actor: &Actor) -> Result<Vec<Token>> {
        let account = actor.signed_in()?.id;
        Ok(self.store.read(|conn| secrets::tokens(conn, account))?)
    }

    pub fn revoke_token(&self, actor: &Actor, id: SecretId) -> Result<()> {
        let account = actor.signed_in()?.id;
        self.change_site(actor, |change| {
            let token = secrets::tokens(change.conn, account)?
                .into_iter()
                .find(|token| token.id == id)
                .ok_or(Error::NotFound)?;
            secrets::delete(change.conn, id)?;
            change.log("token-revoked", json!({ "token": id, "label": token.label }), ())
        })
    }
}
