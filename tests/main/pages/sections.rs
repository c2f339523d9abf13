//! Sections side by side, and stages one after another.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

fn sections_share_the_entry_and_the_round_but_no_table(database: Database) {
    let event = Event::new(database, &[("rounds", "2")], NINE);
    event.submit("/settings/sections", &[("section_name", "Juniors"), ("format", "round-robin"), ("size", "9")]);
    let [gum, hazel, ivy] = ["Gum", "Hazel", "Ivy"].map(|name| event.player_id(name));
    event.submit(".2/players/choose", &[("player", &gum), ("player", &hazel), ("player", &ivy), ("move", "1")]);
    event.submit(".2/players/choose", &[("player", &event.player_id("Fir"))]);
    event.submit(&format!(".2{}", event.player("Fir")), &[("last_name", "Firth")]);
    event.public("/players").says("Firth").omits("Hazel");
    event.public(".2").says("Round robin, 3 rounds").says("9×9");

    let round = event.pair(1);
    let tables: Vec<_> =
        round["games"].as_array().unwrap().iter().map(|game| game["table"].as_u64().unwrap()).collect();
    assert_eq!((tables, playing(&round).len()), (vec![1, 2, 3, 101, 102], 10));
    assert_eq!(event.put_result(1, 102, &json!({ "result": "B+R" })).json()["section"], 2);
    event.public(&event.game(1, 5)).says("Juniors · Round 1 · Table 102");
    event
        .post(&format!("{}/terms", event.game(1, 1)), &[("table", "101")])
        .is(422)
        .says("Another section has table 101");
    assert_eq!([event.play_out(".2"), event.play_out(".1")], [3, 2]);
    event.public(".2/standings").says("Final standings").says("1 Firth").omits("Ash");
    event.post(".2/settings/sections/remove", &[]).is(409);
    for nowhere in [".3", ".0", ".x", ".2.2"] {
        event.public(nowhere).is(404);
    }
}

fn the_best_of_one_stage_are_seeded_into_the_next(database: Database) {
    let event = Event::new(database, &[("format", "round-robin"), ("groups", "2")], NINE);
    event.submit(
        "/settings/sections",
        &[("section_name", "Finals"), ("format", "knockout"), ("follows", "1"), ("qualifiers", "4")],
    );
    event.get(".2/players/choose").says("Main is not over yet");
    assert_eq!(event.play_out(""), 5);
    event.get("").says("Go on to Finals");
    assert_eq!(event.get(".2/players/choose").body.matches(" checked").count(), 4);

    assert_eq!(playing(&event.pair(6)), ["Ash", "Birch", "Cedar", "Dogwood"]);
    event.public(".2/standings").says("Semi-final 1 Ash 4 Cedar 2 Birch 3 Dogwood");
    assert_eq!(event.public("/rounds/6").header("location"), "/events/cup.2/rounds/1");
    event.put_result(6, 1, &json!({ "result": "Void" })).is(200);
    event
        .post("/rounds/5/take-back", &[("version", event.get("/rounds/5").version())])
        .is(409)
        .says("Finals has begun");
    assert_eq!(event.play_out(".2"), 3);
    event.public(".2/standings").says("Final standings").says("1 Ash 3d");
}

#[test]
fn a_tie_at_the_cut_is_left_to_the_director() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("rounds", "1")], "Ash\nBirch\nCedar\nDogwood");
    event.submit("/settings/sections", &[("section_name", "Final"), ("follows", "1"), ("qualifiers", "3")]);
    event.play_out("");
    event.get(".2/players/choose").says("tied for the last place");
    event.director.json("POST", &event.api("/rounds/2/pairing"), &json!({})).is(409);
    event.submit(".2/settings/sections/remove", &[]);
    event.public("").omits("Main");
}

#[test]
fn group_mates_are_parted_and_a_withdrawn_winner_gives_way_to_their_own_group() {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin"), ("groups", "3")], NINE);
    let stage = [("section_name", "Cup"), ("format", "knockout"), ("follows", "1"), ("qualifiers", "6")];
    event.submit("/settings/sections", &stage);
    event.play_out("");
    event.submit(&format!("{}/withdraw", event.player("Ash")), &[]);
    let round = event.pair(4);
    let group = |name: &serde_json::Value| {
        ["Fir Gum", "Birch Elm", "Cedar Dogwood"]
            .iter()
            .position(|group| group.contains(name.as_str().unwrap()))
            .unwrap()
    };
    for game in round["games"].as_array().unwrap() {
        assert_ne!(group(&game["players"][0]["name"]), group(&game["players"][1]["name"]), "{round}");
    }
    assert_eq!(playing(&round).len(), 4);
}

on_both_back_ends!(sections_share_the_entry_and_the_round_but_no_table, the_best_of_one_stage_are_seeded_into_the_next);

