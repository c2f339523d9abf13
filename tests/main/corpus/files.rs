//! Real files of every format, in and out.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::shared;
use crate::support::judge::tournaments;
use crate::support::{Database, Server, teai, tsv};

fn converted(file: &Path, format: &str) -> Vec<u8> {
    let output = teai(&["convert", file.to_str().unwrap(), "--to", format]);
    assert_eq!(output.status, 0, "{}", output.err);
    output.bytes
}

/// The first section, as Teai reads it.
fn stage(file: &Path) -> Value {
    serde_json::from_slice::<Value>(&converted(file, "json")).unwrap()["stages"][0].take()
}

fn all(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Every player, game, bye and line of the standings, in no order.
fn content(file: &Path) -> BTreeSet<String> {
    let stage = stage(file);
    let player = |at: &Value| stage["players"][at.as_u64().unwrap() as usize]["player"].to_string();
    let mut found: BTreeSet<_> = all(&stage["players"]).map(|entry| entry["player"].to_string()).collect();
    for (number, round) in all(&stage["rounds"]).enumerate() {
        found.extend(all(&round["byes"]).map(|bye| format!("{number} bye {}", player(bye))));
        for game in all(&round["games"]) {
            let own = ["table", "black", "odds", "outcome", "played"].map(|member| &game[member]);
            found.insert(json!([number, own, all(&game["players"]).map(player).collect::<Vec<_>>()]).to_string());
        }
    }
    let standings = teai(&["standings", file.to_str().unwrap(), "--all", "--format", "tsv"]).out;
    found.into_iter().chain(standings.lines().map(str::to_owned)).collect()
}

#[track_caller]
fn assert_same(ours: &BTreeSet<String>, theirs: &BTreeSet<String>, place: &str) {
    let [extra, lost] = [ours - theirs, theirs - ours].map(|odd| odd.into_iter().take(2).collect::<Vec<_>>());
    assert!(extra.is_empty() && lost.is_empty() && !ours.is_empty(), "{place}: extra {extra:?}, lost {lost:?}");
}

#[test]
#[ignore = "needs the corpus and PostgreSQL"]
fn every_tournament_comes_back_whole_as_xml_and_through_json_from_a_second_database() {
    let servers = [Database::sqlite(), Database::postgres()].map(Server::start);
    servers.iter().for_each(|server| drop(server.command(&["user", "add", "dora"])));
    let through = |server: &Server, file: &Path, format: &str| {
        let slug = server.command(&["import", file.to_str().unwrap(), "--owner", "dora"]);
        let copy = server.folder().join(format);
        std::fs::write(&copy, server.command(&["export", &slug, "--to", format])).unwrap();
        copy
    };
    for file in tournaments() {
        let (original, name) = (content(&file), file.display().to_string());
        assert_same(&content(&through(&servers[0], &file, "xml")), &original, &name);
        let json = through(&servers[0], &file, "json");
        assert_same(&content(&through(&servers[1], &json, "json")), &original, &name);
    }
}

/// Those who played, and the games with a result that were played, or else were by default, by names as a rating file has them.
fn rated(file: &Path, format: &str, played: bool) -> BTreeSet<String> {
    let stage = stage(file);
    let name = |at: &Value| {
        let player = &stage["players"][at.as_u64().unwrap() as usize]["player"];
        let name = ["last_name", "first_name"].map(|part| player[part].as_str().unwrap_or_default()).join(" ");
        let letters = deunicode::deunicode(&name).to_lowercase();
        letters.chars().filter(char::is_ascii_alphabetic).take(16).collect::<String>()
    };
    let mut found = BTreeSet::new();
    for (number, round) in all(&stage["rounds"]).enumerate() {
        for game in all(&round["games"]).filter(|game| game["played"] == played) {
            let mut names: Vec<_> = all(&game["players"]).map(name).collect();
            let result = match game["outcome"].as_str().unwrap_or_default() {
                won if won.starts_with("1+") => names[0].clone(),
                won if won.starts_with("2+") => names[1].clone(),
                "Draw" if format != "aga" => "draw".to_owned(),
                _ => continue,
            };
            let black = game["black"].as_str().filter(|_| game["odds"]["handicap"].as_u64() > Some(1));
            let black = black.map(|side| names[usize::from(side.eq_ignore_ascii_case("second"))].clone());
            names.sort();

            // The AGA's file has no rounds.
            let round = if format == "aga" { 0 } else { number };
            found.insert(format!("{round} {names:?} {result} {} {black:?}", game["odds"]["handicap"]));
            found.extend(names);
        }
    }
    found
}

#[test]
#[ignore = "needs the corpus"]
fn rating_files_hold_the_players_and_games_of_opengothas_samples() {
    let (folder, mut compared) = (tempfile::tempdir().unwrap(), 0);
    for file in tournaments() {
        for (format, ending) in [("h9", "h9"), ("tou", "tou"), ("aga", "aga.txt")] {
            let sample = shared("corpus/tournaments/exports").join(file.with_extension(ending).file_name().unwrap());
            if !sample.exists() {
                continue;
            }
            let (own, place) = (folder.path().join("own"), sample.display().to_string());
            std::fs::write(&own, converted(&file, format)).unwrap();
            let (source, by_default) = (rated(&file, format, true), rated(&file, format, false));
            // The FFG's file, and the EGF's as OpenGotha writes it, can show a game by default as played.
            let excused = &by_default - &source;
            let [own, theirs] = [&own, &sample].map(|file| rated(file, format, true));
            assert_same(&if format == "tou" { &own - &excused } else { own }, &source, &place);
            assert_same(&(&theirs - &excused), &source, &place);
            compared += 1;
        }
    }
    assert_eq!(compared, 18);
}

#[test]
#[ignore = "needs the corpus"]
fn other_programs_files_and_the_rating_lists_are_read_whole() {
    for (file, count, first) in [
        ("rating-lists/aga.txt", 48, "7d"),
        ("rating-lists/egf.html", 50, "4d"),
        ("rating-lists/ffg.txt", 49, ""),
        ("tournaments/other-formats/macmahon-3.9-sample.xml", 4, "3d"),
        ("tournaments/other-formats/pairgoth-2024-grenoble.tour", 161, "5k"),
        ("tournaments/other-formats/pairgoth-2024-istanbul.tour", 71, "3d"),
    ] {
        let path = shared("corpus").join(file);
        let players = tsv(&teai(&["players", path.to_str().unwrap(), "--format", "tsv"]).out);
        assert_eq!((players.len(), players[0]["rank"].as_str()), (count, first), "{file}");
        if file.ends_with(".tour") {
            let theirs: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
            let games = all(&theirs["games"]).flat_map(all).filter(|game| game["b"] != 0 && game["w"] != 0);
            assert_eq!(all(&stage(&path)["rounds"]).flat_map(|round| all(&round["games"])).count(), games.count());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn opengothas_teams_become_teams() {
    for file in tournaments().iter().filter(|file| file.parent().unwrap().ends_with("teams")) {
        let theirs = String::from_utf8_lossy(&std::fs::read(file).unwrap()).matches("<Team ").count();
        let ours = teai(&["standings", file.to_str().unwrap(), "--teams", "--format", "tsv"]);
        assert_eq!((ours.status, ours.out.lines().count().saturating_sub(1)), (0, theirs), "{file:?}: {}", ours.err);
    }
}
