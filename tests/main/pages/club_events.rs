//! Events that draw on a club's roster.

use serde_json::{Value, json};

use crate::support::club::Club;
use crate::support::*;

const THREE: &str = "Ash 1k\nBirch 1k\nCedar 5k";

/// Returns the event's path.
fn start(club: &Club, fields: &[(&str, &str)]) -> String {
    let created = club.officer.post("/new/event?club=go-club", &[&[("name", "Cup")], fields].concat());
    created.is(303).header("location").trim_end_matches("/players/roster").to_owned()
}

/// Pairs round 1, and gives its first table to Black. Returns the round.
fn play(club: &Club, event: &str) -> Value {
    let round = club.officer.json("POST", &format!("/api/v1{event}/rounds/1/pairing"), &json!({ "publish": true }));
    club.officer.json("PUT", &format!("/api/v1{event}/rounds/1/tables/1/result"), &json!({ "result": "B+R" })).is(200);
    round.json()
}

fn enter_two(club: &Club, event: &str) {
    club.officer.submit(&format!("{event}/players/roster"), &[("member", "1"), ("member", "2")]);
}

fn an_event_starts_from_the_roster_and_its_games_count_for_the_club(database: Database) {
    let club = Club::new(database, "points", THREE);
    club.server.person("eve").post("/new/event?club=go-club", &[("name", "Cup")]).is(403);
    club.officer.submit("/new/event?club=go-club", &[("name", "Cup")]).says("Ash Birch Cedar");
    club.officer
        .submit("/events/cup/players/roster", &[("member", "1"), ("member", "2")])
        .says("2 players added")
        .says("Ash 1k");
    let round = play(&club, "/events/cup");
    for (result, colour) in [("B+R", "black"), ("W+R", "white")] {
        club.officer.json("PUT", "/api/v1/events/cup/rounds/1/tables/1/result", &json!({ "result": result })).is(200);
        assert_eq!(
            (&round["games"][0][colour]["name"], club.column("rung or points")[0].as_str()),
            (&json!(club.column("name")[0]), "349")
        );
    }
    club.get("/games").says("count too: Cup");
    club.post("/players/1/remove", &[]).is(409);
    club.get("/players/1").omits("/players/1/remove");
}

fn deleting_or_uncounting_an_event_says_that_the_ladder_rolls_back(database: Database) {
    let club = Club::new(database, "points", THREE);
    let event = start(&club, &[]);
    enter_two(&club, &event);
    play(&club, &event);
    let (settings, warning) = (format!("{event}/settings"), "One game of this event will stop counting");
    club.officer.confirm(&settings, &[("counts_for_club", "0")], warning).is(303);
    assert_eq!(club.column("games").concat(), "000");
    club.officer.confirm(&settings, &[("counts_for_club", "1")], "will start to count").is(303);
    assert_eq!(club.column("games").concat(), "110");
    club.officer.confirm(&format!("{event}/delete"), &[("sure", "1")], warning).is(303);
    assert_eq!(club.column("games").concat(), "000");
}

fn a_private_clubs_names_go_public_only_after_asking(database: Database) {
    let club = Club::new(database, "points", THREE);
    club.submit("/settings", &[("visibility", "private")]);
    let (event, warning) = (start(&club, &[]), "Cup will show members' names to everyone");
    enter_two(&club, &event);
    club.server.visitor().get(&event).is(404);
    club.officer.post(&format!("{event}/settings"), &[("visibility", "public")]).is(200).says(warning);

    let public = start(&club, &[("visibility", "public")]);
    club.officer.confirm(&format!("{public}/players/roster"), &[("member", "1")], warning).is(303);
    club.confirm("/settings", &[("visibility", "public")], "stops being private");
    club.confirm("/settings", &[("visibility", "private")], warning);
}

fn a_pasted_member_counts_and_an_outsider_is_named(database: Database) {
    let club = Club::new(database, "points", THREE);
    let event = start(&club, &[]);
    club.officer
        .confirm(&format!("{event}/players/paste"), &[("list", "Ash 1k\nbirch 1k")], "members' own: Ash, birch.")
        .is(303);
    play(&club, &event);
    assert_eq!(club.column("games").concat(), "110");
    club.officer.confirm(&format!("{event}/players"), &[("last_name", "Cedar")], "members' own: Cedar.").is(303);
    club.officer.confirm(&format!("{event}/players/paste"), &[("list", "Oak 3k")], "not count for the club: Oak.");
}

