//! An SQLite file is all the data after an orderly end, and a copy of it can be put back after any end.
#![cfg(unix)]

use std::io::Write;
use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use serde_json::json;

use crate::support::event::NINE;
use crate::support::eventually;
use crate::support::{Client, Database, Event, PASSWORD, Server, fixture, teai, teai_with_input};

fn add_player(director: &Client, name: &str) {
    director.json("POST", "/api/v1/events/cup/players", &json!({ "last_name": name })).is(200);
}

/// With what it printed on standard error.
fn exported(address: &str) -> (String, String) {
    let output = teai(&["export", "cup", "--to", "csv", "--database", address]);
    assert_eq!(output.status, 0, "{}", output.err);
    (output.out, output.err)
}

#[track_caller]
fn assert_is_one_file(database: &Database) {
    assert_eq!(database.files_beside(), [""; 0]);
}

/// An event whose server has stopped, and a copy of its file.
fn stopped_event() -> (Event, Vec<u8>) {
    let mut event = Event::new(Database::sqlite(), &[], NINE);
    assert!(event.server.stop("TERM").success());
    let copy = std::fs::read(event.server.database.address()).unwrap();
    (event, copy)
}

#[test]
fn after_each_signal_to_stop_the_file_is_all_the_data_and_an_older_copy_can_be_put_back() {
    let (event, older) = stopped_event();
    let database = &event.server.database;
    for signal in ["INT", "TERM", "HUP"] {
        let mut server = event.server.twin(&[]);
        let _listener = server.listen(&event.path);
        add_player(&event.director.at(&server.url), "Latecomer");
        assert!(server.stop(signal).success(), "{}", server.log());
        assert_is_one_file(database);
        assert!(exported(database.address()).0.contains("Latecomer"));

        std::fs::write(database.address(), &older).unwrap();
        assert!(!exported(database.address()).0.contains("Latecomer"));
        assert_eq!(event.server.column("PRAGMA integrity_check"), ["ok"]);
    }
}

#[test]
fn a_stop_is_orderly_as_soon_as_the_address_is_printed() {
    let mut server = Server::start(Database::sqlite());
    assert!(server.stop("TERM").success());
    assert_is_one_file(&server.database);
}

/// `/dev/full` refuses every line of the log, as a closed terminal does.
#[cfg(target_os = "linux")]
#[test]
fn a_closed_terminal_does_not_wait_for_a_slow_client_and_needs_no_log() {
    let (event, _) = stopped_event();
    let mut server = event.server.twin(&["sh", "-c", "exec \"$@\" 2>/dev/full", "sh"]);
    let mut slow = server.connect();
    slow.write_all(b"POST /sign-in HTTP/1.1\r\nHost: teai\r\nContent-Length: 99\r\n\r\n").unwrap();
    add_player(&event.director.at(&server.url), "Latecomer");
    assert!(server.stop("HUP").success());
    assert_is_one_file(&event.server.database);
}

#[test]
fn a_server_under_nohup_outlives_its_terminal() {
    let (event, _) = stopped_event();
    let mut server = event.server.twin(&["nohup"]);
    let mut listener = server.listen(&event.path);
    let first = listener.next();
    server.signal("HUP");
    add_player(&event.director.at(&server.url), "Latecomer");
    assert!(listener.next() > first);
    server.visitor().get("/healthz").is(200);
    assert!(server.stop("TERM").success());
}

#[test]
fn every_command_leaves_one_file_whether_or_not_it_succeeds() {
    let (database, folder, file) = (Database::sqlite(), tempfile::tempdir().unwrap(), fixture("spring.xml"));
    let backup = folder.path().join("backup").to_str().unwrap().to_owned();
    let run = |command: &[&str], status| {
        let output = teai_with_input(&[command, &["--database", database.address()]].concat(), PASSWORD);
        assert_eq!(output.status, status, "{}", output.err);
        assert_is_one_file(&database);
        output.out
    };
    run(&["user", "add", "dora"], 0);
    run(&["user", "add", "dora"], 2);
    run(&["user", "password", "dora"], 0);
    run(&["user", "token", "dora"], 0);
    let slug = run(&["import", &file, "--owner", "dora"], 0);
    run(&["export", slug.trim(), "--to", "csv"], 0);
    run(&["export", "nothing", "--to", "csv"], 2);
    run(&["backup", &backup], 0);
    run(&["restore", &backup], 2);
    run(&["restore", &backup, "--overwrite"], 0);
}

