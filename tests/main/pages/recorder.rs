//! Tapping in a game.

use serde_json::{Value, json};

use crate::support::*;

fn send(phone: &Client, recorder: &str, after: usize, taps: &str) -> Value {
    phone.post(&format!("{recorder}/taps"), &[("after", &after.to_string()), ("taps", taps)]).is(200).json()
}

fn a_spectator_records_a_game_and_no_move_is_lost_or_doubled(database: Database) {
    let event = Event::new(database, &[("size", "9")], "Ash 1d\nBirch 1d");
    let black = event.pair(1)["games"][0]["black"]["name"].as_str().unwrap().to_owned();
    let (game, phone) = (event.game(1, 1), event.server.visitor());
    let start = || phone.post(&format!("{}{game}/recording", event.path), &[]);
    event.public(&game).omits("Record this game");
    start().is(409);
    event.submit("/settings", &[("recorder", "1")]);
    event.public(&game).says("Record this game");
    let recorder = start().is(303).header("location").to_owned();
    start().is(409).says("Someone else is recording");

    let ko = "ba ca ab db bc cc ii bb cb";
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(send(&phone, &recorder, 0, ko)["taps"], 9));
        }
    });
    let refused = send(&phone, &recorder, 8, "cb bb hh");
    assert_eq!((&refused["taps"], &refused["refusal"]), (&json!(9), &json!("Move 10, at B8, retakes a ko at once.")));
    assert_eq!(refused["forbidden"].as_object().unwrap().keys().collect::<Vec<_>>(), ["aa", "bb"]);
    assert_eq!(send(&phone, &recorder, 9, "zz")["refusal"], "Move 10, at zz, is off the board.");
    assert_eq!(send(&phone, &recorder, usize::MAX, "hh")["out_of_step"], true);
    assert_eq!(send(&phone, &recorder, 9, "gg undo hh")["taps"], 12);
    phone.post(&format!("{recorder}/taps"), &[("after", "12"), ("taps", "D4!")]).is(422);
    phone.post(&format!("{recorder}0/taps"), &[("after", "12"), ("taps", "aa")]).is(409);
    assert!(event.public(&format!("{game}/moves")).body.ends_with(";hh hhw"));
    event.public(&game).says("being recorded").omits(recorder.rsplit('/').next().unwrap());

    event.put_result(1, 1, &json!({ "result": "B+R" }));
    phone.submit(&recorder, &[("ending", "B+R")]).says("Record Verified").says("All 10 moves are legal");
    let file = event.public(&format!("{game}/record")).body;
    assert!(file.contains(&format!("SZ[9]PB[{black}]")) && file.ends_with(";B[cb];W[hh])\n"), "{file}");
    phone.get(&recorder).is(409).says("has ended");
    event.public(&format!("{game}/moves")).is(404);
    start().is(409);
}

fn staff_take_a_recording_over_or_discard_it(database: Database) {
    let event = Event::new(database, &[("recorder", "1")], "Ash 1d\nBirch 1d");
    event.pair(1);
    let (game, phone) = (event.game(1, 1), event.server.visitor());
    let start =
        |who: &Client| who.post(&format!("{}{game}/recording", event.path), &[]).is(303).header("location").to_owned();
    let first = start(&phone);
    send(&phone, &first, 0, "dd pp");
    phone.post(&format!("{}{game}/recording/discard", event.path), &[]).is(401);
    let second = start(&event.director);
    phone.post(&first, &[]).is(409);
    assert_eq!(send(&event.director, &second, 2, "dp")["taps"], 3);

    event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", b"(;B[aa])").is(303);
    event.director.post(&second, &[]).is(409).says("Your moves are kept");
    event.submit(&format!("{game}/record/remove"), &[]).says("being recorded");
    event.director.confirm(&format!("{}{game}/recording/discard", event.path), &[], "will be lost").is(303);
    event.get(&game).says("Record this game");
    phone.submit(&start(&phone), &[]).says("Record this game");
}

/// A visitor's recorder for a 9×9 game that Black is said to have won.
fn finished_game() -> (Event, Client, String) {
    let event = Event::new(Database::sqlite(), &[("size", "9"), ("recorder", "1")], "Ash 1d\nBirch 1d");
    event.pair(1);
    event.put_result(1, 1, &json!({ "result": "B+R" }));
    let phone = event.server.visitor();
    let started = phone.post(&format!("{}{}/recording", event.path, event.game(1, 1)), &[]);
    let recorder = started.is(303).header("location").to_owned();
    (event, phone, recorder)
}

#[test]
fn one_stone_does_not_verify_a_finished_game() {
    let (_event, phone, recorder) = finished_game();
    send(&phone, &recorder, 0, "ee");
    phone.post(&recorder, &[("ending", "B+R")]).is(422).says("under 8 stones");
    phone.submit(&recorder, &[]).says("Record Unconfirmed").says("Nothing in the record shows who won");
}

#[test]
fn the_resignation_that_a_recorder_saw_catches_a_wrong_winner() {
    let (event, phone, recorder) = finished_game();
    send(&phone, &recorder, 0, "da ea db eb dc ec dd ed");
    phone.get(&recorder).says("Black resigned");
    phone.submit(&recorder, &[("ending", "W+R")]).says("Record Mismatch");
    event.get(&event.game(1, 1)).says("Use the record's result, W+R");
}

on_both_back_ends!(
    a_spectator_records_a_game_and_no_move_is_lost_or_doubled,
    staff_take_a_recording_over_or_discard_it
);
