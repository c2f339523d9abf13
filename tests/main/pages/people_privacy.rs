//! What a person's page must not give away, and hiding and erasing a person.

use serde_json::json;

use crate::support::club::claim;
use crate::support::season::Season;
use crate::support::*;

fn an_alias_and_a_closed_event_show_only_to_their_own_staff(database: Database) {
    let Season { director, visitor, server, .. } = Season::new(database);
    let other = server.person("otto");
    director.played("Spring", json!({}), &["Ash egf_pin=11", "Birch egf_pin=22"]);
    let (masked, ids) = director.played("Masked", json!({}), &["Ash egf_pin=11 alias=Owl", "Birch egf_pin=22"]);
    director.played("Secret", json!({ "visibility": "private" }), &["Ashley egf_pin=11", "Cedar"]);
    other.played("Quiet", json!({ "visibility": "unlisted" }), &["Ash egf_pin=11", "Dogwood"]);
    assert_eq!(visitor.careers("egf_pin=11"), ["Spring"]);
    assert_eq!(director.careers("egf_pin=11"), ["Masked Secret Spring"]);
    assert_eq!(other.careers("egf_pin=11"), ["Quiet Spring"]);
    for name in ["owl", "ashley", "cedar", "dogwood"] {
        assert_eq!(visitor.people(&format!("q={name}")), [0; 0], "{name}");
    }

    let [ash, birch] = ["q=ash", "q=birch"].map(|query| format!("/people/{}", visitor.people(query)[0]));
    visitor.get(&ash).says("Won 1, lost 0.").omits("Owl").omits("Ashley");
    visitor.get("/?q=ash").omits("more");
    let page = visitor.get(&birch);
    page.says("Owl 0–1").says("Ash 0–1");
    assert_eq!(page.body.matches(&ash).count(), 2, "only the game under Ash's own name leads to Ash");
    visitor.get(&format!("{birch}?q=ash")).says("Won 0, lost 1.");
    visitor.get(&format!("{masked}/players/{}", ids[0])).omits("/people/");
    visitor.get(&format!("/people/{}", director.people("q=cedar")[0])).is(404);
}

fn an_erased_person_leaves_the_results_whole(database: Database) {
    let season = Season::new(database);
    let Season { director, admin, visitor, server } = &season;
    let (spring, ids) = director.played("Spring", json!({}), &["Zelkowa 3k egf_pin=4711", "Birch 5k"]);
    director.call("PATCH", &format!("{spring}/players/{}", ids[0]), json!({ "last_name": "Zelkova" }));
    let link = season.link(&spring, ids[0]);
    director.played("Summer", json!({}), &["Zelkova 3k egf_pin=4711", "Cedar 5k"]);
    director.call("PUT", &format!("{spring}/finalised"), json!({ "finalised": true }));
    director.call("POST", "/circuits", json!({ "name": "Tour" }));
    director.played("Masked", json!({}), &["Zelkova egf_pin=4711 alias=Owl", "Elm"]);
    for event in ["spring", "summer", "masked"] {
        director.call("PUT", &format!("/circuits/tour/events/{event}"), json!({}));
    }
    let person = format!("/people/{}", visitor.people("q=zelkova")[0]);
    admin.confirm(&format!("{person}/edit"), &[("do", "erase")], "erased from 3 competitions").is(303);

    visitor.get(&format!("{spring}/standings")).says("1 N.N. 1 3k").says("2 Birch");
    assert_eq!(visitor.read("/circuits/tour/standings")["items"][0]["total"], 50.0);
    assert_eq!([person, link].map(|path| visitor.get(&path).status), [404; 2]);
    let stored = ["SELECT last_name || federation FROM players", "SELECT COALESCE(change_json, '') FROM journal"];
    let stored = stored.map(|query| server.column(query).concat()).concat();
    assert!(!stored.contains("Zelko") && !stored.contains("\"4711"), "{stored}");
    assert_eq!(admin.people("q=zelko"), [0; 0]);
}

on_both_back_ends!(an_alias_and_a_closed_event_show_only_to_their_own_staff, an_erased_person_leaves_the_results_whole);

#[test]
fn a_child_has_no_public_page_until_an_administrator_gives_one() {
    let Season { director, admin, visitor, server: _server } = Season::new(Database::sqlite());
    let child = format!("Ash egf_pin=11 born={}", chrono::Datelike::year(&chrono::Utc::now()) - 12);
    director.played("Spring", json!({}), &["Ash egf_pin=11", "Birch born=1970"]);
    let person = format!("/people/{}", visitor.people("q=ash")[0]);
    let (summer, _) = director.played("Summer", json!({ "visibility": "private" }), &[&child, "Cedar"]);
    director.call("DELETE", &summer, json!({}));
    visitor.get(&person).is(404);
    assert_eq!([visitor.people("q=ash"), visitor.people("egf_pin=11")], [[0; 0]; 2]);
    visitor.get(&format!("/people/{}", visitor.people("q=birch")[0])).says("Ash").omits(&person);
    director.get(&person).says("no public page");
    admin.call("PUT", &format!("{person}/page"), json!({ "page": "shown" }));
    assert_eq!(visitor.careers("q=ash"), ["Spring"]);
}

#[test]
fn whoever_is_hidden_stays_so_when_merged_and_a_corrected_id_hides_nobody() {
    let Season { director, admin, visitor, server: _server } = Season::new(Database::sqlite());
    for name in ["Spring", "Summer"] {
        director.played(name, json!({}), &["Ash egf_pin=11", "Birch"]);
    }
    director.played("Autumn", json!({}), &["Esche", "Cedar"]);
    let [ash, esche] = ["q=ash", "q=esche"].map(|query| visitor.people(query)[0]);
    admin.call("PUT", &format!("/people/{esche}/page"), json!({ "page": "hidden" }));
    admin.call("POST", &format!("/people/{ash}/merge"), json!({ "person": esche }));
    assert_eq!([visitor.people("q=ash"), visitor.people("q=esche")], [[0; 0]; 2]);
    let (winter, ids) = director.swiss("Winter", json!({}), &["Fir egf_pin=11"]);
    director.call("PATCH", &format!("{winter}/players/{}", ids[0]), json!({ "egf_pin": "12" }));
    assert_eq!([visitor.people("q=fir").len(), visitor.people("q=ash").len()], [1, 0]);
}

#[test]
fn claiming_someones_id_shows_nothing_more_of_them() {
    let Season { director, visitor, server, .. } = Season::new(Database::sqlite());
    director.played("Spring", json!({}), &["Ash egf_pin=11", "Birch"]);
    director.played("Masked", json!({}), &["Ash egf_pin=11 alias=Owl", "Birch"]);
    let other = server.person("otto");
    other.call("POST", "/clubs", json!({ "name": "Den" }));
    other.send("POST", "/api/v1/clubs/den/players/list", "text/csv", b"Name,EGF PIN\nAsh,11").is(200);
    let pretender = claim(&server, &other, "/clubs/den/players/5/invite", "pretender");
    assert_eq!(pretender.careers("egf_pin=11"), ["Den Spring"]);

    let person = format!("/people/{}", visitor.people("q=ash")[0]);
    pretender.confirm(&format!("{person}/hide"), &[], "hidden from visitors").is(303);
    visitor.get(&person).is(404);
    pretender.json("PUT", &format!("/api/v1{person}/page"), &json!({ "page": "shown" })).is(403);
    assert_eq!(pretender.careers("egf_pin=11"), ["Den"]);
}
