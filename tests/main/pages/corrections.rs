//! Old results changed, and steps undone.

use crate::support::event::NINE;
use crate::support::*;

fn a_first_round_result_is_reversed_during_the_third(database: Database) {
    let event = Event::new(database, &[], NINE);
    let first = event.play(1);
    let later = [event.play(2), event.pair(3)].map(|round| round["games"].clone());
    let (standings, players) = (event.public("/standings").text(), &first["games"][0]["players"]);
    let loser = if players[0]["id"].as_i64() < players[1]["id"].as_i64() { "second" } else { "first" };
    let action = format!("{}/winner", event.game(1, 1));

    event.post(&action, &[("winner", loser)]).says("The pairings since then stay").says(": from place ");
    event.post(&action, &[("winner", loser), ("correction_reason", " ")]).is(422);
    assert_eq!(event.public("/standings").text(), standings);
    event.confirm(
        &action,
        &[("winner", loser), ("correction_reason", "The slip was misread")],
        "An earlier result changes: round 1, table 1",
    );
    assert_ne!(event.public("/standings").text(), standings);
    for (round, games) in (2..).zip(later) {
        let seats = |games: &serde_json::Value| (0..4).map(|at| games[at]["players"].clone()).collect::<Vec<_>>();
        assert_eq!(seats(&event.round(round)["games"]), seats(&games));
    }
    event.get("/desk/journal").says("Result: round 1, table 1").says("(it was: ").says("The slip was misread");
}

fn a_deleted_player_and_round_come_back(database: Database) {
    let event = Event::new(database, &[], NINE);
    let undo = |words| event.submit("/desk/journal", &[("undo", &event.step(words))]);
    event.submit(&format!("{}/remove", event.player("Elm")), &[]);
    event.public("/players").omits("Elm");
    undo("Removed").says("The step is undone");
    event.public("/players").says("Elm");

    event.play(1);
    let (round, standings) = (event.round(1), event.public("/standings").text());
    event.submit("/rounds/1/take-back", &[("version", event.get("/rounds/1").version())]);
    event.server.visitor().get(&event.api("/rounds/1")).is(404);
    undo("Taken back");
    assert_eq!((&event.round(1)["games"], event.public("/standings").text()), (&round["games"], standings));
}

fn a_step_that_others_depend_on_names_them(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.play(1);
    let result = event.step("Result");
    event.submit("/rounds/2/pairing", &[]);
    event
        .post("/desk/journal", &[("undo", &result)])
        .is(409)
        .says("Later steps depend on it (1)")
        .says("first: Paired");
    event.submit("/desk/journal", &[("undo", &event.step("Paired"))]);
    event.submit("/desk/journal", &[("undo", &result)]);
    event.get("/desk").says("Games with no result yet: 1");
    event.post("/desk/journal", &[("undo", &result)]).is(409).says("cannot be undone");
}

on_both_back_ends!(
    a_first_round_result_is_reversed_during_the_third,
    a_deleted_player_and_round_come_back,
    a_step_that_others_depend_on_names_them,
);

#[test]
fn an_undo_never_loses_what_came_after() {
    let event = Event::open_to_entry(Database::sqlite(), &[("cap", "3")]);
    let undo = |words| event.undo(words);
    let [ash, birch, cedar, dogwood, _] =
        ["Ash", "Birch", "Cedar", "Dogwood", "Elm"].map(|name| event.enter(name, &[]));
    undo("Entered: Elm").is(303);
    event.get("/players").omits("Elm");
    cedar.change("do", "withdraw").is(303);
    dogwood.page().says("You are entered");
    event.confirm("/desk/journal", &[("undo", &event.step("Withdrawn"))], "Dogwood goes back on the waiting list");
    dogwood.page().says("You are on the waiting list");

    cedar.change("do", "withdraw").is(303);
    dogwood.change("do", "withdraw").is(303);
    let draft = event.submit("/rounds/1/pairing", &[]);
    event.submit("/rounds/1/publish", &[("version", draft.version())]);
    undo("Withdrawn").is(409).says("Published");
    undo("Entered: Birch").is(409);
    ash.client.submit(&ash.slip().0, &[("winner", "first")]);
    undo("Published").is(409).says("Result reported");
    birch.page().says("Ash reports");

    event.submit("/rounds/1/take-back", &[("version", event.get("/rounds/1").version())]);
    event.submit("/settings", &[("rounds", "2")]);
    undo("Taken back").is(409).says("Settings changed");
}

#[test]
fn colours_noted_later_depend_on_an_earlier_step_of_their_game() {
    let event = Event::new(Database::sqlite(), &[("colours", "nigiri")], "Ash\nBirch");
    let id = event.pair(1)["games"][0]["id"].to_string();
    event.submit("/desk", &[("do", "missing"), ("id", &id), ("side", "first")]);
    event.submit(&format!("/games/{id}/draw"), &[("black", "second")]);
    event.post("/desk/journal", &[("undo", &event.step("No-show"))]).is(409).says("Colours noted");
}

#[test]
fn the_entry_of_either_partner_in_a_published_pair_stays() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    event.submit("/settings", &[("lineup", "pairs")]);
    for (name, team) in [("Ash", "Oaks"), ("Birch", "Oaks"), ("Cedar", "Yews"), ("Elm", "Yews")] {
        event.enter(name, &[("team", team)]);
    }
    assert_eq!(event.pair(1)["games"].as_array().unwrap().len(), 1);
    for name in ["Ash", "Birch"] {
        event.post("/desk/journal", &[("undo", &event.step(&format!("Entered: {name}")))]).is(409);
    }
}

#[test]
fn a_tick_left_from_a_league_does_not_spare_a_correction_its_reason() {
    let event = Event::new(Database::sqlite(), &[("league", "1")], NINE);
    event.play(1);
    event.pair(2);
    event
        .post(&format!("{}/winner", event.game(1, 1)), &[("winner", "draw")])
        .is(200)
        .says("The reason, for the journal");
}
