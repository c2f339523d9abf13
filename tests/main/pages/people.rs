//! Which entries are one person, and a person's page.

use serde_json::json;

use crate::support::club::claim;
use crate::support::season::Season;
use crate::support::*;

fn an_id_links_entries_and_correcting_it_takes_that_back(database: Database) {
    let Season { director, visitor, server: _server, .. } = Season::new(database);
    director.played("Spring", json!({ "starts_on": "2026-03-01" }), &["Ash 3k egf_pin=11", "Birch 5k egf_pin=22"]);
    let (summer, ids) = director.played(
        "Summer",
        json!({ "starts_on": "2026-07-01" }),
        &["Ash 1k egf_pin=0011", "Cedar 5k egf_pin=22"],
    );
    assert_eq!(visitor.careers("egf_pin=11"), ["Spring Summer"]);
    assert_eq!(visitor.careers("q=cedar"), ["Spring Summer"]);
    assert_eq!(visitor.read("/people?egf_pin=22")["items"][0]["name"], "Birch");
    director.get(&format!("{summer}/players/people")).says("Cedar").says("someone with another name").omits("Ash");

    let birch = visitor.people("q=birch");
    director.call("PATCH", &format!("{summer}/players/{}", ids[1]), json!({ "egf_pin": "33" }));
    assert_eq!([visitor.careers("q=cedar"), visitor.careers("q=birch")], [["Summer"], ["Spring"]]);
    assert_eq!(visitor.people("q=birch"), birch);
    let step = director.read(&format!("{summer}/journal"))["items"][0]["revision"].clone();
    director.call("POST", &format!("{summer}/journal/{step}/undo"), json!({}));
    assert_eq!(visitor.careers("q=cedar"), ["Spring Summer"]);

    let page = visitor.get(&format!("/people/{}", visitor.people("q=ash")[0]));
    page.says("Summer 1 July 2026 1k 1 1/1 Spring 1 March 2026 3k 1 1/1")
        .says("Won 2, lost 0.")
        .says("2–0")
        .says("Rank 3k");
    visitor.get("/?q=as").says("Ash 1k · Summer and 1 more");
    visitor.get(&format!("{summer}/players/{}", ids[0])).says("All their results");
    visitor.get("/events/spring/players/1").says("3k");
}

fn a_name_only_suggests_until_the_staff_confirm_it(database: Database) {
    let Season { director, visitor, server: _server, .. } = Season::new(database);
    let (spring, _) = director.played("Spring", json!({}), &["Berg first_name=Anna", "Birch"]);
    director.get(&format!("{spring}/players")).omits("known from elsewhere");
    let (summer, ids) = director.played("Summer", json!({}), &["Anna first_name=Berg", "Cedar"]);
    assert_eq!(visitor.careers("q=berg+an"), ["Spring", "Summer"]);
    assert_eq!(visitor.careers("q=be+an").len(), 2);
    director.get(&format!("{summer}/players")).says("1 to confirm");

    let (page, field) = (format!("{summer}/players/people"), format!("is_{}", ids[0]));
    let asked = director.get(&page);
    let suggested = asked.between(&format!("name=\"{field}\" value=\""), "\"");
    director.submit(&page, &[(&field, suggested)]).says("nothing to confirm");
    assert_eq!(visitor.careers("q=berg"), ["Spring Summer"]);
    director.submit(&page, &[("take_back", &ids[0].to_string())]).says("Is it the same person?");
    director.submit(&page, &[(&field, "nobody")]).says("nothing to confirm");
    assert_eq!(visitor.careers("q=berg"), ["Spring", "Summer"]);
}

fn an_id_from_the_public_form_links_only_once_it_is_confirmed(database: Database) {
    let Season { director, visitor, server: _server, .. } = Season::new(database);
    director.played("Spring", json!({}), &["Ash egf_pin=11", "Birch"]);
    let (summer, _) = director.swiss("Summer", json!({}), &[]);
    director.call("PATCH", &format!("{summer}/entry"), json!({ "entry_open": true }));
    visitor.post(&format!("{summer}/enter"), &[("last_name", "Ash"), ("egf_pin", "11")]).is(303);
    assert_eq!(visitor.careers("egf_pin=11"), ["Spring"]);

    let question = director.read(&format!("{summer}/people"))["items"][0].clone();
    assert_eq!(question["doubt"], "typed-id");
    director.call("PATCH", &format!("{summer}/players/{}", question["player"]), json!({ "rank": "4k" }));
    assert_eq!(visitor.careers("egf_pin=11"), ["Spring"]);
    let answer = json!({ "person": question["candidates"][0]["id"] });
    director.call("PUT", &format!("{summer}/players/{}/person", question["player"]), answer);
    assert_eq!(visitor.careers("egf_pin=11"), ["Spring Summer"]);
}

