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

#[test]
fn a_restore_replaces_a_damaged_file_and_keeps_it() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let (file, whole) = (backup(&event.server), event.server.command(&["export", "cup", "--to", "json"]));
    let sound = Database::sqlite();
    assert_eq!(restore(&file, &sound, &[]).0, 0);
    let sound = std::fs::read(sound.address()).unwrap();
    let overwritten = |start: usize, length: usize| {
        let mut bytes = sound.clone();
        bytes[start..start + length].fill(0xAA);
        bytes
    };
    let (cut_backup, bytes) = (format!("{file}.cut"), std::fs::read(&file).unwrap());
    std::fs::write(&cut_backup, &bytes[..bytes.len() - 40]).unwrap();

    let middle = sound.len() / 2;
    for damaged in [overwritten(0, 100), overwritten(100, 3_000), overwritten(middle, 20_000), sound[..middle].to_vec()]
    {
        let database = Database::sqlite();
        std::fs::write(database.address(), &damaged).unwrap();
        let (status, words) = restore(&file, &database, &[]);
        assert!(status == 2 && words.contains("teai.db: the database is damaged") && !words.contains(&file), "{words}");
        let (status, words) = restore(&cut_backup, &database, &["--overwrite"]);
        assert!(status == 2 && words.contains(&format!("{cut_backup}: the backup is damaged")), "{words}");
        assert!(std::fs::read(database.address()).unwrap() == damaged && database.files_beside().is_empty());

        let (status, words) = restore(&file, &database, &["--overwrite"]);
        let [kept] = &database.files_beside()[..] else { panic!("{words} {:?}", database.files_beside()) };
        assert!(status == 0 && words.contains(kept) && std::fs::read(kept).unwrap() == damaged, "{words}");
        assert_eq!(teai(&["export", "cup", "--to", "json", "--database", database.address()]).out.trim_end(), whole);
    }
}

#[test]
fn a_damaged_file_is_named_with_the_remedy() {
    let database = Database::sqlite();
    std::fs::write(database.address(), [0xAA; 5_000]).unwrap();
    let out = format!("{}.teai", database.address());
    for command in [&["serve", "--listen", "127.0.0.1:0"][..], &["backup", &out]] {
        let words = teai(&[command, &["--database", database.address()]].concat()).err;
        assert!(words.contains("teai.db: ") && words.contains("teai restore") && !words.contains(&out), "{words}");
    }
}

#[test]
fn a_damaged_file_is_not_replaced_under_a_running_server() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let (file, database) = (backup(&event.server), &event.server.database);
    database.run("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 2 WHERE name = 'wishes'");
    let (status, words) = restore(&file, database, &["--overwrite"]);
    assert!(status == 2 && words.contains("Stop every server"), "{words}");
}
