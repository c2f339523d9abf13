//! What a hall of open pages costs the server, measured beside another build of Teai.
//!
//! ```sh
//! TEAI_PEER=path/to/other/teai cargo bench --bench hall -- [FIGURE…] [SECONDS]
//! ```
//!
//! The figures are `wakes`, `private-page`, `results`, `round-page` and `desk`, and the default is all of them.
//! `SECONDS` shortens `results` from five minutes, at the same rate. `TEAI_TEST_BINARY` replaces the build under test.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tests/main/support/mod.rs"]
mod support;

mod costs;
mod http;
mod open_page;
mod results;
mod site;

use std::path::{Path, PathBuf};

const FIGURES: [&str; 5] = ["wakes", "private-page", "results", "round-page", "desk"];
const FULL_SECONDS: u32 = 300;
/// The peer falls behind at once, so a longer run would show no more.
const PEER_SECONDS: u32 = 15;

/// What was measured, and its value.
type Row = (&'static str, f64);

/// Each figure has its own server, and its own runtime, whose end closes every page.
fn measure(figure: &str, binary: &Path, seconds: u32) -> Vec<Row> {
    actix_web::rt::System::new().block_on(async {
        match figure {
            "wakes" => costs::wakes(binary).await,
            "private-page" => costs::private_page(binary).await,
            "results" => results::by_phone(binary, seconds).await,
            "round-page" => costs::round_page(binary).await,
            _ => costs::desk(binary).await,
        }
    })
}

fn rounded(value: f64) -> String {
    let decimals = if value.fract() == 0.0 || value >= 100.0 { 0 } else { 3 };
    format!("{value:.decimals$}")
}

fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    let (mut chosen, mut seconds) = (Vec::new(), FULL_SECONDS);
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match FIGURES.into_iter().find(|figure| *figure == argument) {
            Some(figure) => chosen.push(figure),
            None => seconds = argument.parse().unwrap_or_else(|_| panic!("give seconds, or some of {FIGURES:?}")),
        }
    }
    assert!((1..=FULL_SECONDS).contains(&seconds), "a run takes from 1 to {FULL_SECONDS} seconds");
    let peer = std::env::var_os("TEAI_PEER").map(PathBuf::from);

    println!("| figure | Teai | peer | Teai ÷ peer |\n| --- | --- | --- | --- |");
    for figure in FIGURES.into_iter().filter(|figure| chosen.is_empty() || chosen.contains(figure)) {
        let ours = measure(figure, &support::program::current_binary(), seconds);
        let theirs = peer.as_ref().map(|peer| measure(figure, peer, seconds.min(PEER_SECONDS)));
        for (at, (label, ours)) in ours.into_iter().enumerate() {
            let theirs = theirs.as_ref().map(|rows| rows[at].1);
            let ratio = theirs.map(|theirs| ours / theirs).filter(|ratio| ratio.is_finite());
            let [theirs, ratio] = [theirs, ratio].map(|value| value.map(rounded).unwrap_or_default());
            println!("| {label} | {} | {theirs} | {ratio} |", rounded(ours));
        }
    }
}
