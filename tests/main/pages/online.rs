//! Leagues that are played online, by a date.

use serde_json::json;

use crate::support::club::days_ago;
use crate::support::season::Season;
use crate::support::*;

/// Four players, whose handles are their names with a 9. Round 1 is overdue.
fn league(database: Database) -> Season {
    let season = Season::new(database);
    season.director.call("POST", "/events", json!({ "name": "Cup", "format": "league" }));
    let list = b"Name,Rank,KGS name\nAsh,1k,ash9\nBirch,1k,birch9\nCedar,1k,cedar9\nElm,1k,elm9";
    season.director.send("POST", "/api/v1/events/cup/players/list", "text/csv", list).is(200);
    season.director.call(
        "PATCH",
        "/events/cup/timetable",
        json!({ "play_by_1": days_ago(2), "play_by_2": days_ago(-9) }),
    );
    let earlier = season.director.post("/events/cup/desk/timetable", &[("play_by_2", &days_ago(3))]);
    earlier.is(422).says("before the last day of round 1");
    season.director.call("POST", "/events/cup/rounds/1/pairing", json!({ "publish": true }));
    season
}

#[test]
fn opponents_see_a_deadline_a_handle_and_only_a_contact_that_is_shared() {
    let season = league(Database::sqlite());
    let [ash, birch] = [1, 2].map(|id| season.link("/events/cup", id));
    let Season { visitor, director, .. } = &season;
    visitor.get(&ash).says("Play by").says("overdue").says("Their handle: birch9").omits("To reach them");
    let share = |handle, contact| {
        visitor.post(
            &format!("{birch}/2/parts/0"),
            &[("do", "share"), ("of", "2"), ("handle", handle), ("contact", contact)],
        )
    };
    share("ASH9", "@birch").is(422).says("Another player here has the handle").keeps("@birch");
    share("birch10", "@birch").is(303);
    visitor.get(&ash).says("Their handle: birch10 To reach them: @birch");
    for page in ["/events/cup/players/2", "/events/cup/rounds/2", "/api/v1/events/cup/players"] {
        visitor.get(page).omits("birch10").omits("@birch");
    }
    share("birch10", "").is(303);
    visitor.get(&ash).omits("@birch");
    director.get("/events/cup/desk").says("Overdue: 2");
}

fn one_upload_finds_its_games_in_any_round_and_proposes_their_results(database: Database) {
    let Season { director, server: _server, .. } = league(database);
    let game = director.read("/events/cup/rounds/3")["games"][0].clone();
    let [black, white] = ["black", "white"].map(|colour| game[colour]["name"].as_str().unwrap());
    let record = |black: &str| format!("(;SZ[19]KM[6.5]PB[{black}]PW[{white}]RE[B+R];B[dd];W[pp];B[dp])");
    let upload = |record: String| director.upload("/events/cup/records", "records", "game.sgf", record.as_bytes());
    let page = upload(record(&format!("{}9", black.to_lowercase())));
    page.says("1 record").says(&format!("{black} wins by resignation Round 3: {black} – {white}"));

    let field = format!("version_{}", game["id"]);
    let version = page.between(&format!("name=\"{field}\" value=\""), "\"");
    director.submit("/events/cup/records/results", &[("game", &game["id"].to_string()), (&field, version)]);
    let entered = &director.read("/events/cup/rounds/3")["games"][0];
    assert_eq!([&entered["result"], &entered["verdict"]], ["B+R", "verified"]);

    // One known name fits a game in every round, so the record waits.
    upload(record("stranger")).says("No new record").says("stranger");
    let other = director.read("/events/cup/rounds/2")["games"][0]["id"].to_string();
    director.submit("/events/cup/records/1", &[("game", &other)]).says("Record attached");
}

on_both_back_ends!(one_upload_finds_its_games_in_any_round_and_proposes_their_results);