fn a_namesake_or_a_misspelt_member_is_matched_by_an_officer(database: Database) {
    let club = Club::new(database, "points", "Ash 1k\nBirch 1k\nBirch 5k");
    let event = start(&club, &[]);
    club.officer.confirm(&format!("{event}/players/paste"), &[("list", "Asch 1k\nBirch 1k")], "club: Asch, Birch.");
    play(&club, &event);
    assert_eq!(club.column("games").concat(), "000");

    let roster = format!("{event}/players/roster");
    club.officer.get(&roster).says("This player Asch 1k Birch 1k is this member Ash Birch #2 Birch #3");
    // The question rolled a write back, and PostgreSQL does not give its ids out again.
    let asch: i64 = club.officer.get(&roster).between("name=\"player\"><option value=\"", "\"").parse().unwrap();
    let [asch, birch] = [asch, asch + 1].map(|id| id.to_string());
    club.officer.submit(&roster, &[("player", &birch), ("is_member", "2")]);
    club.officer.post(&roster, &[("player", &asch), ("is_member", "2")]).is(409);
    club.officer.submit(&format!("{event}/players/{asch}"), &[("last_name", "Ash")]);
    club.officer.follow(&club.officer.confirm(&roster, &[("member", "1")], "Ash is entered already")).says("0 players");
    assert_eq!(club.column("games").concat(), "110");
}

fn a_director_who_is_no_officer_learns_nothing_of_the_roster(database: Database) {
    let club = Club::new(database, "points", THREE);
    let (event, eve) = (start(&club, &[]), club.server.person("eve"));
    club.officer.json("POST", &format!("/api/v1{event}/staff"), &json!({ "name": "eve", "role": "director" }));
    eve.confirm(&format!("{event}/players/paste"), &[("list", "Ash 1k\nOak 1k")], "club: Ash, Oak.").is(303);
    eve.get(&club.at("/games")).omits("do not count yet");
    club.get("/games").says("whose games do not count yet: Ash");
}

fn a_members_page_has_their_games_in_events_that_its_reader_may_see(database: Database) {
    let club = Club::new(database, "points", THREE);
    let event = start(&club, &[]);
    enter_two(&club, &event);
    play(&club, &event);
    let page = club.server.visitor().get(&club.at("/players/1"));
    page.says("Black wins by resignation Cup").says("Opponents").between("href=\"/events/cup/games/", "\"");

    let ash = club.member(1);
    club.officer.submit(&format!("{event}/settings"), &[("visibility", "private")]);
    ash.get(&club.at("/players/1")).says("One more game counts").omits("Cup");
    club.get("/players/1").says("Cup");
    club.submit("/settings", &[("visibility", "private")]);
    ash.get(&club.at("/players/1")).says("Cup").omits("/events/cup");
}

on_both_back_ends!(
    an_event_starts_from_the_roster_and_its_games_count_for_the_club,
    deleting_or_uncounting_an_event_says_that_the_ladder_rolls_back,
    a_private_clubs_names_go_public_only_after_asking,
    a_pasted_member_counts_and_an_outsider_is_named,
    a_namesake_or_a_misspelt_member_is_matched_by_an_officer,
    a_director_who_is_no_officer_learns_nothing_of_the_roster,
    a_members_page_has_their_games_in_events_that_its_reader_may_see,
);

#[test]
fn correcting_an_events_game_in_a_closed_season_says_so() {
    let club = Club::new(Database::sqlite(), "points", THREE);
    let event = start(&club, &[]);
    enter_two(&club, &event);
    play(&club, &event);
    let correct = |result| {
        let path = format!("/api/v1{event}/rounds/1/tables/1/result");
        club.officer.json("PUT", &path, &json!({ "result": result })).is(200).json()["effects"].to_string()
    };
    assert_eq!(correct("W+R"), "null");
    club.submit("/adjust/season", &[("season", "Spring")]);
    assert!(correct("B+R").contains("final table may change"));
}
