//! Steering the pairing, and being told why it came out so.

use crate::support::*;

const SEVEN: &str = "Ash 6d A\nBirch 5d B\nCedar 4d C\nDogwood 3d D\nElm 2d E\nFir 1d Lund\nGum 1k Lund";

fn pins_hold_and_a_contradiction_is_refused_by_name(database: Database) {
    let event = Event::new(database, &[("format", "swiss")], SEVEN);
    let wish = |kind: &str, who: &[&str], more: &[(&str, &str)]| {
        let ids: Vec<_> = who.iter().map(|name| event.player_id(name)).collect();
        let who: Vec<_> = ["who_1", "who_2"].into_iter().zip(ids.iter().map(String::as_str)).collect();
        event.post("/settings/wishes", &[&[("wish", kind)], &who[..], more].concat())
    };
    wish("game", &["Ash", "Birch"], &[("table", "7")]).is(303);
    wish("game", &["Cedar", "Ash"], &[("table", "8")]).is(409).says("Round 1: Ash plays Birch at table 7").keeps("8");
    wish("apart", &["Birch", "Ash"], &[]).is(409).says("Ash plays Birch");
    wish("table", &["Elm"], &[("table", "7")]).is(409).says("Ash plays Birch");
    wish("game", &["Elm", "Elm"], &[]).is(409).says("named twice");
    wish("apart", &["Elm"], &[]).is(422);
    wish("apart", &["Cedar", "Elm"], &[]).is(303);
    wish("stand-by", &["Gum"], &[]).is(303);
    event.submit("/rounds/1/pairing", &[]).says("The director chose that these two must meet").omits("has no game");
    wish("table", &["Elm"], &[("table", "3")]).is(303);
    let draft = event.get("/rounds/1");
    draft.says("Since this was paired: Wish added");
    event.submit("/rounds/1/pairing", &[("version", draft.version())]);
    let round = event.round(1);
    let game = |at: usize| (round["games"][at]["table"].as_u64().unwrap(), round["games"][at]["players"].to_string());
    assert!(game(1).0 == 3 && game(1).1.contains("Elm") && !game(1).1.contains("Cedar") && game(2).0 == 7, "{round}");
    assert_eq!(round["byes"].as_array().unwrap().len(), 0);
    event.submit("/settings/wishes/1/drop", &[]).omits("Ash plays Birch");
    assert_ne!(event.public("/settings/wishes").status, 200);
}

#[test]
fn a_draft_explains_itself_and_an_edit_shows_its_price() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("rounds", "3")], SEVEN);
    event.play(1);
    let draft = event.submit("/rounds/2/pairing", &[]);
    draft.says("What is not ideal in this pairing").says("Has no opponent (a bye): Fir").says("Both have a score of 1");
    let [ash, elm] = ["Ash", "Elm"].map(|name| event.player_id(name));
    let edited = event.submit("/rounds/2/edit", &[("edit", "pin"), ("player", &ash), ("player", &elm)]);
    edited.says("Worse. Difference in score between opponents: 2, up from 0").says("paired this game by hand");
    let again = event.submit("/rounds/2/pairing", &[("version", edited.version())]);
    again
        .says("chose that these two must meet")
        .says("has a score of 1, but plays someone with 0: an odd number of players were to be paired at 1");
    event.submit("/rounds/2/publish", &[("version", again.version())]);
    event.public(&event.game(2, 1)).says("Why this game? The director chose");
}

#[test]
fn when_a_rematch_is_forced_the_draft_says_who_has_run_out() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss")], "Ash 1d\nBirch 1d");
    event.play(1);
    event.submit("/rounds/2/pairing", &[]).says("have met before").says("Too few opponents are left for");
}

#[test]
fn neighbours_in_the_standings_show_what_separates_them() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("rounds", "2")], event::NINE);
    event.play_out("");
    let standings = event.public("/standings");
    assert!(standings.between("<mark title=\"", "\"").starts_with("Ahead of"));
    let leader = standings.between("scope=\"row\"><a href=\"", "\"");
    event.server.visitor().get(leader).says("Place 1").omits("Behind");
    assert!(
        ["Ash", "Birch", "Cedar"]
            .iter()
            .any(|name| event.public(&event.player(name)).text().contains("on Wins, 2 to 1."))
    );
}

on_both_back_ends!(pins_hold_and_a_contradiction_is_refused_by_name);
