//! Where cached pages are kept, within a limit of memory.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::copy::PageCopy;

const MOST_BYTES: usize = 64 << 20;
/// What a slot is taken to cost beyond its key and its page.
const SLOT_BYTES: usize = 1 << 10;

/// One address, in one language.
#[derive(Default)]
pub struct Slot {
    copy: Mutex<Option<Arc<PageCopy>>>,
    /// Held by whoever renders the next copy.
    pub rendering: Arc<tokio::sync::Mutex<()>>,
}

impl Slot {
    pub fn copy(&self) -> Option<Arc<PageCopy>> {
        self.copy.lock().clone().filter(|copy| copy.may_be_shown())
    }

    pub fn keep(&self, copy: Option<Arc<PageCopy>>) {
        *self.copy.lock() = copy;
    }
}

#[derive(Default)]
pub struct Cache(Mutex<Slots>);

#[derive(Default)]
struct Slots {
    by_key: HashMap<String, Arc<Slot>>,
    /// An overestimate, since replaced copies are not subtracted.
    bytes: usize,
}

impl Cache {
    pub fn clear(&self) {
        *self.0.lock() = Slots::default();
    }

    pub fn find(&self, key: &str) -> Option<Arc<Slot>> {
        self.0.lock().by_key.get(key).cloned()
    }

    pub fn find_or_add(&self, key: String) -> Arc<Slot> {
        self.find(&key).unwrap_or_else(|| {
            self.count(key.len() + SLOT_BYTES);
            self.0.lock().by_key.entry(key).or_default().clone()
        })
    }

    /// Notes added bytes. Past the limit, only the latest copies stay, up to half of it.
    pub fn count(&self, added: usize) {
        let Slots { by_key, bytes } = &mut *self.0.lock();
        *bytes += added;
        if *bytes <= MOST_BYTES {
            return;
        }
        let mut filled: Vec<_> = by_key.drain().filter_map(|(key, slot)| Some((slot.copy()?, key, slot))).collect();
        filled.sort_by_key(|(copy, ..)| Reverse(copy.ended));
        *bytes = 0;
        for (copy, key, slot) in filled {
            if *bytes < MOST_BYTES / 2 {
                *bytes += copy.size() + key.len() + SLOT_BYTES;
                by_key.insert(key, slot);
            }
        }
    }
}
