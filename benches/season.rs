//! What a large site costs: people among 100,000 against 10,000, and a round that owes 2,000 mails against none.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::time::Instant;

use serde_json::json;
use support::{Client, Database, Server};

const EVENTS: [usize; 2] = [200, 2_000];
/// Each event has so many people of its own, and the regulars too.
const NEWCOMERS: usize = 50;
/// They play in the first events only, so that their pages are the same on both sites.
const REGULARS: usize = 4;
const REGULARS_EVENTS: usize = 20;
const TRIES: usize = 101;
const FOLLOWERS: usize = 2_000;

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

/// Names repeat their syllables, so that a few letters find many people on either site.
fn row(number: usize) -> String {
    const SYLLABLES: [&str; 10] = ["ba", "ke", "li", "mo", "nu", "ra", "se", "ti", "vo", "zu"];
    let name: String = (0..5).map(|place| SYLLABLES[number / 10_usize.pow(place) % 10]).collect();
    format!("{name},{},{}k,{}\n", SYLLABLES[number % 7], 1 + number % 20, 10_000_000 + number)
}

fn event(director: &Client, name: &str, people: impl Iterator<Item = usize>) {
    director.call("POST", "/events", json!({ "name": name, "rounds": 3 }));
    let list = format!("Surname,First name,Rank,EGF PIN\n{}", people.map(row).collect::<String>());
    director.send("POST", &format!("/api/v1/events/{name}/players/list"), "text/csv", list.as_bytes()).is(200);
}

fn site(events: usize) -> Server {
    let server = Server::start(Database::sqlite());
    let director = server.person("dora");
    for number in 0..events {
        let (name, has_regulars) = (format!("e{number}"), (1..REGULARS_EVENTS).contains(&number));
        let regulars = 0..if has_regulars { REGULARS } else { 0 };
        event(&director, &name, regulars.chain(number * NEWCOMERS..(number + 1) * NEWCOMERS));
        for round in (1..=3).filter(|_| number < REGULARS_EVENTS) {
            director.play(&format!("/events/{name}"), round);
        }
    }
    server
}

fn people() {
    let servers = EVENTS.map(site);
    let visitors = servers.each_ref().map(Server::visitor);
    let person = visitors.each_ref().map(|visitor| format!("/people/{}", visitor.people("egf_pin=10000001")[0]));
    let same = |path: &str| [path.to_owned(), path.to_owned()];
    println!("| work | 10,000 people, ms | 100,000, ms | ratio |\n| --- | --- | --- | --- |");
    for (work, paths) in [
        ("the site's search, by two letters", same("/?q=ke")),
        ("the site's search, by a whole name", same("/?q=kelimonuba")),
        ("the site's search, for nobody", same("/?q=nobody+here")),
        ("the API's search, by two letters", same("/api/v1/people?q=ke")),
        ("the API's search, by an id", same("/api/v1/people?egf_pin=10000001")),
        ("the page of a person with 20 events", person),
    ] {
        let time = |at: usize| milliseconds(|| visitors[at].get(&paths[at]).is(200).status);
        let (small, large): (Vec<_>, Vec<_>) = (0..TRIES).map(|_| (time(0), time(1))).unzip();
        let [small, large] = [small, large].map(median);
        println!("| {work} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}

/// The server has no mail server, so the mails stay owed, and sending them takes no time from the other event.
fn mails() {
    let server = Server::start(Database::sqlite());
    let director = server.person("dora");
    event(&director, "quiet", 0..FOLLOWERS);
    event(&director, "followed", FOLLOWERS..2 * FOLLOWERS);
    server.database.run(
        "INSERT INTO links SELECT 'link' || id, id, competition_id FROM players WHERE competition_id = 2;
         INSERT INTO mailboxes (link_hash, address, language, secret, confirmed, wants_notices, created_at)
         SELECT key_hash, key_hash || '@example.org', 'en', key_hash, TRUE, TRUE, '2026-01-01 00:00:00' FROM links",
    );
    let publish = |name: &str| {
        let round = format!("/events/{name}/rounds/1");
        director.call("POST", &format!("{round}/pairing"), json!({}));
        let taken = milliseconds(|| director.call("POST", &format!("{round}/publication"), json!({})));
        director.call("DELETE", &round, json!({}));
        taken
    };
    let (quiet, followed): (Vec<_>, Vec<_>) = (0..9).map(|_| (publish("quiet"), publish("followed"))).unzip();
    assert_eq!(server.column("SELECT kind FROM outbox").len(), 9);
    let [quiet, followed] = [quiet, followed].map(median);
    println!(
        "\npublishing a round of 2,000: {quiet:.1} ms with no mails, {followed:.1} ms with 2,000, or {:.2}",
        followed / quiet
    );
}

fn main() {
    people();
    mails();
}
