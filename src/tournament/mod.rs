//! A tournament's facts, and the scores and standings that follow from them.

mod bracket;
mod confrontation;
mod criterion;
mod event;
mod format;
mod game;
mod handicap;
mod plan;
mod player;
mod prizes;
mod scores;
mod settings;
mod standings;
mod teams;
mod tiebreak;
mod timetable;
mod wish;

pub use bracket::{Bracket, Slot, Tie, Title, part_groups};
pub use criterion::Criterion;
pub use event::{Details, Round, Tournament};
pub use format::Format;
pub use game::Game;
pub use handicap::{HandicapBasis, HandicapRule};
pub use plan::{Plan, berger};
pub use player::Player;
pub use prizes::{Award, Merit, Prize, Prizes};
pub use scores::{Scores, Turn};
pub use settings::{Gift, GroupPart, PairingRules, Scoring, Seeding, Settings, System};
pub use standings::{Line, Separation, Standings};
pub use teams::{Lineup, TeamRules, Teams, as_one, name_teams};
pub use timetable::Timetable;
pub use wish::Wish;
