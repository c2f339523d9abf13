//! What two sides agree on before a game: board, rules, time, stones, komi and colours.

mod clock;
pub mod clock_log;
mod draw;
mod game_clock;
mod game_terms;
mod handicap_table;
mod penalties;
mod series;
mod step;
mod time;

pub use clock::{Face, SECOND, minutes_and_seconds};
pub use draw::{ColourMethod, Handful, Parity};
pub use game_clock::{ClockSetup, GameClock};
pub use game_terms::{Conditions, Margin, Odds, Terms};
pub use handicap_table::HandicapTable;
pub use penalties::Penalties;
pub use series::{Length, MatchHandicap, Series, SeriesColours, SeriesRules, SeriesState};
pub use step::{CycleGame, HandicapStep, Scale};
pub use time::{TimeKind, TimeSystem};
