//! What players do by their private links.

use serde_json::json;

use crate::support::event::playing;
use crate::support::*;

fn fifty_boards_report_at_once(database: Database) {
    let event = Event::open_to_entry(database, &[]);
    let all: Vec<_> = (0..100).map(|n| event.enter(&format!("Player{n}"), &[])).collect();
    event.pair(1);
    let mut slips: Vec<_> = all.iter().map(Entrant::slip).collect();
    slips.sort_by_key(|(action, _)| action.split_once("/games/").unwrap().1.to_owned());
    // At the first ten boards both claim the win. Every third report is sent twice.
    let reports = slips.iter().enumerate().flat_map(|(n, (action, own))| {
        std::iter::repeat_n((action, if n < 20 { own.as_str() } else { "second" }), if n % 3 == 0 { 2 } else { 1 })
    });
    let reports: Vec<_> = reports.collect();
    let start = std::sync::Barrier::new(reports.len());
    std::thread::scope(|threads| {
        for (action, winner) in reports {
            let (phone, start) = (event.server.visitor(), &start);
            threads.spawn(move || {
                start.wait();
                phone.post(action, &[("winner", winner)]).is(303);
            });
        }
    });
    let round = event.round(1);
    assert_eq!(round["games"].as_array().unwrap().iter().filter(|game| !game["result"].is_null()).count(), 40);
    event.get("/desk").says("Disputed: 10").says("Games with no result yet: 0").omits("not yet confirmed");
    let entered = event.server.column("SELECT action FROM journal WHERE action = 'result-entered'");
    assert_eq!(entered.len(), 40);
}

fn a_report_after_the_directors_result_changes_nothing(database: Database) {
    let event = Event::open_to_entry(database, &[]);
    let ash = event.enter("Ash", &[]);
    event.enter("Birch", &[]);
    event.pair(1);
    let (action, own) = ash.slip();
    event.put_result(1, 1, &json!({ "result": "Draw" })).is(200);
    ash.client.post(&action, &[("winner", &own)]).is(409).says("has a result already, and it stands");
    assert_eq!(event.round(1)["games"][0]["result"], "Draw");
}

on_both_back_ends!(fifty_boards_report_at_once, a_report_after_the_directors_result_changes_nothing,);

#[test]
fn a_link_acts_for_its_own_player_in_its_own_event() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let all = ["Ash", "Birch", "Cedar", "Dogwood"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let game = |entrant: &Entrant| entrant.slip().0.split_once("/games/").unwrap().1.to_owned();
    let (ash, stranger) = (&all[0], all.iter().find(|other| game(other) != game(&all[0])).unwrap());
    event.director.submit("/new/event", &[("name", "Plate")]);
    event.director.submit("/events/plate/desk/entry", &[("entry_open", "1")]);

    let before = event.get("/desk/journal").text();
    let fields = [("winner", "first"), ("do", "withdraw"), ("last_name", "Elm"), ("rank", "1k")];
    for path in [
        format!("{}/{}/games/{}", ash.link, ash.id, game(stranger)),
        format!("{}/{}/games/{}", ash.link, stranger.id, game(stranger)),
        format!("{}/{}/parts/0", ash.link, stranger.id),
        ash.link.replace("/me/", "/events/plate/enter?with="),
    ] {
        assert!([403, 404].contains(&ash.client.post(&path, &fields).status), "{path}");
    }
    assert_eq!(event.get("/desk/journal").text(), before);
    assert!(!event.server.log().contains(&ash.link));
}

#[test]
fn a_player_sits_out_until_the_cut_off() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, birch, _] = ["Ash", "Birch", "Cedar"].map(|name| event.enter(name, &[]));
    ash.change("out", "1").is(303);
    event.submit("/desk/timetable", &[("start_1", "2020-01-01 10:00"), ("rooms", "1 Library")]);
    birch.change("out", "1").is(409).says("too late");
    assert_eq!(playing(&event.pair(1)), ["Birch", "Cedar"]);
    ash.page().says("You have no game in round 1");
    birch.page().says("Library Table 1 against Cedar").says("10:00").says("komi");
}

#[test]
fn a_player_attaches_a_record_but_cannot_replace_one_that_was_ruled_on() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, _] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let (action, sgf) = (ash.slip().0.replace("/report", "/record"), std::fs::read(fixture("resigned.sgf")).unwrap());
    event.put_result(1, 1, &json!({ "result": "W+R" })).is(200);
    ash.client.upload(&action, "record", "a.sgf", &sgf).is(303);
    let game = event.game(1, 1);
    event.submit(
        &format!("{game}/ruling"),
        &[("version", event.get(&game).version()), ("ruling_reason", "Both signed")],
    );
    ash.client.upload(&action, "record", "a.sgf", &sgf).is(409).says("ask at the desk");
    event.public(&game).says("Record Ruled on");
}
