//! Keeps up with the editions of the competitions that have listeners or cached pages.
//!
//! One thread asks the database when it hears of a change, and once a second to learn that it is still there.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::Thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::watch::{Receiver, Sender};

use crate::app::App;
use crate::store::competitions::Competition;
use crate::store::watcher::{Edition, Watcher};
use crate::store::{self, CompetitionId};

const PULSE: Duration = Duration::from_millis(25);
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);
const BETWEEN_RETRIES: Duration = Duration::from_millis(250);
/// A database that has said nothing for this long may hold changes that were not heard.
const SILENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Watch {
    channels: Mutex<HashMap<CompetitionId, Sender<Edition>>>,
    thread: OnceLock<Thread>,
    /// How many looks were asked for.
    asked: AtomicU64,
    /// How many of those are done, and when the database last answered.
    answered: Sender<(u64, Option<Instant>)>,
    is_down: AtomicBool,
}

impl Watch {
    /// Its thread ends when it is dropped.
    pub fn start(app: App) -> Arc<Self> {
        let watch = Arc::<Self>::default();
        let (weak, mut watcher) = (Arc::downgrade(&watch), None);
        let thread = std::thread::spawn(move || {
            while let Some(watch) = weak.upgrade() {
                let is_new = watcher.is_none();
                let looked = watcher.take().map_or_else(|| app.watcher(), Ok).and_then(|own| watch.look(own));
                match looked {
                    Ok(own) => {
                        watch.is_down.store(false, Ordering::SeqCst);
                        watcher = Some(own);
                        std::thread::park_timeout(PULSE);
                    }
                    // One connection may have been cut while the database is well.
                    Err(_) if !is_new => {}
                    Err(error) => {
                        if !watch.is_down.swap(true, Ordering::SeqCst) {
                            tracing::error!(%error, "the database does not answer");
                        }
                        watch.close();
                        std::thread::sleep(BETWEEN_RETRIES);
                    }
                }
            }
        });
        watch.thread.get_or_init(|| thread.thread().clone());
        watch
    }

    fn look(&self, mut watcher: Watcher) -> store::Result<Watcher> {
        let (asked, (answered, at)) = (self.asked.load(Ordering::SeqCst), *self.answered.borrow());
        if watcher.has_heard()? || asked > answered || at.is_none_or(|at| at.elapsed() >= BETWEEN_CHECKS) {
            self.channels.lock().retain(|_, channel| channel.receiver_count() > 0);
            let ids: Vec<_> = self.channels.lock().keys().copied().collect();
            watcher.editions(&ids)?.into_iter().for_each(|(id, edition)| drop(self.tell(id, edition)));
            self.answered.send_replace((asked, Some(Instant::now())));
        }
        Ok(watcher)
    }

    fn tell(&self, id: CompetitionId, edition: Edition) -> Receiver<Edition> {
        let mut channels = self.channels.lock();
        let channel = channels.entry(id).or_insert_with(|| Sender::new(edition));
        channel.send_if_modified(|known| std::mem::replace(known, edition.max(*known)) < edition);
        channel.subscribe()
    }

    pub fn follow(&self, competition: &Competition) -> Receiver<Edition> {
        let is_new = !self.channels.lock().contains_key(&competition.id);
        let follower = self.tell(competition.id, competition.into());
        if is_new {
            // It may have changed since it was read, while nobody was listening.
            self.look_again();
        }
        follower
    }

    /// For a change made by this process, which must show at once.
    pub fn look_again(&self) {
        self.asked.fetch_add(1, Ordering::SeqCst);
        self.thread.get().inspect(|thread| thread.unpark());
    }

    /// Waits for the looks that were asked for, and says whether the editions can be believed.
    pub async fn is_current(&self) -> bool {
        let (asked, (answered, at)) = (self.asked.load(Ordering::SeqCst), *self.answered.borrow());
        if answered >= asked {
            return at.is_some_and(|at| at.elapsed() < SILENCE);
        }
        let mut answers = self.answered.subscribe();
        actix_web::rt::time::timeout(SILENCE, answers.wait_for(|done| done.0 >= asked)).await.is_ok()
    }

    pub fn is_down(&self) -> bool {
        self.is_down.load(Ordering::SeqCst)
    }

    /// Ends every live stream, and with them the trust in every cached page.
    pub fn close(&self) {
        self.channels.lock().clear();
    }
}
