//! A wrongly reported winner, from the flag in the round to the standings.

use super::phone::with_phone;
use crate::support::*;

#[test]
#[ignore = "needs Chromium"]
fn a_referee_marks_the_board_and_rules_and_the_standings_follow() {
    let event = Event::new(Database::sqlite(), &[("size", "9")], "Ash 1d\nBirch 1d");
    let white = event.pair(1)["games"][0]["white"]["name"].as_str().unwrap().to_owned();
    event.put_result(1, 1, &serde_json::json!({ "result": "B+17.5" }));
    let leader = || {
        let standings = event.public("/standings").text();
        ["Ash", "Birch"].into_iter().min_by_key(|name| standings.find(name)).unwrap()
    };
    assert_ne!(leader(), white);
    with_phone(&event.server, async |phone| {
        phone.open("/sign-in").await;
        phone.fill("username", "dora").await;
        phone.fill("password", server::PASSWORD).await;
        phone.tap("button.primary").await;
        phone.sees("Sign out").await;
        phone.open(&format!("{}{}", event.path, event.game(1, 1))).await;
        phone.press("Attach a record").await;
        phone.upload("record", fixture("counted.sgf")).await;
        phone.tap("form[enctype] button").await;
        phone.sees("Record attached").await;

        phone.open(&format!("{}/rounds/1", event.path)).await;
        phone.sees("These games need a look").await;
        phone.tap("#needs-a-look a").await;
        phone.sees("White wins by 17.5 points").await;
        phone.keys("\u{e012}\u{e012}").await;
        phone.sees("Move 39").await;
        phone.keys("\u{e014}\u{e014}").await;
        phone.tap("a[aria-label='Mark the group at J9 alive'] circle").await;
        phone.sees("Accept the count, B+15.5").await;
        phone.tap("a[aria-label='Mark the group at J9 dead'] circle").await;
        phone.sees("Accept the count, W+17.5").await;
        phone.fill("ruling_reason", "The slip had the colours the wrong way round.").await;
        phone.tap("button[name=accept]").await;
        phone.sees("The referee accepted the count. The slip had").await;
    });
    assert_eq!(leader(), white);
    event.get("/rounds/1").says("Ruled on").omits("need a look");
}