#[test]
fn a_list_pasted_again_puts_nobody_in_two_sections_unless_that_is_chosen() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/settings/sections", &[("section_name", "Juniors")]);
    let [hazel, ivy] = ["Hazel", "Ivy"].map(|name| event.player_id(name));
    event.submit(".2/players/choose", &[("player", &hazel), ("player", &ivy), ("move", "1")]);

    let by_script = event.director.send("POST", &event.api("/players/list"), "text/plain", NINE.as_bytes()).json();
    assert!(by_script["added"] == 0 && by_script["effects"].to_string().contains("Ivy was moved to Juniors"));
    let preview = event.post("/players/paste", &[("list", NINE)]);
    let seen = preview.says("Was moved to Juniors").between("name=\"seen\" value=\"", "\"");
    event.submit("/players/paste", &[("list", NINE), ("seen", seen), ("row_9", "also-here")]).omits("Hazel");
    assert_eq!(event.player_id("Ivy"), ivy);
    event.confirm("/players", &[("last_name", "Hazel")], "Juniors has a player called Hazel too");
}

#[test]
fn a_stage_takes_so_many_from_each_group_and_choosing_again_replaces() {
    let event = Event::new(
        Database::sqlite(),
        &[("format", "round-robin"), ("groups", "2")],
        "Ash 6d\nBirch 5d\nCedar 4d\nDogwood 3d\nElm 2d\nFir 1d",
    );
    let stage =
        [("section_name", "Cup"), ("format", "knockout"), ("follows", "1"), ("qualifiers", "2"), ("per_group", "1")];
    event.submit("/settings/sections", &stage);
    event.play_out("");
    event.public(".2").says("The best 2 of each group of Main");
    let [a, b, c, d, e] = ["Ash", "Birch", "Cedar", "Dogwood", "Elm"].map(|name| event.player_id(name));
    event.submit(".2/players/choose", &[("player", &a), ("player", &b), ("player", &c), ("player", &d)]);
    event.submit(".2/rounds/1/pairing", &[]);

    // Elm beats Ash after all, so that Ash, Dogwood and Elm have one win each.
    let is_theirs =
        |&(round, table): &(usize, usize)| event.seated(round, table).iter().all(|name| name == "Ash" || name == "Elm");
    let (round, table) = (1..=3).flat_map(|round| [(round, 1), (round, 2)]).find(is_theirs).unwrap();
    let winner = if event.seated(round, table)[0] == "Elm" { "first" } else { "second" };
    let correction = [("winner", winner), ("correction_reason", "Misread")];
    event.confirm(&format!("{}/winner", event.game(round, table)), &correction, "Elm, in Main: from place 3 to 1");
    event.get(".2/players/choose").says("tied for the last place").says("Tick 2 of them");
    let chosen = [("player", &a[..]), ("player", &b), ("player", &c), ("player", &e)];
    event.confirm(".2/players/choose", &chosen, "No longer in this stage: Dogwood");
    assert_eq!(playing(&event.pair(4)), ["Ash", "Birch", "Cedar", "Elm"]);
}

#[test]
fn a_withdrawal_reaches_the_later_stages_of_its_section() {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin")], "Ash 1k\nBirch 2k\nCedar 3k\nElm 4k");
    event.submit("/settings/sections", &[("section_name", "Final"), ("format", "knockout"), ("follows", "1")]);
    event.play_out("");
    let post = |route: &str| event.director.json("POST", &event.api(&format!("/rounds/4/{route}")), &json!({}));
    post("pairing").is(200);
    event.confirm(&format!("{}/withdraw", event.player("Ash")), &[], "Ash is withdrawn from Final too");
    post("publication").is(409);
}

#[test]
fn a_correction_says_when_it_changes_who_should_have_gone_on() {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin")], "Ash 1k\nBirch 2k\nCedar 3k");
    event.submit(
        "/settings/sections",
        &[("section_name", "Final"), ("format", "knockout"), ("follows", "1"), ("qualifiers", "2")],
    );
    event.play_out("");
    event.pair(4);
    let round = (1..=3).find(|&round| !event.seated(round, 1).contains(&"Ash".to_owned())).unwrap();
    let winner = if event.seated(round, 1)[0] == "Cedar" { "first" } else { "second" };
    let question = event.post(&format!("{}/winner", event.game(round, 1)), &[("winner", winner)]);
    question
        .says("Final: Cedar qualifies on the present standings, but is not entered")
        .says("Final: Birch is entered, but");
}

#[test]
fn a_stage_that_cannot_be_paired_takes_no_qualifiers() {
    let event = Event::new(Database::sqlite(), &[("format", "round-robin")], "Ash 1k\nBirch 2k");
    event.submit("/settings/sections", &[("section_name", "Final"), ("format", "knockout"), ("follows", "1")]);
    event.play_out("");
    event.submit(&format!("{}/withdraw", event.player("Ash")), &[]);
    event.director.json("POST", &event.api("/rounds/2/pairing"), &json!({})).is(409);
    event.public(".2/players").omits("Birch");
}
