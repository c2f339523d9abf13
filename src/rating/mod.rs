//! How strong a player is.

mod egf;
mod rank;

pub use egf::{Class, Rating};
pub use rank::Rank;
