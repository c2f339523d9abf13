//! What a crowd of visitors costs, and what it is shown.

use std::io::Read;
use std::time::Instant;

use serde_json::json;

use super::metric;
use crate::support::event::NINE;
use crate::support::{Database, Event, on_both_back_ends};

const RENDERED: &str = "teai_cache_total{outcome=\"rendered\"}";
const QUERIES: &str = "teai_queries_total";

/// The fewest of three tries, since the server's chores run queries too.
fn queries(admin: &crate::support::Client, work: impl Fn()) -> u64 {
    let count = || {
        let before = metric(admin, QUERIES);
        work();
        metric(admin, QUERIES) - before
    };
    (0..3).map(|_| count()).min().unwrap()
}

fn a_page_is_rendered_once_a_revision_and_language_and_a_hit_runs_no_query(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let (admin, visitor, path) = (event.server.person("admin"), event.server.visitor(), "/events/cup/rounds/1");
    let first = visitor.get(path);
    assert_eq!(
        queries(&admin, || (0..20).for_each(|_| assert_eq!(visitor.get(path).body, first.body))),
        queries(&admin, || {})
    );
    // A copy lapses on the quarter of an hour, which may fall within this test.
    assert!(metric(&admin, RENDERED) <= 2);
    assert_ne!(visitor.with_header("accept-language", "tr").get(path).body, first.body);

    let (packed, mut plain) = (visitor.with_header("accept-encoding", "br, gzip").get(path), String::new());
    flate2::read::GzDecoder::new(&packed.bytes[..]).read_to_string(&mut plain).unwrap();
    assert_eq!(plain, first.body);
    assert_eq!(visitor.with_header("accept-encoding", "gzip;q=0").get(path).body, first.body);

    let again = visitor.with_header("if-none-match", first.header("etag"));
    assert_eq!(again.get(path).is(304).body, "");
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    again.get(path).is(200).says("by resignation");
    event.get("/rounds/1").says("dora");
    visitor.get(path).omits("dora");
    event.submit("/settings", &[("visibility", "private")]);
    visitor.get(path).is(404);
}

#[test]
fn a_crowd_causes_two_renderings_a_second_and_a_writer_sees_each_change() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let (admin, started) = (event.server.person("admin"), Instant::now());
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for margin in 0..40 {
                event.put_result(1, 1, &json!({ "result": format!("B+{margin}.5") })).is(200);
                event.get("/rounds/1").says(&format!("by {margin}.5"));
            }
        });
        let writer = std::sync::Arc::new(writer);
        for (writer, event) in [(); 4].map(|()| (writer.clone(), &event)) {
            scope.spawn(move || while !writer.is_finished() && event.public("/rounds/1").is(200).status == 200 {});
        }
    });
    event.public("/rounds/1").says("by 39.5");
    assert!(metric(&admin, RENDERED) as f64 <= 2.0 * started.elapsed().as_secs_f64() + 1.0);
}

#[test]
fn no_page_runs_a_query_for_each_row() {
    let pages = [
        "",
        "/players",
        "/players/1",
        "/rounds/1",
        "/standings",
        "/desk",
        "/desk/players",
        "/desk/journal",
        "/screen",
        "/prizes",
        "/files/json",
    ];
    let [few, many] = [8, 60].map(|count| {
        let event =
            Event::new(Database::sqlite(), &[], &(0..count).map(|n| format!("Player{n}\t5k\n")).collect::<String>());
        event.play(1);
        let admin = event.server.person("admin");
        let api = ["/players", "/rounds/1", "/standings"].map(|route| event.api(route));
        let paths = pages.map(|page| format!("{}{page}", event.path)).into_iter().chain(api);
        paths.map(|path| (queries(&admin, || assert_eq!(admin.get(&path).status, 200)), path)).collect::<Vec<_>>()
    });
    assert_eq!(few, many);
}

on_both_back_ends!(a_page_is_rendered_once_a_revision_and_language_and_a_hit_runs_no_query);
