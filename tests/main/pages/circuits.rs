//! A circuit's table.

use serde_json::{Value, json};

use crate::support::season::Season;
use crate::support::*;

fn totals(client: &Client, query: &str) -> String {
    let table = client.read(&format!("/circuits/tour/standings{query}"));
    let line = |own: &Value| format!("{} {}", own["name"].as_str().unwrap(), own["total"].as_f64().unwrap());
    table["items"].as_array().unwrap().iter().map(line).collect::<Vec<_>>().join(", ")
}

fn a_circuit_adds_up_the_best_weighted_results_and_follows_corrections(database: Database) {
    let Season { director, visitor, server, .. } = Season::new(database);
    let (ash, birch) = ("Ash 1d egf_pin=11", "Birch 5k egf_pin=22");
    let (spring, _) = director.played("Spring", json!({}), &[ash, birch]);
    director.played("Summer", json!({}), &[birch, ash]);
    director.played("Autumn", json!({}), &[ash, "Birch 2d egf_pin=22 alias=Owl"]);
    director.swiss("Winter", json!({}), &[ash, birch]);
    let federation = server.person("fay");
    let rules = [("name", "Tour"), ("place_points", "10, 6"), ("best", "2"), ("tables_by", "Kyu: 30k-1k")];
    federation.submit("/new/circuit", &rules).says("Add an event");
    for event in ["spring", "summer", "autumn", "winter"] {
        federation.submit("/circuits/tour/events", &[("event", event)]);
    }
    federation.post("/circuits/tour/events/2", &[("weight", "1.5")]).is(422).says("Weight").keeps("1.5");
    federation.submit("/circuits/tour/events/2", &[("weight", "150%")]).says("× 1.5");
    assert_eq!(totals(&visitor, ""), "Birch 21, Ash 20, Owl 6");
    assert_eq!(totals(&visitor, "?category=1"), "Birch 21");
    visitor.get("/circuits/tour").says("2 Ash 1d 20 10 place 1 (9) place 2: 6 × 1.5 10 place 1").says("Winter to come");

    let mut listener = server.listen("/circuits/tour");
    listener.next().unwrap();
    let game = &director.read(&format!("{spring}/rounds/1"))["games"][0];
    let corrected = if game["result"] == "B+R" { "W+R" } else { "B+R" };
    director.call("PUT", &format!("{spring}/games/{}/result", game["id"]), json!({ "result": corrected }));
    listener.next().unwrap();
    eventually(|| visitor.get("/circuits/tour").text().contains("1 Birch 5k 25"));

    director.call("PATCH", "/events/summer/settings", json!({ "visibility": "unlisted" }));
    assert_eq!(totals(&visitor, ""), "Ash 16, Birch 10, Owl 6");
    federation.get("/circuits/tour/events").says("no longer public").omits("Summer");
    federation.post("/circuits/tour/events", &[("event", "summer")]).is(422).says("no public event");
}

on_both_back_ends!(a_circuit_adds_up_the_best_weighted_results_and_follows_corrections);

#[test]
fn namesakes_are_pointed_out_and_join_once_they_are_confirmed() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    director.played("Spring", json!({}), &["Ash", "Birch"]);
    let (summer, ids) = director.played("Summer", json!({}), &["Ash", "Cedar"]);
    director.call("POST", "/circuits", json!({ "name": "Tour", "points_by": "wins", "win_points": 3 }));
    for event in ["spring", "summer"] {
        director.call("PUT", &format!("/circuits/tour/events/{event}"), json!({}));
    }
    director.get("/circuits/tour").says("more than one line");
    visitor.get("/circuits/tour").says("1 Ash 3").omits("more than one line");
    let known = director.read(&format!("{summer}/people"))["items"][0]["candidates"][0]["id"].clone();
    director.call("PUT", &format!("{summer}/players/{}/person", ids[0]), json!({ "person": known }));
    eventually(|| visitor.get("/circuits/tour").text().contains("1 Ash 6"));
}

#[test]
fn years_of_birth_are_used_only_if_the_events_own_staff_added_it() {
    let Season { director, visitor, server, .. } = Season::new(Database::sqlite());
    director.played("Spring", json!({}), &["Ash born=2015", "Birch born=1970"]);
    let other = server.person("otto");
    other.call("POST", "/circuits", json!({ "name": "Tour", "tables_by": "Juniors: 2010+" }));
    other.call("PUT", "/circuits/tour/events/spring", json!({}));
    assert_eq!(totals(&visitor, "?category=1"), "");
    other.get("/circuits/tour/events").says("years of birth are private");
    other.call("POST", "/circuits/tour/staff", json!({ "name": "dora", "role": "director" }));
    director.call("PUT", "/circuits/tour/events/spring", json!({}));
    assert_eq!(totals(&visitor, "?category=1"), "Ash 25");
}

#[test]
fn those_who_went_on_to_a_later_stage_are_placed_first() {
    let server = Server::run(&["demo"], Database::sqlite());
    let director = server.sign_in("demo", "demo-password");
    let event = Event { director: director.clone(), server, path: "/events/club-championship".to_owned() };
    event.play_out(".2");
    director.call("POST", "/circuits", json!({ "name": "Tour" }));
    director.call("PUT", "/circuits/tour/events/club-championship", json!({}));
    let table = director.read("/circuits/tour/standings");
    let mut places: Vec<_> =
        table["items"].as_array().unwrap().iter().map(|own| own["results"][0]["place"].as_u64().unwrap()).collect();
    places.sort();
    assert_eq!((&places[..8], places.len()), (&[1, 2, 3, 3, 5, 5, 5, 8][..], 12));
}
