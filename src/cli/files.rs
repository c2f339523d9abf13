//! Files named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::output::print_notices;
use super::{Failure, Result};
use crate::exchange::{self, Imported};
use crate::text::{FileError, Message};
use crate::tournament::Tournament;

/// Reads a file up to one byte past `limit`, which is enough for a parser to refuse it as too large.
pub fn read(path: &Path, limit: usize) -> std::result::Result<Vec<u8>, FileError> {
    // Room for most files in one read.
    let mut bytes = Vec::with_capacity(16 << 10);
    let done = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    done.map(|_| bytes).map_err(|error| FileError::whole(Message::plain(error)))
}

pub fn refusal(path: &Path) -> impl FnOnce(FileError) -> Failure {
    move |error| Failure::Message(error.in_file(&path.display().to_string()).to_string())
}

/// Reads a tournament file, and says on standard error what was assumed or left out.
pub fn tournament(path: &Path) -> Result<Imported> {
    let imported =
        read(path, exchange::MAX_ARCHIVE_BYTES).and_then(|bytes| exchange::read(&bytes)).map_err(refusal(path))?;
    print_notices(imported.remarks())?;
    Ok(imported)
}

#[derive(clap::Args)]
pub struct Section {
    /// For Teai's own file of several sections or stages, the one to take
    #[arg(long, value_name = "N", default_value_t = 1)]
    section: usize,
}

impl Section {
    /// The index of the chosen stage in the file.
    pub fn of(&self, imported: &Imported) -> Result<usize> {
        let count = imported.archive.stages.len();
        let refusal =
            || Failure::Message(format!("--section {}: this event's sections run from 1 to {count}", self.section));
        self.section.checked_sub(1).filter(|&at| at < count).ok_or_else(refusal)
    }

    pub fn read(&self, path: &Path) -> Result<Tournament> {
        let imported = tournament(path)?;
        Ok(imported.archive.published(self.of(&imported)?))
    }
}

pub fn check_round(event: &Tournament, round: usize, first: usize) -> Result<()> {
    let last = event.settings.rounds;
    if (first..=last).contains(&round) {
        return Ok(());
    }
    Err(Failure::Message(format!("--round {round}: this event's rounds run from 1 to {last}")))
}
