//! Brings a database up to this version's tables.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::sqlite::Sqlite;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Conn, Error, Result, catalogue, connection};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// "teai" in ASCII.
const ADVISORY_LOCK: i64 = 0x7465_6169;

fn failed(error: Box<dyn std::error::Error + Send + Sync>) -> Error {
    Error::Migrate(error.to_string())
}

/// This version's migrations, oldest first.
pub fn known() -> Result<Vec<String>> {
    let mut versions: Vec<_> = MigrationSource::<Sqlite>::migrations(&SQLITE)
        .map_err(failed)?
        .iter()
        .map(|own| own.name().version().to_string())
        .collect();
    versions.sort();
    Ok(versions)
}

/// The migrations that have run. A database with one that this version does not know is refused.
pub fn applied(conn: &mut Conn) -> Result<Vec<String>> {
    let applied = catalogue::applied_migrations(conn)?;
    let known = known()?;
    if applied.iter().all(|version| known.contains(version)) { Ok(applied) } else { Err(Error::Newer) }
}

/// One transaction that may change tables, while no other process does.
/// The connection is not fit for other work afterwards.
pub fn exclusively(conn: &mut Conn, work: impl FnOnce(&mut Conn) -> Result<()>) -> Result<()> {
    let is_sqlite = matches!(conn, Conn::Sqlite(_));
    if is_sqlite {
        // With foreign keys on, a migration that rebuilds a table would cascade.
        conn.batch_execute("PRAGMA foreign_keys = OFF")?;
    }
    connection::write_on(conn, |conn| {
        if !is_sqlite {
            conn.batch_execute(&format!(
                "SET LOCAL client_min_messages = warning; SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"
            ))?;
        }
        work(conn)
    })?;
    if is_sqlite { Ok(conn.batch_execute("PRAGMA journal_mode = WAL")?) } else { Ok(()) }
}

/// Runs those of `versions` that have not run.
pub fn up_to(conn: &mut Conn, versions: &[String]) -> Result<()> {
    fn apply<DB: Backend>(
        conn: &mut impl MigrationHarness<DB>,
        source: EmbeddedMigrations,
        versions: &[String],
    ) -> Result<()> {
        let mut pending = conn.pending_migrations(source).map_err(failed)?;
        pending.retain(|migration| versions.contains(&migration.name().version().to_string()));
        conn.run_migrations(&pending).map(drop).map_err(failed)
    }
    match conn {
        Conn::Postgres(conn) => apply(conn, POSTGRES, versions),
        Conn::Sqlite(conn) => apply(conn, SQLITE, versions),
    }?;
    if versions == known()? {
        super::teams::fold_names(conn)?;
        super::people::link_all_new(conn)?;
    }
    catalogue::check_foreign_keys(conn)
}

/// Processes that start together migrate once. `before` is told the last version, if there are tables to change.
pub fn run(conn: &mut Conn, before: impl FnOnce(&mut Conn, &str) -> Result<()>) -> Result<()> {
    exclusively(conn, |conn| {
        let (applied, known) = (applied(conn)?, known()?);
        if applied == known {
            return Ok(());
        }
        applied.last().map_or(Ok(()), |last| before(conn, last))?;
        up_to(conn, &known)
    })
}
