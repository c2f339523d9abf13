//! `teai backup` and `teai restore`.

use crate::support::event::NINE;
use crate::support::{Database, Event, PASSWORD, Server, on_both_back_ends, teai};

fn restore(file: &str, database: &Database, flags: &[&str]) -> (i32, String) {
    let output = teai(&[&["restore", file, "--database", database.address()], flags].concat());
    (output.status, output.err)
}

fn backup(server: &Server) -> String {
    let file = server.folder().join("backup").to_str().unwrap().to_owned();
    server.command(&["backup", &file]);
    file
}

fn a_backup_goes_into_either_back_end_and_comes_back_the_same(database: Database) {
    let first = Event::new(Database::sqlite(), &[], NINE);
    first.play(1);
    let (file, whole) = (backup(&first.server), first.server.command(&["export", "cup", "--to", "json"]));
    assert_eq!(restore(&file, &database, &[]).0, 0);
    let (status, words) = restore(&file, &database, &[]);
    assert!(status == 2 && words.contains("--overwrite"), "{words}");

    let cut = first.server.folder().join("cut");
    let bytes = std::fs::read(&file).unwrap();
    std::fs::write(&cut, &bytes[..bytes.len() - 40]).unwrap();
    assert_eq!(restore(cut.to_str().unwrap(), &database, &["--overwrite"]).0, 2);

    let server = Server::start(database);
    assert_eq!(server.command(&["export", "cup", "--to", "json"]), whole);
    let second = Event { director: server.sign_in("dora", PASSWORD), server, path: first.path.clone() };
    second.play(2);
    assert_eq!(restore(&backup(&second.server), &first.server.database, &["--overwrite"]).0, 0);
    assert_eq!(first.round(2), second.round(2));
}

fn a_backup_made_during_writes_is_of_one_moment(database: Database) {
    let event = Event::new(database, &[], NINE);
    let (director, path) = (event.director.clone(), event.api("/players"));
    let writer = std::thread::spawn(move || {
        (0..60).for_each(|n| {
            assert_eq!(director.json("POST", &path, &serde_json::json!({ "last_name": format!("P{n}") })).status, 200)
        });
    });
    let (file, copy) = (backup(&event.server), Database::sqlite());
    writer.join().unwrap();
    assert_eq!(restore(&file, &copy, &[]).0, 0);
    let counts = "CAST((SELECT count(*) FROM players) - (SELECT count(*) FROM entrants) AS TEXT)";
    assert_eq!(Server::start(copy).column(&format!("SELECT {counts}")), ["0"]);
}

on_both_back_ends!(
    a_backup_goes_into_either_back_end_and_comes_back_the_same,
    a_backup_made_during_writes_is_of_one_moment
);
