//! An event of many sections, run as one.

use serde_json::{Value, json};

use crate::support::grading::{child, csv, entered_first_wins, rows};
use crate::support::*;

fn day(database: Database, rounds: usize, (groups, size, schools): (usize, usize, usize)) -> Event {
    let event = Event::chinese_swiss(database, rounds);
    event.load_groups(&csv(&rows(groups, size, schools))).is(200);
    event
}

fn setting(event: &Event, name: &str) -> [Value; 3] {
    [1, 2, 3].map(|section| event.director.get(&event.api(&format!(".{section}/settings"))).json()[name].clone())
}

fn two_presses_pair_and_publish_every_section(database: Database) {
    let event = day(database, 2, (3, 4, 4));
    event.load_groups("姓名,组别\n钱独,独立组\n").is(200);
    event.get("/desk").says("Pair round 1 in 3 sections").says("独立组 One player cannot be paired");
    event.press_at_desk("pairing").is(303);
    event.public("/screen").omits("Round 1");
    event.press_at_desk("publishing").is(303);
    assert_eq!(event.round(1)["games"].as_array().unwrap().len(), 6);
    event.get("/desk/journal").says("1级组; 2级组; 3级组");

    for table in ["101b", "102w"] {
        let shown = event.get("/desk").between("name=\"round\" value=\"", "\"").to_owned();
        event.post("/desk", &[("round", &shown), ("keyed", table)]).is(303);
    }
    event.get("/desk").says("Pair round 2 in 1 section").says("awaits 2 results");
    event.public("").says("2级组 After round 1 of 2").says("3级组 Round 1 of 2 is being played");
    event.public("/screen").says("1级组 1/3 Round 1").says("2级组 2/3");
    event.get("/desk/paper/tables").says("Cup · 1级组 · Round 1").says("Cup · 3级组 · Round 1");
    event.get(".1/desk/paper/tables").omits("Cup · 3级组");
    event.get("/desk/players").says(&child(0)).says(&child(11));
}

on_both_back_ends!(two_presses_pair_and_publish_every_section);

#[test]
fn a_section_that_cannot_be_paired_or_published_holds_up_no_other() {
    let event = day(Database::sqlite(), 2, (3, 2, 2));
    let withdraw = |section: usize, id: usize| {
        let path = event.api(&format!(".{section}/players/{id}/withdrawn"));
        event.director.json("PUT", &path, &json!({ "withdrawn": true })).is(200);
    };
    let ready: Vec<_> =
        event.get("/desk").body.split("name=\"ready\" value=\"").skip(1).map(|rest| rest[..3].to_owned()).collect();
    withdraw(3, 5);
    let fields: Vec<_> = ready.iter().map(|value| ("ready", value.as_str())).collect();
    event.post("/desk/pairing", &fields).is(200).says("but not these: 3级组:").says("Publish 2 sections");
    withdraw(2, 3);
    event.get("/desk").says("Publish 1 section").says(&child(2));
    event.press_at_desk("publishing").is(303);
    event.public("").says("1级组 Round 1 of 2").says("2级组 2 players");
}

#[test]
fn a_script_is_told_which_section_was_not_paired() {
    let event = day(Database::sqlite(), 2, (2, 2, 2));
    event.load_groups("姓名,组别\n钱独,独立组\n").is(200);
    let round = event.pair(1);
    assert_eq!(round["games"].as_array().unwrap().len(), 2);
    assert!(round["effects"][0].as_str().unwrap().starts_with("独立组: "));
}

#[test]
fn sections_follow_the_event_except_where_they_were_changed() {
    let event = day(Database::sqlite(), 7, (3, 2, 2));
    event.submit(".2/settings", &[("rounds", "5")]);
    event.submit(".1/settings", &[("size", "13")]);
    event.confirm("/settings", &[("rounds", "6"), ("komi", "5.5")], "2级组 keeps its own value. Rounds: 5");
    assert_eq!(setting(&event, "rounds"), [6, 5, 6]);
    assert_eq!(setting(&event, "komi"), ["5.5"; 3]);
    assert_eq!(setting(&event, "first_table"), [1, 101, 201]);
    assert_ne!(setting(&event, "size")[0], setting(&event, "size")[1]);

    event.submit(".3/settings", &[("inherits", "0")]);
    event.submit("/desk/timetable", &[("start_1", "2031-05-01T09:30")]);
    event.submit("/prizes", &[("do", "add"), ("merit", "wins"), ("least_wins", "4")]);
    event.public(".2").says("09:30");
    event.get(".2/prizes").says("4 or more wins");
    event.public(".3").omits("09:30");
    event.get(".3/prizes").omits("4 or more wins");
}

