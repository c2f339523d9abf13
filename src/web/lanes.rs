//! Slow work queues for a lane before it takes a thread, so that there are always threads for everything else.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::routes::Verb;

const HASHING: [&str; 9] = [
    "/sign-in",
    "/sign-up",
    "/invitation/",
    "/set-up/",
    "/reset/",
    "/place/",
    "/join/",
    "/account/password",
    "/admin/accounts",
];

pub struct Lanes {
    hashing: Arc<Semaphore>,
    pairing: Arc<Semaphore>,
    files: Arc<Semaphore>,
}

impl Default for Lanes {
    fn default() -> Self {
        let [hashing, pairing, files] = [1, 2, 2].map(|width| Arc::new(Semaphore::new(width)));
        Self { hashing, pairing, files }
    }
}

impl Lanes {
    /// Counting happens as a record arrives, so it shares the lane of files.
    pub async fn enter(&self, verb: Verb, pattern: &str) -> Option<OwnedSemaphorePermit> {
        let lane = match verb {
            Verb::Get if pattern.contains("/files/") => &self.files,
            Verb::Get => return None,
            Verb::Upload(_) | Verb::PostFile(_) | Verb::PutFile(_) => &self.files,
            _ if pattern.ends_with("/recorder/{key}") => &self.files,
            _ if pattern.ends_with("/pairing") => &self.pairing,
            _ if HASHING.iter().any(|start| pattern.starts_with(start)) => &self.hashing,
            _ => return None,
        };
        lane.clone().acquire_owned().await.ok()
    }
}
