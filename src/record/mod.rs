//! Game records: reading them, replaying them, and comparing them with what was agreed and reported.

mod bundle;
mod clock;
mod finding;
mod format;
mod game_record;
mod gib;
mod lines;
mod ngf;
mod notation;
mod recount;
mod replay;
mod sgf;
mod sgf_tree;
mod ugf;
mod verify;

pub use bundle::{MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES, unpack};
pub use finding::Verdict;
pub use format::{ENDINGS, MAX_BYTES, ending, read};
pub use game_record::Record;
pub use notation::read_result;
pub use recount::{Judgement, Recount};
pub use replay::{Change, changes};
pub use verify::{Agreed, CHECKER_VERSION, Marking, Report, verify};
