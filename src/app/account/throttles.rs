//! Rate limits on password attempts, on the public entry form, on reading photos and on mail to strangers.

use std::net::{IpAddr, Ipv6Addr};

use crate::app::{Actor, App, Error, Result};
use crate::store::Conn;
use crate::store::throttles::{self, Allowance};
use crate::text::{fold, msg};

/// The part of an address that identifies a subscriber: all of an IPv4 address, or the /64 of an IPv6 one.
fn subscriber(address: Option<IpAddr>) -> String {
    match address.map(|address| address.to_canonical()) {
        Some(IpAddr::V6(address)) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
        other => other.map(|address| address.to_string()).unwrap_or_default(),
    }
}

fn take_or_refuse(conn: &mut Conn, allowance: &Allowance) -> Result<()> {
    if throttles::take(conn, allowance)? { Ok(()) } else { Err(Error::Throttled) }
}

/// Counts one attempt at an account's password, and returns the allowances that it used.
fn count_attempt(conn: &mut Conn, name: &str, from: &str) -> Result<[Allowance; 3]> {
    // A guesser at one address runs out long before the account does, so cannot lock out an owner who is elsewhere.
    let per_address_and_name = Allowance { key: format!("both {from} {name}"), burst: 10, seconds: 60 };
    let per_name = Allowance { key: format!("name {name}"), burst: 100, seconds: 20 };
    take_or_refuse(conn, &per_address_and_name)?;
    take_or_refuse(conn, &per_name)?;

    let per_address = Allowance { key: format!("address {from}"), burst: 100, seconds: 6 };
    if throttles::take(conn, &per_address)? {
        return Ok([per_address_and_name, per_name, per_address]);
    }
    // A whole hall can share an address, so an address with many failures is not shut out. Each name gets fewer tries.
    let reserve = Allowance { key: format!("reserve {from} {name}"), burst: 3, seconds: 300 };
    take_or_refuse(conn, &reserve)?;
    Ok([per_address_and_name, per_name, reserve])
}

/// Counts one mail to an address that has not asked for it. Spellings that reach one inbox count together.
pub fn count_mail(conn: &mut Conn, address: &str, from: Option<IpAddr>) -> Result<()> {
    let (user, domain) = address.rsplit_once('@').unwrap_or_default();
    let inbox = fold(&format!(
        "{}@{}",
        user.split('+').next().unwrap_or_default().replace('.', ""),
        domain.trim_end_matches('.')
    ));
    take_or_refuse(conn, &Allowance { key: format!("mail from {}", subscriber(from)), burst: 300, seconds: 30 })?;
    match throttles::take(conn, &Allowance { key: format!("mail to {inbox}"), burst: 3, seconds: 8 * 60 * 60 })? {
        true => Ok(()),
        false => Err(Error::Conflict(msg!("error-mailed-enough"))),
    }
}

impl App {
    /// Counts one use of the entry form. The limit is high because a whole hall can share an address.
    pub fn count_entry(&self, from: Option<IpAddr>) -> Result<()> {
        let allowance = Allowance { key: format!("entry {}", subscriber(from)), burst: 1_000, seconds: 2 };
        self.store.write(|conn| take_or_refuse(conn, &allowance))
    }

    /// Counts one reading of a photo. Players are counted one by one, since a whole hall can share an address.
    pub(in crate::app) fn count_photo(&self, actor: &Actor, from: Option<IpAddr>) -> Result<()> {
        let key = match actor {
            Actor::Person(account) => format!("photo account {}", account.id),
            Actor::PrivateLink(_, player) => format!("photo player {player}"),
            Actor::Anonymous | Actor::Operator => format!("photo address {}", subscriber(from)),
        };
        self.store.write(|conn| take_or_refuse(conn, &Allowance { key, burst: 30, seconds: 10 }))
    }

    /// Each tap on a photo's board judges the position again, and a visitor needs no account to tap.
    pub fn count_tap_on_photo(&self, from: Option<IpAddr>) -> Result<()> {
        let key = format!("photo taps {}", subscriber(from));
        self.store.write(|conn| take_or_refuse(conn, &Allowance { key, burst: 300, seconds: 1 }))
    }

    /// Runs `attempt` unless a limit has been reached. Only a failure counts, whether or not the account exists.
    pub(super) fn try_password<T>(
        &self,
        name: &str,
        from: Option<IpAddr>,
        attempt: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let name = fold(&crate::text::one_line(name));
        let used = self.store.write(|conn| count_attempt(conn, &name, &subscriber(from)))?;
        let done = attempt()?;
        self.store.write(|conn| used.iter().try_for_each(|allowance| throttles::give_back(conn, allowance)))?;
        Ok(done)
    }
}
