//! Brings a database up to this version's tables.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Conn, Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// "teai" in ASCII.
const ADVISORY_LOCK: i64 = 0x7465_6169;

/// One transaction holds all of it, so processes that start together migrate once.
/// The connection is not fit for other work afterwards.
pub fn run(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Postgres(conn) => conn.transaction(|conn| {
            conn.batch_execute(&format!(
                "SET LOCAL client_min_messages = warning; SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"
            ))?;
            apply(conn, POSTGRES).map(drop)
        }),
        Conn::Sqlite(conn) => {
            // With foreign keys on, a migration that rebuilds a table would cascade.
            conn.batch_execute("PRAGMA foreign_keys = OFF")?;
            conn.immediate_transaction(|conn| {
                let broken = diesel::dsl::sql::<BigInt>("(SELECT count(*) FROM pragma_foreign_key_check)");
                if apply(conn, SQLITE)? && diesel::select(broken).get_result::<i64>(conn)? > 0 {
                    return Err(Error::Migrate("a foreign key does not hold".into()));
                }
                Ok(())
            })?;
            Ok(conn.batch_execute("PRAGMA journal_mode = WAL")?)
        }
    }
}

/// Says whether any migration ran.
fn apply<DB: Backend>(conn: &mut impl MigrationHarness<DB>, source: EmbeddedMigrations) -> Result<bool> {
    let failed = |error: Box<dyn std::error::Error + Send + Sync>| Error::Migrate(error.to_string());
    let known = MigrationSource::<DB>::migrations(&source).map_err(failed)?;
    let applied = conn.applied_migrations().map_err(failed)?;
    if !applied.iter().all(|version| known.iter().any(|migration| migration.name().version() == *version)) {
        return Err(Error::Newer);
    }
    Ok(!conn.run_pending_migrations(source).map_err(failed)?.is_empty())
}
