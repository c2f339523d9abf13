//! `teai backup` and `teai restore`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::output::tell;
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

fn finish(file: &Path, done: store::Result<()>, words: &str) -> Result {
    done.map_err(|error| Failure::Said(format!("{}: {error}", file.display())))?;
    tell([format!("{words} {}.", file.display())]).map(|()| ExitCode::SUCCESS)
}

pub fn write(Backup { out, database }: &Backup) -> Result {
    finish(out, backup::write(&database.existing()?.database, out), "Wrote")
}

pub fn restore(Restore { file, overwrite, database }: &Restore) -> Result {
    finish(file, backup::restore(&database.database, file, *overwrite), "Restored")
}
