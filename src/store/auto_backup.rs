//! The backups that are kept beside an SQLite file: a few recent ones, and one from before each migration.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;
use parking_lot::Mutex;

use super::backup::{self, ControlLine, Line, Reader};
use super::schema::{contacts, journal, mailboxes, pictures};
use super::{Conn, Result, Store, file_timestamp, now};

const ENDING: &str = "teai";
const NAME: &str = "%Y-%m-%dT%H%M%SZ";
const EVERY: TimeDelta = TimeDelta::hours(1);
/// The latest are kept, and beyond them the last of each of some earlier days.
const LATEST: usize = 3;
const DAYS: usize = 3;

pub fn folder(database: &str) -> PathBuf {
    format!("{database}.backups").into()
}

pub(super) struct Folder {
    path: PathBuf,
    /// `None` until this process has looked. Its lock keeps a new backup from holding what is being erased from the
    /// others.
    last: Mutex<Option<LatestBackup>>,
}

/// The latest backup.
struct LatestBackup {
    made_at: NaiveDateTime,
    /// By the monotonic clock, which cannot be set but may stop while a laptop sleeps.
    known_since: Instant,
    /// The id of the newest row of its journal.
    entry: Option<i64>,
}

impl LatestBackup {
    /// The latest backup. Any that is dated in the future is ignored.
    fn find(folder: &Path, now: NaiveDateTime) -> Option<Self> {
        let (made_at, path) = dated(folder).into_iter().find(|(time, _)| *time <= now)?;
        Some(Self { made_at, known_since: Instant::now(), entry: newest_entry(&path) })
    }
}

/// Whether an hour may have passed, by the wall clock or by the steady one.
fn is_old(wall_clock: TimeDelta, monotonic: Duration) -> bool {
    !(TimeDelta::zero()..EVERY).contains(&wall_clock) || TimeDelta::from_std(monotonic).is_ok_and(|age| age >= EVERY)
}

/// `None` also if the backup cannot be read.
fn newest_entry(path: &Path) -> Option<i64> {
    let ((mut reader, _), mut in_journal, mut newest) = (Reader::open(path).ok()?, false, None);
    loop {
        match reader.next().ok()? {
            Line::Row(row) if in_journal => newest = Some(row),
            Line::Row(_) => {}
            Line::Mark(ControlLine::Table { name, .. }) if !in_journal => in_journal = name == "journal",
            Line::Mark(_) => return serde_json::from_str::<serde_json::Value>(&newest?).ok()?[0].as_i64(),
        }
    }
}

impl Folder {
    pub fn beside(database: &str) -> Self {
        Self { path: folder(database), last: Mutex::new(None) }
    }

    fn write(&self, conn: &mut Conn, name: &str) -> Result<()> {
        std::fs::create_dir_all(&self.path)?;
        backup::dump(conn, &self.path.join(format!("{name}.{ENDING}")))
    }

    pub fn before_migration(&self, conn: &mut Conn, version: &str) -> Result<()> {
        self.write(conn, &format!("before-upgrade-from-{version}"))
    }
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

/// Those dated in the future are thinned out among themselves. They must not crowd out new ones,
/// and are kept because it may be the present clock that is wrong.
fn prune(folder: &Path, now: NaiveDateTime) -> std::io::Result<()> {
    let (past, future): (Vec<_>, Vec<_>) = dated(folder).into_iter().partition(|(time, _)| *time <= now);
    for backups in [past, future] {
        let mut days = HashSet::new();
        for (at, (time, path)) in backups.into_iter().enumerate() {
            let is_last_of_its_day = days.insert(time.date());
            if at >= LATEST && !(is_last_of_its_day && days.len() <= 1 + DAYS) {
                std::fs::remove_file(path)?;
            }
        }
    }
    Ok(())
}

/// For each table whose rows can be erased, the keys of the rows that are left.
type Kept = HashMap<&'static str, HashSet<i64>>;

/// Rewrites a backup without the rows that have been erased since.
fn erase_from(path: &Path, kept: &Kept) -> Result<()> {
    let (mut reader, migrations) = Reader::open(path)?;
    let key = |row: &str| serde_json::from_str::<serde_json::Value>(row).ok()?[0].as_i64();
    let mut keys = None;
    backup::write_file(path, migrations, |put| {
        loop {
            let line = reader.next()?;
            match (&line, keys) {
                (Line::Mark(ControlLine::End {}), _) => return Ok(()),
                (Line::Mark(ControlLine::Table { name, .. }), _) => keys = kept.get(name.as_str()),
                (Line::Row(row), Some(keys)) if key(row).is_none_or(|key| !keys.contains(&key)) => continue,
                _ => {}
            }
            put(line)?;
        }
    })
}

impl Store {
    /// Makes a backup if the last is an hour old and something has changed since. Does nothing on PostgreSQL.
    pub fn keep_backups(&self) -> Result<()> {
        self.keep_backups_at(now())
    }

