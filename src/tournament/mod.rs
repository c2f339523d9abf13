//! A tournament's facts, and the scores and standings that follow from them.

mod confrontation;
mod criterion;
mod event;
mod game;
mod handicap;
mod player;
mod scores;
mod settings;
mod standings;
mod tiebreak;

pub use criterion::Criterion;
pub use event::{Details, Round, Tournament};
pub use game::Game;
pub use handicap::{HandicapBasis, HandicapRule};
pub use player::Player;
pub use scores::{Scores, Turn};
pub use settings::{Format, Gift, GroupPart, PairingRules, Scoring, Seeding, Settings, System};
pub use standings::Standings;
