//! Two players settle their game from a photo of its board.

use super::phone::{Phone, Screen, with_phone, with_screens};
use crate::support::*;

impl Phone {
    async fn position(&self) -> String {
        self.find("[name=position]").await.prop("value").await.unwrap().unwrap()
    }

    /// Selects a point, and says what is on it.
    async fn mend(&self, point: &str, stone: &str) {
        let before = self.position().await;
        self.tap(&format!("[name=at][value={point}]")).await;
        self.find(&format!("[name=selected][value={point}]")).await;
        self.tap(&format!("[name=stone][value={stone}]")).await;
        self.find(&format!("[name=position]:not([value='{before}'])")).await;
    }
}

#[test]
#[ignore = "needs Chromium and the corpus"]
fn two_players_settle_a_game_from_a_real_photo_with_one_point_mended() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    let players = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    with_screens(&event.server, &[Screen::Narrow, Screen::NarrowAndDark], async |phones| {
        for (phone, player) in phones.iter().zip(&players) {
            phone.open(&player.link).await;
        }
        let [first, second] = phones else { unreachable!() };
        first.press("Count from a photo").await;
        first.upload("file", crate::corpus::shared("corpus/photos/full-01.jpg")).await;
        assert!(first.position().await.split('/').next().unwrap().ends_with("...."));
        first.mend("sa", "black").await;
        first.fill("black_prisoners", "12").await;
        first.fill("white_prisoners", "7").await;
        first.find("[name=send]").await;
        let mended = first.position().await;
        first.browser.refresh().await.unwrap();
        first.find("#picture[href]").await;
        assert_eq!(first.position().await, mended);
        first.tap("[name=send]").await;
        first.sees("You reported").await;

        second.press("See the photo").await;
        second.find("#picture[href]").await;
        assert_eq!(second.position().await, mended);
        second.tap("[name=send]").await;
        second.sees("The count and the photo are saved").await;
    });
    let game = &event.round(1)["games"][0];
    let winner = &game[if game["result"].as_str().unwrap().starts_with('B') { "black" } else { "white" }];
    event.public("/standings").says(&format!("1 {}", winner["name"].as_str().unwrap()));
    event.public("/games/1").says("The position agrees with the result");
}

#[test]
#[ignore = "needs Chromium"]
fn a_quick_game_is_read_again_after_its_corners_are_moved_and_a_bad_file_loses_nothing() {
    with_phone(&Server::start(Database::sqlite()), async |phone| {
        phone.open("/quick/result?size=9&handicap=1&rules=chinese").await;
        phone.press("Count from a photo").await;
        phone.upload("file", fixture("photos/nine.jpg")).await;
        let read = phone.position().await;
        phone.mend("ee", if read.as_bytes()[44] == b'.' { "black" } else { "none" }).await;

        phone.press("Move the corners").await;
        phone.find(".handle").await.send_keys("\u{e014}\u{e015}").await.unwrap();
        phone.press("Read again").await;
        phone.find(&format!("[name=position][value='{read}']")).await;
        phone.upload("file", fixture("counted.sgf")).await;
        phone.sees("not a JPEG or PNG").await;
        assert_eq!(phone.position().await, read);
        phone.tap("[name=send]").await;
        phone.sees("Play again").await;
    });
}
