//! Slow work queues for a lane before it takes a thread, so that there are always threads for everything else.

use std::sync::Arc;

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

pub struct Lanes([Arc<Semaphore>; 4]);

impl Lanes {
    pub fn new(cores: usize) -> Self {
        // The crowd leaves half of the database's connections to the rest.
        Self([1, 2, 2, cores.min(4)].map(|width| Arc::new(Semaphore::new(width))))
    }

    pub async fn enter(&self, lane: Lane) -> Option<OwnedSemaphorePermit> {
        self.0[lane as usize].clone().acquire_owned().await.ok()
    }
}
