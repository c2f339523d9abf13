//! Game records: reading them, replaying them, and comparing them with what was agreed and reported.

mod finding;
mod game_record;
mod notation;
mod replay;
mod sgf;
mod sgf_tree;
mod verify;

pub use finding::Verdict;
pub use game_record::Record;
pub use notation::read_result;
pub use sgf::{MAX_BYTES, read};
pub use verify::{Agreed, CHECKER_VERSION, Report, verify};
