//! A real congress: imported, its last round taken back, and paired and played again.

use fantoccini::key::Key;

use super::phone::with_phone;
use crate::corpus::shared;
use crate::support::*;

#[test]
#[ignore = "needs Chromium and the corpus"]
fn a_director_pairs_the_last_round_of_a_congress_again() {
    let mut server = Server::start(Database::sqlite());
    let link = server.next_link();
    with_phone(&server, async |phone| {
        phone.set_up(&link).await;
        phone.press("Import a file").await;
        phone.upload("file", shared("corpus/tournaments/mcmahon-2013-egc2013main.xml")).await;
        phone.press("Read the file").await;
        phone.press("Import").await;
        phone.sees("The event is imported").await;

        phone.press("Rounds").await;
        phone.press("Change or take back this round").await;
        phone.press("Yes, remove them").await;
        phone.press("Take back round 10").await;
        phone.press("Pair round 10").await;
        phone.press("Publish round 10").await;
        phone.sees("Tap the winner").await;

        let games = phone.browser.find_all(fantoccini::Locator::Css(".game")).await.unwrap().len();
        assert!(games > 150);
        phone.keys(&format!("{}bwb", char::from(Key::Down))).await;
        for table in 1..=3 {
            phone.find(&format!("#table-{table} .won")).await;
        }
        phone.press("Standings").await;
        phone.sees("During round 10").await;
        phone.sees(&format!("{} games have no result yet", games - 3)).await;
    });
}
