//! A connection of its own that hears of changes, whichever process makes them.

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use super::competitions::Visibility;
use super::pool::Tracked;
use super::schema::competitions;
use super::{CompetitionId, Conn, Result, Store};
use crate::text::Keyword;

/// How far a competition has come, as the public sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition {
    pub revision: i64,
    /// False if it is private or removed.
    pub is_open: bool,
}

pub struct Watcher {
    own: Tracked,
    /// SQLite's count of what other connections have committed.
    data_version: i64,
}

/// PostgreSQL tells the watchers when the transaction commits.
pub(super) fn notify(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Postgres(conn) => Ok(conn.batch_execute("NOTIFY teai")?),
        Conn::Sqlite(_) => Ok(()),
    }
}

impl Store {
    pub fn watcher(&self) -> Result<Watcher> {
        let mut own = self.pool.connect_apart()?;
        if let Conn::Postgres(conn) = &mut own.conn {
            conn.batch_execute("LISTEN teai")?;
        }
        Ok(Watcher { own, data_version: 0 })
    }
}

impl Watcher {
    /// Whether anything may have changed since the last call. It does not wait.
    pub fn has_heard(&mut self) -> Result<bool> {
        match &mut self.own.conn {
            Conn::Postgres(conn) => Ok(conn.notifications_iter().try_fold(false, |_, heard| heard.map(|_| true))?),
            Conn::Sqlite(conn) => {
                let version = diesel::dsl::sql::<BigInt>("PRAGMA data_version").get_result(conn)?;
                Ok(std::mem::replace(&mut self.data_version, version) != version)
            }
        }
    }

    /// With no ids it still asks the database, to learn that it answers.
    pub fn editions(&mut self, ids: &[CompetitionId]) -> Result<Vec<(CompetitionId, Edition)>> {
        let mut found = Vec::new();
        for ids in ids.chunks(1_000).chain(ids.is_empty().then_some(ids)) {
            let columns =
                (competitions::id, competitions::public_revision, competitions::visibility, competitions::removed);
            let query = competitions::table.filter(competitions::id.eq_any(ids)).select(columns);
            for (id, revision, visibility, removed) in
                query.load::<(CompetitionId, i64, String, bool)>(&mut self.own.conn)?
            {
                found.push((id, Edition { revision, is_open: !removed && visibility != Visibility::Private.key() }));
            }
        }
        Ok(found)
    }
}
