//! Files that other programs write and read, and lists that people keep.

pub mod archive;
mod calendar;
mod country;
mod dates;
mod export;
mod foreign;
mod import;
mod json;
mod losses;
mod macmahon;
mod names;
pub mod office;
mod opengotha;
mod pairgoth;
pub mod paperwork;
mod places;
pub mod players;
pub mod rating_list;
mod records;
mod seating;
pub mod sheet;
mod tables;
#[cfg(test)]
mod tests;
mod web_page;
mod xml;

pub use archive::Archive;
pub use export::{Exported, Options, Target, write};
use foreign::ForeignEvent;
pub use foreign::Note;
pub use import::{Imported, MAX_ARCHIVE_BYTES, Source, read};
pub use tables::DISQUALIFIED;

use crate::text::{FileError, msg};

/// The size limit for every format except Teai's own.
pub const MAX_BYTES: usize = 16 << 20;

fn check_size(bytes: &[u8], most: usize) -> Result<(), FileError> {
    if bytes.len() > most {
        Err(FileError::whole(msg!("error-file-too-large", megabytes = most >> 20)))
    } else {
        Ok(())
    }
}
