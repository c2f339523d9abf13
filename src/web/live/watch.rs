//! Keeps up with the revisions of the competitions that have listeners or cached pages, and with the site's look.
//!
//! One thread asks the database when it hears of a change, and once a second to learn that it is still there.
//! A query to a silent PostgreSQL never returns, so a second thread notices when the first has stopped, and replaces it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::Thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::watch::{Receiver, Sender};

use crate::app::{Competition, CompetitionId, Result, Revisions, SiteLook, Watcher};
use crate::web::State;
use crate::web::middleware::cache::Cache;

const PULSE: Duration = Duration::from_millis(25);
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);
const BETWEEN_RETRIES: Duration = Duration::from_millis(250);
/// A database that has said nothing for this long may hold changes that were not heard.
const SILENCE: Duration = Duration::from_secs(3);
/// An outage is noticed within `BETWEEN_CHECKS`, `SILENCE` and one of these, which must stay under 5 seconds.
const TICK: Duration = Duration::from_millis(125);
/// For connecting again during an outage, which may try several hosts in turn.
const PATIENCE_IN_AN_OUTAGE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Watch {
    channels: Mutex<HashMap<CompetitionId, Sender<Revisions>>>,
    /// The thread that follows the database now. One that was replaced ends as soon as it can.
    thread: Mutex<Option<Thread>>,
    /// Rises whenever that thread comes back from the database, with or without an answer.
    steps: AtomicU64,
    is_stopped: AtomicBool,
    /// How many looks were asked for.
    asked: AtomicU64,
    /// How many of those are done, and when the database last answered.
    answered: Sender<(u64, Option<Instant>)>,
    /// Every page shows it, even while the database is away.
    site_look: Sender<Arc<SiteLook>>,
    is_down: AtomicBool,
    /// Changes as each outage begins.
    outages: Sender<()>,
}

/// The threads run until `Watch::stop`.
pub fn start_watching(state: Arc<State>) {
    start_following(&state);
    if state.app.longest_silence().is_some() {
        std::thread::spawn(move || notice_silence(&state));
    }
}

fn start_following(state: &Arc<State>) {
    // Locked first, so that the new thread finds itself there.
    let (mut thread, own) = (state.watch.thread.lock(), state.clone());
    *thread = Some(std::thread::spawn(move || follow_database(&own)).thread().clone());
}

fn follow_database(state: &State) {
    let (watch, mut watcher) = (&state.watch, None);
    loop {
        let is_new = watcher.is_none();
        let looked = watcher
            .take()
            .map_or_else(|| Ok(state.app.watcher()?), Ok)
            .and_then(|watcher| watch.look(watcher, &state.cache));
        let is_replaced = watch.thread.lock().as_ref().is_none_or(|own| own.id() != std::thread::current().id());
        if is_replaced || watch.is_stopped.load(Ordering::SeqCst) {
            return;
        }
        watch.steps.fetch_add(1, Ordering::SeqCst);
        match looked {
            Ok(own) => {
                end_outage(state);
                watcher = Some(own);
                std::thread::park_timeout(PULSE);
            }
            // One connection may have been cut while the database is well.
            Err(_) if !is_new => {}
            Err(error) => {
                begin_outage(state, &error);
                std::thread::sleep(BETWEEN_RETRIES);
            }
        }
    }
}

fn notice_silence(state: &Arc<State>) {
    // Counted in ticks, so that a pause of this whole process is not taken for the database's.
    let (watch, mut seen, mut silence) = (&state.watch, 0, Duration::ZERO);
    while !watch.is_stopped.load(Ordering::SeqCst) {
        std::thread::sleep(TICK);
        let steps = watch.steps.load(Ordering::SeqCst);
        silence = if steps == seen { silence + TICK } else { Duration::ZERO };
        seen = steps;
        let is_stuck = match watch.is_down() {
            true => silence >= PATIENCE_IN_AN_OUTAGE,
            false => silence >= SILENCE || state.app.longest_silence() >= Some(SILENCE),
        };
        if is_stuck {
            begin_outage(state, &"it has gone silent");
            start_following(state);
            silence = Duration::ZERO;
        }
    }
}

