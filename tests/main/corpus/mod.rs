//! Real files, kept outside the repository: see `docs/development.md`.

mod faults;
mod files;
mod games;
mod tournaments;

use std::path::PathBuf;

pub use crate::support::judge::shared;

fn table(path: PathBuf) -> Vec<std::collections::BTreeMap<String, String>> {
    crate::support::tsv(&std::fs::read_to_string(path).unwrap())
}
