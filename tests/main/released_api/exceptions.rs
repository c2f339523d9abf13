//! The answers that were changed on purpose.
//!
//! A row gives the start of a `call` from its method on, the `member` that differs, what it is `now`, and the `reason`.
//! `now` is JSON, or `missing`, or `*` for any value.

use std::collections::BTreeMap;

use super::compare::Difference;
use crate::support::tsv;

fn explains(row: &BTreeMap<String, String>, difference: &Difference) -> bool {
    let is_expected = row["now"] == "*" || row["now"] == difference.now;
    difference.call.text.starts_with(&row["call"]) && difference.member == row["member"] && is_expected
}

/// The differences that no row explains, and the rows that explain nothing.
pub fn unexplained(table: &str, differences: &[Difference]) -> Vec<String> {
    let rows = tsv(table);
    assert!(rows.iter().all(|row| row.get("reason").is_some_and(|reason| !reason.is_empty())), "a row has no reason");
    let faults = differences.iter().filter(|difference| !rows.iter().any(|row| explains(row, difference)));
    let unused = rows.iter().filter(|row| !differences.iter().any(|difference| explains(row, difference)));
    let unused = unused.map(|row| format!("this exception is not needed: {} {}", row["call"], row["member"]));
    faults.map(ToString::to_string).chain(unused).collect()
}
