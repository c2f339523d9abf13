//! The front page, and what an event's page leads with.

use serde_json::json;

use crate::support::season::Season;
use crate::support::*;

const FOUR: [&str; 4] = ["Ash alias=Owl", "Birch", "Cedar", "Dogwood"];

#[test]
fn an_event_moves_from_open_to_being_played_to_its_podium() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    visitor.get("/").says("Give your event a name").says("the link that it printed");
    let (cup, _) = director.swiss("Cup", json!({ "format": "round-robin", "rounds": 3 }), &FOUR);
    director.call("POST", "/clubs", json!({ "name": "Lund Go" }));
    director.call("PATCH", &format!("{cup}/entry"), json!({ "entry_open": true }));
    visitor.get("/").says("Open for entry Cup Enter this event Clubs Lund Go").omits("Give your event");

    director.play(&cup, 1);
    director.play(&cup, 2);
    visitor.get("/").says("Being played Cup Round 2 of 3").omits("Open for entry");
    visitor.get(&cup).says("After round 2 of 3").says("In the lead").says("How the lead changed").omits("Ash");

    director.play(&cup, 3);
    let podium = "1 Owl 2 Birch 3 Cedar";
    director.get("/").says(&format!("Latest winners Cup {podium}")).omits("Being played");
    eventually(|| visitor.get(&cup).body.contains("podium"));
    visitor.get(&cup).says(podium).omits("Enter this event");
    visitor.get(&format!("{cup}/screen")).says("Final standings");

    director.call("PATCH", &format!("{cup}/settings"), json!({ "visibility": "unlisted" }));
    visitor.get("/").omits("Cup");
}

#[test]
fn an_event_is_marked_on_its_day_and_is_not_being_played_after_its_last() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    let day = |offset| (chrono::Utc::now() + chrono::TimeDelta::days(offset)).date_naive().to_string();
    for (name, first, last) in [("Now", -1, 1), ("Left", -9, -8)] {
        let (event, _) =
            director.swiss(name, json!({ "rounds": 3, "starts_on": day(first), "ends_on": day(last) }), &FOUR);
        director.play(&event, 1);
    }
    visitor.get("/").says("Being played Now").says("Today Round 1 of 3").says("Public competitions Left");
}

#[test]
fn the_demo_shows_live_boards_and_a_games_board_comes_before_its_facts() {
    let server = Server::run(&["demo"], Database::sqlite());
    let page = server.visitor().get("/events/riverside-open");
    let game = server.visitor().get(page.between("data-follows=\"", "/moves"));
    assert!(game.body.find("id=\"board\"").unwrap() < game.body.find("id=\"result\"").unwrap());
    server.visitor().get("/events/riverside-open/standings").says("fewer wins can still be a higher place");
    server.visitor().get("/events/childrens-grading-day/prizes/promotions").is(200).says("5 kyu");
}

#[test]
fn a_qualifying_stage_has_no_podium_and_the_final_stage_has_it() {
    let server = Server::run(&["demo"], Database::sqlite());
    let director = server.sign_in("demo", "demo-password");
    let has_podium =
        |stage: &str| director.get(&format!("/events/club-championship{stage}")).body.contains("id=\"podium\"");
    assert_eq!(["", ".1", ".2"].map(has_podium), [false; 3]);
    let event = Event { director: director.clone(), server, path: "/events/club-championship".to_owned() };
    event.play_out(".2");
    assert_eq!(["", ".1", ".2"].map(has_podium), [true, false, true]);
}

#[test]
fn entry_closes_with_the_last_round() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    let (cup, _) = director.swiss("Cup", json!({}), &FOUR);
    director.call("PATCH", &format!("{cup}/entry"), json!({ "entry_open": true }));
    director.play(&cup, 1);
    visitor.post(&format!("{cup}/enter"), &[("last_name", "Late")]).is(409);
    visitor.get(&format!("{cup}/standings")).omits("Late");
}
