//! What the database keeps about each change, and what it must not keep.

use serde_json::json;

use crate::support::*;

fn a_correction_is_journalled_with_who_when_before_and_after(database: Database) {
    let event = Event::new(database, &[], "Ash\nBirch");
    event.play(1);
    event.put_result(1, 1, &json!({ "result": "Draw" })).is(200);
    let last = |field: &str| {
        let sql = format!(
            "SELECT {field} FROM journal JOIN accounts ON accounts.id = account_id ORDER BY journal.id DESC LIMIT 1"
        );
        event.server.column(&sql).remove(0)
    };
    assert_eq!([last("name"), last("action")], ["dora", "result-entered"]);
    let change: serde_json::Value = serde_json::from_str(&last("change_json")).unwrap();
    let result = |when: &str| change["v1"]["game"]["state"][when]["result"][0].as_str().unwrap();
    assert!(result("before").ends_with("+R") && result("after") == "Draw");
    let made_at = chrono::NaiveDateTime::parse_from_str(&last("CAST(made_at AS TEXT)"), "%F %T").unwrap();
    assert!((chrono::Utc::now().naive_utc() - made_at).num_minutes() < 10);
}

fn passwords_tokens_and_hidden_stones_are_not_kept_in_the_clear(database: Database) {
    let event = Event::new(database, &[("colours", "nigiri")], "Ash\nBirch");
    let token = event.server.command(&["user", "token", "dora"]);
    event.pair(1);
    event.submit(&format!("{}/draw", event.game(1, 1)), &[]);
    let all = |sql| event.server.column(sql).concat();
    assert!(all("SELECT password_hash FROM accounts").starts_with("$argon2id$"));
    let kept = all("SELECT change_json FROM journal") + &all("SELECT hash FROM secrets") + &event.server.log();
    assert!(kept.contains("commitment"));
    assert!([PASSWORD, &token, "$argon2", "teai-nigiri"].iter().all(|secret| !kept.contains(secret)));
}

on_both_back_ends!(
    a_correction_is_journalled_with_who_when_before_and_after,
    passwords_tokens_and_hidden_stones_are_not_kept_in_the_clear,
);

#[test]
fn each_step_says_what_changed_from_what_to_what() {
    let event = Event::new(Database::sqlite(), &[], "Ash 3d\nBirch 2d\nCedar 1d\nDogwood 1k");
    event.submit(&event.player("Ash"), &[("rank", "4d"), ("club", "Lund")]);
    event.director.send("POST", &event.api("/players/list"), "text/plain", b"Birch 1d\nElm 9k\nFir 9k").is(200);
    event.get("/desk/journal").says("Entered: Elm; Fir. Player changed: Birch (Rank: 2d → 1d)");
    event.submit("/settings", &[("rounds", "3"), ("komi", "7.5"), ("place", "Porto")]);
    event.submit("/desk/timetable", &[("start_1", "2026-05-01 10:00")]);
    event.submit("/prizes", &[("do", "add"), ("merit", "wins"), ("least_wins", "3")]);
    event.pair(1);
    event.submit(&format!("{}/terms", event.game(1, 1)), &[("table", "7")]);
    event.put_result(1, 7, &json!({ "result": "B+2.5" })).is(200);
    event.put_result(1, 7, &json!({ "result": "B+4.5" })).is(200);
    event
        .get("/desk/journal")
        .says("Player changed: Ash (Rank: 3d → 4d; Club: none → Lund)")
        .says("none → Porto")
        .says("Rounds: 5 → 3; Komi: As the chosen rules say → 7.5")
        .says("Round 1: none → 2026-05-01 10:00")
        .says("Prizes changed: added")
        .says("(Table: 1 → 7)")
        .says("wins by 4.5 points (it was: ");
}
