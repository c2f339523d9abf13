//! What many sections cost: a grading day of 3,000 children in 40 groups, against one of 300 in 4.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::time::Instant;

use support::grading::{csv, entered_first_wins, rows};
use support::{Database, Event};

const GROUPS: [usize; 2] = [4, 40];
const GROUP_SIZE: usize = 75;
const SCHOOLS: usize = 8;
const ROUNDS: usize = 5;

/// The milliseconds of the desk's two presses, each with the page that offers it.
fn pair_and_publish(event: &Event) -> f64 {
    let started = Instant::now();
    for press in ["pairing", "publishing"] {
        event.press_at_desk(press).is(303);
    }
    started.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let events = GROUPS.map(|groups| {
        let event = Event::chinese_swiss(Database::sqlite(), ROUNDS);
        event.load_groups(&csv(&rows(groups, GROUP_SIZE, SCHOOLS))).is(200);
        event
    });
    println!("| round | 300 in 4 groups, ms | 3,000 in 40, ms | ratio |\n| --- | --- | --- | --- |");
    let mut totals = [0.0; 2];
    let mut largest = [("/desk", 0), ("/desk/players", 0), ("/find?q=%E6%98%8E", 0)];
    for round in 1..=ROUNDS {
        let [small, large] = events.each_ref().map(pair_and_publish);
        println!("| {round} | {small:.0} | {large:.0} | {:.1} |", large / small);
        totals = [totals[0] + small, totals[1] + large];
        largest.iter_mut().for_each(|(page, most)| *most = events[1].get(page).is(200).bytes.len().max(*most));
        events.iter().for_each(|event| event.finish_round(round, entered_first_wins));
    }
    println!("| all | {:.0} | {:.0} | {:.1} |\n", totals[0], totals[1], totals[1] / totals[0]);
    for (page, bytes) in largest {
        println!("{page}: at most {} kB", bytes.div_ceil(1000));
    }
}
