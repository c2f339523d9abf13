//! An undo goes through the guards of the change itself, and leaves things as they were.

use serde_json::json;

use crate::support::event::NINE;
use crate::support::*;

#[test]
fn a_game_cannot_go_back_to_a_table_that_another_has_taken() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let [first, second] = [1, 2].map(|table| format!("{}/terms", event.game(1, table)));
    event.submit(&first, &[("table", "9")]);
    let moved = event.step("Terms changed");
    event.submit(&second, &[("table", "1")]);
    event.get("/desk/journal").says("A later step depends on it").omits(&format!("name=\"undo\" value=\"{moved}\""));
    event.post("/desk/journal", &[("undo", &moved)]).is(409).says("Table: 2 → 1");
}

#[test]
fn a_round_cannot_come_back_to_tables_that_another_section_has_taken() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/settings/sections", &[("section_name", "Juniors")]);
    event.submit(".2/players/paste", &[("list", "Juniper 20k\nKapok 21k")]);
    event.submit(".2/settings", &[("first_table", "1")]);
    event.submit("/rounds/1/take-back", &[("version", event.submit("/rounds/1/pairing", &[]).version())]);
    event.submit(".2/rounds/1/pairing", &[]);
    event.undo("Taken back").is(422).says("Another section has table 1");
}

#[test]
fn a_pair_that_has_played_is_not_broken_up() {
    let list = "Name,Rank,Team\nAsh,1k,Oaks\nBirch,2k,Okas\nCedar,3k,Yews\nElm,4k,Yews";
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("lineup", "pairs")], list);
    event.submit(&event.player("Birch"), &[("team", "Oaks")]);
    event.play(1);
    event.undo("Player changed: Birch").is(409);
    event.submit("/desk/entry", &[("check_in", "1")]);
    assert_eq!(event.pair(2)["games"].as_array().unwrap().len(), 1);
}

fn settings_prizes_and_check_ins_are_undone(database: Database) {
    let event = Event::new(database, &[], NINE);
    let state = || {
        let mut file = event.get("/files/json").json();
        file["history"].take();
        file
    };
    let (start, ash) = (state(), event.player_id("Ash"));
    event.submit("/desk/players", &[("id", &ash), ("present", "1")]);
    event.submit("/prizes", &[("do", "add"), ("merit", "wins")]);
    event.submit("/desk/timetable", &[("lateness", "5")]);
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch")]);
    event.submit("/settings/sections", &[("section_name", "Juniors")]);
    let settings = [("rounds", "3"), ("komi", "7"), ("slug", "plate")];
    event.director.submit("/events/cup/settings", &settings);

    let moved = event.director.get("/api/v1/events/plate/journal").json()["items"][0]["revision"].to_string();
    let undone = event.director.post("/events/plate/desk/journal", &[("undo", &moved)]);
    event.director.follow(&undone).says("Undo of “Settings changed");
    for step in ["Checked in", "Prizes changed", "Timetable changed", "Announced", "Section added"] {
        event.undo(step).is(303);
    }
    assert_eq!(state(), start);
}

on_both_back_ends!(settings_prizes_and_check_ins_are_undone);

#[test]
fn a_script_may_give_a_reason_and_the_journal_says_when_it_gave_none() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.play(1);
    event.pair(2);
    let latest = || event.director.get(&event.api("/journal")).json()["items"][0].clone();
    let effects = event.put_result(1, 1, &json!({ "result": "Draw" })).is(200).json()["effects"].to_string();
    assert!(effects.contains(": from place "), "{effects}");
    assert!(latest()["words"].as_str().unwrap().ends_with("No reason was given."));

    event.undo("Result").is(200).says("The reason, for the journal").says(": from place ");
    let undo = event.api(&format!("/journal/{}/undo", event.step("Result")));
    event.director.json("POST", &undo, &json!({ "reason": "Wrong table" })).is(204);
    assert!(latest()["reason"] == "Wrong table" && !latest()["words"].as_str().unwrap().contains("No reason"));
}

#[test]
fn an_undo_keeps_what_an_earlier_undo_brought_about() {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k");
    event.submit("/rounds/1/publish", &[("version", event.submit("/rounds/1/pairing", &[]).version())]);
    let ash = event.player("Ash");
    event.submit(&format!("{ash}/withdraw"), &[]);
    event.submit(&ash, &[("first_name", "Anna")]);
    event.undo("Published").is(303);
    event.undo("Player changed").is(303);
    event
        .post("/rounds/1/publish", &[("version", event.get("/rounds/1").version())])
        .is(409)
        .says("will not play: Ash.");
}

#[test]
fn a_move_between_sections_keeps_a_sit_out_and_its_undo_the_whole_entry() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/settings/sections", &[("section_name", "Juniors")]);
    let (id, path) = (event.player_id("Ash"), event.player("Ash"));
    event.submit(&path, &[("out_2", "1"), ("correction", "2")]);
    let ash = || event.server.visitor().get(&event.api(&path)).json();
    let before = ash();
    event.submit(".2/players/choose", &[("player", &id), ("move", "1")]).says("sits out round 2");
    event.submit("/players/choose", &[("player", &id), ("move", "1")]);
    (0..2).for_each(|_| _ = event.undo("Entered").is(303));
    assert_eq!(ash(), before);
}

#[test]
fn a_dropped_wish_cannot_come_back_beside_one_that_contradicts_it() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let pin = |other: i64| {
        let wish = json!({ "game": { "round": 1, "players": [1, other], "table": null } });
        assert!(event.director.json("POST", &event.api("/wishes"), &wish).status < 300);
    };
    pin(2);
    event.submit("/settings/wishes/1/drop", &[]);
    pin(3);
    event.undo("Wish removed").is(409);
}

#[test]
fn an_entry_that_no_round_has_seated_can_still_be_undone() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/rounds/1/pairing", &[]);
    event.submit("/players", &[("last_name", "Juniper")]);
    event.director.json("POST", &event.api("/rounds/1/publication"), &json!({})).is(200);
    event.undo("Entered: Juniper").is(303);
}

#[test]
fn undoing_an_entry_gives_its_place_to_whoever_came_after_and_waits() {
    let event = Event::open_to_entry(Database::sqlite(), &[("cap", "1")]);
    let [_, birch] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.submit("/desk/players", &[("id", &birch.id), ("paid", "1")]);
    event.undo("Entered: Ash").is(303);
    event.undo("Fee").is(303);
    birch.page().says("You are entered");
}
