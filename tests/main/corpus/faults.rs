//! The small files in `corpus/faults`, each with the value that its `expected.tsv` gives.

use serde_json::Value;

use super::{shared, table};
use crate::support::club::Club;
use crate::support::{Database, Event, teai, tsv};

fn path(name: &str) -> String {
    shared("corpus/faults").join(name).display().to_string()
}

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(path(name)).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn each_tournament_has_the_places_that_its_own_program_gave() {
    let mut compared = 0;
    for row in table(path("expected.tsv").into()) {
        let name = &row["file"];
        let theirs = shared("corpus/faults").join(name).with_extension("standings.tsv");
        if !theirs.exists() {
            continue;
        }
        // An EGF table does not say how its scores were counted.
        let columns = ["place", "last_name", "nbw", "mms", "sos", "sosos"];
        let columns = &columns[..if name.ends_with(".h9") { 2 } else { 6 }];
        let ours = teai(&["standings", &path(name), "--format", "tsv"]);
        let [ours, theirs] = [tsv(&ours.out), table(theirs)].map(|rows| {
            rows.iter().map(|row| columns.iter().map(|&own| row[own].clone()).collect::<Vec<_>>()).collect::<Vec<_>>()
        });
        assert_eq!(ours, theirs, "{name}");
        compared += 1;
    }
    assert!(compared >= 20, "{compared}");
}

#[test]
#[ignore = "needs the corpus"]
fn each_list_has_its_players() {
    for (name, count, some) in [
        ("aga-scale-rating.csv", 3, "Cedar  17k 380"),
        ("aga-tdlist-n.txt", 3, "Holm Bo 2d"),
        ("dan-numerals.csv", 3, " 1d"),
        ("dan-numerals.txt", 3, "周二  1d"),
        ("egf-list-blank-last-tournament.html", 8, "Hovani Selu 1k 1987"),
        ("egf-list-nameless-row.html", 6, ""),
        ("japanese-header.csv", 2, "3k  西"),
        ("pairgoth-pro.tour", 6, "3p"),
        ("rank-placeholder.csv", 3, "Holm Bo  "),
        ("two-name-columns.csv", 2, "Holm Anna 2d"),
        ("typed-title.txt", 2, ""),
    ] {
        let output = teai(&["players", &path(name), "--format", "tsv"]);
        assert!(
            tsv(&output.out).len() == count && output.out.replace('\t', " ").contains(some),
            "{name}: {}",
            output.out
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_table_has_its_rounds_games_and_class() {
    for (name, expected) in [
        ("h9-bare-kyu.h9", (3, 9, 0)),
        ("h9-figures-after-results.h9", (2, 4, 0)),
        ("h9-half-as-equals.h9", (3, 9, 0)),
        ("h9-half-as-equals-in-few-rows.h9", (3, 9, 0)),
        ("h9-lone-question-mark.h9", (2, 3, 0)),
        ("h9-trailing-mark-first-round.h9", (3, 9, 2)),
        ("h9-trailing-mark-one-game.h9", (3, 9, 1)),
        ("round-dropped.h9", (2, 4, 0)),
    ] {
        let archive: Value = serde_json::from_str(&teai(&["convert", &path(name), "--to", "json"]).out).unwrap();
        let rounds = archive["stages"][0]["rounds"].as_array().unwrap();
        let games = rounds.iter().flat_map(|round| round["games"].as_array().unwrap());
        let by_default = games.clone().filter(|game| game["played"] == false).count();
        assert_eq!((rounds.len(), games.count(), by_default), expected, "{name}");
    }
    let header = |name| teai(&["convert", &path(name), "--to", "h9"]).out;
    assert!(
        ["h9-class-d.h9", "opengotha-internet.xml", "pairgoth-online.tour"]
            .iter()
            .all(|name| header(name).contains("CL[D]"))
    );
    assert!(header("aga-title-with-date.txt").lines().all(|line| !line.contains("PC[") || !line.contains("2026")));
}

#[test]
#[ignore = "needs the corpus"]
fn each_record_has_its_players_moves_and_result() {
    let passes = ["yr", "ys", "yz", "zz", "yz-without-colour"].map(|pass| format!("ugf-pass-{pass}.ugf"));
    let passes = passes.iter().map(|name| (name.as_str(), "verdict", "verified"));
    for (name, member, expected) in passes.chain([
        ("no-komi.sgf", "message", "With no komi, the count agrees"),
        ("tygem-userinfo.gib", "black", "ash"),
        ("ugf-winner-both-lose.ugf", "recorded_result", "BothLose"),
        ("ugf-winner-draw.ugf", "recorded_result", "Draw"),
        ("ugf-winner-forfeit.ugf", "recorded_result", "B+F"),
        ("ugf-winner-void.ugf", "recorded_result", "Void"),
        ("ugf-winner-void-n1.ugf", "recorded_result", "Void"),
    ]) {
        let report: Value = serde_json::from_str(&teai(&["verify", &path(name), "--json"]).out).unwrap();
        assert!(report[member].as_str().unwrap().contains(expected), "{name}: {report}");
    }
    let event = Event::new(Database::sqlite(), &[], "Cole 1k\nDunn 1k\nElm 1k\nFir 1k");
    event.pair(1);
    for (table, name, stones) in [(1, "give-first-as-setup.sgf", "1"), (2, "handicap-as-moves-no-ha.sgf", "3")] {
        let game = event.game(1, table);
        event.submit(&format!("{game}/terms"), &[("handicap", stones), ("komi", "0.5")]);
        event.put_result(1, table, &serde_json::json!({ "result": "B+R" })).is(200);
        event.director.upload(&format!("{}{game}/record", event.path), "record", name, &bytes(name)).is(303);
        event.public(&game).says("Record Verified");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_history_has_its_games_and_winners() {
    let mut club = Club::new(Database::sqlite(), "position", "Elm");
    for (name, count, some) in [
        ("games-second-sheet.xlsx", 4, ""),
        ("games-total-row.csv", 1, "Ash,Birch,B+R"),
        ("games-two-players-winner.csv", 1, "Birch,Ash,B+,2"),
        ("white-first-1-0.csv", 1, "Birch,Ash,W+"),
    ] {
        club.found(name, "position", "Ash 1k\nBirch 3k");
        let import = format!("/api/v1{}", club.at("/games/list?add_unknown=true"));
        assert_eq!(club.officer.send("POST", &import, "", &bytes(name)).is(200).json()["added"], count, "{name}");
        assert!(club.get("/games.csv").body.contains(some), "{name}: {}", club.get("/games.csv").body);
    }
}
