//! A club's roster, challenges, adjustments, spreadsheets and events.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::json;

use crate::support::club::{Club, FIVE, days_ago};
use crate::support::*;

fn date_facts_back(club: &Club, days: i64) {
    club.server.database.run(&format!("UPDATE ladder_facts SET happened_at = '{} 12:00:00'", days_ago(days)));
    club.server.database.run(&format!("UPDATE journal SET made_at = '{} 12:00:00'", days_ago(days)));
    club.server.database.run("UPDATE competitions SET revision = revision + 1");
}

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
    date_facts_back(&club, 20);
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
    let page = club.confirm(
        "/ladder",
        &[("act", "leave"), ("member", "2")],
        "against Elm. Birch will resign the open challenge against Dogwood. Birch will give up place 2",
    );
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
    club.import(&games).is(422).says("Line 2: More than one member is called Birch. Write one of: Birch #5, Birch #6");
    let games = games.replace("#2", "#5").replace("#3", "#6");
    club.import(&format!("{games}2020-01-01,Oak,=1+1,B+R")).is(422).says("Line 4: Oak is not a member of Copy");
    club.get("/games").says("No game is entered yet");
    club.officer.follow(&club.import(&games)).says("2 games added");
    assert_eq!(club.get("/ladder.csv").body, ladder);
}

fn a_defender_who_reported_a_win_in_time_does_not_miss_the_deadline(database: Database) {
    let club = Club::new(database, "position", FIVE);
    let birch = club.member(2);
    club.submit("/ladder", &[("member", "5"), ("defender", "2")]);
    birch.get(&club.path).says("Play by");
    birch.submit(&club.at("/play/2/5"), &[("winner", "first"), ("day", &days_ago(10))]);
    date_facts_back(&club, 20);
    club.get("").says("Elm challenges Birch The game is reported").omits("missed the deadline");
    assert_eq!(club.order(), "ABCDE");
    club.submit("/games/1/winner", &[("winner", "first")]);
    club.get("").says("Birch held off Elm");
}

fn a_past_seasons_table_has_the_members_who_did_not_play(database: Database) {
    let club = Club::new(database, "points", "Ash 5k\nBirch 5k\nCedar 1d");
    club.import(&format!("date,winner,loser\n{},Ash,Birch", days_ago(30))).is(303);
    club.submit("/adjust/season", &[("season", "Spring"), ("last_day", &days_ago(20))]);
    club.submit("/players", &[("last_name", "Oak"), ("rank", "5d")]);
    club.get("/seasons/1").says("1 Cedar 1d").says("2 Ash").omits("Oak");
}

fn a_season_closes_once_and_says_whom_it_leaves_out(database: Database) {
    let club = Club::new(database, "points", FIVE);
    date_facts_back(&club, 20);
    club.win(1, 2, &[("day", &days_ago(10))]);
    club.submit("/players", &[("last_name", "Oak")]);
    let last_day = days_ago(5);
    let spring = [("season", "Spring"), ("last_day", &last_day)];
    club.confirm("/adjust/season", &spring, "will not be in the season's table: Oak");
    club.post("/adjust/season", &spring).is(409).says("Spring was closed on").keeps("Spring");
    let again = json!({ "close_season": { "name": "Spring" } });
    club.officer.json("POST", "/api/v1/clubs/go-club/ladder/acts", &again).is(409);
    club.post("/adjust/season", &[("season", "Summer")]).is(200).says("Summer will close with no game");
    club.get("/seasons/2").is(404);
    club.win(1, 2, &[]);
    club.submit("/adjust/season", &[("season", "Spring")]);
}

fn whatever_would_change_a_closed_season_asks_first(database: Database) {
    let club = Club::new(database, "points", FIVE);
    let game = club.win(1, 2, &[("day", &days_ago(30))]);
    club.submit("/adjust/season", &[("season", "Spring"), ("last_day", &days_ago(20))]);
    let (table, within) = (club.get("/seasons/1").text(), days_ago(25));
    let changes: [(&str, &[(&str, &str)]); 6] = [
        ("/players/5", &[("rank", "3d")]),
        ("/players/5/remove", &[]),
        ("/play/3/4", &[("winner", "first"), ("day", &within)]),
        ("/adjust", &[("level_3", "1"), ("day", &within)]),
        (&format!("{game}/winner"), &[("winner", "second")]),
        (&format!("{game}/remove"), &[]),
    ];
    for (page, fields) in changes {
        club.post(page, fields).is(200).says("The final table of Spring");
    }
    club.win(5, 1, &[]);
    club.submit("/players/5", &[("club", "Lund")]);
    assert_eq!(club.get("/seasons/1").text(), table);
    club.confirm("/players/5", &[("rank", "3d")], "The final table of Spring");
    club.get("/seasons/1").says("1 Elm 3d");
}

