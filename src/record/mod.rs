//! Game records: reading them, replaying them, and comparing them with what was agreed and reported.

mod bundle;
mod clock;
mod count_check;
mod expected;
mod fill;
mod finding;
mod format;
mod game_record;
mod gib;
mod judgement;
mod lines;
mod ngf;
mod notation;
mod opening;
mod recording;
mod recount;
mod replay;
mod sgf;
mod sgf_encoding;
mod sgf_times;
mod sgf_tree;
mod sgf_writer;
mod ugf;
mod verify;

pub use bundle::{MAX_BUNDLE_BYTES, MAX_BUNDLE_FILES, unpack};
pub use expected::ExpectedGame;
pub use finding::Verdict;
pub use format::{EXTENSIONS, MAX_BYTES, extension, read};
pub use game_record::Record;
pub use judgement::Judgement;
pub use notation::read_result;
pub use recording::{Recording, Tap, TapError, Taps};
pub use recount::Recount;
pub use replay::{BoardChange, changes, replay};
pub use sgf_writer::to_sgf;
pub use verify::{CHECKER_VERSION, Marking, Verification, verify};
