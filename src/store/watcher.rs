//! A connection of its own that hears of changes, whichever process makes them.

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use super::competitions::Visibility;
use super::pool::Tracked;
use super::schema::competitions;
use super::site_look::{self, SiteLook};
use super::{CompetitionId, Conn, Result, Store};
use crate::text::Keyword;

/// A competition's revisions at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revisions {
    /// Rises with every change.
    pub any: i64,
    /// Rises with the changes that the public can see.
    pub public: i64,
    /// False if the competition is private or removed.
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
    pub fn may_have_changed(&mut self) -> Result<bool> {
        match &mut self.own.conn {
            Conn::Postgres(conn) => Ok(conn.notifications_iter().try_fold(false, |_, heard| heard.map(|_| true))?),
            Conn::Sqlite(conn) => {
                let version = diesel::dsl::sql::<BigInt>("PRAGMA data_version").get_result(conn)?;
                Ok(std::mem::replace(&mut self.data_version, version) != version)
            }
        }
    }

    pub fn site_look(&mut self) -> Result<SiteLook> {
        site_look::get(&mut self.own.conn)
    }

    /// With no ids it still asks the database, to learn that it answers.
    pub fn revisions(&mut self, ids: &[CompetitionId]) -> Result<Vec<(CompetitionId, Revisions)>> {
        use competitions::{id, public_revision, removed, revision, visibility};
        let mut found = Vec::new();
        for ids in ids.chunks(1_000).chain(ids.is_empty().then_some(ids)) {
            let rows: Vec<(CompetitionId, i64, i64, String, bool)> = competitions::table
                .filter(id.eq_any(ids))
                .select((id, revision, public_revision, visibility, removed))
                .load(&mut self.own.conn)?;
            for (competition, any, public, seen_by, is_removed) in rows {
                let is_open = !is_removed && seen_by != Visibility::Private.key();
                found.push((competition, Revisions { any, public, is_open }));
            }
        }
        Ok(found)
    }
}
