//! The stream that tells open pages of a change.

use serde_json::json;

use crate::support::client::visible;
use crate::support::entrant::Entrant;
use crate::support::event::NINE;
use crate::support::*;

fn a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up(database: Database) {
    let event = Event::new(database, &[], NINE);
    let mut listener = event.server.listen(&event.path);
    let first = listener.next().unwrap();
    event.submit("/rounds/1/pairing", &[]);
    assert_eq!(event.server.listen(&event.path).next(), Some(first), "a draft is no news");
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch is <b>at</b> one")]);
    let second = listener.next().unwrap();
    assert!(second > first);
    assert_eq!(event.server.listen(&event.path).next(), Some(second));
    let page = event.public("");
    assert_eq!(page.says("Lunch is <b>at</b> one").between("data-revision=\"", "\""), second.to_string());
}

/// Four entrants in a published round, with a fee. The first two are opponents.
fn hall(database: Database) -> (Event, [Entrant; 4]) {
    let event = Event::open_to_entry(database, &[("fee", "10 €")]);
    let mut entrants = ["Ash", "Birch", "Cedar", "Dogwood"].map(|name| event.enter(name, &[]));
    event.pair(1);
    entrants.sort_by_key(|entrant| entrant.page().between("/games/", "\"").to_owned());
    (event, entrants)
}

fn report_a_win(entrant: &Entrant) {
    let (path, side) = entrant.slip();
    entrant.client.post(&path, &[("winner", &side)]).is(303);
}

fn a_private_stream_speaks_only_when_its_page_would_change(database: Database) {
    let (event, [own, opponent, other, _]) = hall(database);
    let mut listener = event.server.listen(&own.link);
    assert!(listener.parts()[0].contains("I won"));
    report_a_win(&other);
    event.submit("/desk/players", &[("id", &opponent.id), ("paid", "1")]);
    event.submit("/desk/players", &[("id", &own.id), ("paid", "1")]);
    assert!(visible(&listener.parts()[0]).contains("Paid"), "another table and another's fee are no news");
    report_a_win(&opponent);
    let page = &listener.parts()[0];
    assert!(page.find("I won") < page.find("class=\"warnings\""), "the report moves no button: {page}");
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch is at one")]);
    assert!(listener.parts()[0].contains("Lunch is at one"));
}

fn a_link_that_is_replaced_or_removed_says_that_it_has_ended(database: Database) {
    let event = Event::open_to_entry(database, &[]);
    let entrants = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    let mut listeners = entrants.each_ref().map(|entrant| event.server.listen(&entrant.link));
    listeners.iter_mut().for_each(|listener| assert!(listener.parts()[0].contains("You are entered")));
    event.replace_link(&entrants[0].id);
    event.director.json("DELETE", &event.api(&format!("/players/{}", entrants[1].id)), &json!({})).is(204);
    for (entrant, listener) in entrants.iter().zip(&mut listeners) {
        assert_eq!(listener.message().unwrap(), "ended");
        entrant.page().is(404).says("This private link no longer works");
    }
}

fn a_round_page_is_sent_the_row_that_changed(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let readers = [event.server.visitor(), event.director.clone()];
    let mut listeners = readers.each_ref().map(|reader| {
        let page = reader.get("/events/cup/rounds/1");
        let address =
            format!("{}?seen={}", page.between("data-stream=\"", "\""), page.between("data-revision=\"", "\""));
        let mut listener = event.server.listen_at(&address, reader.cookie());
        assert_eq!(listener.parts(), [""; 0]);
        listener
    });
    event.director.json("PUT", &event.api("/rounds/1/tables/2/result"), &json!({ "result": "W+R" })).is(200);
    let [public, staff] = listeners.each_mut().map(|listener| listener.parts());
    assert!(public.len() == 1 && public[0].contains("id=\"table-2\"") && public[0].contains("by resignation"));
    assert_eq!(staff.iter().filter(|part| part.contains("id=\"table-")).count(), 1);
    assert!(staff.concat().len() < 2_000, "{staff:?}");

    // Anything beyond the rows is had by fetching the page.
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch")]);
    assert!(listeners[0].message().unwrap()["parts"].is_null());
    let mut from_before_a_restore = event.server.listen_at("/events/cup/rounds/1/live?seen=9999", "");
    assert!(from_before_a_restore.message().unwrap()["parts"].is_null());
}

