//! A game tapped in on a phone whose connection comes and goes.

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use serde_json::json;

use super::phone::{Phone, with_phone};
use crate::support::*;

/// Taps each of these SGF points.
async fn play(phone: &Phone, points: &str) {
    let locate = "const svg = document.querySelector('#recorder svg'); scrollTo(0, 0);
        const { x, y } = new DOMPoint(...arguments).matrixTransform(svg.getScreenCTM()); return [x, y]";
    for point in points.split(' ') {
        let at =
            phone.browser.execute(locate, point.bytes().map(|letter| json!(letter - b'a')).collect()).await.unwrap();
        let [x, y] = [0, 1].map(|axis| at[axis].as_f64().unwrap().round());
        let finger = MouseActions::new("finger".into())
            .then(PointerAction::MoveTo { duration: Some(std::time::Duration::ZERO), x, y })
            .then(PointerAction::Down { button: MOUSE_BUTTON_LEFT })
            .then(PointerAction::Up { button: MOUSE_BUTTON_LEFT });
        phone.browser.perform_actions(finger).await.unwrap();
    }
}

#[test]
#[ignore = "needs Chromium"]
fn moves_made_offline_arrive_once_and_are_checked() {
    let event = Event::new(Database::sqlite(), &[("size", "9"), ("recorder", "1")], "Ash 1d\nBirch 1d");
    event.pair(1);
    let game = event.game(1, 1);
    with_phone(&event.server, async |phone| {
        let run = async |script: &str| drop(phone.browser.execute(script, vec![]).await.unwrap());
        phone.open(&format!("{}{game}", event.path)).await;
        phone.press("Record this game").await;
        phone.sees("Move 1").await;
        play(phone, "ba ca ab").await;
        phone.find("#finish:enabled").await;

        // First the answers are lost, and then the requests.
        run("const real = fetch; window.fetch = (...all) => real(...all).then(() => Promise.reject())").await;
        play(phone, "db").await;
        phone.sees("Taps kept on this phone: 1").await;
        run("window.fetch = () => Promise.reject()").await;
        play(phone, "bc cc ee").await;
        phone.press("Undo").await;
        play(phone, "ii bb cb bb hh").await;
        phone.sees("Taps kept on this phone: 10").await;

        phone.open(&format!("{}{game}", event.path)).await;
        phone.sees("Move 4").await;
        phone.press("Go on recording").await;
        phone.sees("Move 10, at B8, retakes a ko at once").await;
        play(phone, "gg").await;
        phone.sees("Move 12").await;
        phone.find("#finish:enabled").await;
        phone.press("When the game is over").await;
        phone.press("Finish and attach the record").await;
        phone.sees("The recording is finished").await;
    });
    let moves = ";B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[ii];W[bb];B[cb];W[gg];B[hh])\n";
    assert!(event.public(&format!("{game}/record")).body.ends_with(&format!("\n{moves}")));
}

#[test]
#[ignore = "needs Chromium"]
fn taps_kept_for_a_discarded_recording_stay_out_of_the_next() {
    let event = Event::new(Database::sqlite(), &[("size", "9"), ("recorder", "1")], "Ash 1d\nBirch 1d");
    event.pair(1);
    let game = event.game(1, 1);
    with_phone(&event.server, async |phone| {
        let start = async || {
            phone.open(&format!("{}{game}", event.path)).await;
            phone.press("Record this game").await;
            phone.sees("Move 1").await;
        };
        start().await;
        phone.browser.execute("window.fetch = () => Promise.reject()", vec![]).await.unwrap();
        play(phone, "aa bb").await;
        phone.sees("Taps kept on this phone: 2").await;
        event.submit(&format!("{game}/recording/discard"), &[]);

        start().await;
        play(phone, "ee").await;
        phone.find("#finish:enabled").await;
        phone.press("When the game is over").await;
        phone.press("Finish and attach the record").await;
        phone.sees("The recording is finished").await;
    });
    assert!(event.public(&format!("{game}/record")).body.ends_with("\n;B[ee])\n"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_spectator_sees_each_move_arrive() {
    let event = Event::new(Database::sqlite(), &[("recorder", "1")], "Ash 1d\nBirch 1d");
    event.pair(1);
    let game = event.game(1, 1);
    let recorder = event.post(&format!("{game}/recording"), &[]).header("location").to_owned();
    with_phone(&event.server, async |phone| {
        phone.open(&format!("{}{game}", event.path)).await;
        phone.sees("Move 0").await;
        event.director.post(&format!("{recorder}/taps"), &[("after", "0"), ("taps", "dd pp dp")]).is(200);
        phone.sees("Move 3").await;
        event.director.submit(&recorder, &[]);
        phone.sees("Download").await;
    });
}
