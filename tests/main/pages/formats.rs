//! Each format, played to its end through the pages. Whoever's name sorts first wins.

use serde_json::json;

use crate::support::event::NINE;
use crate::support::*;

const TEAMS: &str = "Name,Rank,Team\nA1,3d,Ants\nA2,1d,Ants\nA3,2k,Ants\nA4,9k,Ants\nB1,2d,Bees\nB2,1k,Bees\nB3,4k,Bees
C1,1d,Cats\nC2,3k,Cats\nC3,5k,Cats\nD1,1k,Dogs\nD2,6k,Dogs";

fn new(settings: &[(&str, &str)], players: &str) -> Event {
    Event::new(Database::sqlite(), settings, players)
}

#[test]
fn every_kind_of_swiss_ends_with_its_own_figures() {
    for (format, standings) in [
        ("chinese-swiss", "# Name Points SOS Countback No. 1 2 3 4 5 Club 1 Ash 3d 10"),
        ("categories", "9d to 1d 1 Ash 3d 5"),
        ("mcmahon-by-wins", "# Name Wins MMS SOS SOSOS No. 1 2 3 4 5 Club 1 Ash 3d 5"),
    ] {
        let event = new(&[("format", format)], NINE);
        assert_eq!(event.play_out(""), 5);
        event.public("/standings").says("Final standings").says(standings);
    }
}

#[test]
fn a_round_robin_has_a_grid_for_each_group() {
    let event = new(&[("format", "round-robin"), ("groups", "2"), ("double", "1")], NINE);
    assert_eq!(event.play_out(""), 10);
    event.public("/standings").says("Final standings").says("Group A 1 Ash 3d 8").says("Group B 1 Birch 2d 6");
    event.public("/rounds/1").says("Group B").says("No game this round Ash");
    event.post("/settings", &[("groups", "3")]).is(422).says("cannot change once a round is paired");
    event.post("/rounds/1/edit", &[("edit", "unpair"), ("player", &event.player_id("Elm"))]).is(409);
}

#[test]
fn a_league_is_published_at_once_and_played_in_any_order() {
    let event = new(&[("format", "league")], "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k");
    event.pair(1);
    event.put_result(3, 1, &json!({ "result": "B+R" })).is(200);
    event.submit(&event.player("Dogwood"), &[("rank", "9d")]);
    event.submit("/players/paste", &[("list", "Elm 1d")]).says("Elm Not in the schedule");
    event.public("/standings").says("1 Birch 2k 1");
    assert_eq!(event.play_out(""), 3);
    event.public("/standings").says("Final standings").says("1 Ash 1k 3");
    event.submit("/rounds/3/take-back", &[("version", event.get("/rounds/3").version())]);
    event.get("").says("5 players are ready for round 1");
}

fn a_knockout_has_byes_long_ties_and_a_third_place(database: Database) {
    let event = Event::new(database, &[("format", "knockout"), ("third_place", "1"), ("final_best_of", "3")], NINE);
    assert_eq!(event.pair(1)["byes"].as_array().unwrap().len(), 7);
    event.submit(&format!("{}/withdraw", event.player("Gum")), &[]);
    assert_eq!(event.play_out(""), 5);
    event.public("/rounds/2").says("Quarter-final").says("by default");
    event.public("/rounds/4").says("Final, game 1 of at most 3").says("Third place");
    let standings = event.public("/standings");
    standings
        .says("Final 1 Ash 2 2 Birch 0")
        .says("Third place 4 Dogwood 0 3 Cedar 1")
        .says("3 Cedar 1d")
        .says("9 Ivy 20k");

    let correction = [("winner", "draw"), ("correction_reason", "Triple ko")];
    event.confirm(&format!("{}/winner", event.game(3, 1)), &correction, "Birch: from place 2 to 1");
    event.public("/standings").says("no longer fits the knockout");
    assert!(event.play_out("") > 5);
}

#[test]
fn double_elimination_ends_with_the_beaten_finalist_second() {
    let event = new(&[("format", "double-elimination"), ("full_handicap", "1")], NINE);
    event.play_out("");
    event.public("/rounds/1").says("6 stones");
    event.public("/standings").says("Final standings").says("Losers' round 6").says("1 Ash 3d 4").says("2 Birch 2d 3");
}

