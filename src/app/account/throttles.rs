//! How often strangers may try a password or use the entry form.

use std::net::{IpAddr, Ipv6Addr};

use crate::app::{App, Error, Result};
use crate::store::throttles::{self, Allowance};
use crate::text::fold;

/// One subscriber has a whole /64 of IPv6.
fn origin(address: Option<IpAddr>) -> String {
    match address.map(|address| address.to_canonical()) {
        Some(IpAddr::V6(own)) => Ipv6Addr::from_bits(own.to_bits() >> 64 << 64).to_string(),
        other => other.map(|own| own.to_string()).unwrap_or_default(),
    }
}

impl App {
    fn take(&self, allowances: &[Allowance]) -> Result<()> {
        self.store.write(|conn| {
            allowances.iter().try_for_each(|own| throttles::take(conn, own)?.then_some(()).ok_or(Error::Throttled))
        })
    }

    /// A whole hall can be behind one address, so many may come at once.
    pub fn count_entry(&self, from: Option<IpAddr>) -> Result<()> {
        self.take(&[Allowance { key: format!("entry {}", origin(from)), burst: 1_000, seconds: 2 }])
    }

    /// Only a failure counts, and it counts alike whether or not the account exists.
    /// A guesser at one address runs out long before the account does, so cannot lock its owner out.
    pub(super) fn try_password<T>(
        &self,
        name: &str,
        from: Option<IpAddr>,
        attempt: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let (name, from) = (fold(&crate::text::one_line(name)), origin(from));
        let allowances = [
            Allowance { key: format!("address {from}"), burst: 100, seconds: 6 },
            Allowance { key: format!("both {from} {name}"), burst: 10, seconds: 60 },
            Allowance { key: format!("name {name}"), burst: 100, seconds: 20 },
        ];
        self.take(&allowances)?;
        let done = attempt()?;
        self.store.write(|conn| allowances.iter().try_for_each(|own| throttles::give_back(conn, own)))?;
        Ok(done)
    }
}
