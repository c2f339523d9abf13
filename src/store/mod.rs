//! Everything that is stored, and the only place that knows diesel. One body of queries serves both back ends.

pub mod accounts;
pub mod announcements;
mod auto_backup;
pub mod backup;
mod catalogue;
pub mod circuits;
pub mod clocks;
mod codec;
pub mod competitions;
mod connection;
pub mod draws;
pub mod emblems;
pub mod entries;
pub mod games;
mod ids;
pub mod journal;
pub mod judgements;
pub mod ladders;
pub mod links;
pub mod loose_records;
pub mod mailboxes;
mod migrate;
pub mod neighbours;
pub mod outbox;
pub mod own_games;
pub mod pending_games;
pub mod people;
pub mod photos;
pub mod players;
mod pool;
pub mod rating_lists;
pub mod recordings;
pub mod records;
pub mod reports;
pub mod rounds;
pub mod rulings;
mod schema;
pub mod search;
pub mod secrets;
pub mod site;
pub mod site_look;
pub mod slips;
mod sqlite_file;
pub mod staff;
pub mod stages;
pub mod submissions;
pub mod teams;
#[cfg(test)]
mod tests;
pub mod throttles;
mod wal;
pub mod watcher;
pub mod webhooks;
pub mod wishes;

use chrono::{NaiveDateTime, SubsecRound, Utc};
pub use connection::{Conn, Store};
pub use ids::*;
pub use pool::queries_run;
pub use sqlite_file::set_aside_foreign_log;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Connect(#[from] diesel::ConnectionError),
    #[error("the database does not answer: {0}")]
    Unavailable(#[from] diesel::r2d2::PoolError),
    #[error("the database stopped answering, so the request was given up")]
    GivenUp,
    #[error("the database is closed, since Teai is stopping")]
    Closed,
    #[error("{0}")]
    Query(#[from] diesel::result::Error),
    #[error("the database could not be migrated: {0}")]
    Migrate(String),
    #[error("the database was written by a newer Teai, and is left untouched")]
    Newer,
    #[error("the database holds a value that Teai cannot read: {0}")]
    Unreadable(String),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    /// A fault of the backup's file, and never of the database.
    #[error("{0}")]
    Backup(String),
    #[error("the database holds nothing of Teai's")]
    Empty,
    #[error("the database is damaged. Add --overwrite to replace it. The damaged file is then kept beside it")]
    Damaged,
    #[error("the database cannot be replaced. Stop every server that uses it, and check that you may write it: {0}")]
    InUse(std::io::Error),
    #[error("the database holds data already. Add --overwrite to replace all of it")]
    Occupied,
}

impl Error {
    fn message_contains(&self, words: &[&str]) -> bool {
        let is_of_a_query = matches!(self, Self::Query(_) | Self::Migrate(_));
        is_of_a_query && words.iter().any(|words| self.to_string().contains(words))
    }

    /// diesel has no error kind for most lost connections, so the message's text is checked.
    pub fn is_unavailable(&self) -> bool {
        let endings = ["terminating connection", "closed the connection", "no connection to the server", "from server"];
        matches!(self, Self::Unavailable(_) | Self::Connect(_) | Self::GivenUp | Self::Closed)
            || self.message_contains(&endings)
    }

    pub fn is_disk_failure(&self) -> bool {
        self.message_contains(&["disk is full", "disk I/O error", "No space left"])
    }

    /// Whether SQLite found its file to be corrupt, or no database at all.
    pub fn is_corruption(&self) -> bool {
        self.message_contains(&[
            "image is malformed",
            "malformed database schema",
            "is not a database",
            "unsupported file format",
        ])
    }

    pub fn is_duplicate(&self) -> bool {
        use diesel::result::DatabaseErrorKind::UniqueViolation;
        use diesel::result::Error::DatabaseError;
        matches!(self, Self::Query(DatabaseError(UniqueViolation, _)))
    }
}

/// Runs a query with `IN` on a part of `keys` at a time, since a statement takes only so many values.
fn in_batches<K, T>(keys: &[K], query: impl FnMut(&[K]) -> diesel::QueryResult<Vec<T>>) -> Result<Vec<T>> {
    let batches = keys.chunks(1_000).map(query).collect::<diesel::QueryResult<Vec<_>>>()?;
    Ok(batches.into_iter().flatten().collect())
}

/// A moment as part of a file's name, such as `2026-05-01T093000Z`.
fn file_timestamp(time: NaiveDateTime) -> String {
    time.and_utc().to_rfc3339().replace("+00:00", "Z").replace(':', "")
}

/// The time in UTC, to the second, which both back ends store alike.
pub fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(0)
}

/// Milliseconds since 1970.
pub fn now_in_milliseconds() -> i64 {
    Utc::now().timestamp_millis()
}
