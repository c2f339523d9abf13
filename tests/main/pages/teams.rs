//! Teams, which are things of their own.

use serde_json::json;

use crate::support::*;

const TEAMS: &str =
    "Name,Rank,Team\nA1,3d,Ants\nA2,1d,ANTS\nB1,2d,Bees\nB2,1k,Bees\nC1,1d,Cats\nC2,3k,Cats\nD1,1k,Dogs\nD2,6k,Dogs";

fn league(database: Database) -> Event {
    Event::new(database, &[("format", "round-robin"), ("lineup", "teams"), ("boards", "2")], TEAMS)
}

fn a_team_is_renamed_in_mid_event_and_keeps_its_results(database: Database) {
    let event = league(database);
    event.play(1);
    let (standings, rename) = (event.public("/standings").text(), format!("{}/team", event.player("A2")));
    event.post(&rename, &[("team_name", "bees")]).is(422).says("Another team is called").keeps("bees");
    event.submit(&rename, &[("team_name", "Aphids")]);
    assert_eq!(event.public("/standings").text(), standings.replace("Ants", "Aphids"));
    event.get("/desk/journal").says("Team renamed: Ants → Aphids");
    event.undo("Team renamed").is(303);

    let team = event.server.visitor().get(&event.api("/teams")).json()["items"][0].clone();
    assert_eq!((&team["name"], team["players"].as_array().unwrap().len()), (&json!("Ants"), 2));
    event.director.json("PATCH", &event.api(&format!("/teams/{}", team["id"])), &json!({ "name": "Emmets" })).is(200);
    assert_eq!(event.pair(2)["games"].as_array().unwrap().len(), 4);
    event.public("/rounds/2").says("Emmets");
}

on_both_back_ends!(a_team_is_renamed_in_mid_event_and_keeps_its_results);

#[test]
fn a_team_that_all_sit_out_is_not_seated_unsaid() {
    let event = league(Database::sqlite());
    event.play(1);
    for member in ["A1", "A2"] {
        event.submit(&event.player(member), &[("out_2", "1")]);
    }
    let draft = event.submit("/rounds/2/pairing", &[]);
    draft.says("Ants is paired, but is not due to play round 2");
    event.confirm("/rounds/2/publish", &[("version", draft.version())], "Ants is paired, but");
}

#[test]
fn disqualifying_a_player_names_the_place_that_their_team_loses() {
    let event = league(Database::sqlite());
    event.play(1);
    let disqualify = format!("{}/disqualify", event.player("A2"));
    event.confirm(&disqualify, &[("correction_reason", "Used an engine")], "Ants: from place 1 to no place");
    event.submit("/rounds/2/pairing", &[]).says("Ants is disqualified");
}

#[test]
fn joining_a_pair_that_has_played_asks_first_and_can_be_undone() {
    let list = "Name,Rank,Team\nAsh,1k,Oaks\nBirch,2k,Oaks\nCedar,3k,Yews\nElm,4k,Yews\nFir,5k,Spare";
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("lineup", "pairs")], list);
    event.play(1);
    event.confirm(&event.player("Fir"), &[("team", "Oaks")], "Fir joins the pair Oaks");
    event.post(&event.player("Birch"), &[("team", "Spare")]).is(422).says("cannot move to another");
    event.undo("Player changed: Fir").is(303);
}

#[test]
fn the_other_teams_of_a_round_that_was_saved_half_paired_can_be_paired() {
    let event = Event::new(Database::sqlite(), &[("lineup", "teams"), ("boards", "2")], TEAMS);
    event.pair(1);
    let mut file = event.get("/files/json").json();
    file["stages"][0]["rounds"][0]["games"].as_array_mut().unwrap().truncate(2);
    let slug = event.director.json("POST", "/api/v1/imports", &file).is(200).json()["slug"].take();
    let copy = Event { path: format!("/events/{}", slug.as_str().unwrap()), ..event };
    let (before, page) = (copy.round(1)["games"].take(), copy.get("/rounds/1/edit"));
    page.says("Pair the teams that have no match");
    copy.submit("/rounds/1/edit", &[("version", page.version()), ("edit", "leftovers")]).omits("have no match");
    let after = copy.round(1)["games"].take();
    assert!(after.as_array().unwrap().len() == 4 && after[0] == before[0] && after[1] == before[1], "{after}");
}
