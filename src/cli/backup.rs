//! `teai backup` and `teai restore`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::output::print_notices;
use super::{Database, Failure, Result};
use crate::store::{self, backup};

#[derive(clap::Args)]
pub struct Backup {
    /// The file to write. It holds contact details and password hashes, so keep it private
    out: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct Restore {
    /// A file that `teai backup` or the server wrote
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// Replace all that the database holds. Stop every server that uses it first
    #[arg(long, alias = "force")]
    overwrite: bool,
    #[command(flatten)]
    database: Database,
}

/// Turns an error into a failure that names the backup file or the database, whichever is at fault.
fn failure(file: &Path, database: &Database, verb: &str, error: store::Error) -> Failure {
    match error {
        store::Error::Backup(cause) => Failure::Message(format!("{}: {cause}", file.display())),
        error => database.failure(verb, &error.into()),
    }
}

pub fn write(Backup { out, database }: &Backup) -> Result {
    backup::write(database.existing()?.checked()?, out).map_err(|error| failure(out, database, "back up", error))?;
    print_notices([format!("Wrote {}.", out.display())])?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(Restore { file, overwrite, database }: &Restore) -> Result {
    let damaged = backup::restore(database.checked()?, file, *overwrite)
        .map_err(|error| failure(file, database, "restore into", error))?;
    print_notices(damaged.map(|kept| format!("{} was damaged, and is kept as {}.", database.name(), kept.display())))?;
    print_notices([format!("Restored {}.", file.display())])?;
    Ok(ExitCode::SUCCESS)
}