fn a_replay_follows_another_node_and_a_restored_backup(database: Database) {
    let club = Club::new(database, "position", FIVE);
    let past: String = (10..150).map(|days| format!("{},Ash,Birch,B+R\n", days_ago(days))).collect();
    club.import(&format!("date,black,white,result\n{past}")).is(303);
    let other = club.server.twin(&[]);
    let orders = || {
        let ladder = club.officer.at(&other.url).get(&club.at("/ladder.csv")).body;
        let names = ladder.lines().skip(1).filter_map(|line| line.split(',').nth(1)?.chars().next());
        [club.order(), names.collect()]
    };
    assert_eq!(orders(), ["ABCDE"; 2]);
    let backup = club.server.folder().join("club.teai");
    club.server.command(&["backup", backup.to_str().unwrap()]);
    club.win(5, 3, &[]);
    assert_eq!(orders(), ["ABECD"; 2]);

    // The next game takes the revision and the ids of the one that the backup lacks.
    club.server.command(&["restore", backup.to_str().unwrap(), "--overwrite"]);
    club.win(4, 3, &[("day", &days_ago(140))]);
    assert_eq!(orders(), ["ABDCE"; 2]);
}

fn a_new_rank_that_moves_no_handicap_says_so(database: Database) {
    let mut club = Club::new(database, "points", "Ash 5k\nBirch 5k");
    club.win(1, 2, &[]);
    club.confirm("/adjust", &[("rank_1", "2k")], "stay on 301 points, and handicaps go by points. A 2k starts on 336");
    club.submit("/adjust", &[("rank_2", "2k"), ("level_2", "336")]);
    club.found("Other", "position", "Oak 5k\nPine 5k");
    club.win(3, 4, &[]);
    club.confirm("/adjust", &[("rank_3", "4k")], "take handicaps as a 5k");
    club.submit("/adjust", &[("rank_4", "2k")]);
}

fn anyone_can_read_the_ladders_numbers(database: Database) {
    let club = Club::new(database, "points", FIVE);
    club.submit("/settings", &[("per_stone", "11"), ("white_wins_draws", "1")]);
    let visitor = club.server.visitor();
    visitor
        .get(&club.path)
        .says("Points of difference for each handicap stone: 11")
        .says("White wins a draw")
        .omits("Days to play");
    visitor.get(&club.at("/play/1/2")).says("Birch has 308 points and Ash has 319: a gap of 11");
    assert_eq!(visitor.get("/api/v1/clubs/go-club").json()["ladder_rules"]["per_stone"], 11);
}

fn a_claim_is_ended_only_after_asking(database: Database) {
    let club = Club::new(database, "points", FIVE);
    let (ash, _birch) = (club.member(1), club.member(2));
    let warning = "linked to Ash will be unlinked";
    for page in ["/players/1/invite", "/players/1/remove", "/players/1/merge"] {
        club.post(page, &[("into", "2")]).is(200).says(warning);
    }
    ash.get(&club.path).says("My page");
    club.officer.confirm(&club.at("/players/1/invite"), &[], warning).says("Send this link to Ash");
    ash.get(&club.path).omits("My page");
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
    a_defender_who_reported_a_win_in_time_does_not_miss_the_deadline,
    a_past_seasons_table_has_the_members_who_did_not_play,
    a_season_closes_once_and_says_whom_it_leaves_out,
    whatever_would_change_a_closed_season_asks_first,
    a_replay_follows_another_node_and_a_restored_backup,
    a_new_rank_that_moves_no_handicap_says_so,
    anyone_can_read_the_ladders_numbers,
    a_claim_is_ended_only_after_asking,
    what_is_dated_before_the_roster_keeps_its_order
);
