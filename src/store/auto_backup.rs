//! The backups that are kept beside an SQLite file: a few recent ones, and one from before each migration.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;
use parking_lot::Mutex;

use super::backup::{self, Line, Mark, Reader};
use super::schema::{contacts, journal};
use super::{Conn, Result, Store, now};

const ENDING: &str = "teai";
const NAME: &str = "%Y-%m-%dT%H%M%SZ";
const EVERY: TimeDelta = TimeDelta::hours(1);
/// The latest are kept, and beyond them the last of each of some earlier days.
const LATEST: usize = 3;
const DAYS: usize = 3;

/// Keeps a new backup from holding what is being erased from the others.
static TURN: Mutex<()> = Mutex::new(());

pub fn folder(database: &str) -> PathBuf {
    format!("{database}.backups").into()
}

fn write(conn: &mut Conn, folder: &Path, name: &str) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    backup::dump(conn, &folder.join(format!("{name}.{ENDING}")))
}

pub fn before_migration(conn: &mut Conn, folder: &Path, version: &str) -> Result<()> {
    write(conn, folder, &format!("before-upgrade-from-{version}"))
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|ending| ending == ENDING))
}

/// Newest first.
fn dated(folder: &Path) -> Vec<(NaiveDateTime, PathBuf)> {
    let time = |path: &Path| NaiveDateTime::parse_from_str(path.file_stem()?.to_str()?, NAME).ok();
    let mut found: Vec<_> = files(folder).filter_map(|path| Some((time(&path)?, path))).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}

fn prune(folder: &Path) -> std::io::Result<()> {
    let mut days = HashSet::new();
    for (at, (time, path)) in dated(folder).into_iter().enumerate() {
        let is_last_of_its_day = days.insert(time.date());
        if at >= LATEST && !(is_last_of_its_day && days.len() <= 1 + DAYS) {
            std::fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Writes a backup again without the contacts of anyone but `kept`.
fn forget(path: &Path, kept: &HashSet<i64>) -> Result<()> {
    let ((mut reader, migrations), mut in_contacts) = (Reader::open(path)?, false);
    let is_kept = |row: &str| serde_json::from_str(row).is_ok_and(|(player, _): (i64, String)| kept.contains(&player));
    backup::write_file(path, migrations, |put| {
        loop {
            let line = reader.next()?;
            match &line {
                Line::Mark(Mark::End {}) => return Ok(()),
                Line::Mark(mark) => in_contacts = matches!(mark, Mark::Table { name, .. } if name == "contacts"),
                Line::Row(row) if in_contacts && !is_kept(row) => continue,
                Line::Row(_) => {}
            }
            put(line)?;
        }
    })
}

impl Store {
    /// Makes one if the last is an hour old, and something has changed since. PostgreSQL has none.
    pub fn keep_backups(&self) -> Result<()> {
        let Some(folder) = &self.backups else { return Ok(()) };
        let (_turn, last) = (TURN.lock(), dated(folder).first().map(|found| found.0));
        self.read(|conn| {
            let changed = journal::table
                .order(journal::id.desc())
                .select(journal::made_at)
                .first::<NaiveDateTime>(conn)
                .optional()?;
            let is_due = changed.is_some() && changed >= last && last.is_none_or(|last| now() - last >= EVERY);
            let name = now().and_utc().to_rfc3339().replace("+00:00", "Z").replace(':', "");
            if is_due { write(conn, folder, &name).and_then(|()| Ok(prune(folder)?)) } else { Ok(()) }
        })
    }

    /// Takes erased contacts out of the backups too.
    pub(super) fn scrub_backups(&self) -> Result<()> {
        let Some(folder) = &self.backups else { return Ok(()) };
        let _turn = TURN.lock();
        let kept = self
            .read(|conn| Result::Ok(contacts::table.select(contacts::player_id).load::<i64>(conn)?))?
            .into_iter()
            .collect();
        for path in files(folder) {
            forget(&path, &kept).unwrap_or_else(
                |error| tracing::warn!(%error, file = %path.display(), "contacts could not be erased from a backup"),
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_three_are_kept_and_the_last_of_three_earlier_days() {
        let folder = tempfile::tempdir().unwrap();
        let names = (1..=6).flat_map(|day| (10..=13).map(move |hour| format!("2026-05-0{day}T{hour}0000Z.teai")));
        names
            .chain(["before-upgrade-from-0006.teai".into()])
            .for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
        prune(folder.path()).unwrap();
        let kept: Vec<_> = dated(folder.path()).iter().map(|(time, _)| time.to_string()[8..13].to_owned()).collect();
        assert_eq!(kept, ["06 13", "06 12", "06 11", "05 13", "04 13", "03 13"]);
        assert_eq!(files(folder.path()).count(), 7);
    }
}
