//! Connecting to SQLite or PostgreSQL, and transactions on either.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::prelude::*;
use parking_lot::Mutex;

use super::pool::Pool;
use super::{Error, Result, auto_backup, migrate, sqlite_file, wal};

/// `synchronous = FULL` makes a commit survive a power cut, which WAL's usual setting does not.
/// On macOS that also takes `fullfsync`, since a plain `fsync` there leaves the data in the drive's cache.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 30000;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;";

/// A server that was tuned to answer before flushing is overruled for Teai's sessions.
/// A node that is cut off in the middle of a write holds up the others for a minute at most.
const POSTGRES_SETUP: &str = "
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    SELECT set_config('idle_in_transaction_session_timeout', '60s', false)
        WHERE current_setting('idle_in_transaction_session_timeout') = '0';";

/// By itself libpq waits for ever for a server that says nothing, and for hours for a machine that is gone.
const KEEPALIVES: &str = "keepalives_idle=10&keepalives_interval=5&keepalives_count=3&tcp_user_timeout=25000";
const CONNECT_TIMEOUT: &str = "connect_timeout=4";

#[derive(diesel::MultiConnection)]
pub enum Conn {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Runs a query on the back end's own connection. `Conn` builds a query's SQL several times on each run, which costs
/// more than a lookup by key does. This builds it once a connection, but compiles it twice, so keep it for the busiest
/// queries.
macro_rules! on_back_end {
    ($conn:ident => $query:expr) => {
        match $conn {
            $crate::store::Conn::Postgres($conn) => $query,
            $crate::store::Conn::Sqlite($conn) => $query,
        }
    };
}
pub(super) use on_back_end;

pub(super) fn is_postgres(address: &str) -> bool {
    matches!(address.split_once("://"), Some(("postgres" | "postgresql", _)))
}

/// Puts `defaults` before the URL's own parameters, since libpq takes the last of each name.
fn with_defaults(url: &str, defaults: &str) -> String {
    let after_scheme = url.find("://").map_or(0, |at| at + "://".len());
    // A password may hold a question mark.
    let user = url[after_scheme..].split('/').next().and_then(|authority| authority.find('@'));
    let (start, rest) = url.split_at(after_scheme + user.unwrap_or(0));
    match rest.split_once('?') {
        Some((place, own)) => format!("{start}{place}?{defaults}&{own}"),
        None => format!("{url}?{defaults}"),
    }
}

fn connect_to_postgres(url: &str) -> ConnectionResult<PgConnection> {
    let url = with_defaults(url, KEEPALIVES);
    let has_own_timeout = std::env::var_os("PGCONNECT_TIMEOUT").is_some();
    PgConnection::establish(&if has_own_timeout { url } else { with_defaults(&url, CONNECT_TIMEOUT) })
}

/// Picks the back end by the address. The derived way tries each in turn, which hides
/// PostgreSQL's error and may leave an SQLite file named after a connection string.
pub(super) fn connect(address: &str) -> Result<Conn> {
    let (mut conn, setup) = match address.split_once("://") {
        Some(_) if is_postgres(address) => (Conn::Postgres(connect_to_postgres(address)?), POSTGRES_SETUP),
        None if !["", ":memory:"].contains(&address) => {
            // SQLite gives its logs the file's own mode. A file that is there keeps its mode, and SQLite words any
            // failure.
            if !address.starts_with("file:") {
                drop(sqlite_file::create_privately(address.as_ref()));
            }
            (Conn::Sqlite(SqliteConnection::establish(address)?), SQLITE_SETUP)
        }
        _ => {
            return Err(ConnectionError::InvalidConnectionUrl("give an SQLite file or a postgres:// URL".into()).into());
        }
    };
    conn.batch_execute(setup)?;
    Ok(conn)
}

/// Dropping the last clone closes it.
#[derive(Clone)]
pub struct Store {
    pub(super) pool: Arc<Pool>,
    /// How many outages have begun.
    outages: Arc<AtomicU64>,
    /// If it is set, this clone works only while `outages` is still this.
    outages_seen: Option<u64>,
    /// SQLite has one writer. The others queue here, where they neither sleep nor hold a connection.
    write_lock: Option<Arc<Mutex<()>>>,
    /// The folder of an SQLite file's automatic backups.
    pub(super) backups: Option<Arc<auto_backup::Folder>>,
}

impl Store {
    /// Connects, creating an SQLite file if need be, and migrates.
    pub fn open(address: &str) -> Result<Self> {
        let mut conn = connect(address)?;
        let backups = matches!(conn, Conn::Sqlite(_)).then(|| Arc::new(auto_backup::Folder::beside(address)));
        migrate::run(&mut conn, |conn, version| {
            backups.as_ref().map_or(Ok(()), |folder| folder.before_migration(conn, version))
        })?;
        let write_lock = backups.as_ref().map(|_| Arc::default());
        Ok(Self {
            pool: Arc::new(Pool::new(address)),
            outages: Arc::default(),
            outages_seen: None,
            write_lock,
            backups,
        })
    }

    /// Closes the database for every clone. Unless another process has it open, an SQLite file then has no log beside
    /// it.
    pub fn close(&self) -> Result<()> {
        self.pool.close()
    }