fn a_roster_and_an_account_make_one_person_of_two_clubs_and_an_event(database: Database) {
    let Season { director, visitor, server, .. } = Season::new(database);
    for club in ["Lund", "Oslo"] {
        director.call("POST", "/clubs", json!({ "name": club }));
        director.call("POST", &format!("/clubs/{}/players", club.to_lowercase()), json!({ "last_name": "Ash" }));
    }
    let ash = claim(&server, &director, "/clubs/lund/players/1/invite", "ash");
    ash.post(director.post("/clubs/oslo/players/2/invite", &[]).between("class=\"secret\">", "<"), &[]).is(303);
    director.submit("/new/event?club=lund", &[("name", "Cup")]);
    director.post("/events/cup/players/roster", &[("member", "1")]).is(303);
    assert_eq!(visitor.careers("q=ash"), ["Cup Lund Oslo"]);

    director.call("POST", "/events/cup/players", json!({ "last_name": "Birch" }));
    director.call("POST", "/events/cup/rounds/1/pairing", json!({}));
    ash.get("/").says("No game awaits you");
    director.call("POST", "/events/cup/rounds/1/publication", json!({}));
    ash.get("/").says("Birch Cup Round 1 Table 1");
}

fn an_administrator_merges_two_people_and_parts_them_again(database: Database) {
    let Season { director, admin, visitor, server: _server } = Season::new(database);
    director.played("Spring", json!({}), &["Ash egf_pin=11", "Birch"]);
    let (_, ids) = director.played("Summer", json!({}), &["Esche aga_id=7", "Cedar"]);
    let [ash, esche] = ["q=ash", "q=esche"].map(|query| visitor.people(query)[0]);
    let page = format!("/people/{ash}/edit");
    director.post(&page, &[("merge", &esche.to_string())]).is(403);
    admin.confirm(&page, &[("merge", &esche.to_string())], "become one person").is(303);
    director.played("Autumn", json!({}), &["Esche aga_id=7", "Dogwood"]);
    assert_eq!(visitor.careers("egf_pin=11"), ["Autumn Spring Summer"]);
    assert_eq!(visitor.get(&format!("/people/{esche}")).is(303).header("location"), format!("/people/{ash}"));

    admin.post(&page, &[("do", "part")]).is(422).says("Tick some");
    admin.submit(&page, &[("do", "part"), ("entry", &ids[0].to_string()), ("entry", "5")]);
    director.played("Winter", json!({}), &["Ash egf_pin=11", "Elm"]);
    assert_eq!([visitor.careers("q=ash"), visitor.careers("q=esche")], [["Spring Winter"], ["Autumn Summer"]]);
    assert_eq!([visitor.people("q=ash"), visitor.people("q=esche")], [[ash], [esche]]);
}

on_both_back_ends!(
    an_id_links_entries_and_correcting_it_takes_that_back,
    a_name_only_suggests_until_the_staff_confirm_it,
    an_id_from_the_public_form_links_only_once_it_is_confirmed,
    a_roster_and_an_account_make_one_person_of_two_clubs_and_an_event,
    an_administrator_merges_two_people_and_parts_them_again,
);

#[test]
fn two_entries_of_one_event_with_one_id_are_queried_and_not_merged() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    let (cup, _) = director.swiss("Cup", json!({}), &["Ash egf_pin=11"]);
    let fields = [("last_name", "Birch"), ("egf_pin", "11")];
    director.confirm(&format!("{cup}/players"), &fields, "Ash and Birch have the same federation id").is(303);
    assert_eq!(visitor.people("egf_pin=11").len(), 2);
    director.get(&format!("{cup}/players/people")).says("Another player here has the same id");
    director.submit(&format!("{cup}/players/people"), &[("is_2", "nobody")]).says("nothing to confirm");
    assert_eq!(visitor.people("egf_pin=11"), visitor.people("q=ash"));
}

