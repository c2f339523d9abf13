//! Files in and out of the pages: previews, downloads and rating lists.

use serde_json::json;

use crate::support::event::NINE;
use crate::support::{Database, Event, fixture, on_both_back_ends};

const EGF: &str = " 10000001  Åkesson Zoë   SE  Nort  1d  --  2110  12  T260411A\n 10000002  Birch Bo  SE  Lund  2k  --  1930  3  T250101A\n";

fn an_event_goes_through_its_own_file_with_records_drafts_and_history(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.play(1);
    let record = std::fs::read(fixture("resigned.sgf")).unwrap();
    event.director.upload(&format!("{}{}/record", event.path, event.game(1, 1)), "record", "a.sgf", &record).is(303);
    event.director.json("POST", &event.api("/rounds/2/pairing"), &json!({})).is(200);
    let file = event.get("/files/json");
    assert_eq!(file.is(200).header("content-disposition"), "attachment; filename=\"cup.json\"");

    let preview = event.director.send("POST", "/api/v1/imports?preview=true", "", &file.bytes);
    assert_eq!((&preview.is(200).json()["players"], &preview.json()["slug"]), (&json!(9), &json!(null)));
    let copy = event.director.upload("/import", "file", "cup.json", &file.bytes);
    let copy = copy.is(303).header("location").split('?').next().unwrap();
    assert_eq!(event.director.get(&format!("{copy}/files/json")).json()["stages"], file.json()["stages"]);
    event.director.get(&format!("{copy}/desk/journal")).says("Ash");

    let mut records = zip::ZipArchive::new(std::io::Cursor::new(event.get("/files/sgf").bytes)).unwrap();
    assert!(records.len() == 1 && std::io::read_to_string(records.by_index(0).unwrap()).unwrap().contains(";B["));
    event.get("/files/html").is(200).says("Dogwood").omits("<script");
    event.get("/files/h9/check").is(200).says("PIN");
    event.public("/files/json").is(303);
    event.submit("/settings", &[("starts_on", "2026-05-01")]);
    event.public("/files/ics").is(200).says("DTSTART;VALUE=DATE:20260501");
}

fn a_list_loaded_again_updates_players_after_a_preview(database: Database) {
    let event = Event::new(database, &[], "Ash 3k\nBirch 5k");
    let twice = [("list", "Elm\t4k\nElm\t4k\nFir\t35k")];
    event.post("/players/paste", &twice).says("The same name, rank and club as line 1").says("Fir 35k “35k” is not");
    let list = "Name\tRank\tNote\nAsh\t2k\tLund\nCedar\t9k\tOslo";
    let twice = event.post("/players/paste", &[("list", list), ("column_2", "rank")]);
    twice.says("“2k” and “Lund” are in two columns").says("Not used");
    let preview = event.post("/players/paste", &[("list", list), ("column_2", "club")]);
    preview.is(200).says("3k → 2k · + Lund");
    event.get("/players").says("2 players");
    let seen = preview.between("name=\"seen\" value=\"", "\"");
    event
        .submit("/players/paste", &[("list", list), ("column_2", "club"), ("seen", seen)])
        .says("3 players")
        .says("Lund");
}

fn a_rating_list_completes_names_and_refreshes_ratings(database: Database) {
    let event = Event::new(database, &[], "Name\tRank\tPIN\nBirch Bo\t3k\t10000002\nCedar Cy\t4k\t");
    event
        .director
        .upload(&format!("{}/players/ratings", event.path), "rating_list", "egf.html", EGF.as_bytes())
        .is(303);
    let found = event.director.get(&event.api("/suggestions?q=zoe+akeson")).json();
    assert_eq!((&found["items"][0]["egf_pin"], &found["items"][0]["rating"]), (&json!("10000001"), &json!(2110)));
    event.get("/players/ratings/egf").says("1930").says("Cedar Cy");
    event.submit("/players", &[("last_name", "Åkesson"), ("first_name", "Zoë"), ("club", "Oslo")]);
    event.get("/players/ratings/egf").says("Åkesson Zoë Oslo On the list: Nort SE");
    event.submit("/players/ratings/egf", &[]).says("1930");
    event.director.json("PATCH", &event.api("/entry"), &json!({ "entry_open": true })).is(200);
    let again = [("last_name", "Birch"), ("first_name", "Bo"), ("rank", "2k"), ("egf_pin", "10000002")];
    event.server.visitor().post("/events/cup/enter", &again).is(422).says("is entered already");
    let broken = format!("{EGF}{EGF} 10000003  Nobody\n");
    let ratings = format!("{}/players/ratings", event.path);
    let loaded = event.director.upload(&ratings, "rating_list", "new.html", broken.as_bytes());
    event.director.follow(&loaded).says("1 line could not be read").says("10000003 Nobody");
}

on_both_back_ends!(
    an_event_goes_through_its_own_file_with_records_drafts_and_history,
    a_list_loaded_again_updates_players_after_a_preview,
    a_rating_list_completes_names_and_refreshes_ratings,
);
