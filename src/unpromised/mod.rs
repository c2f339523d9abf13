//! What the benchmarks reach inside Teai. None of it is promised, and any release may change it.

mod pairing;

pub use pairing::Event;

use crate::record;
pub use crate::web::routes;

/// Reads a record's file and plays its games through the rules. Returns the legal moves.
pub fn read_and_replay(bytes: &[u8]) -> usize {
    let legal = |record: &record::Record| {
        record.moves().count() - record::replay(record, record.likely_rules().into()).illegal.len()
    };
    record::read(bytes).iter().flatten().map(legal).sum()
}
