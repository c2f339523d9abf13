//! A club's roster, challenges, adjustments, spreadsheets and events.

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::json;

use crate::support::club::{Club, FIVE, days_ago};
use crate::support::*;

fn a_deadline_runs_once_the_defender_has_seen_the_challenge(database: Database) {
    let club = Club::new(database, "position", FIVE);
    let (birch, elm) = (club.member(2), club.member(5));
    let challenge = [("member", "5"), ("defender", "2"), ("back", "5")];
    birch.post(&club.at("/ladder"), &challenge).is(403);
    elm.submit(&club.at("/ladder"), &challenge)
        .says("The deadline starts once Birch has seen this")
        .says("Birch These two have a challenge open");
    elm.post(&club.at("/ladder"), &challenge).is(409);
    club.get("/players/2").says("The deadline starts once");
    birch.get(&club.at("/players/2")).says("Elm challenges Birch Play by");

    let id = club.get("").between("name=\"challenge\" value=\"", "\"").to_owned();
    let concede = [("act", "concede"), ("challenge", id.as_str())];
    elm.post(&club.at("/ladder"), &concede).is(403);
    birch.submit(&club.at("/ladder"), &concede).says("Birch conceded, so Elm wins the challenge");
    birch.post(&club.at("/ladder"), &concede).is(409);
    assert_eq!(club.order(), "AEBCD");
    club.win(1, 5, &[]);
    elm.get(&club.at("/players/5")).says("They can meet for the ladder again from").omits("name=\"defender\"");
}

fn a_missed_deadline_moves_the_ladder_once_unless_a_game_turns_up(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.submit("/ladder", &[("member", "5"), ("defender", "2")]);
    let id = club.get("").between("name=\"challenge\" value=\"", "\"").to_owned();
    club.submit("/ladder", &[("act", "seen"), ("challenge", &id)]).says("Play by");
    let age = format!(
        "UPDATE ladder_facts SET happened_at = '{} 12:00:00'; UPDATE competitions SET revision = revision + 1",
        days_ago(20)
    );
    match &club.server.database {
        Database::Sqlite { path, .. } => SqliteConnection::establish(path).unwrap().batch_execute(&age).unwrap(),
        Database::Postgres { url, .. } => PgConnection::establish(url).unwrap().batch_execute(&age).unwrap(),
    }
    club.get("").says("Birch missed the deadline, so Elm wins the challenge");
    assert_eq!([club.order(), club.order()], ["AEBCD"; 2]);
    club.win(2, 5, &[("day", &days_ago(10))]);
    club.get("").says("Birch held off Elm").omits("missed the deadline");
    assert_eq!(club.order(), "ABCDE");
}

fn a_defender_who_leaves_gives_both_challenges_an_outcome(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.submit("/ladder", &[("member", "5"), ("defender", "2")]);
    club.submit("/ladder", &[("member", "4"), ("defender", "2")]);
    let page = club.submit("/ladder", &[("act", "leave"), ("member", "2")]);
    page.says("Birch left the ladder, so Elm wins the challenge")
        .says("Birch left the ladder, so Dogwood wins the challenge");
    assert_eq!(club.order(), "AEDC");
}

fn a_paper_ladder_is_brought_along_and_a_season_closes(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.win(3, 4, &[("day", &days_ago(5))]);
    club.post("/adjust", &[]).is(422).says("Nothing was filled in");
    club.submit(
        "/adjust",
        &[("day", &days_ago(5)), ("level_4", "1"), ("level_3", "2"), ("level_5", "3"), ("rank_5", "5k")],
    )
    .says("Elm 5k");
    assert_eq!(club.order(), "CDEAB");
    club.submit("/adjust/season", &[("season", "Spring")]);
    club.submit("/settings", &[("ladder", "points")]).says("Spring");
    club.submit("/adjust", &[("level_2", "500"), ("shift", "2")]).says("1 Birch 2k ▲4 502");
    club.get("/seasons/1").says("Spring: final table").says("1 Cedar");
    let undo =
        club.get("/adjust").says("Adjusted: +2, Birch 500").between("class=\"link\" formaction=\"", "\"").to_owned();
    club.officer.submit(&undo, &[]);
    assert_eq!(club.order(), "ABCDE");
}

fn duplicates_are_merged_and_a_game_is_moved_to_the_right_person(database: Database) {
    let club = Club::new(database, "points", "Ash 1k\nBirch 1k\nBirch 1k\nCedar 1k");
    let (game, duplicate) = (club.win(3, 1, &[]), club.member(3));
    club.win(2, 4, &[]);
    club.get("/play").says("Birch #2 1k Birch #3 1k");
    club.post("/players/3/merge", &[("into", "1")]).is(422).says("have played each other");
    club.post("/players/3/remove", &[]).is(409);
    club.submit("/ladder", &[("act", "leave"), ("member", "3")]);
    club.submit("/players/3/merge", &[("into", "2")]);
    assert_eq!((club.order(), club.column("wins").concat()), ("BAC".into(), "200".into()));
    duplicate.get(&club.path).between("/players/2\">My page", "<");
    club.submit(&format!("{game}/correct"), &[("first", "4")]).says("Cedar");
    assert_eq!((club.order(), club.column("wins").concat()), ("BCA".into(), "110".into()));
}

