//! A process's connections to its database. They can all be replaced after an outage, and all be closed at the end.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use diesel::connection::{InstrumentationEvent, SimpleConnection};
use diesel::prelude::*;
use diesel::r2d2::{self, ManageConnection, PooledConnection, R2D2Connection};
use parking_lot::{Mutex, RwLock};

use super::connection::{connect, is_postgres};
use super::{Conn, Error, Result};

const SIZE: u32 = 8;
/// Short enough for a request to be refused within 5 seconds.
const WAIT_FOR_A_CONNECTION: Duration = Duration::from_secs(4);
const WAIT_TO_CLOSE: Duration = Duration::from_secs(20);

static QUERIES: AtomicU64 = AtomicU64::new(0);

/// How many queries this process's pools have run.
pub fn queries_run() -> u64 {
    QUERIES.load(Ordering::Relaxed)
}

/// A connection that `Pool::close` waits for.
pub(super) struct Tracked {
    pub conn: Conn,
    /// Fields drop in order, so this goes once the connection is closed.
    _live_count: Arc<()>,
}

#[derive(Clone)]
struct Manager {
    address: Arc<str>,
    /// Its reference count is the number of managers and connections that exist.
    live_count: Arc<()>,
    /// When each ping that is not yet answered was sent.
    pings: Arc<Mutex<Vec<Instant>>>,
}

impl Manager {
    fn connect_uncounted(&self) -> Result<Tracked> {
        Ok(Tracked { conn: connect(&self.address)?, _live_count: self.live_count.clone() })
    }
}

impl ManageConnection for Manager {
    type Connection = Tracked;
    type Error = Error;

    fn connect(&self) -> Result<Tracked> {
        let mut tracked = self.connect_uncounted()?;
        tracked.conn.set_instrumentation(|event: InstrumentationEvent<'_>| {
            if matches!(event, InstrumentationEvent::StartQuery { .. }) {
                QUERIES.fetch_add(1, Ordering::Relaxed);
            }
        });
        Ok(tracked)
    }

    fn is_valid(&self, tracked: &mut Tracked) -> Result<()> {
        // An SQLite connection cannot be cut.
        if matches!(tracked.conn, Conn::Sqlite(_)) {
            return Ok(());
        }
        let sent = Instant::now();
        self.pings.lock().push(sent);
        let answer = tracked.conn.ping();
        let mut pings = self.pings.lock();
        if let Some(at) = pings.iter().position(|&own| own == sent) {
            pings.swap_remove(at);
        }
        Ok(answer?)
    }

    fn has_broken(&self, tracked: &mut Tracked) -> bool {
        std::thread::panicking() || tracked.conn.is_broken()
    }
}

struct Open {
    connections: r2d2::Pool<Manager>,
    manager: Manager,
}

impl Open {
    fn new(address: Arc<str>, live_count: Arc<()>) -> Self {
        let manager = Manager { address, live_count, pings: Arc::default() };
        let builder = r2d2::Pool::builder().max_size(SIZE).min_idle(Some(1)).connection_timeout(WAIT_FOR_A_CONNECTION);
        Self { connections: builder.build_unchecked(manager.clone()), manager }
    }
}

/// `None` once it is closed. Dropping it closes it.
pub(super) struct Pool(RwLock<Option<Open>>);

impl Pool {
    pub fn new(address: &str) -> Self {
        Self(RwLock::new(Some(Open::new(address.into(), Arc::default()))))
    }

    fn with<T>(&self, take: impl FnOnce(&Open) -> T) -> Result<T> {
        self.0.read().as_ref().map(take).ok_or(Error::Closed)
    }

    pub fn get(&self) -> Result<PooledConnection<impl ManageConnection<Connection = Tracked> + use<>>> {
        Ok(self.with(|open| open.connections.clone())?.get()?)
    }

    /// A connection outside the pool, which the caller keeps.
    pub fn connect_apart(&self) -> Result<Tracked> {
        self.with(|open| open.manager.clone())?.connect_uncounted()
    }

    /// How long the oldest ping has been waiting for its answer. Each use of PostgreSQL begins with one.
    pub fn longest_silence(&self) -> Duration {
        let oldest = self.with(|open| open.manager.pings.lock().iter().min().copied());
        oldest.ok().flatten().map_or(Duration::ZERO, |sent| sent.elapsed())
    }

    /// Starts again with no connections. A query cannot be interrupted, so those that hang are left to their threads.
    pub fn renew(&self) {
        if let Some(open) = &mut *self.0.write() {
            *open = Open::new(open.manager.address.clone(), open.manager.live_count.clone());
        }
    }

    /// Refuses further work, and waits for SQLite's connections in use. The last connection of all processes to close
    /// moves the log into the file, and deletes it.
    pub fn close(&self) -> Result<()> {
        let Some(Open { connections, manager }) = self.0.write().take() else { return Ok(()) };
        drop(connections);
        if is_postgres(&manager.address) || !std::path::Path::new(&*manager.address).exists() {
            return Ok(());
        }
        let started = Instant::now();
        while Arc::strong_count(&manager.live_count) > 1 && started.elapsed() < WAIT_TO_CLOSE {
            std::thread::sleep(Duration::from_millis(1));
        }
        // Two connections that close together may each leave the checkpoint to the other. Unlike a close, this also
        // reports a failure.
        Ok(connect(&manager.address)?.batch_execute("PRAGMA wal_checkpoint(PASSIVE)")?)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.close().unwrap_or_else(|error| tracing::warn!(%error, "the database's log is left beside it"));
    }
}