    /// Stamps an SQLite file, so that a later log is never replayed into an earlier copy of it.
    pub fn mark_start(&self) -> Result<()> {
        self.write(|conn| match conn {
            Conn::Sqlite(conn) => wal::stamp(conn),
            Conn::Postgres(_) => Ok(()),
        })?;
        self.checkpoint()
    }

    /// A clone that starts and commits nothing after the next outage begins.
    pub fn until_outage(self) -> Self {
        Self { outages_seen: Some(self.outages.load(Ordering::SeqCst)), ..self }
    }

    pub fn begin_outage(&self) {
        self.outages.fetch_add(1, Ordering::SeqCst);
    }

    pub fn end_outage(&self) {
        self.pool.renew();
    }

    /// How long the oldest ping has waited for its answer. `None` for SQLite.
    pub fn longest_silence(&self) -> Option<Duration> {
        self.write_lock.is_none().then(|| self.pool.longest_silence())
    }

    fn check_not_given_up(&self) -> Result<()> {
        let is_given_up = self.outages_seen.is_some_and(|seen| seen != self.outages.load(Ordering::SeqCst));
        if is_given_up { Err(Error::GivenUp) } else { Ok(()) }
    }

    /// Runs queries that all see the same moment.
    pub fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.check_not_given_up()?;
        read_on(&mut self.pool.get()?.conn, work)
    }

    /// Returns only once the work is durable, and undoes all of it on an error.
    /// The work must first raise a revision, which is what orders writers on PostgreSQL.
    pub fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let _write_lock = self.write_lock.as_ref().map(|write_lock| write_lock.lock());
        self.check_not_given_up()?;
        write_on(&mut self.pool.get()?.conn, |conn| {
            let done = work(conn)?;
            self.check_not_given_up()?;
            Ok(done)
        })
    }

    /// Checkpoints SQLite's log into its file, so that a copy of that file alone is complete. It does not wait for
    /// other connections.
    pub fn checkpoint(&self) -> Result<()> {
        match &mut self.pool.get()?.conn {
            Conn::Sqlite(conn) => Ok(conn.batch_execute("PRAGMA wal_checkpoint(PASSIVE)")?),
            Conn::Postgres(_) => Ok(()),
        }
    }

    /// Clears erased contacts, addresses and pictures out of the files, where a deleted row would linger.
    pub fn scrub(&self) -> Result<()> {
        match &mut self.pool.get()?.conn {
            Conn::Sqlite(conn) => conn.batch_execute("PRAGMA wal_checkpoint(TRUNCATE)")?,
            Conn::Postgres(conn) => {
                conn.batch_execute("VACUUM FULL contacts")?;
                // Rewriting every picture of the site would hold up the games that have one, and every address
                // each round that is published.
                conn.batch_execute("VACUUM pictures, mailboxes")?;
            }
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
    transaction(conn, "BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED", |conn| {
        let Conn::Sqlite(sqlite) = conn else { return work(conn) };
        let before = wal::changed_rows(sqlite)?;
        let done = work(conn)?;
        if let Conn::Sqlite(sqlite) = conn
            && wal::changed_rows(sqlite)? != before
        {
            wal::stamp(sqlite)?;
        }
        Ok(done)
    })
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

#[cfg(test)]
mod tests {
    use diesel::sql_types::Integer;

    use super::*;
    use crate::store::site;

    fn new_store() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Store::open(folder.path().join("teai.db").to_str().unwrap()).unwrap(), folder)
    }

    #[test]
    fn a_urls_own_parameters_come_after_the_defaults() {
        for (url, expected) in [
            ("postgres://", "postgres://?a=1"),
            ("postgres://db/teai", "postgres://db/teai?a=1"),
            ("postgres://me:why?@db/teai", "postgres://me:why?@db/teai?a=1"),
            ("postgres://me:why?@db/teai?a=2", "postgres://me:why?@db/teai?a=1&a=2"),
            ("postgres:///teai?user=me@home", "postgres:///teai?a=1&user=me@home"),
        ] {
            assert_eq!(with_defaults(url, "a=1"), expected);
        }
    }

    #[test]
    fn sqlite_is_asked_to_flush_the_drives_own_cache() {
        let (store, _folder) = new_store();
        let asked = store.read(|conn| Result::Ok(diesel::dsl::sql::<Integer>("PRAGMA fullfsync").get_result(conn)?));
        assert_eq!(asked.ok(), Some(1));
    }

    #[test]
    fn a_write_that_an_outage_overtakes_is_not_saved() {
        let (store, _folder) = new_store();
        let overtaken = store.clone().until_outage();
        let refused = overtaken.write(|conn| site::raise_revision(conn).inspect(|_| store.begin_outage()));
        store.end_outage();
        assert!(refused.unwrap_err().is_unavailable() && overtaken.write(site::raise_revision).is_err());
        assert_eq!(store.until_outage().write(site::raise_revision).unwrap(), 1);
    }

    #[test]
    fn closing_leaves_only_the_file_while_other_clones_live() {
        let (store, folder) = new_store();
        let other = store.clone();
        other.write(site::raise_revision).unwrap();
        store.close().unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        assert!(other.read(site::sign_up).unwrap_err().is_unavailable());
    }
}