fn begin_outage(state: &State, error: &dyn std::fmt::Display) {
    if !state.watch.is_down.swap(true, Ordering::SeqCst) {
        tracing::error!(%error, "the database does not answer");
        state.app.begin_outage();
        state.watch.outages.send_replace(());
    }
    state.watch.close();
}

/// Work that hangs may hold connections, places in queues and turns at rendering for ever, so all of those are made anew.
fn end_outage(state: &State) {
    if state.watch.is_down() {
        state.app.end_outage();
        state.queues.reset();
        state.cache.clear();
        state.watch.is_down.store(false, Ordering::SeqCst);
        tracing::info!("the database answers again");
    }
}

impl Watch {
    /// Asks the database if it may have changed, or has not been heard from lately.
    fn look(&self, mut watcher: Watcher, pages: &Cache) -> Result<Watcher> {
        let asked = self.asked.load(Ordering::SeqCst);
        let (answered, answered_at) = *self.answered.borrow();
        if watcher.may_have_changed()?
            || asked > answered
            || answered_at.is_none_or(|at| at.elapsed() >= BETWEEN_CHECKS)
        {
            self.channels.lock().retain(|_, channel| channel.receiver_count() > 0);
            let ids: Vec<_> = self.channels.lock().keys().copied().collect();
            for (id, revisions) in watcher.revisions(&ids)? {
                if let Some(channel) = self.channels.lock().get(&id) {
                    // They may also have fallen, if a backup was restored.
                    channel.send_if_modified(|known| std::mem::replace(known, revisions) != revisions);
                }
            }
            let site_look = Arc::new(watcher.site_look()?);
            if self.site_look.send_replace(site_look.clone()) != site_look {
                pages.clear();
            }
            self.answered.send_replace((asked, Some(Instant::now())));
        }
        Ok(watcher)
    }

    /// A competition's revisions, from now on. The channel closes at an outage or a shutdown.
    pub fn follow(&self, competition: &Competition) -> Receiver<Revisions> {
        let mut channels = self.channels.lock();
        let known = channels.get(&competition.id).map(|channel| *channel.borrow());
        let receiver = channels.entry(competition.id).or_insert_with(|| Sender::new(competition.into())).subscribe();
        drop(channels);
        // Either the channel or the competition that was just read is out of date, or may be.
        if known != Some(competition.into()) {
            self.look_again();
        }
        receiver
    }

    /// For a change made by this process, which must show at once.
    pub fn look_again(&self) {
        self.asked.fetch_add(1, Ordering::SeqCst);
        self.thread.lock().as_ref().inspect(|thread| thread.unpark());
    }

    /// Waits for the looks that were asked for, and says whether the revisions can be believed.
    pub async fn is_current(&self) -> bool {
        let (asked, (answered, at)) = (self.asked.load(Ordering::SeqCst), *self.answered.borrow());
        if answered >= asked {
            return at.is_some_and(|at| at.elapsed() < SILENCE);
        }
        let mut answers = self.answered.subscribe();
        actix_web::rt::time::timeout(SILENCE, answers.wait_for(|done| done.0 >= asked)).await.is_ok()
    }

    pub fn site_look(&self) -> Arc<SiteLook> {
        self.site_look.borrow().clone()
    }

    pub fn is_down(&self) -> bool {
        self.is_down.load(Ordering::SeqCst)
    }

    /// It changes when the next outage begins.
    pub fn outages(&self) -> Receiver<()> {
        self.outages.subscribe()
    }

    /// Ends the threads, and with them their connection.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::SeqCst);
        self.look_again();
    }

    /// Ends every live stream, and with them the trust in every cached page.
    pub fn close(&self) {
        self.channels.lock().clear();
    }
}
