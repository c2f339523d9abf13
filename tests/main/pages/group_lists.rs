//! Lists whose rows go into several sections.

use serde_json::json;

use crate::support::client::Response;
use crate::support::grading::{csv, rows};
use crate::support::*;

fn sections(event: &Event) -> String {
    event.sections().iter().map(|(name, size)| format!("{name} {size}")).collect::<Vec<_>>().join(", ")
}

fn preview(event: &Event, list: &str, fields: &[(&str, &str)]) -> Response {
    event.post("/players/paste", &[&[("list", list)], fields].concat())
}

/// Presses Load on a preview.
fn load(event: &Event, shown: &Response, list: &str, fields: &[(&str, &str)]) -> Response {
    let hidden =
        ["seen", "placing", "grouped_by"].map(|name| (name, shown.between(&format!("name=\"{name}\" value=\""), "\"")));
    preview(event, list, &[&hidden, fields].concat())
}

fn a_group_column_makes_the_sections_and_loading_again_doubles_nobody(database: Database) {
    let event = Event::chinese_swiss(database, 7);
    let list = csv(&rows(3, 4, 2));
    assert_eq!(event.load_groups(&list).is(200).json()["added"], 12);
    assert_eq!(sections(&event), "1级组 4, 2级组 4, 3级组 4");
    let third = event.director.get(&event.api(".3/settings")).json();
    assert_eq!([&third["system"], &third["rounds"], &third["first_table"]], [&json!("swiss"), &json!(7), &json!(201)]);

    let again = event.load_groups(&format!("{list}钱新,2级,２ 级组,第1小学\n")).is(200).json();
    assert_eq!([&again["added"], &again["unchanged"]], [1, 12]);
    assert_eq!(sections(&event), "1级组 4, 2级组 5, 3级组 4");
}

on_both_back_ends!(a_group_column_makes_the_sections_and_loading_again_doubles_nobody);

#[test]
fn one_undo_takes_back_the_players_and_their_sections() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    event.load_groups("姓名,组别,性别\n王明,甲,男\n李华,甲,女\n张安,乙,男\n刘然,乙,女\n").is(200);
    event.undo("Section added");
    assert_eq!(sections(&event), " 0");
}

#[test]
fn the_preview_names_a_child_on_two_lists_one_with_no_group_and_a_group_of_one() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    let list = "姓名,级位,组别,学校\n王 小明,5级,甲,东城\n李华,5级,甲,东城\n王小明,5级,甲,西城\n张安,9级,,西城\n刘然,1级,乙,西城\n";
    let shown = preview(&event, list, &[]);
    shown
        .is(422)
        .says("王小明 is on two clubs' lists: 东城 and 西城")
        .says("张安 fits no group")
        .says("乙 has only one player");
    event.load_groups(list).is(422).says("张安 fits no group");

    let choices = [("row_4", "skip"), ("row_5", "skip")];
    event.director.follow(&load(&event, &shown, list, &choices)).says("3 players");
    assert_eq!(sections(&event), "乙 1, 甲 2");
}

#[test]
fn rules_and_a_split_are_loaded_only_as_they_were_previewed() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    let list: String = (0..14)
        .map(|n| format!("Child{} {}k School{}\n", char::from(b'a' + n), 1 + n, ["x", "y"][usize::from(n % 2)]))
        .collect();
    let plain = preview(&event, &list, &[("preview", "1")]);
    let rules = [("group_by", "rules"), ("group_rules", "Strong: 4k+\nRest: *"), ("largest_group", "6")];
    let shown = load(&event, &plain, &list, &rules);
    shown.is(200).says("Strong: a new section of 4").says("Rest A: a new section of 5");
    load(&event, &shown, &list, &[("group_by", "rules"), ("group_rules", "Strong 4k")])
        .is(422)
        .says("is not a rule")
        .says("Strong 4k");
    load(&event, &shown, &list, &rules).is(303);
    assert_eq!(sections(&event), "Strong 4, Rest A 5, Rest B 5");

    event.load_groups("name,group\nLate,Rest\nLater,Rest\n").is(200);
    assert_eq!(sections(&event), "Strong 4, Rest A 6, Rest B 6");
}

