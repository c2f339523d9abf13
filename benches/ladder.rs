//! What ten times the history costs a club of 500: in a replay, and in reading the ladder page.
//!
//! Each club is the other's peer. They share a server, and their tries alternate.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::time::Instant;

use support::Database;
use support::club::{Club, days_ago};

const MEMBERS: u64 = 500;
const HISTORIES: [u64; 2] = [10_000, 100_000];
const GAMES_A_DAY: u64 = 25;
const TRIES: usize = 7;

fn history(games: u64) -> String {
    let row = |game: u64| {
        let scatter = (game + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24;
        let (black, apart) = (scatter % MEMBERS, 1 + scatter / MEMBERS % 8);
        let day = days_ago(((games - game) / GAMES_A_DAY + 1) as i64);
        format!("{day},M{black},M{},{}+R\n", (black + apart) % MEMBERS, if scatter >> 30 & 1 == 0 { 'B' } else { 'W' })
    };
    format!("date,black,white,result\n{}", (0..games).map(row).collect::<String>())
}

fn main() {
    let roster: String = (0..MEMBERS).map(|member| format!("M{member}\t{}k\n", 1 + member / 25)).collect();
    let mut club = Club::new(Database::sqlite(), "position", "Nobody");
    let paths = HISTORIES.map(|games| {
        club.found("Club", "position", &roster);
        club.import(&history(games)).is(303);
        club.path.clone()
    });
    let read = |path: &str| {
        let started = Instant::now();
        club.server.visitor().get(path).is(200);
        started.elapsed().as_secs_f64() * 1000.0
    };
    println!("| ladder | work | 10,000 games, ms | 100,000 games, ms | ratio |\n| --- | --- | --- | --- | --- |");
    for kind in ["position", "rung", "points"] {
        // Any change makes the next reader replay the club. The reader after that does not.
        let tries = [(); TRIES].map(|()| {
            paths.each_ref().map(|path| {
                club.officer.post(&format!("{path}/settings"), &[("ladder", kind)]).is(303);
                [read(path), read(path)]
            })
        });
        for (column, work) in ["replay, with the page", "the page"].into_iter().enumerate() {
            let [short, long] = [0, 1].map(|history| {
                let mut times = tries.map(|times| times[history][column]);
                times.sort_by(f64::total_cmp);
                times[TRIES / 2]
            });
            println!("| {kind} | {work} | {short:.1} | {long:.1} | {:.1} |", long / short);
        }
    }
}
