//! What spans competitions: which entries are one person, and a circuit's table.

mod circuit;
mod decided;
mod identity;
mod keys;

pub use circuit::{CircuitBasis, CircuitLine, CircuitRules, EventResult, ScoredResult, circuit_table};
pub use decided::{Answer, Decided, Decision, PageSetting};
pub use identity::{Evidence, group_into_people};
pub use keys::{LookupKey, federation_ids, id_text, is_child};
