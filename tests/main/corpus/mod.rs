//! Real files, kept outside the repository: see `docs/development.md`.

mod games;
mod tournaments;

use std::path::PathBuf;

pub fn shared(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

fn table(path: PathBuf) -> Vec<std::collections::BTreeMap<String, String>> {
    crate::support::tsv(&std::fs::read_to_string(path).unwrap())
}
