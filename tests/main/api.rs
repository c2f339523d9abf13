//! The JSON routes.

use serde_json::json;

use crate::support::event::NINE;
use crate::support::*;

fn a_script_pairs_a_round_and_enters_results(database: Database) {
    let server = Server::start(database);
    server.command(&["user", "add", "dora"]);
    let slug = server.command(&["import", &fixture("spring.xml"), "--owner", "dora"]);
    let (script, rounds) = (server.script("dora"), format!("/api/v1/events/{slug}/rounds"));
    server.visitor().get("/healthz").is(200);

    let second = server.visitor().get(&format!("{rounds}/2")).is(200).json();
    let game = &second["games"][1];
    assert_eq!(
        (&game["table"], &game["black"]["name"], &game["white"]["name"]),
        (&json!(2), &json!("Eng Eli"), &json!("Birch Bo"))
    );
    assert_eq!(
        (&game["handicap"], &game["komi"], &game["result"], &game["played"]),
        (&json!(9), &json!(0.5), &json!("W+F"), &json!(false))
    );
    assert_eq!(second["byes"][0]["name"], "Dunn Dee");

    let pairing = format!("{rounds}/3/pairing");
    let third = script.json("POST", &pairing, &json!({ "publish": true })).is(200).json();
    assert_eq!(third["byes"][0]["name"], "Çelik Can İlker", "the two weaker players had byes in the file");
    script.json("POST", &pairing, &json!({ "publish": true })).is(409);
    let encoded = format!("{rounds}/3/tables/1/result").replace("/api/", "/%61pi/");
    script.json("PUT", &encoded, &json!({ "result": "W+R" })).is(200);
    assert_eq!(script.get(&format!("{rounds}/3")).json()["games"][0]["result"], "W+R");

    for result in
        ["B+R", "W+3.5", "B+T", "W+F", "B+", "Draw", "Void", "BothWin", "BothLose"].map(Some).into_iter().chain([None])
    {
        script.json("PUT", &format!("{rounds}/3/tables/1/result"), &json!({ "result": result })).is(200);
        assert_eq!(server.visitor().get(&format!("{rounds}/3")).json()["games"][0]["result"], json!(result));
    }
}

fn a_refusal_is_a_problem_document(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let (path, win) = (event.api("/rounds/1/tables/1/result"), json!({ "result": "B+R" }));
    for (response, status) in [
        (event.server.visitor().json("PUT", &path, &win), 401),
        (event.server.visitor().with_header("authorization", "Bearer wrong").get(&event.api("/rounds/1")), 401),
        (event.server.person("stranger").json("PUT", &path, &win), 403),
        (event.put_result(1, 99, &win), 404),
        (event.director.get("/api/v1/nothing"), 404),
        (event.director.get(&event.api("/rounds/0")), 404),
        (event.director.get("/api/v1/events/a%00b/rounds/1"), 404),
        (event.director.get(&path), 405),
        (event.director.json("POST", &event.api("/rounds/2/pairing"), &json!({})), 409),
        (event.director.json("POST", &event.api("/rounds/3/pairing"), &json!({ "allow_open": true })), 409),
        (event.put_result(1, 1, &json!({})), 422),
        (event.put_result(1, 1, &json!({ "result": "X+1" })), 422),
        (event.put_result(1, 1, &json!({ "result": "B+999.5" })), 422),
        (event.director.send("PUT", &path, "application/json", b"{"), 422),
    ] {
        assert_eq!(response.is(status).header("content-type"), "application/problem+json");
        assert_eq!(response.json()["status"], status);
    }
    assert_eq!(event.round(1)["games"][0]["result"], json!(null));
}

fn pairing_sent_many_times_at_once_makes_one_set_of_games(database: Database) {
    let event = Event::new(database, &[], NINE);
    let (path, start) = (event.api("/rounds/1/pairing"), std::sync::Barrier::new(6));
    let pair = || {
        start.wait();
        event.director.json("POST", &path, &json!({ "publish": true })).status
    };
    let mut statuses =
        std::thread::scope(|scope| [(); 6].map(|()| scope.spawn(pair)).map(|thread| thread.join().unwrap()));
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert_eq!(event.round(1)["games"].as_array().unwrap().len(), 4);
}

fn of_nine_players_nobody_has_two_byes_in_five_rounds(database: Database) {
    let event = Event::new(database, &[], NINE);
    let byes: std::collections::HashSet<_> =
        (1..=5).map(|round| event.play(round)["byes"][0]["id"].as_i64().unwrap()).collect();
    assert_eq!(byes.len(), 5);
    event.public("/standings").says("Final standings");
}

fn an_answered_result_outlives_the_server(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    event.put_result(1, 2, &json!({ "result": "W+F", "played": false })).is(200);
    let path = event.api("/rounds/1");
    let game = event.server.crash_and_restart().visitor().get(&path).json()["games"][1].take();
    assert_eq!((&game["result"], &game["played"]), (&json!("W+F"), &json!(false)));
}

fn a_margin_that_the_komi_rules_out_is_kept_and_flagged(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    assert_eq!(event.put_result(1, 1, &json!({ "result": "B+3" })).is(200).json()["margin_queried"], true);
    event.public("/rounds/1").says("Margin does not fit the komi");
}

fn reads_carry_tags_that_follow_changes(database: Database) {
    let event = Event::new(database, &[], "Ash\nBirch");
    let (path, tag) =
        (event.api("/players"), |response: crate::support::client::Response| response.header("etag").to_owned());
    let again = event.director.with_header("if-none-match", &tag(event.director.get(&path)));
    assert_eq!(again.get(&path).is(304).body, "");
    event.submit("/players", &[("last_name", "Cedar")]);
    again.get(&path).is(200);
}

/// Each path has the methods that are described and no other, and each reference leads somewhere.
#[test]
fn the_description_agrees_with_the_routes() {
    let server = Server::start(Database::sqlite());
    let described = server.visitor().get("/api/v1/openapi.json");
    let (whole, visitor) = (described.json(), server.visitor());
    let routes = teai::unpromised::routes().into_iter().filter(|(_, path)| path.starts_with("/api/"));
    let mut count = 0;
    for (method, path) in routes {
        let operations = &whole["paths"][&path];
        assert!(operations[method.to_lowercase()]["summary"].is_string(), "{method} {path}");
        let refusal = visitor.send("OPTIONS", &path.replace(['{', '}'], ""), "", b"");
        assert!(refusal.is(405).header("allow").contains(&method), "{method} {path}");
        count += 1;
    }
    assert_eq!(described.body.matches("\"summary\":").count(), count);
    for reference in described.body.split("\"$ref\":\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(whole.pointer(reference).is_some(), "{reference}");
    }
}

on_both_back_ends!(
    reads_carry_tags_that_follow_changes,
    a_script_pairs_a_round_and_enters_results,
    a_refusal_is_a_problem_document,
    pairing_sent_many_times_at_once_makes_one_set_of_games,
    of_nine_players_nobody_has_two_byes_in_five_rounds,
    an_answered_result_outlives_the_server,
    a_margin_that_the_komi_rules_out_is_kept_and_flagged,
);
