//! Prizes, finalising, and next year's copy.

use serde_json::json;

use crate::support::*;

fn the_prizes_follow_a_reversed_last_result(database: Database) {
    let event = Event::new(database, &[("rounds", "1")], "Ash 1k\nBirch 1k");
    let game = event.pair(1)["games"][0].clone();
    let first = |colour: &str| format!("1. {}", game[colour]["name"].as_str().unwrap());
    event.post("/prizes", &[("do", "finalise")]).is(409).says("still have no result");
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    event.get("/prizes").says(&first("black"));
    assert_ne!(event.public("/prizes").status, 200);
    event.put_result(1, 1, &json!({ "result": "W+R" })).is(200);
    event.submit("/prizes", &[("do", "finalise")]);
    event.public("/prizes").says(&first("white")).omits(&first("black"));

    event.put_result(1, 1, &json!({ "result": "B+R" })).is(409).says("finalised");
    event.submit("/prizes", &[("do", "reopen")]);
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    event.get("/prizes").says(&first("black"));
}

on_both_back_ends!(the_prizes_follow_a_reversed_last_result,);

#[test]
fn next_years_copy_has_the_rules_and_no_players() {
    let event = Event::new(Database::sqlite(), &[("rounds", "3")], "Ash 1k\nBirch 1k");
    event.submit("/prizes", &[("do", "add"), ("merit", "wins"), ("least_wins", "2")]);
    event.submit("/desk/timetable", &[("start_1", "2026-05-02 10:00")]);
    let sent = event.post("/prizes", &[("do", "copy")]);
    let copy = sent.is(303).header("location").split("/settings").next().unwrap();
    let page = |path| event.director.get(&format!("{copy}{path}"));
    page("/players").is(200).omits("Birch");
    page("/prizes").says("2 or more wins");
    page("/desk/timetable").keeps("2027-05-01T10:00");
}

#[test]
fn someone_who_never_sat_down_wins_nothing() {
    let event = Event::new(Database::sqlite(), &[("rounds", "1")], "Ash 1k\nBirch 1k");
    event.pair(1);
    event.put_result(1, 1, &json!({ "result": "B+F", "played": false })).is(200);
    event.get("/prizes").says("Nobody");
}

#[test]
fn finalising_warns_of_a_stage_that_is_not_played() {
    let event = Event::new(Database::sqlite(), &[("rounds", "1")], "Ash 1k\nBirch 2k");
    event.play(1);
    event.get("/prizes").omits("Not every round is played");
    event.submit("/settings/sections", &[("section_name", "Final"), ("follows", "1"), ("qualifiers", "2")]);
    event.get("/prizes").says("Not every round is played");
}
