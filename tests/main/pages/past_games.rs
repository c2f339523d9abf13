//! Loading a club's past games.

use crate::support::Database;
use crate::support::client::Response;
use crate::support::club::{Club, days_ago};

fn club() -> Club {
    Club::new(Database::sqlite(), "position", "Ash 1k\nBirch 3k\nCedar 3k")
}

fn send(club: &Club, fields: &[(&str, &str)]) -> Response {
    club.officer.post_multipart(&club.at("/games/import"), fields)
}

/// Sends a table that must be shown first, with `words`, and then goes ahead.
fn load_after_preview(club: &Club, table: &str, more: &[(&str, &str)], words: &str) {
    let preview = send(club, &[&[("games", table)], more].concat());
    club.get("/games").says("No game is entered yet");
    let seen = preview.says(words).between("name=\"seen\" value=\"", "\"");
    club.officer.follow(&send(club, &[&[("games", table), ("seen", seen)], more].concat())).says("1 game added");
}

#[test]
fn a_rank_after_a_name_makes_no_new_member() {
    let club = club();
    let table = format!("date,winner,loser\n{},Ash 1k,Oak (10k)", days_ago(2));
    club.officer.follow(&send(&club, &[("games", &table), ("add_unknown", "1")])).says("1 game added");
    assert_eq!(club.column("name"), ["Ash", "Birch", "Cedar", "Oak"]);
    club.get("/players").says("Oak 10k");
}

#[test]
fn stones_with_no_colours_go_to_the_lower_rank_after_a_preview() {
    let club = club();
    let table = |loser: &str, winner: &str| format!("date,winner,loser,stones\n{},{winner},{loser},2", days_ago(2));
    club.import(&table("Birch", "Cedar")).is(422).says("Add a column “Black”");
    load_after_preview(&club, &table("Birch", "Ash"), &[], "Birch had Black, with a handicap of 2");
    assert!(club.get("/games.csv").body.contains("Birch,Ash,W+,2"));
}

#[test]
fn the_preview_names_the_winner_of_a_score_in_figures() {
    let club = club();
    load_after_preview(&club, &format!("Date,White,Black,Result\n{},Ash,Birch,1-0", days_ago(2)), &[], "Ash won");
    assert!(club.get("/games.csv").body.contains("Birch,Ash,W+"));
}

#[test]
fn bad_rows_are_left_out_only_once_they_have_been_seen() {
    let club = club();
    let table = format!("date,winner,loser\n{},Ash,Birch\nsoon,Ash,Birch", days_ago(2));
    load_after_preview(&club, &table, &[("skip_faults", "1")], "Line 3: “soon”");
}

#[test]
fn the_api_says_what_it_left_out() {
    let club = club();
    let table = format!("date,winner,loser\n{},Ash,Birch\nTotal,1,", days_ago(2));
    let answer = club.officer.send("POST", &format!("/api/v1{}", club.at("/games/list")), "", table.as_bytes());
    assert!(answer.is(200).json()["effects"][0].as_str().unwrap().contains("as a total"));
}
