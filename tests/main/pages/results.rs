//! Entering and correcting results.

use serde_json::json;

use crate::support::*;

/// Ash has Black against Birch.
fn one_game(database: Database, settings: &[(&str, &str)]) -> (Event, String) {
    let event =
        Event::new(database, &[&[("format", "swiss"), ("colours", "nigiri")], settings].concat(), "Ash 2k\nBirch 1k");
    event.pair(1);
    let game = event.game(1, 1);
    event.submit(&format!("{game}/draw"), &[("black", "first")]);
    (event, game)
}

fn every_ending_is_entered_worded_and_scored(database: Database) {
    let (event, game) = one_game(database, &[]);
    for (fields, words, wins) in [
        (&[("outcome", "first"), ("how", "count"), ("margin", "3,5")][..], "Black wins by 3.5 points", ["1", "0"]),
        (&[("outcome", "second"), ("how", "resignation")], "White wins by resignation", ["0", "1"]),
        (&[("how", "main-time")], "White wins on time, in main time", ["0", "1"]),
        (&[("how", "byo-yomi")], "White wins on time, in byo-yomi", ["0", "1"]),
        (
            &[("outcome", "first"), ("how", "forfeit"), ("why", "illegal-move")],
            "Black wins by forfeit (illegal move)",
            ["1", "0"],
        ),
        (&[("how", "default")], "Black wins by default", ["1", "0"]),
        (&[("outcome", "draw")], "Draw", ["½", "½"]),
        (&[("outcome", "void")], "No result", ["0", "0"]),
        (&[("outcome", "both-win")], "Both win", ["1", "1"]),
        (&[("outcome", "both-lose"), ("unplayed", "1")], "Both lose, not played", ["0", "0"]),
    ] {
        event.submit(&format!("{game}/result"), fields);
        // Sending the form as it now stands changes nothing.
        event.submit(&format!("{game}/result"), &[]);
        event.public("/rounds/1").says(words);
        event.public("/standings").says(&format!("Ash 2k {}", wins[0])).says(&format!("Birch 1k {}", wins[1]));
    }
}

fn one_tap_enters_a_winner_and_a_stale_tap_is_refused(database: Database) {
    let (event, game) = one_game(database, &[]);
    let (tap, seen) = (format!("{game}/winner"), event.get("/rounds/1"));
    event
        .submit(&tap, &[("winner", "first"), ("version", seen.version())])
        .says("Black wins Clear")
        .says("Pair round 2");
    event.submit(&format!("{game}/result"), &[("how", "resignation")]);
    event.submit(&tap, &[("winner", "first"), ("version", seen.version())]).says("Black wins by resignation");
    event.post(&tap, &[("winner", "second"), ("version", seen.version())]).is(409).says("now has Ash as the winner");
    event.submit(&tap, &[("winner", "none")]).omits("Black wins");
}

fn a_raw_count_gives_the_winner_and_the_margin_in_zi(database: Database) {
    let (event, game) = one_game(database, &[("rules", "chinese-classic")]);
    let count = format!("{game}/count");
    event.submit(&count, &[("black_area", "184")]).says("Black wins by ¾ zi B+1.5");
    event.submit(&count, &[("black_area", "184又1/2子")]).says("Black wins by 1¼ zi");
    event.submit(&count, &[("white_area", "178")]).says("White wins by ¼ zi W+0.5");
    event
        .post(&count, &[("black_area", "400")])
        .is(422)
        .says("A board of 361 points cannot hold this count")
        .keeps("400");
    event.post(&count, &[("black_area", "184"), ("white_area", "178")]).is(422).says("add up to 362");
    event.submit(&format!("{game}/result"), &[("outcome", "first"), ("margin", "1¾")]).says("B+3.5");
}

fn a_level_count_with_whole_komi_is_a_draw_everywhere(database: Database) {
    let (event, game) = one_game(database, &[("komi", "6")]);
    let level = [("kind", "territory"), ("black_territory", "50"), ("black_prisoners", "2"), ("white_territory", "46")];
    let ways: [&dyn Fn() -> client::Response; 3] = [
        &|| event.post(&format!("{game}/count"), &level),
        &|| event.post(&format!("{game}/result"), &[("outcome", "second"), ("how", "count"), ("margin", "0")]),
        &|| event.put_result(1, 1, &json!({ "result": "B+0" })),
    ];
    for enter in ways {
        event.put_result(1, 1, &json!({ "result": null })).is(200);
        assert!(enter().status < 400);
        assert_eq!(event.round(1)["games"][0]["result"], "Draw");
        event.public(&game).says("Result Draw");
        event.public("/standings").says("1 Ash 2k ½").says("1 Birch 1k ½");
    }
}

fn a_margin_that_the_komi_rules_out_is_queried(database: Database) {
    let (event, game) = one_game(database, &[]);
    let (result, three) = (format!("{game}/result"), [("outcome", "first"), ("how", "count"), ("margin", "3")]);
    event
        .post(&result, &three)
        .is(422)
        .says("komi of 6.5 cannot give this margin")
        .says("right as it stands")
        .keeps("3");
    event.submit(&result, &[&three[..], &[("confirmed", "1")]].concat()).says("Margin does not fit the komi");
    event.submit(&format!("{game}/terms"), &[("komi", "6")]).omits("Margin does not fit");
}

fn a_counted_result_follows_a_corrected_komi(database: Database) {
    let (event, game) = one_game(database, &[]);
    let count = [("kind", "territory"), ("black_territory", "37"), ("white_territory", "30")];
    event.submit(&format!("{game}/count"), &count).says("B+0.5").says("Black 37 + 0, White 30 + 0");
    event.confirm("/settings", &[("komi", "7.5"), ("restate", "1")], "Birch: from place 2 to 1");
    event.public("/standings").says("1 Birch 1k 1");
    event
        .submit(&format!("{game}/result"), &[("outcome", "first"), ("how", "unknown"), ("margin", "2.5")])
        .says("B+2.5")
        .omits("37 + 0");
}

on_both_back_ends!(
    every_ending_is_entered_worded_and_scored,
    one_tap_enters_a_winner_and_a_stale_tap_is_refused,
    a_raw_count_gives_the_winner_and_the_margin_in_zi,
    a_level_count_with_whole_komi_is_a_draw_everywhere,
    a_margin_that_the_komi_rules_out_is_queried,
    a_counted_result_follows_a_corrected_komi
);
