//! What a process keeps in memory to save work. All of it can be made again from the database.

use std::sync::Arc;

use parking_lot::Mutex;

use super::event::public_stage::PublicStage;
use super::{Placings, Result};
use crate::exchange::rating_list::Index;
use crate::store::announcements::Announcement;
use crate::store::{CompetitionId, StageId};
use crate::tournament::Emblem;

#[derive(Default)]
pub(super) struct Caches {
    /// By the id of the list's row.
    pub rating_lists: Cache<i64, Arc<Index>, 4>,
    pub public_stages: Cache<StageId, PublicStage, 256>,
    /// With the public revision that they were worked out at.
    pub placings: Cache<CompetitionId, (i64, Arc<Placings>), 512>,
    /// With the public revision that they were read at.
    pub emblems: Cache<CompetitionId, (i64, Vec<Emblem>), 256>,
    /// With the revision that they were read at.
    pub announcements: Cache<CompetitionId, (i64, Vec<Announcement>), 256>,
}

type Slot<V> = Arc<Mutex<Option<V>>>;

/// Holds the values of the `CAPACITY` keys that were used last.
pub(super) struct Cache<K, V, const CAPACITY: usize>(Mutex<Vec<(K, Slot<V>)>>);

impl<K, V, const CAPACITY: usize> Default for Cache<K, V, CAPACITY> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, V, const CAPACITY: usize> Cache<K, V, CAPACITY> {
    /// Runs `work` on the key's value, which it may fill or replace. Other callers with this key wait meanwhile, so a
    /// value is computed once however many ask for it together.
    pub fn with<T>(&self, key: K, work: impl FnOnce(&mut Option<V>) -> T) -> T {
        work(&mut self.slot(key).lock())
    }

    fn slot(&self, key: K) -> Slot<V> {
        let mut slots = self.0.lock();
        let slot = match slots.iter().rposition(|(own, _)| *own == key) {
            Some(at) => slots.remove(at).1,
            None => Slot::default(),
        };
        if slots.len() == CAPACITY {
            slots.remove(0);
        }
        slots.push((key, slot.clone()));
        slot
    }
}

impl<K: PartialEq, V: Clone, const CAPACITY: usize> Cache<K, (i64, V), CAPACITY> {
    /// The key's value, worked out again unless it was kept at this revision.
    pub fn at_revision(&self, key: K, revision: i64, work_out: impl FnOnce() -> Result<V>) -> Result<V> {
        self.with(key, |cached| match cached {
            Some((kept_at, value)) if *kept_at == revision => Ok(value.clone()),
            _ => Ok(cached.insert((revision, work_out()?)).1.clone()),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn the_key_that_was_used_longest_ago_is_dropped() {
        let cache = Cache::<char, (), 2>::default();
        let was_cached = |key| cache.with(key, |value| value.replace(()).is_some());
        assert_eq!(['a', 'b', 'a', 'c', 'a', 'b'].map(was_cached), [false, false, true, false, true, false]);
    }

    #[test]
    fn callers_that_come_together_compute_a_value_once() {
        let cache = Cache::<(), usize, 1>::default();
        let computed = AtomicUsize::new(0);
        let compute = || {
            std::thread::yield_now();
            computed.fetch_add(1, Ordering::SeqCst)
        };
        std::thread::scope(|threads| {
            for _ in 0..8 {
                threads.spawn(|| cache.with((), |value| *value.get_or_insert_with(compute)));
            }
        });
        assert_eq!(computed.into_inner(), 1);
    }
}
