//! Plays random days against the built program, and checks after each action what must always hold.
//!
//! A day follows from its seed alone. `docs/development.md` has the variables that choose the days.

mod action;
mod club;
mod day;
mod event;
mod invariant;
mod matches;
mod random;
mod report;
mod season;
mod site;

use std::sync::atomic::{AtomicUsize, Ordering};

use club::Club;
use day::{DayReport, play};
use event::Event;
use matches::Match;
use season::Season;
use site::Site;

const ACTIONS_IN_A_DAY: usize = 70;
const EVENT_KINDS: usize = event::FORMATS.len();
/// Days with consecutive seeds take turns at each format of event, then a club, a match and a season.
const KINDS: usize = EVENT_KINDS + 3;
/// The number of servers. Each has its own database, and plays one day at a time.
const SERVERS: usize = 2;

fn variable(name: &str) -> Option<usize> {
    std::env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number")))
}

fn play_day(site: &mut Site, seed: usize, actions: usize) -> DayReport {
    match seed % KINDS {
        EVENT_KINDS => play(site, seed, actions, |site, random| Club::create(site, random, seed / KINDS)),
        kind if kind == KINDS - 1 => play(site, seed, actions, |site, _| Season::start(site, seed)),
        kind if kind > EVENT_KINDS => play(site, seed, actions, Match::start),
        kind => play(site, seed, actions, |site, random| Event::create(site, random, event::FORMATS[kind])),
    }
}

#[test]
fn no_random_day_breaks_an_invariant() {
    let actions = variable("TEAI_DAYS_STEPS").unwrap_or(KINDS * ACTIONS_IN_A_DAY);
    let first_seed = variable("TEAI_DAYS_SEED").unwrap_or(0);
    let next_day = AtomicUsize::new(0);
    let play_days = || {
        let mut site = Site::start();
        let days = std::iter::repeat_with(|| next_day.fetch_add(1, Ordering::Relaxed));
        days.take_while(|day| day * ACTIONS_IN_A_DAY < actions)
            .map(|day| play_day(&mut site, first_seed + day, ACTIONS_IN_A_DAY.min(actions - day * ACTIONS_IN_A_DAY)))
            .collect::<Vec<_>>()
    };
    let mut days: Vec<_> = std::thread::scope(|scope| {
        let threads = [(); SERVERS].map(|()| scope.spawn(play_days));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    days.sort_by_key(|day| day.seed);

    println!("{}", report::tally(&days));
    let failures = report::failures(&days);
    assert!(failures.is_empty(), "\n{failures}");
    let idle = report::never_accepted(&days);
    assert!(idle.is_empty(), "these actions were always refused, so they test nothing: {idle:?}");
}
