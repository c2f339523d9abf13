//! Detects an edit that was made on a stale copy.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Error, Result};
use crate::text::msg;

/// A hash that is used as the version of a value that has no row of its own.
pub fn fingerprint(value: &impl std::fmt::Debug) -> i64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{value:?}")).cast_signed()
}

/// Refuses an edit that was made on an older copy of a row.
pub(super) fn check_version(seen: i64, version: i64) -> Result<()> {
    if seen == version { Ok(()) } else { Err(Error::Stale { version, cause: msg!("error-stale") }) }
}
