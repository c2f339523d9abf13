//! Real tournaments, against OpenGotha's standings and an independent judge of pairings.

use std::collections::BTreeMap;

use super::table;
use crate::support::judge::{self, judge, paired, rounds, tournaments};
use crate::support::*;

/// The rows with only these columns, in one order. Tied players may be listed in any.
fn comparable(rows: &[BTreeMap<String, String>], like: &BTreeMap<String, String>) -> Vec<Vec<String>> {
    let cells =
        |row: &BTreeMap<String, String>| like.keys().map(|column| format!("{column}={}", row[column].trim())).collect();
    let mut rows: Vec<_> = rows.iter().map(cells).collect();
    rows.sort();
    rows
}

#[test]
#[ignore = "needs the corpus"]
fn places_and_every_tie_break_are_opengothas() {
    for file in tournaments() {
        for (expected, flags) in [("standings.tsv", &[][..]), ("criteria.tsv", &["--all"])] {
            let output = teai(&[&["standings", file.to_str().unwrap(), "--format", "tsv"], flags].concat());
            assert_eq!(output.status, 0, "{}", output.err);
            let expected = table(file.with_extension(expected));
            let (ours, theirs) = (comparable(&tsv(&output.out), &expected[0]), comparable(&expected, &expected[0]));
            assert_eq!(ours.len(), theirs.len(), "{}", file.display());
            ours.iter().zip(&theirs).for_each(|(ours, theirs)| assert_eq!(ours, theirs, "{}", file.display()));
        }
    }
}

#[test]
#[ignore = "needs the corpus and Python"]
fn large_fields_are_paired_as_well_as_opengotha_pairs_them() {
    for (name, ours, theirs) in judge::on_made_up_fields() {
        assert!(
            ours <= theirs * if name.starts_with("field-") { 1.01 } else { 1.0 },
            "{name}: {ours} against {theirs}"
        );
    }
}

#[test]
#[ignore = "needs the corpus and Python"]
fn real_rounds_are_paired_better_than_they_were_played() {
    for (name, ours, theirs) in judge::on_real_rounds() {
        assert!(ours <= theirs && (name != "gap_geo_cost" || ours < theirs), "{name}: {ours} against {theirs}");
    }
}

#[test]
#[ignore = "needs the corpus and Python"]
fn every_round_is_paired_validly_with_the_files_handicaps_and_no_needless_rematch() {
    let mut rematches = Vec::new();
    for file in tournaments() {
        for round in 1..=rounds(&file) {
            let (figures, place) = (
                judge(&file, round, Some(&paired(&file, round))),
                format!("{} {round}", file.file_stem().unwrap().display()),
            );
            assert!(figures["valid"] == true && figures["handicap_mismatches"] == 0, "{place}: {figures}");
            rematches.extend((0..figures["repeat_games"].as_u64().unwrap()).map(|_| place.clone()));
        }
    }
    assert_eq!(rematches, ["swiss-2020-hikaru-gold-cup-1st-edition 5"]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_pages_of_an_imported_event_show_the_files_places() {
    let server = Server::start(Database::sqlite());
    server.command(&["user", "add", "dora"]);
    for file in tournaments().into_iter().filter(|file| !file.parent().unwrap().ends_with("teams")) {
        let slug = server.command(&["import", file.to_str().unwrap(), "--owner", "dora"]);
        let page = server.visitor().get(&format!("/events/{slug}/standings"));
        let round = page.is(200).body.matches("<th class=\"cell\">").count().to_string();
        let rows =
            page.body.split("<tr data-findable").skip(1).map(|row| client::visible(row.split_once('>').unwrap().1));
        let expected = tsv(&teai(&["standings", file.to_str().unwrap(), "--round", &round, "--format", "tsv"]).out);
        assert_eq!(rows.clone().count(), expected.len());
        for (shown, row) in rows.zip(expected) {
            assert!(
                shown.starts_with(&format!("{} ", row["place"])) && shown.contains(&row["last_name"]),
                "{slug}: {shown}"
            );
        }
    }
}
