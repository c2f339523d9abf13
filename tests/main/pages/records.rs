//! Records attached to games.

use serde_json::json;

use crate::support::event::NINE;
use crate::support::*;

fn a_verdict_follows_the_record_the_result_and_the_terms(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let (game, sgf) = (event.game(1, 1), std::fs::read_to_string(fixture("resigned.sgf")).unwrap());
    let attach =
        |sgf: &str| event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", sgf.as_bytes());
    let shows = |verdict: &str, reason: &str| {
        event.public("/rounds/1").says(verdict);
        event.public(&game).says(&format!("Record {verdict}")).says(reason);
    };
    attach(&sgf).is(303);
    // Beside a game with no result, the word would seem to be about a player's report.
    event.public("/rounds/1").says("komi 6.5 Record").omits("Unconfirmed");
    event.public(&game).says("Record Unconfirmed").says("no result to compare");
    event.put_result(1, 1, &json!({ "result": "W+R" }));
    shows("Mismatch", "another result: B+R");
    event.put_result(1, 1, &json!({ "result": "B+R" }));
    shows("Verified", "All 7 moves are legal");
    event.submit("/settings", &[("komi", "7.5"), ("restate", "1")]);
    shows("Mismatch", "komi is 6.5, but the terms say 7.5");

    attach("(;GM[1]\n;B[aa").is(422).says("a.sgf, line 2: The record is cut short");
    attach(&sgf.repeat(2)).is(422).says("holds 2 games");
    assert_eq!(event.public(&format!("{game}/record")).body, sgf);

    event.put_result(1, 1, &json!({ "result": "B+2.5" }));
    attach("(;B[aa];W[bb])").is(303);
    shows("Unconfirmed", "The board is not played out");
    attach("(;B[aa];W[aa])").is(303);
    shows("Illegal move", "Move 2, White at A19, is on an occupied point");

    event.submit(&format!("{game}/record/remove"), &[]);
    event.public("/rounds/1").omits("record").omits("Illegal");
    event.public(&format!("{game}/record")).is(404);
}

#[test]
fn a_record_is_read_with_its_games_terms_in_hand() {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 1k");
    event.pair(1);
    let game = event.game(1, 1);
    let give = |stones| event.submit(&format!("{game}/terms"), &[("handicap", stones), ("komi", "0.5")]);
    let attach = |play: &str| {
        let sgf = format!("(;SZ[19]KM[0.5]RE[W+R]{play})");
        event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", sgf.as_bytes()).is(303);
    };
    attach(";B[dp];B[pd];W[qp];B[dc]");
    give("2");
    event.put_result(1, 1, &json!({ "result": "W+R" }));
    event.public(&game).says("Record Verified").says("taken as the handicap stones");
    attach("AB[dp];W[qp];B[dc]");
    event.public(&game).omits("Verified");
    give("1");
    event.public(&game).says("Record Verified").says("taken as Black's first move");
}

fn a_ruling_is_kept_and_stands_until_the_game_changes(database: Database) {
    let event = Event::new(database, &[("size", "9")], NINE);
    event.pair(1);
    let (game, sgf) = (event.game(1, 1), std::fs::read(fixture("counted.sgf")).unwrap());
    let rule = |version: &str, fields: &[(&str, &str)]| {
        event.post(&format!("{game}/ruling"), &[&[("version", version)], fields].concat())
    };
    event.put_result(1, 1, &json!({ "result": "B+" }));
    let before_record = event.get(&game);
    event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", &sgf).is(303);
    event.get("/rounds/1").says("These games need a look Table 1");
    event.public("/rounds/1").says("Mismatch").omits("need a look");
    event.public(&format!("{game}?dead=")).says("White: territory 32 + prisoners 1 + komi 6½ = 39½").omits("Rule on");
    let page = event.get(&format!("{game}?dead=zz+ii+junk"));
    page.says("Accept the count, B+15.5");

    rule(before_record.version(), &[("ruling_reason", "Late")]).is(409).keeps("Late");
    rule(page.version(), &[("dead", ""), ("accept", "1")]).is(422).says("Accept the count, B+15.5");
    rule(page.version(), &[("ruling_reason", "Both <signed>")]).is(303);
    event.public(&game).says("Record Ruled on").says("let the result stand. Both <signed>");
    assert_eq!(event.round(1)["games"][0]["result"], "B+");

    event.put_result(1, 1, &json!({ "result": "B+0.5" }));
    event.public(&game).says("Record Mismatch").says("Both <signed>").says("no longer in force");
    rule(event.get(&game).version(), &[("ruling_reason", "Agreed alive"), ("dead", ""), ("accept", "1")]).is(303);
    event.public(&game).says("Record Ruled on").says("Black wins by 15.5").omits("White wins");
    assert_eq!(event.round(1)["games"][0]["result"], "B+15.5");
}

