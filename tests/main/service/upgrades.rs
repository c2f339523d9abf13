//! The databases that releases made, in `tests/fixtures/releases`, open whole. `docs/development.md` says how to add one.

use std::io::Read;

use serde_json::Value;

use crate::support::{Database, Server, fixture, on_both_back_ends, teai};

fn unpacked(file: &str) -> Vec<u8> {
    let (packed, mut bytes) = (std::fs::read(fixture(&format!("releases/{file}.gz"))).unwrap(), Vec::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A later release may add members, and columns at the end of a row.
fn holds(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(members) => members.iter().all(|(name, own)| holds(&now[name], own)),
        Value::Array(items) => (0..).zip(items).all(|(at, own)| holds(&now[at], own)),
        _ => now == then,
    }
}

/// Each table's rows, from a backup.
fn rows(backup: &[u8]) -> Value {
    let (mut tables, mut name) = (serde_json::Map::new(), String::new());
    for line in String::from_utf8_lossy(backup).lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        match line["table"]["name"].as_str() {
            Some(next) => name = next.to_owned(),
            None if line.is_array() => {
                tables.entry(&name).or_insert(Value::Array(vec![])).as_array_mut().unwrap().push(line)
            }
            None => {}
        }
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
                holds(&serde_json::from_slice(&run(&["export", slug, "--to", "json"], &database)).unwrap(), then),
                "{slug}"
            );
        }
        run(&["backup", backup], &database);
        flate2::read::GzDecoder::new(&std::fs::read(backup).unwrap()[..]).read_to_end(&mut saved).unwrap();
        let (now, then) = (rows(&saved), rows(&unpacked(&format!("{migration}.teai"))));
        let saved_tables =
            String::from_utf8(unpacked(&format!("{migration}.teai"))).unwrap().matches("{\"table\":").count();
        assert_eq!(then.as_object().unwrap().len(), saved_tables, "a table of {migration} has no row");
        for (table, own) in then.as_object().unwrap() {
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

on_both_back_ends!(the_database_of_each_release_opens_with_all_its_content);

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
