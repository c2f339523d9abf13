//! Teai as a service: its cache, many nodes, crashes, who may do what, and upgrades.

mod cache;
mod crashes;
mod guards;
mod nodes;
mod roles;
mod upgrades;

use std::time::{Duration, Instant};

use crate::support::Client;

/// The sum of the lines that begin so. `admin` is an administrator.
fn metric(admin: &Client, name: &str) -> u64 {
    let lines = admin.get("/metrics").is(200).body.clone();
    lines
        .lines()
        .filter(|line| line.starts_with(name))
        .map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap())
        .sum()
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(30), "it never came to hold");
        std::thread::sleep(Duration::from_millis(20));
    }
}
