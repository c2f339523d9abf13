//! A new club's first evening.

use super::phone::with_phone;
use crate::support::club::FIVE;
use crate::support::*;

#[test]
#[ignore = "needs Chromium"]
fn an_officer_runs_a_club_night() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    with_phone(&server, async |phone| {
        phone.set_up(&link).await;
        phone.press("New club").await;
        phone.fill("name", "Go Club").await;
        phone.press("Create club").await;
        phone.fill("list", FIVE).await;
        phone.press("Add members").await;
        phone.press("Enter a game").await;

        for winner in ["Ash", "Elm"] {
            phone.press("Ash 1k").await;
            phone.sees("Ash plays…").await;
            phone.press("Elm 9k").await;
            phone.sees("Elm takes Black. 8 stones, komi 0.5").await;
            phone.press(winner).await;
            phone.sees("Result saved").await;
            if winner == "Ash" {
                phone.press("Undo").await;
                phone.sees("The game is removed").await;
            }
        }

        phone.press("Propose the evening's games").await;
        for member in 1..=4 {
            phone.tap(&format!("[name=here][value='{member}']")).await;
        }
        phone.press("Propose").await;
        phone.press("Cedar – Dogwood").await;
        phone.sees("Dogwood takes Black. Give-first").await;
        phone.press("Dogwood").await;
        phone.sees("Proposed games Ash – Birch Pick two players").await;

        phone.press("Ladder").await;
        phone.sees("1 Elm 9k ▲4").await;
        phone.sees("4 Dogwood 4k").await;
        phone.press("Elm").await;
        phone.sees("Ash 1–0").await;
    });
}
