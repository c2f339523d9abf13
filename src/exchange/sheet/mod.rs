//! Tables as people keep them: in a file, pasted, or typed one row to a line.
//!
//! `source` turns files into sheets of text, and `table` finds each sheet's header, columns and rows. `players` and
//! `games` say what those mean.

pub(super) mod cells;
mod games;
mod merge;
mod notes;
mod players;
mod source;
mod table;
mod workbook;
mod write;

pub use games::{MemberName, PastGame};
pub use merge::{RowAction, merge, recognise, updated};
pub(super) use notes::Notes;
pub use players::EntryRow;
pub(super) use source::is_workbook;
pub use source::{Decoding, ENCODINGS, Sheets};
pub use table::{Choices, Contents, Reading, SheetReading, read, read_text};
pub use write::{csv, text_cell};
pub(super) use write::{table_as_csv, xlsx};
