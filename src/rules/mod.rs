//! The game of Go: the board, legal play, counting and endings.

mod amount;
pub mod board;
mod colour;
mod count;
mod game;
mod handicap;
pub mod life;
mod outcome;
mod point;
mod points;
mod rule_set;
pub mod score;
mod seki;
pub mod settle;

pub use amount::{Amount, Unit};
pub use colour::{Colour, Side};
pub use count::{Count, CountError};
pub use game::{Game, Illegal};
pub use handicap::{MAX_HANDICAP, fixed_points, is_fixed_pattern};
pub use outcome::{Clock, Forfeit, Outcome, Reason};
pub use point::{Point, Size};
pub use points::Points;
pub use rule_set::{Counting, Penalty, Placement, Preset, Repetition, RuleSet, Suicide};
