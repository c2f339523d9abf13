//! `verify`

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_sound_record_is_described_in_full() {
    let file = fixture("resigned.sgf");
    let output = teai(&["verify", &file, "--json"]);
    let expected = json!({
        "file": file, "black": null, "white": null, "size": 19, "rules": "japanese", "komi": 6.5, "handicap": 0,
        "moves": 7, "captures": { "black": 1, "white": 0 }, "illegal": [], "repetition": null, "dead": [],
        "recorded_result": "B+R", "counted_result": null, "verdict": "verified", "winner_confirmed": true,
        "message": "All 7 moves are legal, and nothing in the record contradicts the result.",
    });
    assert_eq!((output.status, serde_json::from_str::<Value>(&output.out).unwrap()), (0, expected));
}

#[test]
fn a_folder_is_checked_past_a_bad_file_and_the_worst_sets_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let check = |name: &str, sgf: &str, rules: &str| {
        std::fs::write(folder.path().join(name), sgf).unwrap();
        let output = teai(&["verify", folder.path().to_str().unwrap(), "--rules", rules, "--json"]);
        let lines = output.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        (output.status, lines.map(|line| line["verdict"].as_str().unwrap().to_owned()).collect::<Vec<_>>().join(" "))
    };
    let suicide = "(;RE[W+0.5];B[aa];W[ab];B[dd];W[bb];B[ee];W[ca];B[ba])";
    assert_eq!(check("b.sgf", suicide, "nz"), (0, "unconfirmed".into()));
    assert_eq!(check("notes.txt", "", "chinese"), (1, "illegal".into()));
    assert_eq!(check("a.SGF", "(;B[aa]", "chinese"), (2, "unreadable illegal".into()));
}
