//! Any table's rows as JSON arrays that are the same from both back ends, at whatever migration the database stands.

use diesel::connection::{DefaultLoadingMode, SimpleConnection};
use diesel::pg::PgRowByRowLoadingMode;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::{Conn, Error, Result};

/// Every table that any migration has made. Others may share a PostgreSQL schema, and are never touched.
pub const TABLES: &str = "\
    absences accounts announcements circuit_events clocks competitions contacts draws emblems entrants games \
    identities identity_keys journal judgements ladder_facts ladder_states lineups links loose_records mailboxes \
    outbox photos pictures placements players rating_lists recordings records reports rounds rulings \
    seats secrets sections sit_outs site site_look slip_secrets staff stages submissions teams throttles ties \
    webhooks wishes";

#[derive(QueryableByName)]
struct Line {
    #[diesel(sql_type = Text)]
    line: String,
}

pub struct Table {
    pub name: &'static str,
    /// Each one's name, and its type in lower case.
    pub columns: Vec<(String, String)>,
}

/// Runs a query whose one column is `line`, in the dialect of the connection.
fn each_line(conn: &mut Conn, sqlite: &str, postgres: &str, mut take: impl FnMut(String) -> Result<()>) -> Result<()> {
    match conn {
        Conn::Sqlite(conn) => {
            diesel::sql_query(sqlite).load_iter::<Line, DefaultLoadingMode>(conn)?.try_for_each(|row| take(row?.line))
        }
        Conn::Postgres(conn) => diesel::sql_query(postgres)
            .load_iter::<Line, PgRowByRowLoadingMode>(conn)?
            .try_for_each(|row| take(row?.line)),
    }
}

fn lines(conn: &mut Conn, sqlite: &str, postgres: &str) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    each_line(conn, sqlite, postgres, |line| {
        lines.push(line);
        Ok(())
    })?;
    Ok(lines)
}

impl Table {
    /// Finds a table. Returns `None` if the database does not have it.
    pub fn find(conn: &mut Conn, name: &'static str) -> Result<Option<Self>> {
        let columns = lines(
            conn,
            &format!("SELECT name || ' ' || lower(type) AS line FROM pragma_table_info('{name}') ORDER BY cid"),
            &format!(
                "SELECT attname || ' ' || format_type(atttypid, NULL) AS line FROM pg_attribute \
                 WHERE attrelid = to_regclass('{name}') AND attnum > 0 AND NOT attisdropped ORDER BY attnum"
            ),
        )?;
        let columns: Vec<_> = columns
            .iter()
            .filter_map(|line| line.split_once(' '))
            .map(|(name, kind)| (name.to_owned(), kind.to_owned()))
            .collect();
        Ok((!columns.is_empty()).then_some(Self { name, columns }))
    }

    pub fn all(conn: &mut Conn) -> Result<Vec<Self>> {
        TABLES.split_whitespace().filter_map(|name| Self::find(conn, name).transpose()).collect()
    }

    fn list(&self, item: impl Fn(usize, &str, &str) -> String) -> String {
        self.columns.iter().enumerate().map(|(at, (name, kind))| item(at, name, kind)).collect::<Vec<_>>().join(", ")
    }

    pub fn has_rows(&self, conn: &mut Conn) -> Result<bool> {
        let query = format!("SELECT 'row' AS line FROM {} LIMIT 1", self.name);
        Ok(!lines(conn, &query, &query)?.is_empty())
    }

    /// Reads the rows in the order of their keys. A flag is 0 or 1, and bytes are in hexadecimal.
    pub fn read(&self, conn: &mut Conn, take: impl FnMut(String) -> Result<()>) -> Result<()> {
        let sqlite =
            self.list(|_, name, kind| if kind == "blob" { format!("lower(hex({name}))") } else { name.to_owned() });
        let postgres = self.list(|_, name, kind| match kind {
            "bytea" => format!("encode({name}, 'hex')"),
            "boolean" => format!("{name}::int"),
            "timestamp without time zone" => format!("replace(to_json({name}) #>> '{{}}', 'T', ' ')"),
            _ => name.to_owned(),
        });
        let key =
            self.columns.iter().take(if self.columns[0].0 == "id" { 1 } else { 3 }).map(|(name, _)| name.as_str());
        let rest = format!("AS line FROM {} ORDER BY {}", self.name, key.collect::<Vec<_>>().join(", "));
        each_line(
            conn,
            &format!("SELECT json_array({sqlite}) {rest}"),
            &format!("SELECT json_build_array({postgres})::text {rest}"),
            take,
        )
    }