#[test]
fn a_copy_that_is_put_back_after_a_crash_is_not_mixed_with_the_log() {
    let (event, older) = stopped_event();
    let (database, server) = (&event.server.database, event.server.twin(&[]));
    add_player(&event.director.at(&server.url), "Latecomer");
    drop(server);
    let crashed = std::fs::read(database.address()).unwrap();

    std::fs::write(database.address(), older).unwrap();
    let (players, words) = exported(database.address());
    assert!(players.contains("Dogwood") && !players.contains("Latecomer"));
    assert_eq!(event.server.column("PRAGMA integrity_check"), ["ok"]);
    let [kept] = &database.files_beside()[..] else { panic!("{:?}", database.files_beside()) };
    assert!(kept.contains("stale-log") && words.contains(kept), "{words}");

    // Nothing is lost: the file of the crash takes its log again.
    std::fs::write(database.address(), crashed).unwrap();
    std::fs::rename(kept, format!("{}-wal", database.address())).unwrap();
    assert!(exported(database.address()).0.contains("Latecomer"));
}

/// Runs SQL as the first release did, with no stamp, and leaves the three files as they were while it was connected.
fn leave_a_log(address: &str, sql: &str) {
    let (paths, copy) = (["", "-wal", "-shm"].map(|ending| format!("{address}{ending}")), Database::sqlite());
    std::fs::copy(address, copy.address()).unwrap();
    let mut conn = SqliteConnection::establish(copy.address()).unwrap();
    conn.batch_execute(sql).unwrap();
    for path in paths {
        std::fs::copy(path.replace(address, copy.address()), path).unwrap();
    }
}

const RENAME: &str = "UPDATE players SET last_name = 'Damson' WHERE last_name = 'Dogwood';";

#[test]
fn a_log_without_stamps_is_used_beside_its_own_file() {
    let (event, older) = stopped_event();
    let database = &event.server.database;
    for ending in ["", "PRAGMA wal_checkpoint(PASSIVE)"] {
        std::fs::write(database.address(), &older).unwrap();
        leave_a_log(database.address(), &format!("{RENAME} {ending}"));
        assert!(exported(database.address()).0.contains("Damson"));
        assert_is_one_file(database);
    }
}

#[test]
fn a_log_without_stamps_is_set_aside_beside_an_older_copy() {
    let (event, older) = stopped_event();
    let address = event.server.database.address();
    let after_a_stop = format!("{RENAME} PRAGMA wal_checkpoint(PASSIVE)");
    let after_a_crash = format!(
        "CREATE TABLE more AS SELECT * FROM journal; PRAGMA wal_checkpoint(TRUNCATE); CREATE TABLE most (id); {RENAME}"
    );
    for sql in [after_a_stop, after_a_crash] {
        leave_a_log(address, &sql);
        std::fs::write(address, &older).unwrap();
        let (players, words) = exported(address);
        assert!(players.contains("Dogwood") && words.contains("stale-log"), "{sql}: {words}");
        assert_eq!(event.server.column("PRAGMA integrity_check"), ["ok"]);
    }
    assert_eq!(event.server.database.files_beside().len(), 2);
}

#[test]
fn a_backup_dated_in_the_future_does_not_stop_the_next() {
    let (event, _) = stopped_event();
    let folder = format!("{}.backups", event.server.database.address());
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir(&folder).unwrap();
    let future = Path::new(&folder).join("2999-01-01T000000Z.teai");
    event.server.command(&["backup", future.to_str().unwrap()]);
    let _server = event.server.twin(&[]);
    let is_backup = |path: &Path| path.extension().is_some_and(|ending| ending == "teai");
    eventually(|| std::fs::read_dir(&folder).unwrap().flatten().filter(|file| is_backup(&file.path())).count() == 2);
}
