//! Internals that the benchmarks use. They are not a stable API, and any release may change them.

mod pairing;

pub use pairing::Event;

use crate::record;
pub use crate::web::routes;

/// Reads a record file and replays its games. Returns the number of legal moves.
pub fn read_and_replay(bytes: &[u8]) -> usize {
    let legal = |record: &record::Record| {
        record.moves().count() - record::replay(record, record.likely_rules().into()).illegal.len()
    };
    record::read(bytes).iter().flatten().map(legal).sum()
}
