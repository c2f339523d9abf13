//! Real game records, against each folder's table of what is in them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;

use super::{shared, table};
use crate::support::{Database, Event, teai};

/// Each row of a folder's table, with what `verify` says of the file's games.
fn checked(folder: &str) -> Vec<(BTreeMap<String, String>, Vec<Value>)> {
    let folder = shared("corpus/games").join(folder);
    let rows = table(folder.join("expected.tsv")).into_iter();
    let check = |row: BTreeMap<String, String>| {
        let file = folder.join(&row["file"]);
        let mut arguments = vec!["verify", file.to_str().unwrap(), "--no-count", "--json"];
        arguments.extend(row.get("rules").into_iter().flat_map(|rules| ["--rules", rules]));
        let games = teai(&arguments).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        (row, games)
    };
    let all: Vec<_> = rows.map(check).collect();
    assert!(!all.is_empty());
    all
}

fn counted(folder: &Path, row: &BTreeMap<String, String>) -> Value {
    let file = folder.join(&row["file"]);
    serde_json::from_str(&teai(&["verify", file.to_str().unwrap(), "--json", "--rules", &row["rules"]]).out).unwrap()
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

#[test]
#[ignore = "needs the corpus"]
fn records_are_read_as_they_were_saved() {
    for (row, games) in checked("as-saved") {
        assert_eq!(games.len().to_string(), row["games"], "{}", row["file"]);
        for column in ["size", "komi", "handicap", "moves", "black", "white", "recorded_result"] {
            // A name that is damaged in the file is not compared.
            let damaged = row[column] == "-" && plain(&games[0][column]).contains('\u{fffd}');
            assert!(damaged || plain(&games[0][column]) == row[column], "{} {column}: {}", row["file"], games[0]);
        }
        // A wrong corner for a handicap stone, or a wrong reading of a point, soon shows as an illegal move.
        assert!(row["file"].ends_with(".sgf") || games[0]["illegal"][0].is_null(), "{}", games[0]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_illegal_move_is_found_and_no_other() {
    for (row, games) in checked("illegal") {
        let game = &games[0];
        let found = match (&game["illegal"][0], row["kind"].as_str()) {
            (Value::Null, "cycle") => (plain(&game["repetition"]), "cycle".to_owned()),
            (Value::Null, _) if game["verdict"] == "mismatch" => ("-".to_owned(), "handicap".to_owned()),
            (Value::Null, _) => ("-".to_owned(), "none".to_owned()),
            (first, _) => (plain(&first["move"]), plain(&first["kind"])),
        };
        assert_eq!(found, (row["move_number"].clone(), row["kind"].clone()), "{game}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn legal_games_replay_with_the_right_captures() {
    for (row, games) in checked("counted") {
        let game = &games[0];
        let found = [
            &game["moves"],
            &game["captures"]["black"],
            &game["captures"]["white"],
            &game["recorded_result"],
            &game["handicap"],
        ];
        let expected = ["moves", "captures_black", "captures_white", "recorded_result", "handicap"]
            .map(|column| row[column].clone());
        assert_eq!(found.map(plain), expected, "{game}");
        assert_eq!(game["verdict"], "unconfirmed", "{game}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_loss_on_time_is_the_loss_of_the_player_to_move() {
    for (row, games) in checked("clocks") {
        assert_eq!(
            [plain(&games[0]["recorded_result"]), plain(&games[0]["verdict"])],
            [&row["recorded_result"], "verified"]
        );
        let loser = if row["recorded_result"].starts_with('B') { 'W' } else { 'B' };
        let text = std::fs::read(shared("corpus/games/clocks").join(&row["file"])).unwrap();
        let swapped = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&swapped, String::from_utf8_lossy(&text).replacen("(;", &format!("(;RE[{loser}+T]"), 1))
            .unwrap();
        assert!(teai(&["verify", swapped.path().to_str().unwrap(), "--json"]).out.contains("\"mismatch\""), "{row:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn dead_stones_are_found_unaided() {
    let folder = shared("corpus/games/endings");
    let is_missed = |row: &BTreeMap<String, String>| {
        let game = counted(&folder, row);
        let settled = |points: Vec<String>| -> BTreeSet<_> {
            points
                .into_iter()
                .filter(|point| point != "-" && !row["either"].split(' ').any(|either| either == point))
                .collect()
        };
        settled(game["dead"].as_array().unwrap().iter().map(plain).collect())
            != settled(row["dead"].split(' ').map(String::from).collect())
    };
    let rows = table(folder.join("expected.tsv")).into_iter().filter(|row| !row["file"].starts_with("shape-"));
    let missed: Vec<_> = rows.filter(is_missed).map(|row| row["file"].clone()).collect();
    assert!(missed.len() <= 3 && missed.iter().all(|file| file.starts_with("ogs-")), "{missed:?}");
}

/// The benchmark counts all 300, which takes too long without optimisation.
#[test]
#[ignore = "needs the corpus"]
fn a_sample_of_real_games_is_counted_as_well_as_gnu_go_counts_it() {
    let folder = shared("corpus/games/counted");
    let rows: Vec<_> = table(folder.join("expected.tsv")).into_iter().step_by(5).collect();
    let ours = rows.iter().filter(|row| counted(&folder, row)["counted_result"] == row["recorded_result"]).count();
    let theirs = rows.iter().filter(|row| row["gnugo_result"] == row["recorded_result"]).count();
    assert!(theirs > 0 && ours >= theirs, "{ours} against {theirs}");
}

/// A game as the recorder would leave it, with no result and no closing passes, and then given only a winner.
fn with_winner_only(sgf: &str, winner: char, komi: Option<&String>) -> String {
    let (before, rest) = sgf.split_once("RE[").unwrap();
    let mut sgf = format!("{before}{}", rest.split_once(']').unwrap().1);
    sgf.truncate(sgf.rfind(')').unwrap());
    let is_pass = |node: &str| ["B[]", "W[]", "B[tt]", "W[tt]"].iter().any(|pass| node[1..].trim().starts_with(pass));
    while let Some(last) = sgf.rfind(';').filter(|&last| is_pass(&sgf[last..])) {
        sgf.truncate(last);
    }
    let komi = komi.map(|komi| format!("KM[{komi}]")).unwrap_or_default();
    sgf.replacen("(;", &format!("(;RE[{winner}+]{komi}"), 1) + ")"
}

/// Takes every game with `--release`, and every tenth without. `--nocapture` shows the figures.
#[test]
#[ignore = "needs the corpus"]
fn a_wrong_winner_seldom_passes_and_a_right_one_seldom_calls_a_referee() {
    let (mut games, mut wrong_passed, mut right_queried) = (0, 0, 0);
    for folder in ["tournament", "counted"].map(|folder| shared("corpus/games").join(folder)) {
        let rows = table(folder.join("expected.tsv")).into_iter().filter(|row| row["recorded_result"].contains('+'));
        for row in rows.step_by(if cfg!(debug_assertions) { 10 } else { 1 }) {
            let sgf = String::from_utf8_lossy(&std::fs::read(folder.join(&row["file"])).unwrap()).into_owned();
            let winners = if row["recorded_result"].starts_with('B') { ['B', 'W'] } else { ['W', 'B'] };
            let both = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&both, winners.map(|winner| with_winner_only(&sgf, winner, row.get("komi"))).concat())
                .unwrap();
            let rules = row.get("rules").map_or("japanese", String::as_str);
            let said = teai(&["verify", both.path().to_str().unwrap(), "--json", "--rules", rules]).out;
            let is_verified = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"] == "verified";
            let [right, wrong]: [bool; 2] = said.lines().map(is_verified).collect::<Vec<_>>().try_into().unwrap();
            games += 1;
            wrong_passed += usize::from(wrong);
            right_queried += usize::from(!right);
        }
    }
    println!("Of {games} games, {wrong_passed} wrong winners pass, and {right_queried} right ones call a referee.");
    assert!(games > 0 && 40 * wrong_passed <= games && 3 * right_queried <= games);
}

#[test]
#[ignore = "needs the corpus"]
fn with_the_dead_stones_marked_every_ending_counts_to_its_result() {
    let (folder, event) = (shared("corpus/games/endings"), Event::new(Database::sqlite(), &[], "Ash 1d\nBirch 1d"));
    event.pair(1);
    let game = event.game(1, 1);
    let rows: Vec<_> = table(folder.join("expected.tsv")).into_iter().filter(|row| row["result"] != "-").collect();
    assert!(!rows.is_empty());
    for row in rows {
        event.submit("/settings", &[("rules", &row["rules"]), ("komi", &row["komi"]), ("restate", "1")]);
        let sgf = std::fs::read(folder.join(&row["file"])).unwrap();
        event.director.upload(&format!("{}{game}/record", event.path), "record", &row["file"], &sgf).is(303);
        event
            .get(&format!("{game}?dead={}", row["dead"].replace(' ', "+")))
            .says(&format!("Accept the count, {} ", row["result"]));
    }
}