fn records_sent_to_a_round_find_their_games_or_wait(database: Database) {
    let event = Event::new(database, &[], NINE);
    let round = event.pair(1);
    let name = |table: usize, colour: &str| round["games"][table - 1][colour]["name"].as_str().unwrap().to_uppercase();
    let sgf = |black: &str, white: &str| format!("(;PB[{black}]PW[{white}];B[dd])");
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (file, text) in [
        ("both.sgf", sgf(&name(1, "black"), &name(1, "white"))),
        ("one.sgf", sgf("handle", &name(2, "white"))),
        ("mixed.sgf", sgf(&name(3, "black"), &name(4, "white"))),
        ("nobody.sgf", sgf("x", "y")),
        ("notes.txt", "Lunch at one".into()),
    ] {
        zip.start_file(file, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    let (zip, path) = (zip.finish().unwrap().into_inner(), format!("{}/rounds/1/records", event.path));
    event.director.upload(&path, "records", "r.zip", &zip).says("2 records found their games").says("notes.txt");
    let again = event.director.upload(&path, "records", "r.zip", &zip);
    assert_eq!(again.says("No new record").says("nobody.sgf x – y").text().matches("mixed.sgf").count(), 1);
    event.director.upload(&path, "records", "r.zip", &zip[..40]).is(422).says("r.zip: The zip cannot be opened");
    assert_eq!(event.public(&format!("{}/record", event.game(1, 2))).body, sgf("handle", &name(2, "white")));

    event.post("/rounds/1/records/1", &[("table", "99")]).is(409).says("no table 99");
    event.post("/rounds/1/records/1", &[("table", "1")]).is(409).says("has a record already");
    event.post("/rounds/1/records/1", &[("table", "3")]).is(303);
    event.post("/rounds/1/records/2", &[("discard", "1")]).is(303);
    event.get("/rounds/1/records").omits("Records with no game yet");
    event.public(&format!("{}/record", event.game(1, 3))).is(200);
    assert_ne!(event.public("/rounds/1/records").status, 200);
}

fn penalties_come_off_a_raw_count_and_off_the_record(database: Database) {
    let event = Event::new(database, &[("size", "9"), ("time", "ing")], NINE);
    event.pair(1);
    let (game, sgf) = (event.game(1, 1), std::fs::read(fixture("counted.sgf")).unwrap());
    let count = [("kind", "territory"), ("black_territory", "22"), ("white_territory", "32"), ("white_prisoners", "1")];
    event.submit(&format!("{game}/count"), &count).says("W+17.5");
    event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", &sgf).is(303);
    let penalties = format!("{game}/penalties");
    event.post(&penalties, &[("white_periods", "4"), ("black_fouls", "1")]).is(422).keeps("4");
    event.submit(&penalties, &[("white_periods", "2"), ("black_fouls", "1")]);
    assert_eq!(event.round(1)["games"][0]["result"], "W+14.5");
    event.public(&game).says("Record Verified").says("White has a penalty of 4 points. White wins by 14.5");
    event.server.visitor().post(&format!("{}{penalties}", event.path), &[("black_fouls", "9")]).is(401);
}

fn an_older_checkers_verdicts_are_renewed_and_rulings_stand(database: Database) {
    let mut event = Event::new(database, &[], NINE);
    event.pair(1);
    for table in [1, 2] {
        event.put_result(1, table, &json!({ "result": "W+R" }));
        let path = format!("{}{}/record", event.path, event.game(1, table));
        event.director.upload(&path, "record", "a.sgf", b"(;RE[B+R];B[dd])").is(303);
    }
    event.submit(&format!("{}/ruling", event.game(1, 2)), &[("ruling_reason", "Signed")]);
    event.server.database.run(
        "UPDATE judgements SET checker_version = 1; UPDATE records SET checker_version = 1;
         UPDATE records SET verdict = 'verified' WHERE verdict = 'mismatch'",
    );
    event.public("/rounds/1").omits("Mismatch");
    event.server = event.server.crash_and_restart();
    let is_renewed = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        event.public("/rounds/1").text().contains("Mismatch")
    };
    assert!((0..600).any(is_renewed));
    event.public("/rounds/1").says("Ruled on");
}

/// A 9×9 event whose first game has this result and this record.
fn with_record(database: Database, result: &str, sgf: &str) -> (Event, String) {
    let event = Event::new(database, &[("size", "9")], NINE);
    event.pair(1);
    let game = event.game(1, 1);
    event.put_result(1, 1, &json!({ "result": result })).is(200);
    event.director.upload(&format!("{}{game}/record", event.path), "record", "a.sgf", sgf.as_bytes()).is(303);
    (event, game)
}

/// With nine rows, White wins by 15.5. There is no result and no pass, as the recorder writes a game.
fn walls(root: &str, rows: usize) -> String {
    let moves: String = ('a'..='i').take(rows).map(|row| format!(";B[d{row}];W[e{row}]")).collect();
    format!("(;SZ[9]{root}{moves})")
}

#[test]
fn a_wrong_winner_is_caught_by_a_record_with_no_result_and_no_passes() {
    let (event, game) = with_record(Database::sqlite(), "B+", &walls("", 9));
    event.get("/rounds/1").says("These games need a look Table 1");
    event.get(&game).says("Record Mismatch").says("Accept the count, W+15.5");
    event.put_result(1, 1, &json!({ "result": "W+" }));
    event.public(&game).says("Record Verified").says("counts to W+15.5");
}

#[test]
fn the_count_of_a_half_played_board_is_neither_offered_nor_accepted() {
    let (event, game) = with_record(Database::sqlite(), "B+", &walls("RE[B+]", 5));
    let page = event.get(&game);
    page.says("Record Unconfirmed").says("not played out").says("Let the result stand");
    page.omits("Accept the count").omits("White wins");
    event.post(&format!("{game}/ruling"), &[("ruling_reason", "Counted"), ("accept", "1")]).is(409).keeps("Counted");
    let ruling = json!({ "accept_count": true, "reason": "Counted" });
    event.director.json("POST", &event.api(&format!("{game}/rulings")), &ruling).is(409);
    assert_eq!(event.round(1)["games"][0]["result"], "B+");
}

#[test]
fn a_resigned_record_offers_its_own_result() {
    let (event, game) = with_record(Database::sqlite(), "W+", &walls("RE[B+R]", 5));
    let (ruling, take) = (format!("{game}/ruling"), [("recorded", "1")]);
    event.get(&game).says("Record Mismatch").says("Use the record's result, B+R").omits("Accept the count");
    event.public(&game).omits("Use the record's");
    event.server.visitor().post(&format!("{}{ruling}", event.path), &take).is(401);
    event.submit(&ruling, &take).says("Record Verified").omits("Use the record's");
    assert_eq!(event.round(1)["games"][0]["result"], "B+R");
    event.post(&ruling, &take).is(409);
}

#[test]
fn a_result_taken_from_a_record_with_the_colours_swapped_is_queried() {
    let (event, game) = with_record(Database::sqlite(), "W+", &walls("", 5));
    let white = event.round(1)["games"][0]["white"]["name"].as_str().unwrap().to_owned();
    let (path, sgf) = (format!("{}{game}", event.path), walls(&format!("RE[B+R]PB[{white}]"), 5));
    event.director.upload(&format!("{path}/record"), "record", "a.sgf", sgf.as_bytes()).is(303);
    event.post(&format!("{game}/ruling"), &[("recorded", "1")]).is(200).says("the other player was Black");
    assert_eq!(event.round(1)["games"][0]["result"], "W+");
}

fn a_referees_marks_outlast_a_penalty_but_not_their_record(database: Database) {
    let sgf = std::fs::read_to_string(fixture("counted.sgf")).unwrap();
    let (event, game) = with_record(database, "B+", &sgf);
    let path = format!("{}{game}", event.path);
    event.submit(&format!("{game}/ruling"), &[("ruling_reason", "Agreed alive"), ("dead", ""), ("accept", "1")]);
    event
        .director
        .confirm(&format!("{path}/penalties"), &[("black_fouls", "2")], "ruling will no longer apply")
        .is(303);
    event.get(&game).says("no longer in force").says("as a referee marked them").says("Accept the count, B+13.5");
    event.submit(&format!("{game}/penalties"), &[("black_fouls", "1")]).says("Accept the count, B+14.5");

    let ruling = json!({ "accept_count": true, "reason": "With the penalty" });
    event.director.json("POST", &event.api(&format!("{game}/rulings")), &ruling).is(200);
    assert_eq!(event.round(1)["games"][0]["result"], "B+14.5");

    event.director.confirm(&format!("{path}/record/remove"), &[], "marks of dead stones").is(303);
    event.director.upload(&format!("{path}/record"), "record", "a.sgf", sgf.as_bytes()).is(303);
    event.get(&game).says("Accept the count, W+18.5").omits("as a referee marked them");
}

#[test]
fn a_group_can_be_tapped_after_a_refused_ruling_and_the_reason_comes_along() {
    let (event, game) = with_record(Database::sqlite(), "B+", &walls("", 9));
    let refused = event.post(&format!("{game}/ruling"), &[("accept", "1")]);
    assert!(refused.is(422).body.contains(&format!("href=\"{}{game}?dead=", event.path)));
    event.get(&format!("{game}?dead=&ruling_reason=Both+agree")).keeps("Both agree");
}

on_both_back_ends!(
    a_referees_marks_outlast_a_penalty_but_not_their_record,
    penalties_come_off_a_raw_count_and_off_the_record,
    an_older_checkers_verdicts_are_renewed_and_rulings_stand,
    a_verdict_follows_the_record_the_result_and_the_terms,
    a_ruling_is_kept_and_stands_until_the_game_changes,
    records_sent_to_a_round_find_their_games_or_wait
);

#[test]
fn an_archived_event_takes_no_waiting_record() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let send = |sgf: &[u8]| event.director.send("POST", &event.api("/rounds/1/records"), "", sgf);
    send(b"(;B[dd])").is(200);
    event.submit("/archive", &[]);
    send(b"(;B[pp])").is(409);
    event.director.json("PUT", &event.api("/rounds/1/records/1"), &json!({ "table": 1 })).is(409);
}

