//! The clock in a browser whose time the test controls.

use serde_json::{Value, json};

use super::phone::{Phone, Screen, with_phone, with_screens};
use crate::support::*;

/// `shift.awake` moves both of the page's measures of time, and `shift.date` only its date.
const CONTROL: &str = "
    window.shift = { awake: 0, date: 0 };
    const [awake, date] = [performance.now.bind(performance), Date.now];
    performance.now = () => awake() + shift.awake;
    Date.now = () => date() + shift.awake + shift.date;";
const HIDE_AND_SHOW: &str = "
    for (const hidden of [true, false]) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        if (!hidden) shift.date += change;
        document.dispatchEvent(new Event('visibilitychange'));
    }";

impl Phone {
    async fn control_time(&self) {
        self.find("#clock:not([hidden])").await;
        self.run(CONTROL).await;
    }

    async fn wait_seconds(&self, seconds: u32) {
        self.run(&format!("shift.awake += {seconds} * 1000")).await;
        actix_web::rt::time::sleep(std::time::Duration::from_millis(400)).await;
    }

    async fn move_after(&self, seconds: u32) {
        let before = self.run("return document.querySelector('.running').dataset.colour").await;
        self.wait_seconds(seconds).await;
        self.tap(".half.running").await;
        self.find(&format!(".running:not([data-colour={before}])")).await;
    }

    async fn blacks_seconds(&self) -> u32 {
        let digits = self.run("return document.querySelector('.of-black .digits').textContent").await;
        digits.as_str().unwrap().split(':').fold(0, |sum, part| 60 * sum + part.parse::<u32>().unwrap())
    }

    async fn start_clock(&self) {
        self.open("/events/cup/games/1").await;
        self.press("Open the clock").await;
        self.control_time().await;
        self.press("Start").await;
        self.find(".running").await;
    }
}

fn two_players(time: Value) -> Event {
    let event = Event::new(Database::sqlite(), &[], "Ash 1k\nBirch 1k");
    event.director.json("PATCH", &event.api("/settings"), &time).is(200);
    event.pair(1);
    event
}

