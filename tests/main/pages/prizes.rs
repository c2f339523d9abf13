//! Prizes, finalising, and next year's copy.

use serde_json::json;

use crate::support::*;

fn the_prizes_follow_a_reversed_last_result(database: Database) {
    let event = Event::new(database, &[("rounds", "1")], "Ash 1k\nBirch 1k");
    let game = event.pair(1)["games"][0].clone();
    let first = |colour: &str| format!("1. {}", game[colour]["name"].as_str().unwrap());
    event.post("/prizes", &[("do", "finalise")]).is(409).says("still have no result: round");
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

#[test]
fn finalising_is_not_offered_before_any_round() {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 2k");
    event.get("/prizes").omits("Finalise");
    event.play(1);
    event.get("/prizes").says("Finalise");
}

const SIX: &str = "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k\nElm 5k\nFir 6k";

/// A round robin that ends in the order of the alphabet.
fn played_by_six() -> Event {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin")], SIX);
    event.play_out("");
    event
}

/// What the buttons of the prize at this place in the list send.
fn key(event: &Event, at: usize) -> String {
    let page = event.get("/prizes").body;
    page.split("name=\"drop\" value=\"").nth(at + 1).unwrap().split('"').next().unwrap().to_owned()
}

fn titles(event: &Event) -> Vec<String> {
    let list = event.director.get(&event.api("/prizes")).json();
    list["items"].as_array().unwrap().iter().map(|prize| prize["title"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_second_prize_for_places_names_the_place_really_taken() {
    let event = played_by_six();
    event.submit("/prizes", &[("do", "add"), ("merit", "place"), ("winners", "2")]).says("4. Dogwood 5. Elm");
    event.get("/desk/paper/certificates").says("Ash Place 1").says("Dogwood Place 4").says("Elm Place 5");
    let second = &event.director.get(&event.api("/prizes")).json()["items"][1];
    assert_eq!(second["winners"], json!([[4, "Dogwood"], [5, "Elm"]]));
}

#[test]
fn a_place_in_a_group_is_printed_with_its_group() {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin"), ("groups", "2")], SIX);
    event.play_out("");
    event.submit("/players/paste", &[("list", "Gum 7k")]);
    event.get("/prizes").says("1. Ash Group A").says("1. Birch Group B");
    event.get("/desk/paper/certificates?all=1").says("Birch Group B: Place 1").omits("Gum");
}

#[test]
fn the_first_prizes_can_be_edited_and_a_refusal_keeps_what_was_typed() {
    let event = played_by_six();
    event.submit("/prizes", &[("do", "add"), ("merit", "wins"), ("least_wins", "2")]);
    let path = format!("/prizes?edit={}", key(&event, 0));
    event.get(&path).keeps("3");
    event.post(&path, &[("do", "save"), ("winners", "0"), ("prize_name", "Podium")]).is(422).keeps("Podium");
    event.submit(&path, &[("do", "save"), ("winners", "4"), ("prize_name", "Podium")]).says("4. Dogwood");
    assert_eq!(titles(&event), ["Podium", "2 or more wins"]);
    event.post(&path, &[("do", "save"), ("prize_name", "Medals")]).is(409).says("have changed").keeps("Medals");

    event.director.json("PATCH", &event.api("/prizes/2"), &json!({ "least_wins": 1 })).is(204);
    event.director.json("PATCH", &event.api("/prizes/3"), &json!({})).is(404);
    assert_eq!(titles(&event), ["Podium", "1 or more wins"]);
}

#[test]
fn removing_one_of_two_equal_prizes_leaves_the_other_even_after_a_second_tap() {
    let event = Event::new(Database::sqlite(), &[], SIX);
    let add = |fields: &[(&str, &str)]| event.submit("/prizes", &[&[("do", "add")], fields].concat());
    for _ in 0..3 {
        add(&[("merit", "wins")]);
    }
    add(&[("merit", "place"), ("winners", "3")]);
    event.submit("/prizes", &[("drop", &key(&event, 4))]);
    let first = key(&event, 1);
    event.submit("/prizes", &[("drop", &first)]);
    event.post("/prizes", &[("drop", &first)]).is(409);
    event.director.json("DELETE", &event.api("/prizes/2"), &json!({})).is(204);
    assert_eq!(titles(&event), ["Top places", "4 or more wins"]);
}

/// Goes on with a copy of the event, made through its own file, in which the first player is disqualified.
fn with_the_first_disqualified(event: Event) -> Event {
    let mut file = event.get("/files/json").json();
    file["stages"][0]["players"][0]["player"]["disqualified"] = json!(true);
    let sent = event.director.upload("/import", "file", "cup.json", file.to_string().as_bytes());
    Event { path: sent.is(303).header("location").split('?').next().unwrap().to_owned(), ..event }
}

#[test]
fn a_disqualified_leader_keeps_their_games_and_loses_their_place_everywhere() {
    let event = with_the_first_disqualified(played_by_six());
    event.public("/standings").says("1 Birch 2k 4").says("Ash 1k disqualified 5").omits("6 Ash");
    event.public("/screen").says("1 Birch").says("Ash disqualified").omits(". Ash");
    event.get("/prizes").says("1. Birch 2. Cedar 3. Dogwood").omits("Ash");
    event.get("/desk/paper/certificates?all=1").says("Fir Place 5").omits("Ash");
    event.get("/files/html").says("DQ Ash").says("DQ is disqualified");
    event.get("/files/h9/check").says("Disqualified, so listed below");

    let items = event.director.get(&event.api("/standings")).json()["items"].clone();
    assert_eq!((&items[0]["place"], &items[0]["disqualified"]), (&json!(1), &json!(false)));
    assert_eq!((&items[5]["place"], &items[5]["disqualified"]), (&json!(null), &json!(true)));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), event.get("/files/json").bytes).unwrap();
    let rows = tsv(&teai(&["standings", file.path().to_str().unwrap(), "--format", "tsv"]).out);
    assert_eq!([&rows[0]["place"], &rows[5]["place"], &rows[5]["last_name"], &rows[5]["nbw"]], ["1", "DQ", "Ash", "5"]);
}

#[test]
fn a_disqualified_player_who_has_not_withdrawn_is_still_paired() {
    let event = Event::new(Database::sqlite(), &[], SIX);
    event.play(1);
    assert_eq!(crate::support::event::playing(&with_the_first_disqualified(event).pair(2)).len(), 6);
}
