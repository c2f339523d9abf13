//! Slow work queues for a lane before it takes a thread, so that there are always threads for everything else.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Hashing,
    Pairing,
    /// Counting happens as a record arrives, so it is done here too.
    Files,
    /// Pages that are quick, but that every phone in a hall fetches at once, each its own.
    Crowd,
}

pub struct Lanes {
    widths: [usize; 4],
    places: Mutex<[Arc<Semaphore>; 4]>,
}

fn empty(widths: [usize; 4]) -> [Arc<Semaphore>; 4] {
    widths.map(|width| Arc::new(Semaphore::new(width)))
}

impl Lanes {
    pub fn new(cores: usize) -> Self {
        // The crowd leaves half of the database's connections to the rest.
        let widths = [1, 2, 2, cores.min(4)];
        Self { widths, places: Mutex::new(empty(widths)) }
    }

    /// Work that is in a lane now no longer counts.
    pub fn renew(&self) {
        *self.places.lock() = empty(self.widths);
    }

    pub async fn enter(&self, lane: Lane) -> Option<OwnedSemaphorePermit> {
        let places = self.places.lock()[lane as usize].clone();
        places.acquire_owned().await.ok()
    }
}
