//! The whole database in one file, which either back end restores.
//!
//! The file is gzip of JSON lines: a head that lists the migrations, then each table's name, columns and rows, then
//! an end. A restore runs those migrations, inserts the rows and runs the rest, so an old backup needs no reader of its
//! own.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use diesel::connection::SimpleConnection;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::catalogue::{self, Table};
use super::{Conn, Error, Result, connection, migrate, sqlite_file};

/// Far above the longest row, which is a rating list.
const LONGEST_LINE: u64 = 128 << 20;
const BATCH_BYTES: usize = 1 << 20;

/// A line that is not a row.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ControlLine {
    TeaiBackup { migrations: Vec<String> },
    Table { name: String, columns: Vec<String> },
    End {},
}

pub(super) enum Line {
    Mark(ControlLine),
    Row(String),
}

pub(super) struct Reader {
    file: BufReader<GzDecoder<std::fs::File>>,
    line: usize,
}

impl Reader {
    /// Opens a backup, and returns the migrations that its tables are at.
    pub fn open(path: &Path) -> Result<(Self, Vec<String>)> {
        let file = std::fs::File::open(path).map_err(|error| Error::Backup(error.to_string()))?;
        let mut reader = Self { file: BufReader::new(GzDecoder::new(file)), line: 0 };
        match reader.next() {
            Ok(Line::Mark(ControlLine::TeaiBackup { migrations })) => Ok((reader, migrations)),
            _ => Err(Error::Backup("this is not a backup that Teai wrote".into())),
        }
    }

    fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        Error::Backup(format!("the backup is damaged near its line {}: {cause}", self.line))
    }

    /// A row that the database refuses is the backup's fault, unless the database itself is failing.
    fn refused(&self, error: Error) -> Error {
        if error.is_unavailable() || error.is_disk_failure() || error.is_corruption() {
            error
        } else {
            self.damaged(error)
        }
    }

    pub fn next(&mut self) -> Result<Line> {
        let mut line = String::new();
        self.line += 1;
        (&mut self.file).take(LONGEST_LINE).read_line(&mut line).map_err(|error| self.damaged(error))?;
        if line.pop() != Some('\n') {
            return Err(self.damaged("it is cut short"));
        }
        if line.starts_with('[') {
            return Ok(Line::Row(line));
        }
        let mark = serde_json::from_str(&line).map_err(|error| self.damaged(error))?;
        // The checksum comes last, and is checked only by reading to the end.
        if matches!(mark, ControlLine::End {}) && self.file.read(&mut [0]).map_err(|error| self.damaged(error))? > 0 {
            return Err(self.damaged("it goes on after its end"));
        }
        Ok(Line::Mark(mark))
    }
}

/// The file appears whole or not at all, and only its owner can read it.
pub(super) fn write_file(
    path: &Path,
    migrations: Vec<String>,
    fill: impl FnOnce(&mut dyn FnMut(Line) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let file = tempfile::Builder::new().prefix(".teai-").tempfile_in(sqlite_file::folder_of(path))?;
    let mut out = BufWriter::new(GzEncoder::new(file.as_file(), Compression::fast()));
    let mut put = |line| {
        let text = match line {
            Line::Row(row) => row,
            Line::Mark(mark) => serde_json::to_string(&mark).map_err(std::io::Error::from)?,
        };
        Ok(writeln!(out, "{text}")?)
    };
    put(Line::Mark(ControlLine::TeaiBackup { migrations }))?;
    fill(&mut put)?;
    put(Line::Mark(ControlLine::End {}))?;
    out.into_inner().map_err(|error| error.into_error())?.finish()?.sync_all()?;
    file.persist(path).map_err(|error| error.error)?;
    sqlite_file::sync_folder_of(path);
    Ok(())
}

/// Must be inside a transaction, so that all tables are of one moment.
pub(super) fn dump(conn: &mut Conn, path: &Path) -> Result<()> {
    let migrations = migrate::applied(conn)?;
    if migrations.is_empty() {
        return Err(Error::Empty);
    }
    write_file(path, migrations, |put| {
        for table in Table::all(conn)? {
            put(Line::Mark(ControlLine::Table {
                name: table.name.to_owned(),
                columns: table.columns.iter().map(|(name, _)| name.clone()).collect(),
            }))?;
            table.read(conn, |row| put(Line::Row(row)))?;
        }
        Ok(())
    })
}

/// It does not migrate the database, and replaces no file but an earlier backup.
pub fn write(address: &str, path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) && Reader::open(path).is_err() {
        return Err(Error::Backup("that file is not a backup, and is left untouched".into()));
    }
    match connection::read_on(&mut connection::connect(address)?, |conn| dump(conn, path)) {
        Err(Error::Io(error)) => Err(Error::Backup(error.to_string())),
        done => done,
    }
}

fn fill(conn: &mut Conn, tables: &[Table], reader: &mut Reader) -> Result<()> {
    let mut table = None::<&Table>;
    let mut rows = String::new();
    let mut seen = 0;
    loop {
        let line = reader.next()?;
        if !rows.is_empty() && (rows.len() > BATCH_BYTES || matches!(line, Line::Mark(_))) {
            let table = table.ok_or_else(|| reader.damaged("a row is in no table"))?;
            table
                .insert(conn, &format!("[{}]", &std::mem::take(&mut rows)[1..]))
                .map_err(|error| reader.refused(error))?;
        }
        match line {
            Line::Row(row) => rows.extend([",", &row]),
            Line::Mark(ControlLine::Table { name, columns }) => {
                let is_it = |own: &&Table| own.name == name && own.columns.iter().map(|(name, _)| name).eq(&columns);
                table = Some(tables.iter().find(is_it).ok_or_else(|| reader.damaged("a table is not Teai's"))?);
                seen += 1;
            }
            Line::Mark(ControlLine::End {}) if seen == tables.len() => return Ok(()),
            Line::Mark(_) => return Err(reader.damaged("a table is missing")),
        }
    }
}

/// All or nothing. Without `overwrite`, a database that has an account or a competition is refused.
/// If a damaged SQLite file was replaced, it returns where that is kept.
pub fn restore(address: &str, path: &Path, overwrite: bool) -> Result<Option<PathBuf>> {
    let (reader, migrations) = Reader::open(path)?;
    if !migrate::known()?.starts_with(&migrations) || migrations.is_empty() {
        return Err(Error::Backup("the backup was written by a newer Teai".into()));
    }
    let restore = |address: &str| restore_into(address, reader, &migrations, overwrite);
    match sqlite_file::is_damaged(address)? {
        false => restore(address).map(|()| None),
        true if overwrite => sqlite_file::replace_damaged(address, restore).map(Some),
        true => Err(Error::Damaged),
    }
}

fn restore_into(address: &str, mut reader: Reader, migrations: &[String], overwrite: bool) -> Result<()> {
    migrate::exclusively(&mut connection::connect(address)?, |conn| {
        migrate::applied(conn)?;
        for table in Table::all(conn)? {
            if !overwrite && !["site", "secrets"].contains(&table.name) && table.has_rows(conn)? {
                return Err(Error::Occupied);
            }
            catalogue::drop_table(conn, table.name)?;
        }
        catalogue::drop_table(conn, catalogue::MIGRATIONS)?;
        migrate::up_to(conn, migrations)?;
        conn.batch_execute("DELETE FROM site")?;
        let tables = Table::all(conn)?;
        catalogue::with_any_order(conn, &tables, |conn| fill(conn, &tables, &mut reader))?;
        migrate::up_to(conn, &migrate::known()?)
    })
}