    fn keep_backups_at(&self, now: NaiveDateTime) -> Result<()> {
        let Some(folder) = &self.backups else { return Ok(()) };
        let mut last = folder.last.lock();
        *last = last.take().or_else(|| LatestBackup::find(&folder.path, now));
        self.read(|conn| {
            let entry = journal::table.order(journal::id.desc()).select(journal::id).first::<i64>(conn).optional()?;
            let is_behind =
                |last: &LatestBackup| last.entry != entry && is_old(now - last.made_at, last.known_since.elapsed());
            if entry.is_some() && last.as_ref().is_none_or(is_behind) {
                folder.write(conn, &file_timestamp(now))?;
                *last = Some(LatestBackup { made_at: now, known_since: Instant::now(), entry });
                prune(&folder.path, now)?;
            }
            Ok(())
        })
    }

    /// Takes erased contacts, addresses and pictures out of the backups too.
    pub(super) fn scrub_backups(&self) -> Result<()> {
        let Some(folder) = &self.backups else { return Ok(()) };
        let _turn = folder.last.lock();
        let kept = self.read(|conn| {
            let contacts = contacts::table.select(contacts::player_id).load::<i64>(conn)?;
            let mailboxes = mailboxes::table.select(mailboxes::id).load::<i64>(conn)?;
            let pictures = pictures::table.select(pictures::photo_id).load::<i64>(conn)?;
            Result::Ok(Kept::from([
                ("contacts", HashSet::from_iter(contacts)),
                ("mailboxes", HashSet::from_iter(mailboxes)),
                ("pictures", HashSet::from_iter(pictures)),
            ]))
        })?;
        for path in files(&folder.path) {
            erase_from(&path, &kept).unwrap_or_else(
                |error| tracing::warn!(%error, file = %path.display(), "erased data could not be taken out of a backup"),
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use diesel::connection::SimpleConnection;

    use super::*;

    fn at(time: &str) -> NaiveDateTime {
        time.parse().unwrap()
    }

    fn change(store: &Store) {
        let row = "INSERT INTO journal (revision, made_at, action, before_json, after_json) \
            VALUES (1, '2026-05-01 00:00:00', '', '', '')";
        store.write(|conn| Result::Ok(conn.batch_execute(row)?)).unwrap();
    }

    /// Whether the chore, run at that time, makes a backup and keeps it.
    fn backs_up(store: &Store, time: &str) -> bool {
        store.keep_backups_at(at(time)).unwrap();
        dated(&store.backups.as_ref().unwrap().path).iter().any(|(own, _)| *own == at(time))
    }

    #[test]
    fn backups_follow_changes_hourly_wherever_the_clock_jumps() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(folder.path().join("teai.db").to_str().unwrap()).unwrap();
        let store = open();
        assert!(!backs_up(&store, "2026-05-01T09:00:00"));
        for year in 2091..=2096 {
            change(&store);
            assert!(backs_up(&store, &format!("{year}-01-01T00:00:00")));
        }
        change(&store);
        assert!(backs_up(&store, "2026-05-01T10:00:00"));
        change(&store);
        assert!(!backs_up(&store, "2026-05-01T10:59:59") && backs_up(&store, "2026-05-01T11:00:00"));
        assert!(!backs_up(&store, "2026-05-01T13:00:00") && !backs_up(&open(), "2026-05-01T13:00:00"));
        change(&store);
        assert!(!backs_up(&open(), "2026-05-01T11:30:00") && backs_up(&open(), "2026-05-01T13:00:00"));
    }

    #[test]
    fn a_clock_that_is_set_back_a_little_does_not_lengthen_the_hour() {
        assert!(is_old(TimeDelta::minutes(10), Duration::from_secs(3_600)));
        assert!(!is_old(TimeDelta::minutes(10), Duration::from_secs(3_599)));
    }

    #[test]
    fn the_latest_three_are_kept_and_the_last_of_three_earlier_days() {
        let folder = tempfile::tempdir().unwrap();
        let names = (1..=6).flat_map(|day| (10..=13).map(move |hour| format!("2026-05-0{day}T{hour}0000Z.teai")));
        names
            .chain(["before-upgrade-from-0006.teai".into()])
            .for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
        prune(folder.path(), at("2026-05-06T13:00:00")).unwrap();
        let kept: Vec<_> = dated(folder.path()).iter().map(|(time, _)| time.to_string()[8..13].to_owned()).collect();
        assert_eq!(kept, ["06 13", "06 12", "06 11", "05 13", "04 13", "03 13"]);
        assert_eq!(files(folder.path()).count(), 7);
    }
}