fn teams_play_on_boards_with_substitutes(database: Database) {
    let event = Event::new(database, &[("format", "round-robin"), ("lineup", "teams")], TEAMS);
    let draft = event.submit("/rounds/1/pairing", &[]);
    draft.says("Ants – Dogs").says("In reserve A4");
    let swap = |a, b| {
        event.post(
            "/rounds/1/edit",
            &[("edit", "swap"), ("player", &event.player_id(a)), ("player", &event.player_id(b))],
        )
    };
    swap("A2", "B2").is(409).says("only two of one team");
    swap("A2", "A4").is(303);
    event.submit("/rounds/1/publish", &[("version", event.get("/rounds/1").version())]).says("A4").omits("A2");
    assert_eq!(event.play_out(""), 3);
    event.public("/rounds/1").says("Ants 3 : 0 Dogs");
    event
        .public("/standings")
        .says("Name Points Boards")
        .says("1 Ants 1d 6 9")
        .says("4 Dogs 3k 0 0")
        .says("Each player's results");
    event.post(&event.player("A1"), &[("team", "Bees")]).is(422).says("depends on this player's team");
}

#[test]
fn teams_are_paired_by_swiss_and_in_a_knockout_too() {
    for (format, rounds) in [("swiss", 3), ("knockout", 2)] {
        let event = new(&[("format", format), ("rounds", "3"), ("lineup", "teams")], TEAMS);
        assert_eq!(event.play_out(""), rounds);
        event.public("/standings").says("Final standings").says("1 Ants 1d").says("2 Bees 1k");
    }
}

#[test]
fn pair_go_seats_two_a_side() {
    let event = new(&[("format", "swiss-handicap"), ("rounds", "3"), ("lineup", "pairs")], NINE);
    assert_eq!(event.play_out(""), 3);
    event.public("/standings").says("1 Ash & Birch 3d 3");
    event.public(&event.game(1, 1)).says("Elm & Fir").says("6 stones");
    event.public(&event.player("Birch")).says("Round 3").says("Ash & Birch");
    event.post(&format!("{}/remove", event.player("Birch")), &[]).is(409);
}

on_both_back_ends!(a_knockout_has_byes_long_ties_and_a_third_place, teams_play_on_boards_with_substitutes);

#[test]
fn a_small_wide_mcmahon_gets_a_narrow_top_group_and_a_wide_one_is_warned_of() {
    let event = new(&[], "Ash 2k\nBirch 5k\nCedar 7k\nDogwood 12k\nElm 15k\nFir 20k");
    event.public("").says("bar 7k");
    event.submit("/rounds/1/pairing", &[]).omits("top group");
    event.submit("/settings", &[("bar", "15k")]);
    event.get("/rounds/1").says("Everyone from 2k to 15k starts with the top score");
}

#[test]
fn the_top_group_plays_even_unless_the_director_asks_for_stones() {
    let stones = |change: serde_json::Value| {
        let event = new(&[("bar", "2k"), ("basis", "rank")], "Ash 3d\nBirch 2k");
        event.director.json("PATCH", &event.api("/settings"), &change).is(200);
        event.pair(1)["games"][0]["handicap"].clone()
    };
    assert_eq!(stones(json!({})), 0);
    assert_eq!(stones(json!({ "even_from_bar": false })), 1);
    assert_eq!(stones(json!({ "none_from": "9d" })), 3);
}

#[test]
fn two_finalists_who_withdraw_are_marked_and_neither_is_first() {
    for is_final_published in [false, true] {
        let event = new(&[("format", "knockout")], "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k");
        event.play(1);
        if is_final_published {
            event.pair(2);
        }
        for name in ["Ash", "Birch"] {
            event.submit(&format!("{}/withdraw", event.player(name)), &[]);
        }
        if !is_final_published {
            event.pair(2);
        }
        let standings = event.public("/standings");
        standings.says("Final 1 Ash withdrawn").says("2 Ash 1k withdrawn").says("2 Birch 2k withdrawn").says("3 Cedar");
        event.get("/prizes").says("2. Ash 2. Birch 3. Cedar");
        let first = &event.director.get(&event.api("/standings")).json()["items"][0];
        assert_eq!((&first["place"], &first["withdrawn"]), (&json!(2), &json!(true)));
    }
}
