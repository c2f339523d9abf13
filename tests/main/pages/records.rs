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
    shows("Unconfirmed", "no result to compare");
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
    shows("Unconfirmed", "not counted");
    attach("(;B[aa];W[aa])").is(303);
    shows("Illegal move", "Move 2, White at A19, is on an occupied point");

    event.submit(&format!("{game}/record/remove"), &[]);
    event.public("/rounds/1").says("no record").omits("Illegal");
    event.public(&format!("{game}/record")).is(404);
}

on_both_back_ends!(a_verdict_follows_the_record_the_result_and_the_terms,);
