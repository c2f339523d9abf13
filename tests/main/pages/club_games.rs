//! Entering, reporting and mending a club's games.

use crate::support::club::{Club, FIVE, days_ago};
use crate::support::*;

fn two_names_give_the_terms_and_a_tap_can_be_undone(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.get("/play/2/5").says("Elm takes Black. 7 stones, komi 0.5");
    let tap = || club.submit("/play/5/2", &[("winner", "first"), ("after", "")]);
    let undo = tap().says("Black wins").between("class=\"actions\" method=\"post\" action=\"", "\"").to_owned();
    tap().says("entered already");
    club.post("/play/5/2", &[("winner", "second"), ("after", "")]).is(409).says("just entered another result");
    assert_eq!((club.order(), &club.column("games")[1]), ("AEBCD".into(), &"1".to_owned()));
    club.get("").says("Elm 9k ▲3").says("Birch 2k ▼1");
    club.officer.submit(&undo, &[]).says("The game is removed");
    assert_eq!(club.order(), "ABCDE");
}

fn a_game_that_cannot_be_is_refused_by_name(database: Database) {
    let mut club = Club::new(database, "points", FIVE);
    let own = club.path.clone();
    club.found("Other", "points", "Oak");
    club.path = own;
    let tomorrow = days_ago(-1);
    for (page, field, refusal) in [
        ("/play/1/1", ("rated", "1"), "Ash cannot be on both sides of a game".to_owned()),
        ("/play/1/2", ("day", &tomorrow), format!("{tomorrow} is in the future")),
        ("/play/1/2", ("handicap", "26"), "Stones: “26” is not a whole number from 0 to 25".to_owned()),
        ("/play/1/6", ("rated", "1"), "Oak is not a member of Go Club".to_owned()),
    ] {
        club.post(page, &[("winner", "first"), field]).is(422).says(&refusal);
    }
    club.get("/games").says("No game is entered yet");
}

fn a_game_that_both_report_counts_once(database: Database) {
    let club = Club::new(database, "position", FIVE);
    let (ash, birch, cedar) = (club.member(1), club.member(2), club.member(3));
    birch.submit(&club.at("/play/2/1"), &[("winner", "first")]).says("counts once your opponent");
    assert_eq!(club.order(), "ABCDE");
    ash.get(&club.path).says("Birch says: Birch wins");
    cedar.post(&club.at("/play/2/1"), &[("winner", "first")]).is(403);
    cedar.post(&club.at("/games/1/winner"), &[("winner", "first")]).is(403);
    ash.submit(&club.at("/play/1/2"), &[("winner", "second")]).says("Result saved");
    ash.post(&club.at("/play/1/2"), &[("winner", "second")]).is(422).says("a game on this day already");
    assert_eq!((club.order(), club.column("games").concat()), ("BACDE".into(), "11000".into()));
    ash.post(&club.at("/games/1/winner"), &[("winner", "second")]).is(409).says("Only an officer");
    ash.post(&club.at("/games/1/remove"), &[]).is(409);
}

fn when_the_two_disagree_an_officer_is_asked(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.member(2).submit(&club.at("/play/2/1"), &[("winner", "first")]);
    club.member(1).submit(&club.at("/play/1/2"), &[("winner", "first")]).says("an officer is asked");
    assert_eq!(club.column("games").concat(), "00000");
    club.get("").says("They disagree: the staff decide").says("Ash says: Ash wins").says("Birch says: Birch wins");
    club.submit("/games/1/winner", &[("winner", "first")]).omits("They disagree");
    assert_eq!((club.order(), club.column("games").concat()), ("BACDE".into(), "11000".into()));
}

fn guests_and_unrated_games_leave_the_ladder_alone(database: Database) {
    let club = Club::new(database, "points", "Ash 1k\nBirch 1k");
    club.submit("/players", &[("last_name", "Guest"), ("rank", "1k"), ("guest", "1")]).says("Guest 1k guest");
    club.win(2, 1, &[("rated", "0")]);
    club.win(3, 1, &[]);
    assert_eq!(
        (club.column("rung or points"), club.column("rating")),
        (vec!["348".into(); 2], vec!["1991".into(), "2000".into()])
    );
}

fn a_club_game_has_the_same_draw_count_and_record_as_any(database: Database) {
    let club = Club::new(database, "rung", "Ash 1k\nBirch 1k");
    club.submit("/settings", &[("colours", "nigiri")]);
    club.submit("/play/1/2", &[("winner", "later")]).says("Hide the stones");
    club.submit("/games/1/draw", &[]);
    club.submit("/games/1/draw", &[("guess", "odd")]).says("takes Black");
    club.submit("/games/1/count", &[("kind", "territory"), ("black_territory", "40"), ("white_territory", "30")])
        .says("B+3.5");
    let record = std::fs::read(fixture("resigned.sgf")).unwrap();
    club.officer
        .follow(&club.officer.upload(&club.at("/games/1/record"), "record", "a.sgf", &record))
        .says("Record Mismatch");
    club.get("").says("1k 4/5").says("1k 2/5");
}

fn the_winner_stays_on_and_takes_white(database: Database) {
    let club = Club::new(database, "rating", FIVE);
    club.submit("/ladder", &[("act", "queue"), ("back", "board"), ("member", "5"), ("member", "4"), ("member", "1")])
        .says("Elm takes Black. 5 stones");
    let page = club.submit("/play/5/4?board=1", &[("winner", "first")]);
    page.says("Elm holds the board, with 1 win")
        .says("Ash takes Black. Even, komi 6.5")
        .says("1. Elm Remove 2. Ash Remove 3. Dogwood");
    club.submit("/play/1/5?board=1", &[("winner", "second")]).says("2 wins in a row").says("Longest runs Elm 2");
    club.submit("/ladder", &[("act", "close-board"), ("back", "board")]).says("needs two people");
}