#[test]
#[ignore = "needs Chromium"]
fn the_script_agrees_with_every_case_of_the_shared_table() {
    let cases = tsv(&std::fs::read_to_string(fixture("clock-cases.tsv")).unwrap());
    let replay = "
        const [cases, done] = arguments;
        import('/static/clock/rules.js').then(({ COLOURS, readSetup, replay }) => done(cases.map(({ setup, log }) => {
            const game = replay(readSetup(setup), (log ?? '').split(' ').filter(Boolean));
            const faces = [0, 1].map((player) => game.face(player, 0));
            const shown = faces.map(({ left, count }) => count === null ? left : `${left}/${count}`);
            return [...shown, COLOURS[game.turn], game.isFlagged ? 'flagged' : 'to move'].join(' ');
        })));";
    let calls = "
        const words = { overtime: 'B', periods: '# left', lastPeriod: 'last', seconds: '#s', secondsUsed: '#s', minute: 'minute' };
        const modules = Promise.all(['calls', 'rules'].map((name) => import(`/static/clock/${name}.js`)));
        modules.then(([{ callFor }, { readSetup, replay }]) => {
            const { setup, face } = replay(readSetup('reserved 3 2 60 black'), ['go']);
            const call = (second) => callFor(setup, face(0, 1000 * second), face(0, 1000 * second + 1000), words);
            arguments[0]([...Array(179).keys()].map(call).filter(Boolean).join(','));
        });";
    with_phone(&Server::start(Database::sqlite()), async |phone| {
        phone.open("/quick").await;
        let found = phone.browser.execute_async(replay, vec![json!(cases)]).await.unwrap();
        for (at, case) in cases.iter().enumerate() {
            assert_eq!(found[at], case["Black, White and the turn"], "{case:?}");
        }
        let called = phone.browser.execute_async(calls, vec![]).await.unwrap();
        assert_eq!(called, "B. 2 left,30s,40s,50s,55s,58s,last,30s,40s,50s,1,2,3,4,5,6,7,8,9");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn each_system_is_played_to_a_fallen_flag_through_a_reload_and_a_spell_offline() {
    // Each player has ten minutes, and Black has used four when the last move begins.
    for (time, allowed, ending) in [
        ("sudden-death", 360, "in main time"),
        ("fischer", 480, "in main time"),
        ("canadian", 420, "in byo-yomi"),
        ("ing", 660, "on time"),
        ("reserved", 360, "in byo-yomi"),
        ("byo-yomi", 540, "in byo-yomi"),
    ] {
        let event = two_players(json!({ "time": time, "main_minutes": 10, "time_count": 3, "time_seconds": 60 }));
        let white = event.round(1)["games"][0]["white"]["name"].as_str().unwrap().to_owned();
        with_screens(&event.server, &[Screen::Narrow, Screen::Wide], async |screens| {
            let [phone, desk] = screens else { unreachable!() };
            for screen in screens {
                screen.sign_in("dora", PASSWORD).await;
            }
            desk.open("/events/cup/desk").await;
            phone.start_clock().await;
            phone.move_after(120).await;
            phone.set_delay(None).await;
            phone.move_after(5).await;
            phone.move_after(120).await;
            phone.sees("No connection").await;
            phone.set_delay(Some(0)).await;
            phone.move_after(5).await;
            phone.wait_seconds(100).await;
            let before = phone.blacks_seconds().await;
            phone.browser.refresh().await.unwrap();
            phone.control_time().await;
            phone.sees("Move 5").await;
            // The page saves once a second, and adds the rest by the server's time. Here its own time is ahead of the
            // server's, so that last second may come back.
            let lost = i64::from(before) - i64::from(phone.blacks_seconds().await);
            assert!((-1..20).contains(&lost), "{time}: {lost}");

            phone.wait_seconds(allowed - 140).await;
            assert!(!phone.text().await.contains("Time is up"), "{time}");
            phone.wait_seconds(40).await;
            phone.sees("Time is up").await;
            desk.press("Confirm the loss on time").await;
            phone.sees("White wins on time").await;
        });
        event.get("/desk/journal").says(ending);
        event.public("/standings").says(&format!("1 {white}"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_changed_date_moves_no_clock_and_a_sleep_out_of_reach_is_marked() {
    let event = two_players(json!({ "time": "sudden-death", "main_minutes": 10 }));
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.start_clock().await;
        let has_used = async |seconds: u32| {
            phone.wait_seconds(0).await;
            phone.wait_seconds(0).await;
            let used = 600 - phone.blacks_seconds().await;
            assert!((seconds..seconds + 25).contains(&used), "{used}");
        };
        phone.wait_seconds(100).await;
        for change in [-3_600_000, 300_000] {
            phone.run(&format!("const change = {change}; {HIDE_AND_SHOW}")).await;
            has_used(100).await;
        }
        phone.set_delay(None).await;
        phone.run("shift.date += 200000").await;
        has_used(100).await;
        phone.run(&format!("const change = 120000; {HIDE_AND_SHOW}")).await;
        has_used(220).await;
        phone.set_delay(Some(0)).await;
        phone.move_after(0).await;
        phone.press("Pause").await;
        phone.press("Undo press").await;
        phone.find(".of-black.to-move").await;
        eventually(|| event.public("/games/1").text().contains("taken back"));
        event.public("/games/1").says("could not be checked. 2:0");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_clock_stops_for_another_phone_and_for_a_result_that_may_be_a_mistake() {
    let event = two_players(json!({}));
    with_screens(&event.server, &[Screen::Narrow, Screen::NarrowAndDark], async |phones| {
        let [first, second] = phones else { unreachable!() };
        for phone in phones {
            phone.sign_in("dora", PASSWORD).await;
        }
        first.start_clock().await;
        first.move_after(60).await;
        eventually(|| event.public("/games/1").text().contains("at move 2"));
        second.open("/events/cup/games/1").await;
        for words in ["Open the clock", "Go ahead", "Resume"] {
            second.press(words).await;
        }
        first.sees("no longer runs here").await;
        event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
        second.sees("Black wins").await;
        event.put_result(1, 1, &json!({ "result": null })).is(200);
        second.sees("Resume").await;
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_recorded_stone_presses_the_clock() {
    let event = two_players(json!({ "recorder": true }));
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.start_clock().await;
        phone.press("More").await;
        phone.press("Record the moves too").await;
        phone.tap("#recorder svg").await;
        phone.find(".of-white.running").await;
        phone.press("Undo").await;
        phone.find(".of-black.running").await;
    });
}

#[test]
#[ignore = "needs Chromium"]
fn two_visitors_play_a_quick_game() {
    with_phone(&Server::start(Database::sqlite()), async |phone| {
        phone.open("/").await;
        for words in ["Quick game", "Begin", "Odd", "Open the clock"] {
            phone.press(words).await;
        }
        phone.control_time().await;
        phone.tap(".of-white").await;
        phone.find(".running").await;
        phone.move_after(30).await;
        phone.browser.refresh().await.unwrap();
        phone.sees("Move 2").await;
        phone.press("More").await;
        phone.press("The game is over").await;
        phone.fill("black_territory", "50").await;
        phone.fill("white_territory", "40").await;
        phone.press("Work out the result").await;
        phone.sees("wins by 3.5 points").await;
    });
}
