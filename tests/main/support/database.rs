//! An empty database for one test, on either back end.

use std::sync::atomic::{AtomicUsize, Ordering};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};

/// A `postgres://` URL whose user may create databases.
const POSTGRES_VARIABLE: &str = "TEAI_TEST_POSTGRES";

pub enum Database {
    Sqlite { path: String, _folder: tempfile::TempDir },
    Postgres { url: String, name: String },
}

fn server() -> String {
    std::env::var(POSTGRES_VARIABLE).unwrap_or_else(|_| panic!("set {POSTGRES_VARIABLE} to a postgres:// URL"))
}

pub fn on_server(sql: &str) {
    PgConnection::establish(&server()).unwrap().batch_execute(sql).unwrap();
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self::Sqlite { path: folder.path().join("teai.db").to_str().unwrap().to_owned(), _folder: folder }
    }

    pub fn postgres() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("teai_test_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        on_server(&format!("CREATE DATABASE {name}"));
        Self::Postgres { url: format!("{}/{name}", server().rsplit_once('/').unwrap().0), name }
    }

    pub fn run(&self, sql: &str) {
        match self {
            Self::Sqlite { path, .. } => {
                SqliteConnection::establish(path).unwrap().batch_execute(&format!("PRAGMA busy_timeout = 30000; {sql}"))
            }
            Self::Postgres { url, .. } => PgConnection::establish(url).unwrap().batch_execute(sql),
        }
        .unwrap();
    }

    pub fn address(&self) -> &str {
        match self {
            Self::Sqlite { path: address, .. } | Self::Postgres { url: address, .. } => address,
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Self::Postgres { name, .. } = self {
            on_server(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

/// Makes two tests of each function that takes a `Database`: `NAME::sqlite` and `NAME::postgres`.
macro_rules! on_both_back_ends {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[test]
            fn sqlite() {
                super::$name(super::Database::sqlite());
            }

            #[test]
            #[ignore = "needs PostgreSQL"]
            fn postgres() {
                super::$name(super::Database::postgres());
            }
        }
    )*};
}
pub(crate) use on_both_back_ends;
