//! A server that is killed, told to stop, or left with no room on its disk.

use std::io::{Read, Write};
use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::support::event::NINE;
use crate::support::eventually;
use crate::support::{Client, Database, Event, Server, fixture, on_both_back_ends, teai};

/// `None` once the server is gone.
fn acknowledged(client: &Client, method: &str, path: &str, body: &[u8]) -> Option<Value> {
    client.try_send(method, path, "application/json", body).ok().map(|answer| answer.is(200).json())
}

/// Every imported event has all its players and its two rounds, and either all of a third or none of it.
const HALF_DONE: &str = "SELECT slug FROM competitions c WHERE slug <> 'cup' AND (
    (SELECT count(*) FROM players WHERE competition_id = c.id) <> 6
    OR (SELECT count(*) FROM rounds WHERE competition_id = c.id AND published) NOT IN (2, 3)
    OR EXISTS (SELECT 1 FROM rounds r WHERE competition_id = c.id AND (SELECT count(*) FROM ties WHERE round_id = r.id) <> 3)
    OR (SELECT count(*) FROM seats JOIN games ON games.id = game_id WHERE competition_id = c.id)
        <> 4 * (SELECT count(*) FROM rounds WHERE competition_id = c.id))";

fn fifty_kills_lose_nothing_acknowledged_and_leave_nothing_half_done(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let (mut server, file) = (event.server, std::fs::read(fixture("spring.xml")).unwrap());
    let (mut chance, mut results, mut imported, mut paired) =
        (TestRng::from_seed(RngAlgorithm::ChaCha, &[8; 32]), 0, vec![], vec![]);
    let result = |number: usize| format!("{}+{}.5", ["B", "W"][number % 2], number / 2 % 100);
    let mut longest_life = 250_000;
    for _ in 0..50 {
        let director = event.director.at(&server.url);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let body = |number| json!({ "result": result(number) }).to_string();
                while acknowledged(
                    &director,
                    "PUT",
                    "/api/v1/events/cup/rounds/1/tables/1/result",
                    body(results + 1).as_bytes(),
                )
                .is_some()
                {
                    results += 1;
                }
            });
            scope.spawn(|| {
                while let Some(answer) = acknowledged(&director, "POST", "/api/v1/imports", &file) {
                    let slug = answer["slug"].as_str().unwrap().to_owned();
                    imported.push(slug.clone());
                    let path = format!("/api/v1/events/{slug}/rounds/3/pairing");
                    paired.extend(acknowledged(&director, "POST", &path, br#"{"publish": true}"#).map(|_| slug));
                }
            });
            std::thread::sleep(Duration::from_micros(chance.next_u64() % longest_life));
            server.process.kill().unwrap();
        });
        server = server.crash_and_restart();
        // A busy machine needs longer to get as far as a pairing.
        if paired.is_empty() {
            longest_life += 50_000;
        }

        let stored = server.visitor().get("/api/v1/events/cup/rounds/1").json()["games"][0]["result"].take();
        // The write that was under way may have been made, without its answer.
        results += usize::from(stored == result(results + 1));
        assert!(stored == result(results) || results == 0, "{stored} after {results} results");
        let journalled = server.column("SELECT CAST(count(*) AS TEXT) FROM journal WHERE action = 'result-entered'");
        assert_eq!(journalled, [results.to_string()]);
        let third_rounds =
            "SELECT slug FROM competitions c JOIN rounds ON competition_id = c.id AND number = 3 AND published";
        for (slugs, query) in [(&imported, "SELECT slug FROM competitions"), (&paired, third_rounds)] {
            let stored = server.column(query);
            assert!(slugs.iter().all(|slug| stored.contains(slug)), "{query}");
        }
        assert_eq!(server.column(HALF_DONE), [""; 0]);
    }
    assert!(results > 0 && !paired.is_empty());
}

on_both_back_ends!(fifty_kills_lose_nothing_acknowledged_and_leave_nothing_half_done);

/// A limit on the size of its files stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_an_error_and_no_damage() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let cramped = event.server.twin(&["sh", "-c", "trap '' XFSZ; ulimit -f 4000; exec \"$@\"", "sh"]);
    let (director, file) = (event.director.at(&cramped.url), std::fs::read(fixture("spring.xml")).unwrap());
    let answers = (0..2_000).map(|_| director.send("POST", "/api/v1/imports", "", &file));
    let (stored, refusal) = answers.enumerate().find(|(_, answer)| answer.status != 200).unwrap();
    refusal.is(507).says("Nothing was saved");
    director.get("/events/cup/players").is(200).says("Dogwood");

    assert_eq!(event.server.column("SELECT slug FROM competitions").len(), stored + 1);
    assert_eq!(event.server.column(HALF_DONE), [""; 0]);
    assert_eq!(event.server.column("PRAGMA integrity_check"), ["ok"]);
    event.pair(1);
}

#[cfg(unix)]
#[test]
fn sigterm_ends_the_live_streams_and_finishes_a_request_in_hand() {
    let mut event = Event::new(Database::sqlite(), &[], NINE);
    let server: &Server = &event.server;
    let (token, body) = (server.command(&["user", "token", "dora"]), r#"{"last_name": "Late"}"#);
    let (mut listener, mut request, mut answer) = (server.listen(&event.path), server.connect(), [0; 25]);
    let head = format!(
        "Host: teai\r\nAuthorization: Bearer {token}\r\nExpect: 100-continue\r\nContent-Length: {}",
        body.len()
    );
    write!(request, "POST /api/v1/events/cup/players HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
    request.read_exact(&mut answer).unwrap();
    listener.next().unwrap();

    server.signal("TERM");
    assert!(listener.next().is_none());
    eventually(|| std::net::TcpStream::connect(server.url.trim_start_matches("http://")).is_err());
    request.write_all(body.as_bytes()).unwrap();
    request.read_exact(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.1 200"));
    drop((request, listener, std::mem::replace(&mut event.director, Client::new(""))));
    assert!(event.server.process.wait().unwrap().success());
    // The file is whole without its log, as it must be for whoever copies it.
    let copy = Database::sqlite();
    std::fs::copy(event.server.database.address(), copy.address()).unwrap();
    assert!(teai(&["export", "cup", "--to", "csv", "--database", copy.address()]).out.contains("Late"));
}
