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
    assert!(last("before_json").contains("+R\"") && last("after_json").contains("\"Draw\""));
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
    let kept =
        all("SELECT before_json || after_json FROM journal") + &all("SELECT hash FROM secrets") + &event.server.log();
    assert!(kept.contains("commitment"));
    assert!([PASSWORD, &token, "$argon2", "teai-nigiri"].iter().all(|secret| !kept.contains(secret)));
}

on_both_back_ends!(
    a_correction_is_journalled_with_who_when_before_and_after,
    passwords_tokens_and_hidden_stones_are_not_kept_in_the_clear,
);