#[test]
fn a_record_offers_its_result_to_a_game_that_has_none() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    event.submit("/settings", &[("size", "9")]);
    let [ash, _] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let attach = |sgf: &[u8]| event.director.send("PUT", &event.api("/games/1/record"), "", sgf).is(200).json();
    attach(b"(;SZ[9]RE[B+R];B[ee];W[cc];B[gg])");
    let resigned = event.get("/desk");
    resigned.says("Accept what the record shows").says("wins by resignation");
    attach(&std::fs::read(fixture("counted.sgf")).unwrap());
    assert_eq!(event.round(1)["games"][0]["offered_result"], "W+17.5");
    event.post("/games/1/winner", &[("winner", "offer"), ("version", resigned.version())]).is(409);
    event.public("/games/1").omits("Accept");

    let page = ash.page();
    ash.client.post(&ash.slip().0, &[("offer", page.between("name=\"offer\" value=\"", "\""))]).is(303);
    ash.page().says("You reported");
    event.post("/games/1/winner", &[("winner", "offer")]).is(303);
    let game = &event.round(1)["games"][0];
    assert_eq!([&game["result"], &game["offered_result"]], [&json!("W+17.5"), &json!(null)]);
    event.post("/games/1/winner", &[("winner", "offer")]).is(409);
}

#[test]
fn only_a_winner_in_question_calls_the_referee() {
    let (event, game) = with_record(Database::sqlite(), "W+14.5", &walls("", 9));
    event.get("/desk").omits("need a look");
    event.public("/rounds/1").says("Winner confirmed");
    assert_eq!(event.round(1)["games"][0]["winner_confirmed"], true);
    event.put_result(1, 1, &json!({ "result": "B+14.5" }));
    event.get("/desk").says("need a look");
    event.public(&game).omits("Winner confirmed");
}
