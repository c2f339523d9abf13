//! How often one address may use the public entry form.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A whole hall can be behind one address, so this many may come at once. After that, one each `EVERY`.
const BURST: u32 = 1_000;
const EVERY: Duration = Duration::from_secs(2);

/// For each address, when its allowance will be whole again.
#[derive(Default)]
pub struct Limit(Mutex<HashMap<Option<IpAddr>, Instant>>);

impl Limit {
    pub fn allows(&self, address: Option<IpAddr>, now: Instant) -> bool {
        let mut whole_at = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        whole_at.retain(|_, at| *at > now);
        let own = whole_at.entry(address).or_insert(now);
        let is_allowed = *own - now < EVERY * BURST;
        *own += if is_allowed { EVERY } else { Duration::ZERO };
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hall_enters_at_once_and_a_flood_is_slowed_alone() {
        let (limit, now, hall) = (Limit::default(), Instant::now(), Some(IpAddr::from([192, 0, 2, 1])));
        assert_eq!((0..2_000).filter(|_| limit.allows(hall, now)).count(), 1_000);
        assert!(limit.allows(Some(IpAddr::from([192, 0, 2, 2])), now));
        assert_eq!((0..100).filter(|_| limit.allows(hall, now + 5 * EVERY)).count(), 5);
    }
}
