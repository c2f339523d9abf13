//! Forms that are sent twice, and the address of a page that answers a form.

use crate::support::client::Response;
use crate::support::event::NINE;
use crate::support::*;

fn token(page: &Response) -> String {
    page.between("name=\"once\" value=\"", "\"").to_owned()
}

fn players(event: &Event) -> usize {
    event.director.get(&event.api("/players")).json()["items"].as_array().unwrap().len()
}

fn a_form_that_is_sent_many_times_acts_once_on_any_node(database: Database) {
    let event = Event::new(database, &[], NINE);
    let once = token(&event.director.get("/events/cup/players"));
    let fields = [("once", once.as_str()), ("last_name", "Yew")];
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| event.post("/players", &fields).is(303).status);
        }
    });
    assert_eq!(players(&event), 10);

    let other_node = event.server.twin(&[]);
    let from_the_page = event.director.at(&other_node.url).with_header("referer", "http://hall/events/cup/players");
    from_the_page.submit("/events/cup/players", &fields).says("Nothing was done twice").says("Yew");
    assert_eq!(players(&event), 10);
}

#[test]
fn a_refused_form_can_be_mended_and_sent_with_the_same_token() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.post("/players", &[("once", "a"), ("last_name", "Yew"), ("rank", "40k")]).is(422);
    event.submit("/players", &[("once", "a"), ("last_name", "Yew"), ("rank", "4k")]).omits("twice");
    assert_eq!(players(&event), 10);
}

#[test]
fn visitors_who_share_a_token_are_told_apart_and_a_repeat_gets_its_own_link() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [ash, birch, ash_again] = ["Ash", "Birch", "Ash"].map(|name| event.enter(name, &[("once", "shared")]).link);
    assert!(ash == ash_again && ash != birch);
    assert_eq!(players(&event), 2);
}

#[test]
fn reloading_a_new_link_shows_the_same_link_and_ends_none() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    let issue = |once| {
        let page = event.post("/desk/players", &[("once", once), ("id", "1"), ("do", "link")]);
        page.is(200).between("class=\"secret\">", "<").to_owned()
    };
    let link = issue("a");
    assert_eq!(issue("a"), link);
    event.server.visitor().get(&link).is(200);
    event.post("/desk/players", &[("once", "b"), ("id", "1"), ("do", "link")]).says("stops working").omits(&link);
}

#[test]
fn a_page_that_answers_a_form_names_an_address_that_can_be_loaded() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let [own, _] = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let director = event.director.with_header("referer", "http://hall/events/cup/desk");
    let post = |path: &str, fields: &[(&str, &str)]| director.post(&format!("/events/cup{path}"), fields);
    for (answer, address) in [
        (own.client.post(&own.slip().0, &[("winner", "first"), ("margin", "many")]), own.link.as_str()),
        (post("/players/paste", &[("list", "")]), "/events/cup/players"),
        (post("/players/1/remove", &[]), "/events/cup/players/1"),
        (post("/rounds/2/pairing", &[]), "/events/cup/rounds/2"),
        (post("/games/1/terms", &[("handicap", "99")]), "/events/cup/games/1"),
        (post("/staff/invite", &[]), "/events/cup/staff"),
        (post("/games/999/winner", &[("winner", "first")]), "/events/cup/desk"),
        (director.post("/account/tokens", &[]), "/account"),
    ] {
        assert_eq!(answer.between("rel=\"canonical\" href=\"", "\""), address);
        let next: String = form_urlencoded::byte_serialize(address.as_bytes()).collect();
        assert!(answer.body.contains(&format!("next={next}\"")), "the languages lead away from {address}");
        director.get(address).is(200);
    }
}

on_both_back_ends!(a_form_that_is_sent_many_times_acts_once_on_any_node);
