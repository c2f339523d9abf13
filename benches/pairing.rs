//! The pairing: its weight and speed beside LEMON's, its quality beside OpenGotha's, and how it grows with the field.
//!
//! Needs `../shared`, Python, `g++` and Debian's `liblemon-dev`. Memory is read from Linux's `/proc`.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use support::judge::{self, shared};
use teai::unpromised::Event;

const TRIES: usize = 5;

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed().as_secs_f64() * 1e3
}

/// Each figure's median over the tries, which alternate between the figures.
fn medians<const N: usize>(tries: usize, mut one: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut all: Vec<_> = (0..tries).map(|_| one()).collect();
    std::array::from_fn(|at| {
        all.sort_by(|a, b| a[at].total_cmp(&b[at]));
        all[tries / 2][at]
    })
}

fn beside_lemon() {
    let folder = tempfile::tempdir().unwrap();
    let (peer, costs) = (folder.path().join("lemon"), folder.path().join("costs"));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/lemon.cpp");
    output(
        Command::new("g++")
            .args(["-O2", "-std=gnu++17", "-Wall", "-Wextra", "-o"])
            .arg(&peer)
            .arg(source)
            .arg("-llemon"),
    );
    println!("players round  same weight  Teai ms  LEMON ms   ratio  command ms");
    for (players, round) in [64, 300, 1000, 2000].into_iter().flat_map(|players| [(players, 1), (players, 5)]) {
        let file = shared(&format!("corpus/fields/field-{players}.xml"));
        let event = Event::read(&std::fs::read(&file).unwrap()).unwrap();
        let (vertices, weights, total) = event.weights(round).unwrap();
        std::fs::write(&costs, weights.into_iter().flat_map(i128::to_ne_bytes).collect::<Vec<_>>()).unwrap();
        let mut is_same = true;
        let [ours, theirs, command] = medians(3, || {
            let said = output(Command::new(&peer).arg(vertices.to_string()).arg(&costs));
            let said: Vec<_> = said.split_whitespace().collect();
            is_same &= said[1].parse::<i128>().unwrap() << 64 | said[2].parse::<i128>().unwrap() == total;
            [
                milliseconds(|| event.pair(round)),
                said[0].parse::<f64>().unwrap() * 1e3,
                milliseconds(|| judge::paired(&file, round)),
            ]
        });
        println!(
            "{players:>7} {round:>5} {is_same:>12} {ours:>8.1} {theirs:>9.1} {:>7.1} {command:>11.0}",
            theirs / ours
        );
    }
}

fn quality() {
    println!("{:<24} {:>9} {:>9}", "", "Teai", "peer");
    for (name, ours, theirs) in judge::on_made_up_fields().into_iter().chain(judge::on_real_rounds()) {
        println!("{name:<24} {ours:>9.1} {theirs:>9.1}");
    }
}

/// Runs in a process of its own, so that the peak of memory is its own. That peak covers all the rounds.
fn growth(format: &str) {
    for round in [1, 9] {
        let [small, large] = [2_000, 10_000].map(|players| Event::simulated(format, players, round - 1).unwrap());
        let [small, large] = medians(TRIES, || [&small, &large].map(|event| milliseconds(|| event.pair(round))));
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let peak: usize = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
        println!(
            "{format} round {round}: 2,000 in {small:.0} ms, 10,000 in {large:.0} ms, ratio {:.1}, {} MB",
            large / small,
            peak / 1024
        );
    }
}

fn main() {
    if let Ok(format) = std::env::var("GROWTH") {
        return growth(&format);
    }
    beside_lemon();
    quality();
    for format in ["mcmahon", "swiss"] {
        print!("{}", output(Command::new(std::env::current_exe().unwrap()).env("GROWTH", format)));
    }
}
