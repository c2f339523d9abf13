//! A match, through nigiri, winner-stays and a change of step.

use super::phone::with_phone;
use crate::support::*;

#[test]
#[ignore = "needs Chromium"]
fn two_rivals_play_until_one_is_beaten_down() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    with_phone(&server, async |phone| {
        phone.set_up(&link).await;
        phone.press("New match").await;
        phone.fill("stronger", "Ash").await;
        phone.fill("weaker", "Birch").await;
        phone.press("Length, colours and when the handicap changes").await;
        phone.choose("colours", "winner-stays").await;
        phone.fill("beat_down", "2").await;
        phone.press("Start the match").await;

        phone.sees("The stones are hidden").await;
        let sealed = phone.find(".commitment").await.text().await.unwrap();
        phone.press("Odd").await;
        phone.sees("Birch said odd").await;
        phone.press("Check this draw").await;
        phone.sees(&sealed).await;

        phone.tap("form.game button[value=second]").await;
        phone.sees("Game 2 Birch takes Black. Even, komi 6.5").await;
        phone.sees("this game can change the handicap").await;
        phone.tap("form.game button[value=second]").await;
        phone.sees("Half give-first (先相先): B W B").await;
        phone.sees("Game 3 Birch takes Black. Give-first, no komi").await;
        phone.tap("form.game button[value=first]").await;
        phone.sees("Game 4 Ash takes Black. Give-first, no komi").await;
        assert_eq!(phone.find(".cycle [aria-current]").await.text().await.unwrap(), "White");
    });
}