fn the_evening_is_proposed_and_each_game_drops_off_as_it_is_entered(database: Database) {
    let club = Club::new(database, "position", FIVE);
    club.submit("/ladder", &[("member", "5"), ("defender", "1")]);
    club.officer
        .follow(&club.get("/play/evening?here=1&here=2&here=3&here=5"))
        .says("Proposed games Ash – Elm Birch – Cedar");
    club.submit("/play/5/1?plan=1-5.2-3", &[("winner", "first")]).says("Proposed games Birch – Cedar");
}

fn tonights_game_leaves_yesterdays_report_waiting(database: Database) {
    let club = Club::new(database, "points", FIVE);
    club.member(1).submit(&club.at("/play/1/2"), &[("winner", "first"), ("day", &days_ago(1))]);
    club.win(2, 1, &[]);
    club.get("").says("Ash says: Ash wins");
    assert_eq!(club.column("games").concat(), "11000");
}

fn a_member_cannot_remove_a_record_that_was_ruled_on(database: Database) {
    let club = Club::new(database, "rung", "Ash 1k\nBirch 1k");
    let (game, ash) = (club.at(&club.win(1, 2, &[])), club.member(1));
    ash.upload(&format!("{game}/record"), "record", "a.sgf", b"(;B[dd])").is(303);
    ash.get(&game).says("Remove the record");
    club.officer.submit(&format!("{game}/ruling"), &[("ruling_reason", "Both agree")]);
    ash.post(&format!("{game}/record/remove"), &[]).is(409).says("Ruled on").omits("Remove the record");
    club.officer.submit(&format!("{game}/record/remove"), &[]).omits("Ruled on");
}

fn a_weaker_holder_takes_the_handicap_where_the_ladder_assumes_one(database: Database) {
    let club = Club::new(database, "points", FIVE);
    club.submit("/ladder", &[("act", "queue"), ("member", "5"), ("member", "1"), ("member", "4")]);
    club.submit("/play/5/1?board=1", &[("winner", "first")])
        .says("Elm holds the board")
        .says("Elm takes Black. 5 stones")
        .says("a gap of 59");
    club.submit("/settings", &[("ladder", "rung")]);
    club.get("/play/board").says("Elm takes Black. 5 stones");
}

fn whoever_is_removed_or_leaves_gives_up_their_turn(database: Database) {
    let club = Club::new(database, "rating", FIVE);
    club.submit("/ladder", &[("act", "queue"), ("member", "1"), ("member", "2"), ("member", "3"), ("member", "4")]);
    club.submit("/players/1/remove", &[]);
    club.submit("/ladder", &[("act", "leave"), ("member", "2")]);
    club.get("/play/board").says("Dogwood takes Black").says("1. Cedar Remove 2. Dogwood").omits("Birch");
    club.get("/play?plan=2-3.4-5").says("Proposed games Dogwood – Elm").omits("Birch");
}

fn an_officers_second_game_leaves_the_report_of_the_first_waiting(database: Database) {
    let club = Club::new(database, "points", FIVE);
    club.member(1).submit(&club.at("/play/1/2"), &[("winner", "first")]);
    club.get("/play/2/1").says("awaits its result").says("This is another game");
    let warning = "replace a waiting report, in which Ash says: Ash wins";
    club.post("/play/2/1", &[("winner", "first")]).is(200).says(warning);
    club.win(2, 1, &[("another", "1")]);
    club.win(1, 2, &[("another", "1")]);
    club.get("").says("Ash says: Ash wins");
    club.confirm("/play/2/1", &[("winner", "first")], warning);
    assert_eq!((club.column("games").concat(), club.column("wins").concat()), ("33000".into(), "12000".into()));
}

fn namesakes_are_told_apart_wherever_a_winner_is_tapped(database: Database) {
    let club = Club::new(database, "points", "Birch 1k\nBirch 3k");
    club.get("/play/1/2").says("Birch #2 takes Black").says("Birch #2 3k Birch #1 1k");
    club.submit("/play/2/1", &[("winner", "later")]);
    club.get("").says("Birch #2 3k Birch #1 1k");
    assert_eq!(club.column("name"), ["Birch"; 2]);
}

on_both_back_ends!(
    a_weaker_holder_takes_the_handicap_where_the_ladder_assumes_one,
    whoever_is_removed_or_leaves_gives_up_their_turn,
    an_officers_second_game_leaves_the_report_of_the_first_waiting,
    namesakes_are_told_apart_wherever_a_winner_is_tapped,
    a_member_cannot_remove_a_record_that_was_ruled_on,
    two_names_give_the_terms_and_a_tap_can_be_undone,
    a_game_that_cannot_be_is_refused_by_name,
    a_game_that_both_report_counts_once,
    when_the_two_disagree_an_officer_is_asked,
    guests_and_unrated_games_leave_the_ladder_alone,
    a_club_game_has_the_same_draw_count_and_record_as_any,
    the_winner_stays_on_and_takes_white,
    the_evening_is_proposed_and_each_game_drops_off_as_it_is_entered,
    tonights_game_leaves_yesterdays_report_waiting
);
