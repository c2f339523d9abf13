//! The public form, the waiting list, private links and check-in.

use crate::support::event::playing;
use crate::support::*;

fn those_past_the_cap_wait_and_take_a_freed_place(database: Database) {
    let event = Event::open_to_entry(database, &[("cap", "2")]);
    let [ash, _, cedar, dogwood] = ["Ash", "Birch", "Cedar", "Dogwood"].map(|name| event.enter(name, &[]));
    event.public("/enter").says("you will join the waiting list");
    cedar.page().says("You are on the waiting list");
    ash.change("do", "withdraw").is(303);
    cedar.page().says("You are entered");
    dogwood.page().says("You are on the waiting list");
    assert_eq!(playing(&event.pair(1)), ["Birch", "Cedar"]);
}

fn twenty_entered_and_seventeen_present_make_eight_games_and_a_bye(database: Database) {
    let event = Event::open_to_entry(database, &[("check_in", "1"), ("fee", "10 euros")]);
    let all: Vec<_> = (10..30).map(|n| event.enter(&format!("Player{n}"), &[])).collect();
    event.get("/desk").says("two players who have checked in");
    for (n, entrant) in all[..17].iter().enumerate() {
        if n % 2 == 0 {
            entrant.change("do", "check-in").is(303);
        } else {
            let desk = event.submit("/desk/players", &[("id", &entrant.id), ("present", "1"), ("paid", "1")]);
            desk.says(&format!("Player{} is checked in", n + 10));
        }
    }
    event.get("/desk/players").says("17 of 20 present");
    let names = playing(&event.pair(1));
    assert_eq!(names.len(), 16);
    assert!(names.iter().all(|name| name.as_str() < "Player27"));
    assert_eq!(all.iter().filter(|entrant| entrant.page().text().contains("You have no opponent")).count(), 1);
    all[1].page().says("Paid");
    all[19].page().says("Check in when you arrive").says("Fee: 10 euros");
}

fn an_alias_and_contact_details_never_reach_the_public(database: Database) {
    let event = Event::open_to_entry(database, &[("questions", "Lunch?")]);
    let hidden =
        event.enter("Zelkova", &[("alias", "Tortoise"), ("contact", "z@example.org"), ("answer_1", "Noodles")]);
    let other = event.enter("Birch", &[]);
    event.play(1);
    let (game, player) = (event.game(1, 1), format!("/players/{}", hidden.id));
    let pages = ["", "/players", "/rounds/1", "/standings", "/screen", &game, &player].map(|page| event.public(page));
    let api = event.server.visitor().get(&event.api("/rounds/1"));
    for page in pages.iter().chain([&api, &other.page()]) {
        page.is(200).omits("Zelkova").omits("z@example.org").omits("Noodles");
    }
    event.director.submit("/new/club", &[("name", "Den")]);
    event.server.visitor().get(&format!("/clubs/den/play/{}/1", hidden.id)).says("Tortoise").omits("Zelkova");
    pages[3].says("Tortoise");
    api.says("Tortoise");
    event.get("/desk/players").says("Zelkova").says("z@example.org Lunch? Noodles");
    assert_ne!(event.public("/desk/players").status, 200);
    let own = format!("{}/{}/parts/0", hidden.link, hidden.id);
    hidden.client.confirm(&own, &[("do", "erase")], "of Zelkova are erased. This cannot be undone").is(303);
    event.get("/desk/players").omits("z@example.org").omits("Noodles");
}

on_both_back_ends!(
    those_past_the_cap_wait_and_take_a_freed_place,
    twenty_entered_and_seventeen_present_make_eight_games_and_a_bye,
    an_alias_and_contact_details_never_reach_the_public,
);

#[test]
fn erased_contact_details_are_in_no_file() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    event.enter("Ash", &[("contact", "ash@example.org")]);
    let folder = std::path::Path::new(event.server.database.address()).parent().unwrap();
    let is_kept = || {
        let mut files = folder.read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| String::from_utf8_lossy(&bytes).contains("ash@example.org"))
    };
    assert!(is_kept());
    event.confirm("/desk/players", &[("do", "erase")], "This cannot be undone").says("are erased");
    assert!(!is_kept() && !event.server.log().contains("example.org"));
}

#[test]
fn a_closed_or_refused_entry_says_why_and_keeps_what_was_typed() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let send = |rank| event.server.visitor().post("/events/cup/enter", &[("last_name", "Ash"), ("rank", rank)]);
    send("strong").is(422).keeps("Ash").keeps("strong");
    event.submit("/desk/entry", &[("entry_open", "1"), ("closes_on", "2020-01-01")]);
    send("3k").is(409).says("Entry is closed").keeps("Ash");
    event.get("/players").omits("Ash");
}

#[test]
fn a_coach_has_one_link_for_many_and_the_desk_can_replace_it() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let coach = event.enter("Ash", &[]);
    let again = coach.link.replace("/me/", "/events/cup/enter?with=");
    coach.client.submit(&again, &[("last_name", "Çedar"), ("rank", "9k")]).says("Ash").says("Çedar");
    coach.client.post(&again, &[("last_name", "ash"), ("rank", "5k")]).is(422).says("that name already");
    event.get("/desk/players").omits("Entered twice?");
    let namesake = [("last_name", "cedar"), ("rank", "5k")];
    event.server.visitor().confirm("/events/cup/enter", &namesake, "cedar is entered already").is(303);
    assert_eq!(event.get("/desk/players").text().matches("Entered twice?").count(), 2);

    let issue = |whose| {
        let issued =
            event.director.confirm("/events/cup/desk/players", &[("do", whose), ("id", &coach.id)], "stops working");
        issued.between("class=\"secret\">", "<").to_owned()
    };
    let group = issue("group-link");
    coach.page().is(404);
    coach.client.get(&group).says("Ash").says("Çedar");
    coach.client.get(&issue("link")).says("Ash").omits("Çedar");
    coach.client.get(&group).says("Çedar").omits("Ash");
}

#[test]
fn an_entry_that_is_sent_twice_makes_one_player_and_an_alias_has_one_owner() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let send = |name, alias| event.server.visitor().post("/events/cup/enter", &[("last_name", name), ("alias", alias)]);
    send("Ash", "Tortoise").is(303);
    send("Ash", "Tortoise").is(422).says("If that is you, do not enter again").omits("is entered already");
    send("Birch", "TORTOISE").is(422).says("Someone already appears as").keeps("Birch");
    send("Birch", "").is(303);
    send("Birch", "").is(200).says("Birch is entered already. If that is you");
    send("Cedar", "Birch").is(422);
    event.get("/desk/players").says("0 of 2 present");
}

#[test]
fn checking_in_gives_a_waiting_player_no_place_and_giving_one_over_the_cap_asks() {
    let event = Event::open_to_entry(Database::sqlite(), &[("cap", "2")]);
    let [_, _, cedar] = ["Ash", "Birch", "Cedar"].map(|name| event.enter(name, &[]));
    event.submit("/desk/players", &[("id", &cedar.id), ("present", "1")]).says("is still on the waiting list");
    cedar.page().says("You are on the waiting list");
    event.confirm("/desk/players", &[("id", &cedar.id), ("do", "admit")], "All 2 places are taken");
    cedar.page().says("You are entered");
}
