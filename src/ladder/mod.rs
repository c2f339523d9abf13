//! A club's ladder, ratings and winner-stays board, all replayed from its games and a few other facts.

mod challenge;
mod evening;
mod fact;
mod points;
mod position;
mod progress;
mod replay;
mod results;
mod rules;
mod rung;
mod season;
mod state;
#[cfg(test)]
mod tests;
mod winner_stays;

pub use challenge::{Challenge, ChallengeError, Ending};
pub use evening::propose;
pub use fact::{Adjustment, Fact, HistoryItem, Member, MemberId, PendingReport, PlayedGame};
pub use points::PointsRules;
pub use position::PositionRules;
pub use progress::{Progress, ProgressLog};
pub use replay::Checkpoint;
#[cfg(test)]
pub use replay::replay;
pub use rules::{ClubColours, ClubRules, LadderKind, LadderRules};
pub use rung::RungRules;
pub use season::Season;
pub use state::{LadderRow, LadderState};
