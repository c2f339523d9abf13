//! The databases that releases made, in `tests/fixtures/releases`, open whole. `docs/development.md` says how to add one.

use std::io::Read;

use serde_json::{Value, json};

use crate::support::{Database, Event, Server, fixture, on_both_back_ends, teai};

fn unpacked(file: &str) -> Vec<u8> {
    let (packed, mut bytes) = (std::fs::read(fixture(&format!("releases/{file}.gz"))).unwrap(), Vec::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A later release may add members.
fn holds(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(members) => members.iter().all(|(name, own)| holds(&now[name], own)),
        Value::Array(items) => (0..).zip(items).all(|(at, own)| holds(&now[at], own)),
        _ => now == then,
    }
}

/// Columns whose values a later migration moved to rows of their own. The events' files show that none is lost.
const MOVED: [(&str, &str); 2] = [("entrants", "team"), ("stages", "name")];

/// The journal is worded afresh by each release, so only who made each step, and when, must be the same.
fn without_words(mut event: Value) -> Value {
    event["history"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|step| _ = step.as_object_mut().unwrap().remove("words"));
    event
}

/// Each table's rows by the names of their columns, from a backup.
fn rows(backup: &[u8]) -> Value {
    let (mut tables, mut table) = (serde_json::Map::new(), Value::Null);
    for line in String::from_utf8_lossy(backup).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let Value::Array(cells) = line else {
            table = line["table"].clone();
            continue;
        };
        let (name, columns) = (table["name"].as_str().unwrap(), table["columns"].as_array().unwrap());
        let named = columns.iter().map(|column| column.as_str().unwrap()).zip(cells);
        let row = named
            .filter(|(column, _)| !MOVED.contains(&(name, column)))
            .map(|(column, cell)| (column.to_owned(), cell));
        tables.entry(name).or_insert(Value::Array(vec![])).as_array_mut().unwrap().push(Value::Object(row.collect()));
    }
    tables.into()
}

fn the_database_of_each_release_opens_with_all_its_content(database: Database) {
    for migration in ["0008"] {
        let (old, file) = (Database::sqlite(), tempfile::NamedTempFile::new().unwrap());
        let run = |arguments: &[&str], database: &Database| {
            let output = teai(&[arguments, &["--database", database.address()]].concat());
            assert_eq!(output.status, 0, "{}", output.err);
            output.bytes
        };
        let (backup, mut saved) = (file.path().to_str().unwrap(), Vec::new());
        std::fs::write(old.address(), unpacked(&format!("{migration}.db"))).unwrap();
        let events: Value = serde_json::from_slice(&unpacked(&format!("{migration}.events.json"))).unwrap();
        run(&["export", "riverside-open", "--to", "csv"], &old);
        run(&["backup", backup], &old);
        run(&["restore", backup, "--overwrite"], &database);
        for (slug, then) in events.as_object().unwrap() {
            assert!(
                holds(
                    &serde_json::from_slice(&run(&["export", slug, "--to", "json"], &database)).unwrap(),
                    &without_words(then.clone())
                ),
                "{slug}"
            );
        }
        run(&["backup", backup], &database);
        flate2::read::GzDecoder::new(&std::fs::read(backup).unwrap()[..]).read_to_end(&mut saved).unwrap();
        let (now, mut then) = (rows(&saved), rows(&unpacked(&format!("{migration}.teai"))));
        let saved_tables =
            String::from_utf8(unpacked(&format!("{migration}.teai"))).unwrap().matches("{\"table\":").count();
        assert_eq!(then.as_object().unwrap().len(), saved_tables, "a table of {migration} has no row");
        for player in then["players"].as_array_mut().unwrap() {
            let key = player.as_object_mut().unwrap().remove("key_hash").unwrap_or_default();
            let is_own = |link: &Value| link["key_hash"] == key && link["player_id"] == player["id"];
            assert!(key.is_null() || now["links"].as_array().unwrap().iter().any(is_own), "{player}");
        }
        // `ladder_states` was only a cache.
        for (table, own) in then.as_object().unwrap().iter().filter(|(table, _)| *table != "ladder_states") {
            assert!(holds(&now[table], own), "{table}");
        }
    }
    let server = Server::start(database);
    let director = server.sign_in("demo", "demo-password");
    director.get("/matches/ten-games-by-the-river").says("6 – 4");
    director.get("/events/newcomers-handicap/desk/players").says("zed@example.org");
    director.get("/events/riverside-open/settings/wishes").says("apart");
    director.get("/events/riverside-open/players/suggestions?q=okafor").says("10001");
    server.visitor().get("/clubs/riverside-go-club").says("First half-year");
}

/// `0008-faulty.sh` made it.
fn a_backup_that_breaks_todays_rules_opens_and_can_be_mended(database: Database) {
    let restored = teai(&["restore", &fixture("releases/0008-faulty.teai.gz"), "--database", database.address()]);
    assert_eq!(restored.status, 0, "{}", restored.err);
    faulty_events_can_be_mended(database);
}

#[test]
fn a_database_that_breaks_todays_rules_opens_and_can_be_mended() {
    let database = Database::sqlite();
    std::fs::write(database.address(), unpacked("0008-faulty.db")).unwrap();
    faulty_events_can_be_mended(database);
}

fn faulty_events_can_be_mended(database: Database) {
    let server = Server::start(database);
    let mut event = Event { director: server.script("dora"), server, path: "/events/cup".to_owned() };
    event.get("/desk").says("Round 1 has two games at table 1");
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(409).says("Table 1 has two games");
    event.submit("/games/2/terms", &[("table", "2")]);
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    event.get("/desk").omits("two games");
    assert_eq!(event.round(1)["games"][2]["played"], false);

    event
        .get("/desk/journal")
        .says("Hazel (Rank: 14k → 12k)")
        .says("Undo of “Terms changed")
        .says("Entered: Ivy; Juniper");
    for step in ["Entered: Ivy", "Player changed", "Result: round 1, table 4"] {
        event.director.json("POST", &event.api(&format!("/journal/{}/undo", event.step(step))), &json!({})).is(204);
    }
    event.get("/players").says("Hazel 14k").omits("Juniper");
    assert_eq!(event.round(1)["games"][3]["result"], Value::Null);

    event.path = "/events/trophy".to_owned();
    event.submit(&format!("{}/team", event.player("O2")), &[("team_name", "Elms")]);
    event.get("/players").says("Clubs Schools Final").says("Elms O1 1d O2 2k Yews");
    event.get(".3/rounds/1").says("Elms");
    event.get(".2/players").says("Oaks S1");
}

on_both_back_ends!(
    the_database_of_each_release_opens_with_all_its_content,
    a_backup_that_breaks_todays_rules_opens_and_can_be_mended,
);

#[test]
fn a_newer_database_is_refused_with_not_a_byte_changed() {
    let database = Database::sqlite();
    std::fs::write(database.address(), unpacked("0008.db")).unwrap();
    database.run("INSERT INTO __diesel_schema_migrations (version) VALUES ('9999')");
    let before = std::fs::read(database.address()).unwrap();
    let output = teai(&["serve", "--listen", "127.0.0.1:0", "--database", database.address()]);
    assert!(output.status == 2 && output.err.contains("newer Teai"), "{}", output.err);
    assert!(std::fs::read(database.address()).unwrap() == before);
}
