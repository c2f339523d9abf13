//! Whether a game was played, and what becomes of someone who does not come.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

/// The players with a rated game in the EGF file.
fn rated(event: &Event) -> usize {
    let file = event.get("/files/h9").is(200).body.clone();
    file.lines().filter(|line| !line.starts_with(';') && (line.contains("/b") || line.contains("/w"))).count()
}

#[test]
fn a_forfeit_for_absence_is_not_rated_until_it_is_corrected_to_a_resignation() {
    let event = Event::new(Database::sqlite(), &[("rounds", "1")], "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k");
    event.pair(1);
    event.put_result(1, 2, &json!({ "result": "B+R" })).is(200);
    let (game, result) = (event.game(1, 1), format!("{}/result", event.game(1, 1)));
    event.submit(&result, &[("outcome", "first"), ("how", "forfeit"), ("why", "absent")]);
    assert_eq!((rated(&event), &event.round(1)["games"][0]["played"]), (2, &json!(false)));
    assert!(!event.get(&game).between("id=\"unplayed\"", ">").contains("checked"));
    event.post(&format!("{game}/winner"), &[("winner", "second")]).says("It becomes a played game");
    event.submit(&result, &[("outcome", "first"), ("how", "resignation")]);
    assert_eq!((rated(&event), &event.round(1)["games"][0]["played"]), (4, &json!(true)));
}

#[test]
fn a_forfeit_with_no_reason_says_that_it_is_rated() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    event.confirm(&format!("{}/result", event.game(1, 1)), &[("outcome", "first"), ("how", "forfeit")], "and is rated");
    let by_script = event.put_result(1, 2, &json!({ "result": "B+F" })).json();
    assert!(by_script["played"] == true && by_script["effects"][0].as_str().unwrap().contains("and is rated"));
}

#[test]
fn claiming_the_win_and_missing_the_opponent_is_a_no_show_in_either_order() {
    for claims_first in [true, false] {
        let event = Event::open_to_entry(Database::sqlite(), &[]);
        let [ash, birch] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
        event.submit("/desk/timetable", &[("start_1", "2020-01-01 10:00"), ("lateness", "20")]);
        event.pair(1);
        let ((action, own), other) = (ash.slip(), birch.slip().1);
        let mut taps = [("winner", own.as_str()), ("missing", other.as_str())];
        taps.rotate_left(usize::from(!claims_first));
        taps.iter().for_each(|&tap| drop(ash.client.submit(&action, &[tap])));

        event.get("/desk").says("No-shows: 1").omits("not yet confirmed");
        birch.page().says("Your opponent is waiting at table 1. Be there by").says("10:20");
        event.confirm(&format!("{}/winner", event.game(1, 1)), &[("winner", &own)], "so this is a forfeit");
        assert_eq!(event.round(1)["games"][0]["played"], false);
        event.get("/desk").says("These did not come in round 1").says("Birch");
    }
}

#[test]
fn a_forfeit_before_its_time_asks_and_one_under_a_draft_asks_whether_they_play_on() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/desk/timetable", &[("start_1", "2099-01-01 10:00")]);
    let game = event.pair(1)["games"][0]["id"].to_string();
    let [_, absentee] = event.seated(1, 1);
    event.submit("/rounds/2/pairing", &[("allow_open", "1")]);
    let forfeit = [("do", "forfeit"), ("id", &game), ("side", "second")];
    event.confirm("/desk", &forfeit, "still has until 2099-01-01 10:30").says("These did not come in round 1");
    event.get("/rounds/2").says(&format!("Did not come in the last round: {absentee}"));
    event.submit("/desk", &[("do", "sit-out"), ("id", &event.player_id(&absentee))]).omits("did not come");
    event.submit("/rounds/2/mend", &[("version", event.get("/rounds/2").version())]);
    assert_eq!(event.round(2)["byes"], json!([]));
    assert!(!playing(&event.round(2)).contains(&absentee));
}

#[test]
fn a_latecomer_who_then_loses_on_time_has_played_once_the_desk_says_so() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, birch] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    let game = event.pair(1)["games"][0]["id"].to_string();
    let ((action, own), (theirs, other)) = (ash.slip(), birch.slip());
    ash.client.submit(&action, &[("missing", &other)]);
    ash.client.submit(&action, &[("winner", &own)]);
    birch.client.submit(&theirs, &[("winner", &own), ("how", "time")]);
    event.get("/desk").says("No-shows: 1");
    event.submit("/desk", &[("do", "arrived"), ("id", &game)]);
    let game = &event.round(1)["games"][0];
    assert!(game["played"] == true && game["result"].as_str().unwrap().ends_with("+T"));
}
