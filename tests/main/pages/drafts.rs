//! Who plays in a round, and a draft that is no longer true.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

fn a_draft_that_seats_a_leaver_is_mended_before_it_is_published(database: Database) {
    let event = Event::new(database, &[], NINE);
    let seen = event.submit("/rounds/1/pairing", &[]);
    let (before, [leaver, _]) = (event.round(1), event.seated(1, 1));
    event.submit(&format!("{}/withdraw", event.player(&leaver)), &[]);

    let refused = event.post("/rounds/1/publish", &[("version", seen.version())]);
    refused
        .is(409)
        .says(&format!("includes someone who will not play: {leaver}"))
        .says("Fix the draft")
        .omits("Publish round");
    event.director.json("POST", &event.api("/rounds/1/publication"), &json!({})).is(409);
    let mended = event.submit("/rounds/1/mend", &[("version", refused.version())]);
    event.submit("/rounds/1/publish", &[("version", mended.version())]);
    let after = event.round(1);
    assert!(playing(&after).len() == 8 && !playing(&after).contains(&leaver));
    assert_eq!(after["games"].as_array().unwrap()[1..], before["games"].as_array().unwrap()[1..]);
}

on_both_back_ends!(a_draft_that_seats_a_leaver_is_mended_before_it_is_published);

#[test]
fn a_script_mends_the_draft_of_any_format() {
    for format in ["swiss", "round-robin", "knockout"] {
        let event = Event::new(Database::sqlite(), &[("format", format)], NINE);
        let post = |route: &str| event.director.json("POST", &event.api(&format!("/rounds/1/{route}")), &json!({}));
        post("pairing").is(200);
        let [leaver, _] = event.seated(1, 1);
        event.submit(&format!("{}/withdraw", event.player(&leaver)), &[]);
        post("publication").is(409);
        post("mending").is(200);
        assert!(!playing(&post("publication").is(200).json()).contains(&leaver), "{format}");
    }
}

#[test]
fn publishing_asks_after_a_result_or_an_entry_from_another_desk() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.play(1);
    let seen = event.submit("/rounds/2/pairing", &[]);
    event.put_result(1, 1, &json!({ "result": "Draw" })).is(200);
    event.submit("/players", &[("last_name", "Juniper"), ("rank", "2k")]);
    let publish = [("version", seen.version())];
    event.post("/rounds/2/publish", &publish).says("Juniper is due to play, but has no game");
    event.confirm("/rounds/2/publish", &publish, "Since this was paired: Result: round 1, table 1");
}

#[test]
fn after_publishing_is_undone_the_leaver_is_out_and_the_newcomer_in() {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k");
    event.submit("/rounds/1/publish", &[("version", event.submit("/rounds/1/pairing", &[]).version())]);
    event.submit("/players", &[("last_name", "Elm"), ("rank", "5k")]);
    event.submit(&format!("{}/withdraw", event.player("Ash")), &[]);
    event.undo("Published").is(303);
    event.submit("/rounds/1/pairing", &[("version", event.get("/rounds/1").version())]);
    assert_eq!(playing(&event.round(1)), ["Birch", "Cedar", "Dogwood", "Elm"]);
}

#[test]
fn latecomers_who_are_paired_by_hand_are_not_absent() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    event.submit("/players/paste", &[("list", "Juniper 2k\nKapok 3k")]).says("from round 2");
    let [a, b] = ["Juniper", "Kapok"].map(|name| event.player_id(name));
    event.submit("/rounds/1/edit", &[("edit", "pair"), ("player", &a), ("player", &b)]).omits("not due to play");
    event.get("/players").omits("from round 2");
}

#[test]
fn a_phone_offers_only_the_absences_that_are_still_open() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, _] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    let revision = || ash.page().between("data-revision=\"", "\"").to_owned();
    ash.page().says("Sit out round 1").says("I will play no more rounds");
    let before = revision();
    event.submit("/rounds/1/pairing", &[]);
    assert_ne!(revision(), before, "an open page must hear of it");
    ash.page()
        .says("Sit out round 2")
        .omits("Sit out round 1")
        .omits("I will play no more rounds")
        .says("ask at the desk");
    ash.change("do", "withdraw").is(409);
}

#[test]
fn an_older_open_game_does_not_hide_a_bye() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let players = ["Ash", "Birch", "Cedar"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let second = json!({ "publish": true, "allow_open": true });
    let second = event.director.json("POST", &event.api("/rounds/2/pairing"), &second).json();
    let holder = players.iter().find(|player| second["byes"][0]["id"] == player.id.parse::<i64>().unwrap()).unwrap();
    holder.page().says("You have no opponent in round 2 (a bye)").says("Round 1");
}