    /// `rows` is a JSON array of what `read` gives.
    pub fn insert(&self, conn: &mut Conn, rows: &str) -> Result<()> {
        let into = format!("INSERT INTO {} ({})", self.name, self.list(|_, name, _| name.to_owned()));
        match conn {
            Conn::Sqlite(conn) => {
                let values = self.list(|at, _, kind| {
                    if kind == "blob" { format!("unhex(value ->> {at})") } else { format!("value ->> {at}") }
                });
                diesel::sql_query(format!("{into} SELECT {values} FROM json_each(?)"))
                    .bind::<Text, _>(rows)
                    .execute(conn)?
            }
            Conn::Postgres(conn) => {
                let values = self.list(|at, _, kind| {
                    if kind == "bytea" {
                        format!("decode(value ->> {at}, 'hex')")
                    } else {
                        format!("(value ->> {at})::{kind}")
                    }
                });
                diesel::sql_query(format!("{into} SELECT {values} FROM jsonb_array_elements($1::jsonb)"))
                    .bind::<Text, _>(rows)
                    .execute(conn)?
            }
        };
        Ok(())
    }
}

pub fn drop_table(conn: &mut Conn, name: &str) -> Result<()> {
    let cascade = if matches!(conn, Conn::Postgres(_)) { " CASCADE" } else { "" };
    Ok(conn.batch_execute(&format!("DROP TABLE IF EXISTS {name}{cascade}"))?)
}

/// Lets `fill` insert rows in any order, with ids of their own. On SQLite, foreign keys must be off already.
pub fn with_any_order(conn: &mut Conn, tables: &[Table], fill: impl FnOnce(&mut Conn) -> Result<()>) -> Result<()> {
    if matches!(conn, Conn::Sqlite(_)) {
        return fill(conn).and_then(|()| check_foreign_keys(conn));
    }
    let own = tables.iter().map(|table| format!("'{}'::regclass", table.name)).collect::<Vec<_>>().join(", ");
    let statements = |conn: &mut Conn, change: &str| {
        lines(
            conn,
            "",
            &format!(
                "SELECT format('ALTER TABLE %s {change};', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS line FROM pg_constraint WHERE contype = 'f' AND conrelid IN ({own})"
            ),
        )
    };
    let drops = statements(conn, "DROP CONSTRAINT %I")?.concat();
    let adds = statements(conn, "ADD CONSTRAINT %I %s")?.concat();
    conn.batch_execute(&drops)?;
    fill(conn)?;
    conn.batch_execute(&adds)?;
    for Table { name, .. } in tables.iter().filter(|table| table.columns[0].0 == "id") {
        conn.batch_execute(&format!("SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}"))?;
    }
    Ok(())
}

pub fn check_foreign_keys(conn: &mut Conn) -> Result<()> {
    let broken =
        lines(conn, "SELECT \"table\" AS line FROM pragma_foreign_key_check LIMIT 1", "SELECT '' AS line WHERE FALSE")?;
    broken.first().map_or(Ok(()), |table| Err(Error::Migrate(format!("a foreign key of {table} does not hold"))))
}

/// The versions of the migrations that have run, without making diesel's table for them.
pub fn applied_migrations(conn: &mut Conn) -> Result<Vec<String>> {
    let query = format!("SELECT version::text AS line FROM {MIGRATIONS} ORDER BY 1");
    Table::find(conn, MIGRATIONS)?.map_or(Ok(Vec::new()), |_| lines(conn, &query.replace("::text", ""), &query))
}

pub const MIGRATIONS: &str = "__diesel_schema_migrations";
