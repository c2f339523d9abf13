//! Results typed at the desk.

use fantoccini::key::Key;

use super::phone::with_phone;
use crate::support::event::NINE;
use crate::support::*;

#[test]
#[ignore = "needs Chromium"]
fn a_slip_of_the_finger_reaches_no_other_table() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/desk").await;
        phone.fill("keyed", "22w").await;
        phone.sees("no table 22").await;
        phone.find("#keyed:focus").await;
        phone.keys("2w").await;
        phone.sees("Games with no result yet: 3").await;
        phone.find("#keyed:focus").await;
        phone.keys(&format!("{}3b", char::from(Key::Enter))).await;
        phone.sees("Games with no result yet: 2").await;
    });
    assert_eq!([1, 2].map(|at| event.round(1)["games"][at]["result"].clone()), ["W+", "B+"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_desk_that_was_opened_before_round_1_loses_no_key() {
    let event = Event::new(Database::sqlite(), &[], NINE);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/events/cup/desk").await;
        event.pair(1);
        phone.sees("Games with no result yet: 4").await;
        phone.set_delay(Some(400)).await;
        phone.fill("keyed", "1w2b").await;
        phone.sees("Games with no result yet: 2").await;
    });
    assert_eq!([0, 1].map(|at| event.round(1)["games"][at]["result"].clone()), ["W+", "B+"]);
}
