//! The ways to get an account.

use super::sessions::start_session;
use super::{Credentials, create, passwords};
use crate::app::{Actor, App, Error, Result, random};
use crate::store::secrets::Kind;
use crate::store::site::SignUp;
use crate::store::{Conn, accounts, secrets, site};
use crate::text::msg;

/// What entitles someone to make an account.
#[derive(Clone, Copy)]
pub enum SignUpMethod<'a> {
    Open,
    Invitation(&'a str),
    /// The link that makes the first administrator.
    SetUp(&'a str),
    /// A link to a player's place, which the new account then holds.
    Place(&'a str),
    /// A link to a competition's staff, which the new account then joins.
    Staff(&'a str),
}

fn check_sign_up_method(conn: &mut Conn, method: SignUpMethod) -> Result<()> {
    let sign_up = site::sign_up(conn)?;
    let takes_links = sign_up != SignUp::Closed;
    let (open, refusal) = match method {
        SignUpMethod::Open => (sign_up == SignUp::Open, msg!("error-sign-up-closed")),
        SignUpMethod::Place(secret) => {
            (takes_links && secrets::exists(conn, Kind::Place, secret)?, msg!("error-sign-up-closed"))
        }
        SignUpMethod::Staff(secret) => {
            (takes_links && secrets::exists(conn, Kind::Staff, secret)?, msg!("error-sign-up-closed"))
        }
        SignUpMethod::Invitation(secret) => {
            (takes_links && secrets::exists(conn, Kind::Invitation, secret)?, msg!("error-link-spent"))
        }
        SignUpMethod::SetUp(secret) => (
            !accounts::has_administrator(conn)? && secrets::exists(conn, Kind::SetUp, secret)?,
            msg!("error-link-spent"),
        ),
    };
    if open { Ok(()) } else { Err(Error::Conflict(refusal)) }
}

impl App {
    /// Creates a link that makes the first administrator, and returns its secret. Returns `None` if there is already an
    /// administrator. Links that other nodes made stay valid.
    pub fn set_up_secret(&self) -> Result<Option<String>> {
        self.change_site(&Actor::Operator, |tx| {
            if accounts::has_administrator(tx.conn)? {
                return Ok(None);
            }
            let secret = random::secret()?;
            secrets::insert(tx.conn, Kind::SetUp, &secret, None, "")?;
            Ok(Some(secret))
        })
    }

    pub fn check_sign_up_method(&self, method: SignUpMethod) -> Result<()> {
        self.store.read(|conn| check_sign_up_method(conn, method))
    }

    /// Returns a session for the new account.
    pub fn sign_up(&self, method: SignUpMethod, credentials: &Credentials) -> Result<String> {
        self.check_sign_up_method(method)?;
        let hash = passwords::hash(credentials.password)?;
        self.change_site(&Actor::Anonymous, |tx| {
            check_sign_up_method(tx.conn, method)?;
            let account = create(tx, credentials.name, &hash, matches!(method, SignUpMethod::SetUp(_)))?;
            match method {
                SignUpMethod::Open => {}
                SignUpMethod::Staff(secret) => crate::app::staff::join(tx, &account, secret)?,
                SignUpMethod::Place(secret) => drop(crate::app::places::claim(tx, &account, secret)?),
                SignUpMethod::Invitation(secret) => secrets::end(tx.conn, Kind::Invitation, secret)?,
                SignUpMethod::SetUp(_) => secrets::end_all(tx.conn, Kind::SetUp)?,
            }
            start_session(tx.conn, account.id)
        })
    }
}
