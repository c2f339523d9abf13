//! A new event of nine players, from the first start to the final standings.

use fantoccini::key::Key;

use super::phone::{Phone, with_phone};
use crate::support::event::NINE;
use crate::support::*;

async fn pair_and_publish(phone: &Phone, round: usize) {
    phone.press(&format!("Pair round {round}")).await;
    phone.press(&format!("Publish round {round}")).await;
    phone.sees("Tap the winner").await;
}

async fn tap_winners(phone: &Phone, tables: std::ops::RangeInclusive<usize>) {
    for table in tables {
        phone.tap(&format!("#table-{table} button[value=second]")).await;
        phone.find(&format!("#table-{table} .won")).await;
    }
}

/// On a game's page, enters how Black won, and goes back to the round.
async fn black_wins(phone: &Phone, round: usize, choices: &[(&str, &str)], words: &str) {
    phone.tap("#outcome input").await;
    for (field, value) in choices {
        phone.choose(field, value).await;
    }
    phone.press("Save result").await;
    phone.sees(words).await;
    phone.press(&format!("Round {round}")).await;
    phone.sees("Tap the winner").await;
}

#[test]
#[ignore = "needs Chromium"]
fn a_director_runs_three_rounds() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    with_phone(&server, async |phone| {
        phone.set_up(&link).await;
        phone.press("New event").await;
        phone.fill("name", "Winter Cup").await;
        phone.tap("summary").await;
        phone.fill("rounds", "3").await;
        phone.press("Create event").await;
        phone.fill("list", NINE).await;
        phone.press("Add players").await;
        phone.sees("9 players added").await;
        phone.press("Settings").await;
        phone.choose("colours", "nigiri").await;
        phone.press("Save").await;

        pair_and_publish(phone, 1).await;
        phone.sees("Hazel 14k Gum 9k 4 stones, komi 0.5").await;
        phone.tap("#table-1 .table").await;
        phone.press("Hide the stones for nigiri").await;
        phone.press("Odd").await;
        phone.sees("takes Black").await;
        black_wins(phone, 1, &[("how", "resignation")], "Black wins by resignation").await;
        phone.tap("#table-1 .table").await;
        phone.press("Attach a record").await;
        phone.upload("record", fixture("resigned.sgf")).await;
        phone.press("Attach").await;
        phone.sees("All 7 moves are legal").await;
        phone.press("Round 1").await;
        phone.sees("Verified").await;
        phone.tap("#table-4 .table").await;
        black_wins(phone, 1, &[("how", "byo-yomi")], "Black wins on time, in byo-yomi").await;
        phone.tap("#table-3 .table").await;
        black_wins(phone, 1, &[("how", "forfeit"), ("why", "late")], "Black wins by forfeit (lateness)").await;
        tap_winners(phone, 2..=2).await;

        phone.press("Say whether they play on").await;
        pair_and_publish(phone, 2).await;
        tap_winners(phone, 1..=3).await;
        phone.keys(&format!("{}b", char::from(Key::Down))).await;
        pair_and_publish(phone, 3).await;
        tap_winners(phone, 1..=4).await;
        phone.press("Final standings").await;

        // The byo-yomi loss of round 1 was entered for the wrong player.
        let wins = async |name: &str| {
            phone.press("Standings").await;
            phone.sees("Final standings").await;
            phone.press(name).await;
            phone.find(".figures div:last-child dd").await.text().await.unwrap().parse::<i32>().unwrap()
        };
        let before = [wins("Gum").await, wins("Hazel").await];
        phone.tap(".game:last-of-type .table").await;
        phone.press("Correct the result").await;
        phone.press("Gum wins").await;
        phone.press("Save result").await;
        phone.fill("correction_reason", "The clock was misread").await;
        phone.press("Go ahead").await;
        phone.sees("White wins on time, in byo-yomi").await;
        assert_eq!([wins("Gum").await, wins("Hazel").await], [before[0] + 1, before[1] - 1]);
    });
}
