//! How strong a player is.

mod egf;
mod rank;
mod scale;

pub use egf::{Class, Rating};
pub use rank::Rank;
pub use scale::RatingScale;
