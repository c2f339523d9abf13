//! Teai as a service: its cache, many nodes, crashes, who may do what, and upgrades.

mod cache;
mod copies;
mod crashes;
mod guards;
mod mail;
mod nodes;
mod outages;
mod roles;
mod upgrades;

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
mod webhooks;