#[test]
fn the_first_section_can_be_the_odd_one_out() {
    let event = day(Database::sqlite(), 7, (3, 2, 2));
    event.submit(".1/settings", &[("rounds", "5")]);
    assert_eq!(event.director.get(&event.api("/settings")).json()["rounds"], 7);
    event.confirm("/settings", &[("rounds", "6")], "1级组 keeps its own value. Rounds: 5");
    assert_eq!(setting(&event, "rounds"), [5, 6, 6]);
}

#[test]
fn a_prize_for_schools_is_won_once_over_all_sections() {
    let event = day(Database::sqlite(), 1, (2, 4, 2));
    event.submit("/prizes", &[("do", "add"), ("merit", "clubs"), ("winners", "1")]);
    event.pair(1);
    event.finish_round(1, entered_first_wins);
    let winners = |section| event.director.get(&event.api(section)).json()["items"][1]["winners"].clone();
    assert_eq!(winners("/prizes"), winners(".2/prizes"));
    let schools = winners("/prizes").as_array().unwrap().len();
    for page in ["/prizes", "/desk/paper/certificates"] {
        assert_eq!(event.get(page).says(&child(0)).says(&child(4)).body.matches("小学").count(), schools, "{page}");
    }
}

#[test]
fn a_new_section_is_like_the_event() {
    let event = Event::chinese_swiss(Database::sqlite(), 7);
    event.director.json("POST", &event.api("/sections"), &json!({ "section_name": "B" })).is(200);
    event.public(".2").says("Swiss, 7 rounds");
}

#[test]
fn an_events_own_address_leads_to_its_last_stage() {
    let event = Event::new(Database::sqlite(), &[("format", "swiss"), ("rounds", "1")], "Ash\nBirch\nCedar\nElm");
    event.submit(
        "/settings/sections",
        &[("section_name", "Final"), ("format", "knockout"), ("follows", "1"), ("qualifiers", "2")],
    );
    event.play(1);
    event.pair(2);
    assert_eq!(event.public("/rounds").header("location"), "/events/cup.2/rounds/1");
    event.public("").says("Main Finished").says("Final Round 1 of 1 is being played");
    event.public("/screen").says("Final Round 1");
}

#[test]
fn a_parent_finds_a_child_in_any_section_but_not_behind_an_alias() {
    let event = day(Database::sqlite(), 2, (3, 4, 4));
    let player = json!({ "last_name": "王", "first_name": "小明", "club": "东城" });
    assert_eq!(event.director.json("POST", &event.api(".3/players"), &player).json()["name"], "王小明");
    event.director.json("POST", &event.api(".3/players"), &json!({ "last_name": "Secret", "alias": "Fox" })).is(200);
    event.pair(1);
    for typed in ["%E7%8E%8B%E5%B0%8F%E6%98%8E", "%E7%8E%8B+%E5%B0%8F%E6%98%8E"] {
        event.public(&format!("/find?q={typed}")).says("王小明 3级组 东城 Round 1 Table 20");
    }
    event.public("/find?q=secret").says("Nobody has that name");
    event.public("/find?q=fox").says("Fox 3级组");
}

#[test]
fn a_referee_with_a_range_sees_and_enters_only_those_tables() {
    let event = day(Database::sqlite(), 2, (2, 4, 4));
    let referee = event.server.person("rex");
    event.post("/staff", &[("username", "rex"), ("tables", "9-1")]).is(422).keeps("9-1");
    event.post("/staff", &[("username", "rex"), ("role", "director"), ("tables", "1-2")]).is(422);
    event.submit("/staff", &[("username", "rex"), ("tables", "101～120")]).says("tables 101–120");
    event.pair(1);
    let desk = referee.get("/events/cup/desk");
    desk.says("Your tables: 101–120").says(&child(4)).omits(&child(0));
    let shown = desk.between("name=\"round\" value=\"", "\"");
    referee.post("/events/cup/desk", &[("round", shown), ("keyed", "1b")]).is(422).says("Table 1 is not one of yours");
    let enter = |table: usize| {
        referee.json("PUT", &event.api(&format!("/rounds/1/tables/{table}/result")), &json!({ "result": "B+R" }))
    };
    assert_eq!([enter(1).status, enter(101).status], [403, 200]);
    referee.get("/events/cup/desk/paper/slips").says(&child(4)).omits(&child(0));

    let link = event
        .director
        .json("POST", &event.api("/staff/invitations"), &json!({ "role": "referee", "tables": "1-2" }))
        .json();
    let path = link["link"].as_str().unwrap().trim_start_matches(&event.server.url);
    event.server.person("eve").submit(path, &[]);
    assert_eq!(event.director.get(&event.api("/staff")).json()["items"][2]["tables"], "1-2");
}

