//! Steps that say what follows from them before they act.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

#[test]
fn a_new_rank_after_round_1_shows_the_starting_score_and_places_that_it_moves() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit(&event.player("Ivy"), &[("rank", "19k")]);
    event.play(1);
    let (standings, ivy) = (event.public("/standings").text(), event.player("Ivy"));
    let preview = event.director.json("PATCH", &event.api(&format!("{ivy}?preview=true")), &json!({ "rank": "9k" }));
    assert!(preview.json()["effects"].to_string().contains("Ivy: the starting score goes from 11 to 21"));
    event.post(&ivy, &[("rank", "9k")]).says("Ivy: from place");
    assert_eq!(event.public("/standings").text(), standings);
    event.confirm(&ivy, &[("rank", "9k")], "the starting score goes from");
    assert_ne!(event.public("/standings").text(), standings);
    event.submit(&ivy, &[("club", "Lund")]);
}

#[test]
fn pairing_again_asks_only_if_it_drops_edits_by_hand() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let draft = event.submit("/rounds/1/pairing", &[]);
    event.submit("/rounds/1/pairing", &[("version", draft.version())]);
    let [a, b] = [1, 2].map(|table| event.player_id(&event.seated(1, table)[0]));
    let edited = event.submit("/rounds/1/edit", &[("edit", "swap"), ("player", &a), ("player", &b)]);
    event.confirm("/rounds/1/pairing", &[("version", edited.version())], "by hand is lost: Pairing edited");
}

#[test]
fn stones_for_the_stronger_player_ask_first() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss")], "Ash 3d\nBirch 9k");
    event.pair(1);
    let side = |name| if event.seated(1, 1)[0] == name { "first" } else { "second" };
    let terms = format!("{}/terms", event.game(1, 1));
    event.post(&terms, &[("handicap", "4"), ("black", side("Ash"))]).says("Ash 3d takes the handicap stones");
    event.submit(&terms, &[("handicap", "4"), ("black", side("Birch"))]);
}

#[test]
fn swapping_players_asks_before_it_ends_a_recording() {
    let event = Event::new(Database::sqlite(), &[("recorder", "1")], NINE);
    event.pair(1);
    let recorder = event.post(&format!("{}/recording", event.game(1, 1)), &[]).is(303).header("location").to_owned();
    event.director.post(&format!("{recorder}/taps"), &[("after", "0"), ("taps", "cc qq")]).is(200);
    let [a, b] = [1, 2].map(|table| event.player_id(&event.seated(1, table)[0]));
    event.confirm("/rounds/1/edit", &[("edit", "swap"), ("player", &a), ("player", &b)], "table 1 is being recorded");
}

#[test]
fn an_earlier_rounds_mismatch_stays_on_the_desk_and_ruling_on_it_shows_the_places_that_move() {
    let event =
        Event::new(Database::sqlite(), &[("format", "swiss"), ("size", "9")], "Ash 1k\nBirch 2k\nCedar 3k\nElm 4k");
    event.pair(1);
    (1..=2).for_each(|table| _ = event.put_result(1, table, &json!({ "result": "B+" })).is(200));
    let (game, record) = (event.game(1, 1), std::fs::read(fixture("counted.sgf")).unwrap());
    event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", &record).is(303);
    event.get("/files/h9/check").says("not confirmed by their records").says("round 1, table 1");
    event.post("/prizes", &[("do", "finalise")]).is(200).says("not confirmed by their records");
    event.pair(2);
    event.get("/prizes").says("still have no result: round 2, table").omits("value=\"finalise\"");
    event.get("/desk").says("These games need a look Round 1 · Table 1");

    let page = event.get(&game);
    let ruling = [("version", page.version()), ("ruling_reason", "Counted again"), ("accept", "1")];
    event.post(&format!("{game}/ruling"), &ruling).says(": from place ").omits("The reason, for the journal");
    event.confirm(&format!("{game}/ruling"), &ruling, "An earlier result changes: round 1, table 1");
    event.get("/desk").omits("need a look");
    event.get("/desk/journal").says("Ruling: round 1, table 1").says(". Result: round 1, table 1").says("(it was: ");

    event.put_result(1, 1, &json!({ "result": "Draw" })).is(200);
    event.confirm("/desk/journal", &[("undo", &event.step("Result")), ("correction_reason", "A slip")], "changes");
    event.public(&game).says("Ruled on");
}

fn a_disqualified_leader_keeps_their_games_and_plays_no_more(database: Database) {
    let event = Event::new(database, &[("format", "swiss")], NINE);
    event.play(1);
    let (action, games) = (format!("{}/disqualify", event.player("Ash")), event.round(1)["games"].clone());
    event.confirm(&action, &[("correction_reason", "Used an engine")], "Ash: from place 1 to no place");
    event.get("/desk/journal").says("Disqualified: Ash").says("Used an engine");
    event.get("/prizes").omits("Ash");
    assert_eq!(event.round(1)["games"], games);
    assert!(!playing(&event.pair(2)).contains(&"Ash".to_owned()));
    event.post(&format!("{}/withdraw", event.player("Ash")), &[("withdrawn", "0")]).says("Ash is disqualified");
    let reinstate = event.api(&format!("{}/disqualified", event.player("Ash")));
    let ash = event.director.json("PUT", &reinstate, &json!({ "disqualified": false })).is(200).json();
    assert_eq!((&ash["disqualified"], &ash["withdrawn"]), (&json!(false), &json!(true)));
}

on_both_back_ends!(a_disqualified_leader_keeps_their_games_and_plays_no_more);

#[test]
fn an_event_with_no_rounds_cannot_be_finalised() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event
        .director
        .json("PUT", &event.api("/finalised"), &json!({ "finalised": true }))
        .is(409)
        .says("nothing to finalise");
}

#[test]
fn a_finalised_event_offers_nothing_to_save() {
    let event = Event::new(Database::sqlite(), &[("rounds", "1")], NINE);
    event.play(1);
    event.submit("/prizes", &[("do", "finalise")]);
    for page in ["/settings", "/desk/entry", "/desk/timetable", "/desk/players"] {
        event.get(page).says("is finalised").omits(">Save<");
    }
}