#[test]
fn a_director_enters_a_known_person_by_a_few_letters() {
    let Season { director, visitor, server, .. } = Season::new(Database::sqlite());
    director.played("Spring", json!({}), &["Ashby 3k egf_pin=11 born=1980", "Birch"]);
    let other = server.person("otto");
    let (cup, _) = other.swiss("Cup", json!({}), &[]);
    let suggest = || other.get(&format!("{cup}/players/suggestions?people=1&q=ash")).json()["items"].clone();
    let found = &suggest()[0];
    assert_eq!([&found["rank"], &found["egf_pin"], &found["born"]], [&json!("3k"), &json!(""), &json!(null)]);
    other.submit(&format!("{cup}/players"), &[("last_name", "Ashby"), ("person", found["person"].as_str().unwrap())]);
    assert_eq!((visitor.careers("q=ash"), suggest()), (vec!["Cup Spring".to_owned()], json!([])));
}

#[test]
fn someone_who_is_signed_in_enters_with_one_tap() {
    let Season { director, visitor, server, .. } = Season::new(Database::sqlite());
    let ash = server.person("ash");
    let [spring, summer] = ["Spring", "Summer"].map(|name| {
        let (path, _) = director.swiss(name, json!({}), &[]);
        director.call("PATCH", &format!("{path}/entry"), json!({ "entry_open": true }));
        path + "/enter"
    });
    ash.get(&spring).says("This is me").omits("Enter as");
    ash.submit(&spring, &[("last_name", "Ash"), ("rank", "3k"), ("club", "Lund"), ("is_own", "1")]);
    ash.get(&summer).says("Enter as Ash 3k Lund");
    ash.submit(&summer, &[("as_before", "1"), ("is_own", "1")]).says("Ash");
    visitor.get("/events/summer/players").says("Ash 3k Lund");
    assert_eq!(visitor.careers("q=ash"), ["Spring Summer"]);
    ash.get(&summer).omits("Enter as");
}

#[test]
fn entries_from_before_people_are_linked_by_their_ids() {
    let season = Season::new(Database::sqlite());
    for name in ["Spring", "Summer"] {
        season.director.played(name, json!({}), &["Ash egf_pin=11", "Birch"]);
    }
    let tables = "identities identity_keys circuit_events mailboxes outbox webhooks".split(' ');
    let dropped: String = tables.map(|table| format!("DROP TABLE {table};")).collect();
    season.server.database.run(&(dropped + "DELETE FROM __diesel_schema_migrations WHERE version = '0015'"));
    let season = season.crash_and_restart_with(&[]);
    assert_eq!(season.visitor.careers("q=ash"), ["Spring Summer"]);
    assert_eq!(season.visitor.careers("q=birch"), ["Spring", "Summer"]);
}

#[test]
fn denying_a_namesake_keeps_an_id_and_a_confirmation_outlives_the_entry_that_it_named() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    let [(spring, first), (summer, second), (autumn, third)] =
        [("Spring", "Berg egf_pin=11"), ("Summer", "Berg egf_pin=11"), ("Autumn", "Berg")]
            .map(|(name, berg)| director.swiss(name, json!({}), &[berg]));
    director.call("PUT", &format!("{summer}/players/{}/person", second[0]), json!({ "person": null }));
    assert_eq!(visitor.careers("q=berg"), ["Autumn", "Spring Summer"]);
    let berg = visitor.people("egf_pin=11");
    director.call("PUT", &format!("{autumn}/players/{}/person", third[0]), json!({ "person": berg[0] }));
    director.call("DELETE", &format!("{spring}/players/{}", first[0]), json!({}));
    assert_eq!((visitor.careers("q=berg"), visitor.people("q=berg")), (vec!["Autumn Summer".to_owned()], berg));
}

#[test]
fn a_director_cannot_join_two_people_whose_ids_differ_and_a_deleted_event_joins_nobody() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    director.swiss("Spring", json!({}), &["Holm egf_pin=11"]);
    director.swiss("Summer", json!({}), &["Lind egf_pin=22 aga_id=7"]);
    let (own, ids) = director.swiss("Own", json!({ "visibility": "private" }), &["Holm egf_pin=11"]);
    let (player, lind) = (format!("{own}/players/{}", ids[0]), json!({ "person": visitor.people("q=lind")[0] }));
    director.json("PUT", &format!("/api/v1{player}/person"), &lind).is(409).says("another federation id");
    director.call("PATCH", &player, json!({ "aga_id": "7" }));
    assert_eq!(visitor.careers("q=holm"), ["Spring Summer"]);
    director.call("DELETE", &own, json!({}));
    assert_eq!(visitor.careers("q=holm"), ["Spring"]);
}
