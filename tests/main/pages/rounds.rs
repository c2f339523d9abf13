//! Drafts, edits by hand, publishing and taking back.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

fn edit(event: &Event, action: &str, names: &[&str]) -> client::Response {
    let ids: Vec<_> = names.iter().map(|name| event.player_id(name)).collect();
    event.post(
        "/rounds/1/edit",
        &[("edit", action)].into_iter().chain(ids.iter().map(|id| ("player", id.as_str()))).collect::<Vec<_>>(),
    )
}

fn only_the_staff_see_a_draft(database: Database) {
    let event = Event::new(database, &[], NINE);
    let pages = ["", "/rounds/1", "/standings", &event.player("Ivy")];
    let before = pages.map(|page| event.public(page).body);
    let draft = event.submit("/rounds/1/pairing", &[]);
    draft.says("Round 1 Draft").says("Bye (no opponent) Ivy");
    assert_eq!(pages.map(|page| event.public(page).body), before);
    event.public(&event.game(1, 1)).is(404);
    event.server.visitor().get(&event.api("/rounds/1")).is(404);
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(409);
    event.submit("/rounds/1/publish", &[("version", draft.version())]);
    event.public("/rounds/1").says("Even, komi 6.5").says("4 stones, komi 0.5").says("Bye (no opponent) Ivy");
}

fn a_director_edits_the_draft_and_publishes_only_what_was_seen(database: Database) {
    let event = Event::new(database, &[("format", "swiss-handicap")], "Ash 1k\nBirch 2k\nCedar 4k\nDogwood 8k\nElm 9k");
    let unedited = event.submit("/rounds/1/pairing", &[]);
    unedited.says("1 Cedar 4k Ash 1k 3 stones").says("2 Dogwood 8k Birch 2k 6 stones");
    edit(&event, "swap", &["Ash"]).is(422).says("Tick exactly two");
    event.director.follow(&edit(&event, "swap", &["Cedar", "Birch"])).says("1 Birch 2k Ash 1k Give-first");
    event
        .director
        .follow(&edit(&event, "bye", &["Cedar"]))
        .says("2 Elm 9k Dogwood 8k Give-first")
        .says("Bye (no opponent) Cedar");

    let terms = format!("{}/terms", event.game(1, 2));
    event.post(&terms, &[("handicap", "26")]).is(422).keeps("26");
    event.post(&terms, &[("black", "")]).is(422).says("needs someone to take Black");
    event.submit(&terms, &[("handicap", "0"), ("komi", "-3"), ("black", "second"), ("table", "1")]);
    event.post("/rounds/1/publish", &[("version", unedited.version())]).is(409);
    event.submit("/rounds/1/publish", &[("version", event.get("/rounds/1").version())]);
    event.public("/rounds/1").says("1 Dogwood 8k Elm 9k Even, Black gets 3 points 2 Birch 2k Ash 1k");
}

fn a_late_arrival_meets_the_bye_and_no_finished_game_moves(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.play(1);
    event.submit("/players", &[("last_name", "Juniper"), ("rank", "20k")]);
    edit(&event, "swap", &["Juniper", "Ash"]).is(409).says("has a result or a record");
    let before = event.round(1);
    edit(&event, "pair", &["Juniper", "Ivy"]).is(303);
    let after = event.round(1);
    assert_eq!((&after["byes"], playing(&after).len()), (&json!([]), 10));
    assert_eq!(after["games"].as_array().unwrap()[..4], before["games"].as_array().unwrap()[..]);
}

fn a_round_taken_back_is_paired_afresh_with_whoever_joined_during_it(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.play(1);
    let standings = event.public("/standings").body;
    event.play(2);
    assert!(
        event
            .public("/standings?round=1")
            .text()
            .contains(&client::visible(standings.split("<tbody>").nth(1).unwrap()))
    );
    event.submit("/players", &[("last_name", "Juniper")]);
    event.post("/rounds/1/take-back", &[]).is(409).says("Round 2 must be taken back first");
    let gone = event.game(2, 1);
    let unseen = event.post("/rounds/2/take-back", &[("version", event.get("/rounds/2/edit").version())]);
    event
        .submit(
            "/rounds/2/take-back",
            &[(
                "version",
                unseen.is(409).between("id=\"latest-version\" type=\"hidden\" name=\"version\" value=\"", "\""),
            )],
        )
        .says("not paired yet");
    event.get(&gone).is(404);
    assert_eq!(playing(&event.pair(2)).len(), 10);
}

fn a_forced_rematch_is_pointed_out(database: Database) {
    let event = Event::new(database, &[], "Ash\nBirch");
    event.play(1);
    event.submit("/rounds/2/pairing", &[]).says("have met before");
}

fn a_draft_says_when_a_result_behind_it_has_changed(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.play(1);
    event.submit("/rounds/2/pairing", &[]).omits("Since this was paired");
    event.put_result(1, 1, &json!({ "result": "Draw" })).is(200);
    let draft = event.get("/rounds/2");
    event
        .submit("/rounds/2/pairing", &[("version", draft.says("Since this was paired").version())])
        .omits("Since this was paired");
}

on_both_back_ends!(
    only_the_staff_see_a_draft,
    a_director_edits_the_draft_and_publishes_only_what_was_seen,
    a_late_arrival_meets_the_bye_and_no_finished_game_moves,
    a_round_taken_back_is_paired_afresh_with_whoever_joined_during_it,
    a_forced_rematch_is_pointed_out,
    a_draft_says_when_a_result_behind_it_has_changed
);
