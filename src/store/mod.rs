//! Everything that is stored, and the only place that knows diesel. One body of queries serves both back ends.

pub mod accounts;
pub mod announcements;
mod auto_backup;
pub mod backup;
mod catalogue;
mod codec;
pub mod competitions;
mod connection;
pub mod draws;
pub mod entries;
pub mod games;
mod ids;
pub mod journal;
pub mod judgements;
pub mod ladders;
pub mod loose_records;
mod migrate;
pub mod players;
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
pub mod staff;
pub mod stages;
#[cfg(test)]
mod tests;
pub mod throttles;
pub mod watcher;
pub mod wishes;

use chrono::{NaiveDateTime, SubsecRound, Utc};
pub use codec::outcome_from_text;
pub use connection::{Conn, Store, queries_run};
pub use ids::*;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Connect(#[from] diesel::ConnectionError),
    #[error("the database does not answer: {0}")]
    Unavailable(#[from] diesel::r2d2::PoolError),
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
    #[error("{0}")]
    Backup(String),
    #[error("the database holds data already. Add --overwrite to replace all of it")]
    Occupied,
}

impl Error {
    fn says(&self, words: &[&str]) -> bool {
        matches!(self, Self::Query(error) if words.iter().any(|words| error.to_string().contains(words)))
    }

    /// diesel has no kind for most of the ways in which a connection ends, so the words decide.
    pub fn is_unavailable(&self) -> bool {
        let endings = ["terminating connection", "closed the connection", "no connection to the server", "from server"];
        matches!(self, Self::Unavailable(_) | Self::Connect(_)) || self.says(&endings)
    }

    pub fn is_of_the_disk(&self) -> bool {
        self.says(&["disk is full", "disk I/O error", "No space left"])
    }

    pub fn is_duplicate(&self) -> bool {
        use diesel::result::DatabaseErrorKind::UniqueViolation;
        use diesel::result::Error::DatabaseError;
        matches!(self, Self::Query(DatabaseError(UniqueViolation, _)))
    }
}

/// To the second, which both back ends keep alike.
pub fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(0)
}
