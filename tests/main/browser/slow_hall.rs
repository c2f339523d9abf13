//! A desk and three phones on a slow connection.

use std::time::Duration;

use serde_json::json;

use super::phone::{Screen, with_phone, with_screens};
use crate::support::event::NINE;
use crate::support::*;

const DELAY: Option<u32> = Some(400);
const REPORT_BUTTON_TOP: &str =
    "return document.querySelector('.report button[name=winner]').getBoundingClientRect().top";

#[test]
#[ignore = "needs Chromium"]
fn a_day_is_kept_up_to_date_and_nothing_typed_is_lost() {
    let event = Event::open_to_entry(Database::sqlite(), &[("fee", "10 €")]);
    let mut entrants = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir"].map(|name| event.enter(name, &[]));
    event.pair(1);
    entrants.sort_by_key(|entrant| entrant.page().between("/games/", "\"").to_owned());
    with_screens(&event.server, &[Screen::Wide, Screen::Narrow, Screen::Narrow, Screen::Narrow], async |screens| {
        let [desk, winner, loser, watcher] = screens else { unreachable!() };
        desk.sign_in("dora", PASSWORD).await;
        for (screen, page) in
            screens.iter().zip(["/events/cup/desk", &entrants[0].link, &entrants[1].link, "/events/cup/rounds/1"])
        {
            screen.set_delay(DELAY).await;
            screen.open(page).await;
        }

        // A refused report leaves the page at its own address, and live.
        loser.press("If you like, first say how the game ended").await;
        loser.find("input[name=margin]").await.send_keys("many").await.unwrap();
        loser.press("I lost").await;
        loser.sees("“many”").await;
        assert_eq!(loser.run("return location.pathname").await, entrants[1].link);
        let top = loser.run(REPORT_BUTTON_TOP).await;
        winner.press("I won").await;
        loser.sees("Give the same result to confirm it").await;
        assert_eq!(loser.run(REPORT_BUTTON_TOP).await, top);
        loser.find("input[name=margin]").await.clear().await.unwrap();
        loser.press("I lost").await;
        winner.sees("You won").await;
        watcher.find("#table-1 .won").await;

        // Keys that are typed while a result is on its way, and an announcement that is half written.
        desk.fill("announcement", "Lunch is").await;
        desk.fill("keyed", "9b2w3b").await;
        desk.sees("Games with no result yet: 0").await;
        desk.sees("no table 9").await;
        assert_eq!(desk.run("return document.querySelector('#announcement').value").await, "Lunch is");
        assert_eq!([1, 2].map(|at| event.round(1)["games"][at]["result"].clone()), ["W+", "B+"]);

        // A phone that is out of touch says so, and then catches up.
        winner.set_delay(None).await;
        winner.sees("Out of touch with the server").await;
        desk.press("Pair round 2").await;
        desk.press("Publish round 2").await;
        loser.sees("Round 2").await;
        winner.set_delay(DELAY).await;
        winner.sees("Round 2").await;
        assert!(!winner.text().await.contains("Out of touch"));

        desk.sees("Tap the winner").await;
        desk.open("/events/cup/desk/players").await;
        desk.fill("finder", "mark").await;
        assert_eq!(desk.run("return document.querySelectorAll('.person:not([hidden])').length").await, 0);
        event.replace_link(&entrants[1].id);
        loser.sees("This private link no longer works").await;
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_second_tap_does_not_enter_the_next_game_of_a_match() {
    let server = Server::start(Database::sqlite());
    let director = server.person("dora");
    director.json("POST", "/api/v1/matches", &json!({ "stronger": "Ann", "weaker": "Bo", "step": 3 })).is(200);
    with_phone(&server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/matches/ann-bo").await;
        phone.tap_twice("button[name=winner]", Duration::from_millis(350)).await;
        phone.sees("Game 2").await;
    });
    assert_eq!(director.get("/api/v1/matches/ann-bo").json()["games"].as_array().unwrap().len(), 2);
}

#[test]
#[ignore = "needs Chromium"]
fn a_tick_in_a_draft_stays_with_its_player_when_another_desk_edits_it() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.submit("/rounds/1/pairing", &[]);
    let id = |table: usize| event.round(1)["games"][table]["players"][0]["id"].clone();
    let [ticked, other] = [id(0), id(1)];
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/rounds/1").await;
        phone.tap(&format!("#pick-{ticked}")).await;
        event.director.json("POST", &event.api("/rounds/1/edits"), &json!({ "swap": [ticked, other] })).is(200);
        phone.find(&format!("#table-1 #pick-{other}")).await;
        let ticks =
            phone.run("return [...document.querySelectorAll(':checked')].map((tick) => Number(tick.value))").await;
        assert_eq!(ticks, json!([ticked]));
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_second_button_that_is_tapped_while_the_first_is_saving_counts_too() {
    let event = Event::open_to_entry(Database::sqlite(), &[("fee", "10 €")]);
    event.enter("Ash", &[]);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/desk/players").await;
        phone.set_delay(DELAY).await;
        phone.run("for (const button of document.querySelectorAll('.person .seat')) button.click()").await;
        phone.sees("✓ Ash").await;
        phone.sees("✓ Paid").await;
    });
}

#[test]
#[ignore = "needs Chromium"]
fn no_other_game_slides_under_a_finger_at_the_desk() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let results =
        || event.round(1)["games"].as_array().unwrap().iter().filter(|game| !game["result"].is_null()).count();
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/desk").await;
        phone.tap_twice("form.game button", Duration::from_millis(1500)).await;
        phone.find("form.game .won").await;
        phone.find(".games:not(:has(.won))").await;
        assert_eq!(results(), 1);

        let watch = "document.addEventListener('patched', () => window.style = \
                     getComputedStyle(document.querySelector('form.game button')).pointerEvents)";
        phone.run(&format!("document.querySelector('#out').scrollIntoView(); {watch}")).await;
        event.put_result(1, 2, &json!({ "result": "B+R" })).is(200);
        phone.find(".games:not(:has(form.game ~ form.game ~ form.game))").await;
        assert_eq!(phone.run("return window.style").await, "none");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_list_of_players_follows_entries_and_keeps_what_is_typed() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/players").await;
        phone.fill("list", "Birch 2k").await;
        event.enter("Ash", &[]);
        phone.sees("Ash").await;
        phone.press("Add players").await;
        phone.sees("2 players").await;
    });
}
