//! From an empty site to a published round, with few presses and little to read.

use super::phone::{Phone, with_phone};
use crate::support::*;

const MOST_WORDS: usize = 120;
const WORDS_BESIDE_THE_PLAYERS: &str = "
    const words = (element) => element.innerText.split(/\\s+/).filter(Boolean).length;
    const lines = [...document.querySelectorAll('[data-findable]')];
    return words(document.body) - lines.reduce((sum, line) => sum + words(line), 0);";

async fn read_and_press(phone: &Phone, words: &str) {
    phone.sees(words).await;
    let count = phone.run(WORDS_BESIDE_THE_PLAYERS).await.as_u64().unwrap() as usize;
    assert!(count <= MOST_WORDS, "{count} words: {}", phone.text().await);
    phone.press(words).await;
}

#[test]
#[ignore = "needs Chromium"]
fn six_presses_publish_a_round_and_no_screen_has_over_120_words() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    let players: String =
        ('A'..='L').zip(1..).map(|(letter, kyu)| format!("{letter}berg, Kim {kyu}k Lund\n")).collect();
    with_phone(&server, async |phone| {
        phone.open(&link).await;
        phone.fill("username", "Dora").await;
        phone.fill("password", PASSWORD).await;
        read_and_press(phone, "Create account").await;
        read_and_press(phone, "New event").await;
        phone.fill("name", "Spring Cup").await;
        read_and_press(phone, "Create event").await;
        phone.fill("list", &players).await;
        read_and_press(phone, "Add players").await;
        read_and_press(phone, "Pair round 1").await;
        read_and_press(phone, "Publish round 1").await;
        phone.sees("Tap the winner").await;
        assert!(phone.run(WORDS_BESIDE_THE_PLAYERS).await.as_u64() <= Some(MOST_WORDS as u64));
    });
}
