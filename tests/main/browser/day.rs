//! A day from public entry to prizes, with a desk, a projector and two phones. The director types no name and no result.

use super::phone::{Phone, Screen, with_screens};
use crate::support::*;

async fn enter(phone: &Phone, name: &str, rank: &str) {
    phone.fill("last_name", name).await;
    phone.fill("rank", rank).await;
    phone.press("Send the entry").await;
    phone.sees("Bookmark this page").await;
}

#[test]
#[ignore = "needs Chromium"]
fn the_players_do_the_typing() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    with_screens(&server, &[Screen::Wide, Screen::Wide, Screen::Narrow, Screen::NarrowAndDark], async |screens| {
        let [desk, projector, ash, birch] = screens else { unreachable!() };
        desk.set_up(&link).await;
        desk.press("New event").await;
        desk.fill("name", "Cup").await;
        desk.tap("summary").await;
        desk.fill("rounds", "2").await;
        desk.press("Create event").await;
        desk.press("Settings").await;
        desk.choose("colours", "nigiri").await;
        desk.press("Save").await;
        desk.press("Desk").await;
        desk.press("Entry").await;
        desk.press("Anyone can enter by the public form").await;
        desk.press("Pair only those who have checked in").await;
        desk.press("Save").await;
        desk.sees("/events/cup/enter").await;
        desk.press("Desk").await;
        desk.press("Check-in").await;
        projector.open("/events/cup/screen").await;

        // From here on, no page is loaded again by hand.
        for (phone, name) in [(ash, "Ash"), (birch, "Birch")] {
            phone.open("/events/cup").await;
            phone.press("Enter this event").await;
            enter(phone, name, "3k").await;
        }
        ash.press("I am here").await;
        desk.sees("1 of 2 present").await;
        desk.tap(".person:last-child button").await;
        desk.sees("Birch is checked in").await;
        birch.sees("Your game will appear here").await;
        projector.sees("Ash Birch").await;

        desk.press("Desk").await;
        desk.fill("announcement", "Tea is ready").await;
        desk.press("Announce").await;
        projector.sees("Tea is ready").await;
        for round in 1..=2 {
            desk.press(&format!("Pair round {round}")).await;
            desk.press(&format!("Publish round {round}")).await;
            desk.sees("Tap the winner").await;
            desk.press("Desk").await;
            projector.sees(&format!("Round {round}")).await;
            ash.sees(&format!("Round {round} Table 1 against Birch")).await;
            birch.sees(&format!("Round {round} Table 1 against Ash")).await;

            ash.press("Hide the stones for nigiri").await;
            let guesses = async |phone: &Phone| phone.text().await.contains("Odd");
            ash.sees("odd or even").await;
            if guesses(ash).await { ash } else { birch }.press("Odd").await;
            ash.sees("You have ").await;
            birch.sees("You have ").await;

            ash.press("I won").await;
            desk.sees("Reported, not yet confirmed: 1").await;
            birch.sees("Ash reports: Ash wins").await;
            if round == 1 {
                birch.press("I won").await;
                desk.sees("Disputed: 1").await;
                ash.sees("That is not what you both say").await;
            }
            birch.press("I lost").await;
            projector.sees(if round == 1 { "After round 1" } else { "Final standings" }).await;
        }

        desk.sees("Every round is played").await;
        desk.press("Prizes").await;
        desk.press("Finalise").await;
        birch.press("Prizes").await;
        birch.sees("1. Ash 2. Birch").await;
    });
}
