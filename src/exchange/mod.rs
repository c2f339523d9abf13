//! Files that other programs write, and lists that people keep.

mod opengotha;
pub mod sheet;
mod xml;

use crate::text::{FileError, keywords, msg};
use crate::tournament::{Details, Tournament};

pub const MAX_BYTES: usize = 16 << 20;

keywords! {
    /// Something in a file that Teai left out or had to mend.
    Note, "done" {
        RulesGuessed = "rules-guessed",
        Teams = "teams",
        Criterion = "criterion",
        RoundsAdded = "rounds-added",
        TablesMoved = "tables-moved",
        ByeWithGame = "bye-with-game",
    }
}

#[derive(Debug)]
pub struct Imported {
    pub details: Details,
    pub event: Tournament,
    pub notes: std::collections::BTreeSet<Note>,
}

/// Reads a tournament file.
pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::whole(msg!("error-file-too-large", megabytes = MAX_BYTES >> 20)));
    }
    opengotha::read(bytes)
}