#[test]
fn each_sheet_can_be_a_section() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    let list = "=== a.xlsx / Dan ===\nname,rank\nAsh,1d\nBirch,2d\n=== a.xlsx / Kyu ===\nname,rank\nCedar,1k\nElm,2k\n";
    let shown = preview(&event, list, &[("group_by", "sheet"), ("use_sheet_1", "0"), ("preview", "1")]);
    shown.says("Dan: a new section of 2").says("Kyu: a new section of 2");
    load(&event, &shown, list, &[("group_by", "sheet"), ("use_sheet_1", "1")]).is(303);
    assert_eq!(sections(&event), "Dan 2, Kyu 2");
}

#[test]
fn a_child_whose_school_names_another_group_is_moved_only_when_asked() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    event.load_groups("name,group\nAsh,A\nBirch,A\nCedar,A\nElm,B\n").is(200);
    let list = "name,group\nAsh,B\n";
    let shown = preview(&event, list, &[]);
    shown.says("Ash: Plays in A.");
    load(&event, &shown, list, &[("row_2", "move")]).is(303);
    assert_eq!(sections(&event), "A 2, B 2");
    preview(&event, "name,group\nAsh,A\n", &[]).says("Was moved to B.");
}

#[test]
fn without_the_flag_a_script_loads_one_section_and_is_told() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    let answer = event.director.send("POST", &event.api("/players/list"), "text/csv", csv(&rows(2, 2, 1)).as_bytes());
    answer.is(200).says("参赛组别");
    assert_eq!(sections(&event), " 4");
}

#[test]
fn a_child_who_is_sent_again_with_another_grade_moves_and_takes_it() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    event.load_groups("name,rank,group\nAsh,5k,A\nBirch,5k,A\nCedar,5k,A\nElm,2k,B\n").is(200);
    event.load_groups("name,rank,group\nAsh,2k,B\n").is(200);
    assert_eq!(sections(&event), "B 2, A 2");
    event.get(".1/players").says("Ash").omits("5k");
}

#[test]
fn a_list_without_groups_at_the_address_of_all_says_where_it_goes() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    event.load_groups("name,group\nAsh,Dan\nBirch,Kyu\n").is(200);
    let club = [("list_club", "Lakeside")];
    let shown = preview(&event, "Cedar 3k\n", &club);
    shown.is(200).says("everyone goes into Dan");
    load(&event, &shown, "Cedar 3k\n", &club).is(303);
    event.get(".1/players").says("Lakeside");
}

#[test]
fn a_private_field_is_not_replaced_without_a_word() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    event.load_groups("姓名,组别,家长,家长\n王明,甲,王大,李梅\n").is(200);
    event.get("/desk/players").says("王大").says("李梅");
    event.load_groups("姓名,组别,家长,家长\n王明,甲,王二,李梅\n").is(200).says("will change from 王大 to 王二");
}

#[test]
fn a_list_that_is_sent_again_says_who_is_missing_and_keeps_its_private_columns() {
    let event = Event::chinese_swiss(Database::sqlite(), 5);
    let list = "name,rank,group,club,Parent\nAsh,5k,A,Lake,\nBirch,5k,A,Lake,\nCedar,5k,A,Lake,Ivy\nElm,2k,B,Hill,\n";
    event.load_groups(list).is(200);
    let list = "name,rank,group,club,Parent\nAsh,2k,B,Lake,Fern\nCedar,5k,A,Lake,Ivy\n";
    let shown = preview(&event, list, &[]);
    shown.says("until you withdraw them: Birch").says("A: will have 2").says("B: will have 2");
    load(&event, &shown, list, &[]).is(303);
    event.get("/desk/players").says("Fern");
}
