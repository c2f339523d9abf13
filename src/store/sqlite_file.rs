//! An SQLite database as files on a disk: setting aside a log that is not its own, and replacing it when it is damaged.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use diesel::prelude::*;
use diesel::sql_types::Text;
use parking_lot::Mutex;

use super::wal::{Log, LogMatch};
use super::{Conn, Error, Result, connection, file_timestamp, now};

const LOG: &str = "-wal";
const INDEX: &str = "-shm";

fn with_suffix(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// SQLite follows symbolic links before it names the log.
fn real_path(address: &str) -> PathBuf {
    let is_link = Path::new(address).is_symlink();
    std::fs::canonicalize(address).ok().filter(|_| is_link).unwrap_or_else(|| address.into())
}

/// A name beside `path` that is not taken, such as `teai.db.damaged-2026-05-01T093000Z`.
fn free_name(path: &Path, label: &str) -> PathBuf {
    let mut name = with_suffix(path, &format!(".{label}-{}", file_timestamp(now())));
    while name.exists() {
        name = with_suffix(&name, "+");
    }
    name
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes new names in the folder of `path` survive a power cut, on the systems that can do so.
pub(super) fn sync_folder_of(path: &Path) {
    drop(File::open(folder_of(path)).and_then(|folder| folder.sync_all()));
}

/// Fails if the file is there already. It will hold password hashes and contact details, so only its owner can read it.
pub(super) fn create_privately(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Fails if another process has the database open, and keeps others out until the file is dropped.
///
/// On Unix this is SQLite's own kind of lock, all of which a process loses when it closes any handle of the file.
/// So this process must have no connection to it, and must not open it a second time.
fn open_exclusively(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 0);
    let file = options.read(true).write(true).open(path)?;
    #[cfg(unix)]
    rustix::fs::fcntl_lock(&file, rustix::fs::FlockOperation::NonBlockingLockExclusive)?;
    Ok(file)
}

fn copy_whole(from: &mut File, to: &mut File) -> io::Result<()> {
    from.rewind()?;
    to.rewind()?;
    let length = io::copy(from, to)?;
    to.set_len(length)?;
    to.sync_all()
}

fn if_present<T>(done: io::Result<T>) -> io::Result<Option<T>> {
    match done {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        done => done.map(Some),
    }
}

/// Gives the database's log, if it has one, another name.
fn move_log(path: &Path, to: &Path) -> io::Result<()> {
    if_present(std::fs::rename(with_suffix(path, LOG), to))?;
    if_present(std::fs::remove_file(with_suffix(path, INDEX)))?;
    sync_folder_of(path);
    Ok(())
}

/// A folder beside the database, and the address of a database in it.
fn scratch_database(path: &Path) -> Result<(tempfile::TempDir, String)> {
    let folder = tempfile::Builder::new().prefix(".teai-").tempdir_in(folder_of(path))?;
    let address = folder.path().join("teai.db").into_os_string().into_string();
    Ok((folder, address.map_err(|_| io::Error::other("the folder's name is not UTF-8"))?))
}

/// It reads all of the file. PostgreSQL is never found damaged.
pub(super) fn is_damaged(address: &str) -> Result<bool> {
    let check = || match &mut connection::connect(address)? {
        Conn::Sqlite(conn) => {
            Result::Ok(diesel::dsl::sql::<Text>("PRAGMA integrity_check(1)").get_result::<String>(conn)? != "ok")
        }
        Conn::Postgres(_) => Ok(false),
    };
    check().or_else(|error| if error.is_corruption() { Ok(true) } else { Err(error) })
}

/// Whether the file is valid alone but damaged once the log is replayed. The test is made on copies.
fn is_harmed_by_its_log(path: &Path, file: &mut File) -> Result<bool> {
    let mut is_copy_damaged = |with_log: bool| {
        let (_folder, copy) = scratch_database(path)?;
        copy_whole(file, &mut create_privately(copy.as_ref())?)?;
        if with_log {
            std::fs::copy(with_suffix(path, LOG), with_suffix(copy.as_ref(), LOG))?;
        }
        is_damaged(&copy)
    };
    Ok(is_copy_damaged(true)? && !is_copy_damaged(false)?)
}

/// Moves away a log that a crash left, if the file beside it has been replaced since, and says where to.
/// It must be called before this process first connects, and does nothing while another process is connected.
pub fn set_aside_foreign_log(address: &str) -> Result<Option<PathBuf>> {
    // A second call might come while there are connections, and `open_alone` would take their locks away.
    static CHECKED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let path = real_path(address);
    let mut checked = CHECKED.lock();
    if address.contains("://") || !checked.insert(std::path::absolute(&path).unwrap_or_default()) {
        return Ok(None);
    }
    if !with_suffix(&path, LOG).exists() {
        return Ok(None);
    }
    let Ok(mut file) = if_present(open_exclusively(&path)) else { return Ok(None) };
    let Some(log) = if_present(File::open(with_suffix(&path, LOG)))? else { return Ok(None) };
    let Some(log) = Log::read(BufReader::new(log))? else { return Ok(None) };
    if let Some(file) = &mut file {
        let mut index = Vec::new();
        if_present(File::open(with_suffix(&path, INDEX)).and_then(|own| own.take(1 << 10).read_to_end(&mut index)))?;
        let is_foreign = match log.fit(file, &index)? {
            LogMatch::Belongs => false,
            LogMatch::Foreign => true,
            // With no room for the copies, a log is trusted, as SQLite trusts it.
            LogMatch::Unknown => is_harmed_by_its_log(&path, file).unwrap_or(false),
        };
        if !is_foreign {
            return Ok(None);
        }
    }
    let kept = free_name(&path, "stale-log");
    move_log(&path, &kept)?;
    Ok(Some(kept))
}

/// Has `fill` make a new database, and only then puts that in the place of this one. Returns where the old one is kept.
pub(super) fn replace_damaged(address: &str, fill: impl FnOnce(&str) -> Result<()>) -> Result<PathBuf> {
    let path = real_path(address);
    let mut file = open_exclusively(&path).map_err(Error::InUse)?;
    let (_folder, new) = scratch_database(&path)?;
    fill(&new)?;
    let kept = free_name(&path, "damaged");
    copy_whole(&mut file, &mut create_privately(&kept)?)?;
    move_log(&path, &with_suffix(&kept, LOG))?;
    // Writing into the file keeps its owner, who may be a service's user while root restores.
    copy_whole(&mut File::open(new)?, &mut file)?;
    Ok(kept)
}
