//! The desk during a round, and its paper.

use crate::support::event::{NINE, playing};
use crate::support::*;

#[test]
fn a_result_is_a_table_number_and_one_key() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let key = |text| event.post("/desk", &[("round", "1"), ("keyed", text)]);
    event.director.follow(&key("２ W")).says("Games with no result yet: 3");
    assert_eq!(event.round(1)["games"][1]["result"], "W+");
    key("2b").is(422).says("Table 2 has a result already: White wins").keeps("2b");
    key("w2").is(422).says("is not a table's number followed by");
    key("99999999999999999999b").is(422);
    key("9b").is(422).says("table 9");
}

#[test]
fn a_no_show_is_forfeited_and_asked_about_before_the_next_draw() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, birch] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.submit("/desk/timetable", &[("start_1", "2020-01-01 10:00"), ("lateness", "20")]);
    event.pair(1);
    let ((action, own), game) = (ash.slip(), event.round(1)["games"][0]["id"].to_string());
    let other = if own == "first" { "second" } else { "first" };
    ash.client.submit(&action, &[("missing", other)]);
    birch.client.post(&birch.slip().0, &[("missing", "none")]).is(409);
    event.get("/desk").says("No-shows: 1 Table 1 : Birch loses by forfeit at").says("10:20");
    let desk = event.submit("/desk", &[("do", "forfeit"), ("id", &game), ("side", other)]);
    desk.says("These did not come in round 1. They are paired again unless you say otherwise. Birch");
    event.submit("/desk", &[("do", "withdraw"), ("id", &birch.id)]).omits("did not come");
    birch.page().says("You have withdrawn").says("You lost.");
}

fn a_latecomer_and_a_leaver_move_no_other_board(database: Database) {
    let event = Event::new(database, &[], NINE);
    let before = event.pair(1);
    event.submit("/players/paste", &[("list", "Juniper 2k\nKapok 19k")]);
    let leaver = before["games"][0]["players"][0].clone();
    let picked = [event.player_id("Juniper"), event.player_id("Kapok"), leaver["id"].to_string()];
    let page = event.get("/rounds/1/edit");
    let fields = [("edit", "leftovers"), ("version", page.version())];
    event.submit("/rounds/1/edit", &[&fields[..], &picked.each_ref().map(|id| ("player", id.as_str()))].concat());
    let after = event.round(1);
    let (games, names) = (after["games"].as_array().unwrap(), playing(&after));
    assert!(before["games"].as_array().unwrap()[1..].iter().all(|game| games.contains(game)));
    assert_eq!(names.len(), 10);
    assert!(!names.iter().any(|name| leaver["name"] == **name));
}

on_both_back_ends!(a_latecomer_and_a_leaver_move_no_other_board,);

#[test]
fn a_staff_link_admits_one_person() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let page = event.post("/staff/invite", &[("role", "referee")]);
    let link = format!("/join/{}", page.between("/join/", "<").split('"').next().unwrap());
    let [first, second] = ["rui", "sam"].map(|name| event.server.person(name));
    first.get("/events/cup/desk").is(403);
    first.submit(&link, &[]);
    first.get("/events/cup/desk").is(200);
    first.get("/events/cup/desk/entry").is(403);
    assert_ne!(second.post(&link, &[]).status, 303);
    second.get("/events/cup/desk").is(403);
}

#[test]
fn every_printout_but_a_certificate_is_stamped() {
    let event = Event::new(Database::sqlite(), &[("rounds", "1")], NINE);
    event.play(1);
    for paper in ["tables", "names", "slips", "wall", "cards"] {
        event.get(&format!("/desk/paper/{paper}")).says("Hazel").says("Printed").says(", version ");
    }
    event.get("/desk/paper/certificates?all=1").says("Hazel").omits("Printed");
    assert_eq!(event.get("/desk/paper/slips").body.matches("<svg").count(), 4);
}

#[test]
fn a_timetable_changed_at_another_desk_is_not_overwritten_unseen() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let page = event.get("/desk/timetable");
    event.submit("/desk/timetable", &[("version", page.version()), ("lateness", "10")]);
    let stale = event.post("/desk/timetable", &[("version", page.version()), ("lateness", "45")]);
    stale.says("Minutes late before a forfeit: what is saved now is “10”").omits("closes: what is saved");
    event.get("/desk/timetable").keeps("10");
    event.submit("/desk/timetable", &[("version", stale.is(409).keeps("45").version()), ("lateness", "45")]);
    event.get("/desk/timetable").keeps("45");
    let backwards = event.post("/desk/timetable", &[("start_1", "2026-05-01 10:00"), ("start_3", "2026-05-01 09:00")]);
    backwards.is(422).says("before the start of round 1");
}
