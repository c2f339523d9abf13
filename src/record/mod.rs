//! Game records: reading them, replaying them, and comparing them with what was agreed and reported.

mod agreed;
mod bundle;
mod clock;
mod fill;
mod finding;
mod format;
mod game_record;
mod gib;
mod judgement;
mod lines;
mod ngf;
mod notation;
mod recording;
mod recount;
mod replay;
mod sgf;
mod sgf_times;
mod sgf_tree;
mod sgf_writer;
mod ugf;
mod verify;

pub use agreed::Agreed;
pub use bundle::{MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES, unpack};
pub use finding::Verdict;
pub use format::{ENDINGS, MAX_BYTES, ending, read};
pub use game_record::Record;
pub use judgement::Judgement;
pub use notation::read_result;
pub use recording::{Recording, Refusal, Tap, Taps};
pub use recount::Recount;
pub use replay::{Change, changes, replay};
pub use sgf_writer::to_sgf;
pub use verify::{CHECKER_VERSION, Marking, Report, verify};