#[test]
fn schoolmates_meet_in_at_most_one_game_in_fifty() {
    let event = day(Database::sqlite(), 7, (2, 40, 8));
    let school = |player: &Value| (player["id"].as_u64().unwrap() - 1) % 40 % 8;
    let (mut games, mut between_schoolmates) = (0_u64, 0);
    for round in 1..=7 {
        event.pair(round);
        event.finish_round(round, |game| {
            games += 1;
            between_schoolmates += u64::from(school(&game["black"]) == school(&game["white"]));
            // One school is the strongest, so that its children crowd the top.
            school(&game["black"]) == 0
                || (school(&game["white"]) != 0 && games.wrapping_mul(0x9e37_79b9) >> 16 & 1 == 0)
        });
    }
    assert!(games == 280 && 50 * between_schoolmates <= games, "{between_schoolmates} of {games}");
}

#[test]
fn the_desk_and_the_searches_of_a_large_day_stay_under_300_kb() {
    let event = day(Database::sqlite(), 5, (40, 16, 8));
    event.pair(1);
    for page in ["/desk", "/desk/players", "/find?q=%E6%98%8E", ""] {
        assert!(event.get(page).is(200).bytes.len() < 300_000, "{page}");
    }
    event.get("/desk").says("Games that are not listed: 200");
    let last = form_urlencoded::byte_serialize(child(639).as_bytes()).collect::<String>();
    event.get(&format!("/desk/players?q={last}")).says(&child(639)).omits(&child(0));
}

#[test]
fn promotions_name_the_old_and_the_new_grade_in_every_section() {
    let event = day(Database::sqlite(), 2, (2, 4, 2));
    let add = |rule: Value| event.director.json("POST", &event.api("/promotions"), &rule);
    for rule in [json!({ "wins": 1 }), json!({ "wins": 2, "grades": 2 }), json!({ "wins": 1, "grades": 1 })] {
        add(rule).is(204);
    }
    for rule in
        [json!({}), json!({ "wins": 1, "place": 1 }), json!({ "wins": 0 }), json!({ "share": 10, "grades": 11 })]
    {
        add(rule).is(422);
    }
    assert_eq!(event.director.get(&event.api(".2/prizes")).json()["items"].as_array().unwrap().len(), 3);
    for round in 1..=2 {
        event.pair(round);
        event.finish_round(round, entered_first_wins);
    }
    event.server.visitor().get(&event.api("/promoted")).is(401);
    let promoted = event.director.get(&event.api("/promoted")).json();
    let grades = promoted["items"].as_array().unwrap().iter().map(|own| format!("{}>{}", own["from"], own["to"]));
    assert_eq!(grades.collect::<Vec<_>>().join(" ").replace('"', ""), "1k>2d 1k>1d 1k>1d 2k>1d 2k>1k 2k>1k");
    event
        .get("/prizes/promotions")
        .says("2 or more wins: up 2 grades")
        .says(&format!("2级组 1 {} 第1小学 2k 1d", child(4)));
    event.public("/standings/clubs").says("Wins Sum of places 1级组 2级组 Players").says("第1小学");
}

#[test]
fn a_referees_warning_breaks_a_tie() {
    let event = day(Database::sqlite(), 1, (1, 4, 4));
    event.pair(1);
    event.finish_round(1, entered_first_wins);
    let leader = || event.director.get(&event.api("/standings")).json()["items"][0].clone();
    let page = format!("/players/{}/warnings", leader()["player"]["id"]);
    let before = leader();
    event.submit(&page, &[("seen", "0"), ("warnings", "1")]).says("Take one back (has 1)");
    event.post(&page, &[("seen", "0"), ("warnings", "1")]).is(409);
    assert_ne!(leader()["player"], before["player"]);
    assert_eq!(event.director.get(&event.api("/standings")).json()["items"][1]["figures"]["warnings"], 1);
}

#[test]
fn a_group_of_one_holds_up_no_promotion_and_a_correction_names_those_that_change() {
    let event = day(Database::sqlite(), 2, (1, 4, 4));
    event.load_groups("姓名,组别\n钱独,独立组\n").is(200);
    event.post("/prizes/promotions", &[("least_wins", "3")]).says("Nobody can have so many wins");
    event.submit("/prizes/promotions", &[("least_wins", "2")]);
    for round in 1..=2 {
        event.pair(round);
        event.finish_round(round, entered_first_wins);
    }
    event.get("/prizes/promotions").omits("may still change");
    let round = event.round(1);
    let has_winner = |game: &&Value| game["black"]["id"] == 1 || game["white"]["id"] == 1;
    let game = round["games"].as_array().unwrap().iter().find(has_winner).unwrap();
    let correct = |wins: bool| {
        let result = if (game["black"]["id"] == 1) == wins { "B+R" } else { "W+R" };
        event.put_result(1, game["table"].as_u64().unwrap() as _, &json!({ "result": result }))
    };
    correct(false).says("promotion goes from 1 to 0");
    correct(true).says("promotion goes from 0 to 1");
    event.submit("/prizes", &[("do", "finalise")]);
    event.public("/find?q=%E6%98%8E").says("Promoted from 1k to 1d");
}
