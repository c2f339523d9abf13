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
        phone.sees("Boards still out: 3").await;
        phone.find("#keyed:focus").await;
        phone.keys(&format!("{}3b", char::from(Key::Enter))).await;
        phone.sees("Boards still out: 2").await;
    });
    assert_eq!([1, 2].map(|at| event.round(1)["games"][at]["result"].clone()), ["W+", "B+"]);
}