fn games_download_and_load_again_without_doubling(database: Database) {
    let members = "=1+1 2k\nBirch 1k\nBirch 3k";
    let mut club = Club::new(database, "rung", members);
    club.win(1, 2, &[("day", &days_ago(3))]);
    club.win(3, 1, &[("rated", "0")]);
    let (games, ladder) = (club.get("/games.csv").body, club.get("/ladder.csv").body);
    assert!(games.contains(",'=1+1,Birch #2,B+,1,0.5,yes,") && ladder.contains(",'=1+1,"), "{games}");
    club.officer.follow(&club.import(&games)).says("0 games added");

    club.found("Copy", "rung", members);
    club.import(&games)
        .is(422)
        .says("games.csv: Line 2: More than one member is called Birch. Write one of: Birch #5, Birch #6");
    let games = games.replace("#2", "#5").replace("#3", "#6");
    club.import(&format!("{games}2020-01-01,Oak,=1+1,B+R")).is(422).says("Line 4: Oak is not a member of Copy");
    club.get("/games").says("No game is entered yet");
    club.officer.follow(&club.import(&games)).says("2 games added");
    assert_eq!(club.get("/ladder.csv").body, ladder);
}

fn an_event_starts_from_the_roster_and_its_games_count_for_the_club(database: Database) {
    let club = Club::new(database, "points", "Ash 1k\nBirch 1k\nCedar 5k");
    club.server.person("eve").post("/new/event?club=go-club", &[("name", "Cup")]).is(403);
    club.officer.submit("/new/event?club=go-club", &[("name", "Cup")]).says("Ash Birch Cedar");
    club.officer
        .submit("/events/cup/players/roster", &[("member", "1"), ("member", "2")])
        .says("2 players added")
        .says("Ash 1k");
    let round = club.officer.json("POST", "/api/v1/events/cup/rounds/1/pairing", &json!({ "publish": true })).json();
    for (result, colour) in [("B+R", "black"), ("W+R", "white")] {
        club.officer.json("PUT", "/api/v1/events/cup/rounds/1/tables/1/result", &json!({ "result": result })).is(200);
        assert_eq!(
            (&round["games"][0][colour]["name"], club.column("rung or points")[0].as_str()),
            (&json!(club.column("name")[0]), "349")
        );
    }
    club.get("/games").says("count too: Cup");
    club.post("/players/1/remove", &[]).is(409);
    club.officer.submit("/events/cup/settings", &[("counts_for_club", "0")]);
    assert_eq!(club.column("games").concat(), "000");
}

/// Each game is entered late and wrongly, then mended or removed. Another club is simply told the truth, in order.
#[test]
fn late_corrected_and_removed_games_give_what_a_replay_from_the_start_gives() {
    let club = std::cell::RefCell::new((Club::new(Database::sqlite(), "rating", "Nobody"), 1));
    let config = ProptestConfig {
        cases: 8,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let games = prop::collection::vec((0..5_usize, 1..5_usize, 0..4), 12);
    let days = Just((1..=12).map(|week| 3 * week).collect::<Vec<i64>>()).prop_shuffle();
    let names = ["Ash", "Birch", "Cedar", "Dogwood", "Elm"];
    let run = TestRunner::new(config).run(&(games, days), |(games, days)| {
        let (club, entered) = &mut *club.borrow_mut();
        let kind = ["position", "rung", "points", "rating"][*entered / 10 % 4];
        let start = |club: &mut Club, before: usize| {
            club.found("Club", kind, FIVE);
            let fields: Vec<_> = (1..=5)
                .map(|place| (format!("level_{}", before + place), place.to_string()))
                .chain([("day".into(), days_ago(50)), (format!("rank_{}", before + 1), "1k".into())])
                .collect();
            club.submit(
                "/adjust",
                &fields.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect::<Vec<_>>(),
            );
        };
        start(club, *entered);
        let mut truth = Vec::new();
        for (&(a, apart, mistake), &ago) in games.iter().zip(&days) {
            let (b, day) = ((a + apart) % 5, days_ago(ago));
            let [first, second] = [a, b].map(|member| *entered + member + 1);
            let told_day = if mistake == 1 { days_ago(40) } else { day.clone() };
            let game =
                club.win(first, second, &[("day", &told_day), ("black", "first"), ("handicap", "0"), ("komi", "6.5")]);
            club.order();
            match mistake {
                1 => drop(club.submit(&format!("{game}/correct"), &[("day", &day)])),
                2 => drop(club.submit(&format!("{game}/winner"), &[("winner", "second")])),
                3 => drop(club.submit(&format!("{game}/remove"), &[])),
                _ => {}
            }
            truth.extend(
                (mistake != 3)
                    .then(|| format!("{day},{},{},{}+\n", names[a], names[b], if mistake == 2 { "W" } else { "B" })),
            );
        }
        let mended = club.get("/ladder.csv").body;
        start(club, *entered + 5);
        *entered += 10;
        truth.sort();
        club.import(&format!("date,black,white,result\n{}", truth.concat())).is(303);
        prop_assert_eq!(mended, club.get("/ladder.csv").body);
        Ok(())
    });
    run.unwrap();
}

fn what_is_dated_before_the_roster_keeps_its_order(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.win(4, 5, &[("day", &days_ago(20))]);
    assert_eq!(club.order(), "ABCDE");
    let upset = club.win(4, 1, &[("day", &days_ago(5))]);
    club.submit("/adjust", &[("day", &days_ago(30)), ("level_3", "5")]);
    club.submit(&format!("{upset}/remove"), &[]);
    assert_eq!(club.order(), "ABDEC");
}

on_both_back_ends!(
    a_deadline_runs_once_the_defender_has_seen_the_challenge,
    a_missed_deadline_moves_the_ladder_once_unless_a_game_turns_up,
    a_defender_who_leaves_gives_both_challenges_an_outcome,
    a_paper_ladder_is_brought_along_and_a_season_closes,
    duplicates_are_merged_and_a_game_is_moved_to_the_right_person,
    games_download_and_load_again_without_doubling,
    an_event_starts_from_the_roster_and_its_games_count_for_the_club,
    what_is_dated_before_the_roster_keeps_its_order
);
