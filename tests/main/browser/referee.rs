//! A wrongly reported winner, from the flag in the round to the standings.

use super::phone::with_phone;
use crate::support::*;

fn leader(event: &Event) -> &'static str {
    let standings = event.public("/standings").text();
    ["Ash", "Birch"].into_iter().min_by_key(|name| standings.find(name)).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_referee_types_a_reason_then_marks_the_board_and_the_standings_follow() {
    let event = Event::new(Database::sqlite(), &[("size", "9")], "Ash 1d\nBirch 1d");
    let white = event.pair(1)["games"][0]["white"]["name"].as_str().unwrap().to_owned();
    event.put_result(1, 1, &serde_json::json!({ "result": "B+17.5" }));
    assert_ne!(leader(&event), white);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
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
        phone.fill("ruling_reason", "The slip had the colours the wrong way round.").await;
        phone.tap("a[aria-label='Mark the group at J9 alive'] circle").await;
        phone.sees("Accept the count, B+15.5").await;
        phone.tap("a[aria-label='Mark the group at J9 dead'] circle").await;
        phone.sees("Accept the count, W+17.5").await;
        phone.tap("button[name=accept]").await;
        phone.sees("The referee accepted the count. The slip had").await;
    });
    assert_eq!(leader(&event), white);
    event.get("/rounds/1").says("Ruled on").omits("need a look");
}

#[test]
#[ignore = "needs Chromium and the corpus"]
fn a_real_game_with_the_wrong_winner_is_put_right() {
    let event = Event::new(Database::sqlite(), &[("rules", "chinese")], "Ash 1d\nBirch 1d");
    let white = event.pair(1)["games"][0]["white"]["name"].as_str().unwrap().to_owned();
    event.put_result(1, 1, &serde_json::json!({ "result": "B+10.5" }));
    assert_ne!(leader(&event), white);
    with_phone(&event.server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open(&format!("{}{}", event.path, event.game(1, 1))).await;
        phone.press("Attach a record").await;
        phone.upload("record", crate::corpus::shared("corpus/games/counted/amateur-001.sgf")).await;
        phone.tap("form[enctype] button").await;
        phone.sees("Record attached").await;
        phone.open(&format!("{}/rounds/1", event.path)).await;
        phone.tap("#needs-a-look a").await;
        phone.sees("counts to W+10.5, which is not the result").await;
        let group = phone.find("a:has(.dead)").await.attr("aria-label").await.unwrap().unwrap();
        phone.tap("a .dead circle").await;
        phone.tap(&format!("a[aria-label='{}'] circle", group.replace("alive", "dead"))).await;
        phone.find(&format!("a[aria-label='{group}']")).await;
        phone.fill("ruling_reason", "Both players agree with the record.").await;
        phone.press("Accept the count, W+10.5").await;
        phone.sees("The referee accepted the count").await;
    });
    assert_eq!(leader(&event), white);
}