#[test]
fn a_draft_is_live_for_its_staff_and_reaches_no_visitor() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let mut visitor = event.server.listen_at("/events/cup/rounds/1/live", "");
    let mut staff = event.server.listen_at("/events/cup/desk/live", event.director.cookie());
    let before = staff.next().unwrap();
    visitor.message().unwrap();
    let draft = event.submit("/rounds/1/pairing", &[]);
    assert_eq!(draft.between("data-stream=\"", "\""), "/events/cup/desk/live");
    assert!(staff.next().unwrap() > before);
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch")]);
    assert!(visitor.message().unwrap()["parts"].is_null());
}

#[test]
fn a_private_link_opens_the_pages_of_its_own_private_event_and_no_other() {
    let (event, [own, ..]) = hall(Database::sqlite());
    event.submit("/settings", &[("visibility", "private")]);
    event.director.submit("/new/event", &[("name", "Other"), ("visibility", "private")]);
    let cookie = own.page().header("set-cookie").to_owned();
    assert!(cookie.contains("Path=/events/cup"), "{cookie}");
    let holder = own.client.with_header("cookie", cookie.split(';').next().unwrap());
    assert_eq!(holder.get("/events/cup/standings").is(200).header("cache-control"), "no-store");
    holder.get("/events/other").is(404);
    assert_ne!(holder.get("/events/cup/desk").status, 200);
    own.client.get("/events/cup/standings").is(404);
    event.replace_link(&own.id);
    holder.get("/events/cup/standings").is(404);
}

#[test]
fn a_stream_ends_when_its_link_no_longer_opens_the_page() {
    let (event, [own, other, ..]) = hall(Database::sqlite());
    event.submit("/settings", &[("visibility", "private")]);
    let mut listeners = [&own, &other].map(|entrant| {
        let cookie = entrant.page().header("set-cookie").split(';').next().unwrap().to_owned();
        event.server.listen_at("/events/cup/rounds/1/live", &cookie)
    });
    listeners.iter_mut().for_each(|listener| assert!(listener.next().is_some()));
    event.replace_link(&own.id);
    event.submit("/desk", &[("do", "announce"), ("announcement", "Lunch")]);
    event.submit("/desk", &[("do", "announce"), ("announcement", "Tea")]);
    let [own, mut other] = listeners;
    assert!(own.count() == 1 && other.next().is_some());
}

#[test]
fn a_report_of_a_game_that_was_taken_back_does_not_blame_the_link() {
    let (event, [own, ..]) = hall(Database::sqlite());
    let (path, side) = own.slip();
    event.director.json("DELETE", &event.api("/rounds/1"), &json!({})).is(204);
    own.client.post(&path, &[("winner", &side)]).is(409).says("The page was out of date").omits("no longer works");
}

#[test]
fn a_league_shows_the_round_in_hand_and_opens_a_later_game_when_asked() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    event.submit("/settings", &[("system", "round-robin"), ("league", "1")]);
    let own = event.enter("Zelkova", &[]);
    event.submit("/players/paste", &[("list", NINE)]);
    event.pair(1);
    event
        .director
        .get("/events/cup/desk")
        .says("Games with no result yet: 5")
        .says("Games of later rounds still to play: 40");
    let page = own.page();
    assert_eq!(page.says("Later games, by round (6)").body.matches("class=\"card\"").count(), 3);
    let later = page.between("href=\"?game=", "#");
    let opened = own.client.get(&format!("{}?game={later}", own.link));
    let action = format!("{}/{}/games/{later}/report?game={later}", own.link, own.id);
    assert!(opened.body.contains(&action));
    own.client.post(&action, &[("winner", "first"), ("margin", "many")]).is(422).keeps("many");
    own.client.post(&action, &[("winner", "first")]).is(303);
    event.director.get("/events/cup/desk").says("Round 4").says("still to play: 39");
}

#[test]
fn the_desk_names_the_round_of_an_earlier_open_game() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let pairing = json!({ "publish": true, "allow_open": true });
    event.director.json("POST", &event.api("/rounds/2/pairing"), &pairing).is(200);
    let desk = event.director.get("/events/cup/desk");
    assert_eq!(desk.body.matches("id=\"table-1\"").count(), 1);
    assert_eq!(desk.body.matches(">Round 1</span>").count(), 4);
}

on_both_back_ends!(
    a_listener_hears_of_what_is_public_and_one_who_was_away_catches_up,
    a_private_stream_speaks_only_when_its_page_would_change,
    a_link_that_is_replaced_or_removed_says_that_it_has_ended,
    a_round_page_is_sent_the_row_that_changed,
);
