//! Slow work waits in a queue before it takes a thread, so that there are always threads for everything else.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Passwords,
    Pairing,
    /// Writing files, and judging life and death.
    Files,
    Photos,
    /// Each is quick, but every phone in a hall needs its own at the same moment.
    PrivatePages,
}

pub struct Queues {
    /// How many jobs of each queue may run at once.
    limits: [usize; 5],
    semaphores: Mutex<[Arc<Semaphore>; 5]>,
}

fn semaphores(limits: [usize; 5]) -> [Arc<Semaphore>; 5] {
    limits.map(|limit| Arc::new(Semaphore::new(limit)))
}

impl Queues {
    pub fn new(cores: usize) -> Self {
        // Private pages leave half of the database's connections to the rest.
        let limits = [1, 2, 2, (cores / 2).clamp(1, 2), (cores + 1).min(4)];
        Self { limits, semaphores: Mutex::new(semaphores(limits)) }
    }

    /// Forgets the jobs that are running, since after an outage they may never end.
    pub fn reset(&self) {
        *self.semaphores.lock() = semaphores(self.limits);
    }

    pub async fn wait_for_turn(&self, queue: Queue) -> Option<OwnedSemaphorePermit> {
        let semaphore = self.semaphores.lock()[queue as usize].clone();
        semaphore.acquire_owned().await.ok()
    }
}
