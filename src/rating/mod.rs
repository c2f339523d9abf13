//! How strong a player is.

mod rank;

pub use rank::Rank;
