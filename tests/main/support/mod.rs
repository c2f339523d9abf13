//! A running Teai, and ways to talk to it.

pub mod client;
pub mod club;
pub mod database;
pub mod entrant;
pub mod event;
pub mod grading;
pub mod judge;
pub mod listener;
pub mod mail;
pub mod program;
pub mod receiver;
pub mod season;
pub mod server;

pub use client::Client;
pub use database::Database;
pub(crate) use database::on_both_back_ends;
pub use entrant::Entrant;
pub use event::Event;
pub use server::{PASSWORD, Server, eventually, teai, teai_with_input};

pub fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The rows of a tab-separated table, each by column name.
pub fn tsv(text: &str) -> Vec<std::collections::BTreeMap<String, String>> {
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<_> = lines.next().unwrap().collect();
    lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}
