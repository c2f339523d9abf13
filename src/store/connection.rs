//! A pool of connections to SQLite or PostgreSQL, and transactions on them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, InstrumentationEvent, SimpleConnection, TransactionManager};
use diesel::prelude::*;
use diesel::r2d2::{self, ManageConnection, Pool, R2D2Connection};
use parking_lot::Mutex;

use super::{Error, Result, auto_backup, migrate};

const POOL_SIZE: u32 = 8;
const POOL_WAIT: Duration = Duration::from_secs(5);

/// `synchronous = FULL` makes a commit survive a power cut, which WAL's usual setting does not.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 30000;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;";

/// A server that was tuned to answer before flushing is overruled for Teai's sessions.
const POSTGRES_SETUP: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';";

#[derive(diesel::MultiConnection)]
pub enum Conn {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Picks the back end by the address. The derived way tries each in turn, which hides
/// PostgreSQL's error and may leave an SQLite file named after a connection string.
pub(super) fn connect(address: &str) -> Result<Conn> {
    let (mut conn, setup) = match address.split_once("://") {
        Some(("postgres" | "postgresql", _)) => (Conn::Postgres(PgConnection::establish(address)?), POSTGRES_SETUP),
        None if !["", ":memory:"].contains(&address) => {
            create_privately(address);
            (Conn::Sqlite(SqliteConnection::establish(address)?), SQLITE_SETUP)
        }
        _ => {
            return Err(ConnectionError::InvalidConnectionUrl("give an SQLite file or a postgres:// URL".into()).into());
        }
    };
    conn.batch_execute(setup)?;
    Ok(conn)
}

/// It will hold password hashes and contact details, and SQLite gives its logs the file's own mode.
/// A file that is there already keeps its mode, and SQLite words any failure.
fn create_privately(path: &str) {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    if !path.starts_with("file:") {
        drop(options.write(true).create_new(true).open(path));
    }
}

static QUERIES: AtomicU64 = AtomicU64::new(0);

/// By this process's pools.
pub fn queries_run() -> u64 {
    QUERIES.load(Ordering::Relaxed)
}

struct Manager(String);

impl ManageConnection for Manager {
    type Connection = Conn;
    type Error = Error;

    fn connect(&self) -> Result<Conn> {
        let mut conn = connect(&self.0)?;
        conn.set_instrumentation(|event: InstrumentationEvent<'_>| {
            if matches!(event, InstrumentationEvent::StartQuery { .. }) {
                QUERIES.fetch_add(1, Ordering::Relaxed);
            }
        });
        Ok(conn)
    }

    fn is_valid(&self, conn: &mut Conn) -> Result<()> {
        Ok(conn.ping()?)
    }

    fn has_broken(&self, conn: &mut Conn) -> bool {
        std::thread::panicking() || conn.is_broken()
    }
}

#[derive(Clone)]
pub struct Store {
    pool: r2d2::Pool<Manager>,
    pub(super) address: Arc<str>,
    /// SQLite has one writer. The others queue here, where they neither sleep nor hold a connection.
    turn: Option<Arc<Mutex<()>>>,
    /// The folder of an SQLite file's automatic backups.
    pub(super) backups: Option<std::path::PathBuf>,
}

impl Store {
    /// Connects, creating an SQLite file if need be, and migrates.
    pub fn open(address: &str) -> Result<Self> {
        let mut conn = connect(address)?;
        let backups = matches!(conn, Conn::Sqlite(_)).then(|| auto_backup::folder(address));
        migrate::run(&mut conn, |conn, version| {
            backups.as_ref().map_or(Ok(()), |folder| auto_backup::before_migration(conn, folder, version))
        })?;
        let pool = Pool::builder().max_size(POOL_SIZE).min_idle(Some(1)).connection_timeout(POOL_WAIT);
        let turn = backups.as_ref().map(|_| Arc::default());
        Ok(Self { pool: pool.build(Manager(address.to_owned()))?, address: address.into(), turn, backups })
    }

    /// Runs queries that all see the same moment.
    pub fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        read_on(&mut *self.pool.get().map_err(Error::from)?, work)
    }

    /// Returns only once the work is durable, and undoes all of it on an error.
    /// The work must first raise a revision, which is what orders writers on PostgreSQL.
    pub fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let _turn = self.turn.as_ref().map(|turn| turn.lock());
        write_on(&mut *self.pool.get().map_err(Error::from)?, work)
    }

    /// Moves SQLite's log into its file, so that a copy of that file alone is whole. It waits for nobody.
    pub fn settle(&self) -> Result<()> {
        match &mut *self.pool.get()? {
            Conn::Sqlite(conn) => Ok(conn.batch_execute("PRAGMA wal_checkpoint(PASSIVE)")?),
            Conn::Postgres(_) => Ok(()),
        }
    }

    /// Clears erased contacts out of the files, where a deleted row would linger.
    pub fn scrub(&self) -> Result<()> {
        match &mut *self.pool.get()? {
            Conn::Sqlite(conn) => conn.batch_execute("PRAGMA wal_checkpoint(TRUNCATE)")?,
            Conn::Postgres(conn) => conn.batch_execute("VACUUM FULL contacts")?,
        }
        self.scrub_backups()
    }
}

pub(super) fn read_on<T, E: From<Error>>(
    conn: &mut Conn,
    work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    transaction(conn, "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work)
}

pub(super) fn write_on<T, E: From<Error>>(
    conn: &mut Conn,
    work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    transaction(conn, "BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED", work)
}

fn transaction<T, E: From<Error>>(
    conn: &mut Conn,
    sqlite: &str,
    postgres: &str,
    work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    type Transactions = <Conn as Connection>::TransactionManager;
    match conn {
        Conn::Sqlite(conn) => AnsiTransactionManager::begin_transaction_sql(conn, sqlite),
        Conn::Postgres(conn) => AnsiTransactionManager::begin_transaction_sql(conn, postgres),
    }
    .map_err(Error::from)?;
    let result = work(conn);
    match result {
        Ok(_) => Transactions::commit_transaction(conn).map_err(Error::from)?,
        // A connection that cannot roll back counts as broken, and the pool drops it.
        Err(_) => drop(Transactions::rollback_transaction(conn)),
    }
    result
}
