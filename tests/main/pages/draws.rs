//! Drawing colours.

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::*;

fn undrawn(database: Database, method: &str) -> (Event, String, String) {
    let event = Event::new(database, &[("format", "swiss"), ("colours", method)], "Ash 2k\nBirch 1k");
    event.pair(1);
    let game = event.game(1, 1);
    (event, format!("{game}/draw"), game)
}

/// Checks the draw on a page as anyone could, and returns its number of stones.
fn stones(page: &client::Response, commitment: &str) -> u8 {
    let preimage = page.between("class=\"preimage\">", "<");
    assert_eq!(hex::encode(Sha256::digest(preimage)), commitment);
    preimage.split('|').nth(2).unwrap().parse().unwrap()
}

fn commitment(page: &client::Response) -> String {
    page.between("class=\"commitment\">", "<").to_owned()
}

fn nigiri_is_sealed_before_its_one_guess_and_can_be_checked(database: Database) {
    let (event, draw, game) = undrawn(database, "nigiri");
    event.put_result(1, 1, &json!({ "result": "B+R" })).is(409);
    event.post(&draw, &[("guess", "odd")]).is(409);
    event.submit(&draw, &[]).omits("teai-nigiri");
    let sealed = commitment(event.public(&game).omits("teai-nigiri"));
    assert_eq!(commitment(&event.submit(&draw, &[])), sealed);

    event.submit(&draw, &[("guess", "odd")]).says("Ash said odd");
    let guessed_right = stones(&event.public(&game), &sealed) % 2 == 1;
    assert_eq!(event.round(1)["games"][0]["black"]["name"], if guessed_right { "Ash" } else { "Birch" });
    event.post(&draw, &[("guess", "even")]).is(409);
    event.submit(&format!("{game}/terms"), &[("black", "")]);
    event.post(&draw, &[]).is(409);

    event.submit("/rounds/1/take-back", &[("version", event.get("/rounds/1/edit").version())]);
    event.pair(1);
    event.public(&event.game(1, 1)).says("in a game that was then removed").says(&sealed);
}

fn colours_settled_at_the_board_leave_an_unused_draw_in_view(database: Database) {
    let (event, draw, game) = undrawn(database, "nigiri");
    event.submit(&draw, &[]);
    event.post(&draw, &[("black", "second")]).is(200).says("Before you go on");
    event.public(&game).says("The stones are hidden");
    let warning = "abandoned for good, and Birch will have Black";
    event.director.confirm(&format!("{}{draw}", event.path), &[("black", "second")], warning).is(303);
    event.post(&draw, &[("black", "first")]).is(409);
    assert_eq!(event.round(1)["games"][0]["black"]["name"], "Birch");
    event.public(&game).says("abandoned");
}

fn the_winner_of_the_guess_may_choose(database: Database) {
    let (event, draw, _) = undrawn(database, "nigiri-choice");
    event.submit(&draw, &[]);
    event.submit(&draw, &[("guess", "even")]).says("chooses a colour").omits("Hide the stones");
    assert_eq!(event.round(1)["games"][0]["black"], json!(null));
    event.submit(&draw, &[("black", "first")]);
    assert_eq!(event.round(1)["games"][0]["black"]["name"], "Ash");
}

#[test]
fn the_loser_of_the_guess_cannot_choose() {
    let event = Event::open_to_entry(Database::sqlite(), &[]);
    event.submit("/settings", &[("colours", "nigiri-choice")]);
    let players = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    let draw = format!("{}/draw", event.game(1, 1));
    let action = |at: usize| players[at].slip().0.replace("/report", "/draw");
    event.submit(&draw, &[]);
    let winner = usize::from(event.submit(&draw, &[("guess", "odd")]).text().contains("Birch chooses"));
    let loser = 1 - winner;
    players[loser].page().says("chooses a colour").omits("has Black");
    players[loser].client.post(&action(loser), &[("black", "first")]).is(409).says("won the draw");
    assert_eq!(event.round(1)["games"][0]["black"], json!(null));
    players[winner].page().says("Ash has Black");
    players[winner].client.post(&action(winner), &[("black", "first")]).is(303);
    assert!(event.round(1)["games"][0]["black"].is_object());
}

fn lots_are_drawn_when_the_round_is_published(database: Database) {
    let (event, _, game) = undrawn(database, "lots");
    let page = event.public(&game);
    let odd = stones(&page, &commitment(&page)) % 2 == 1;
    assert_eq!(event.round(1)["games"][0]["black"]["name"], if odd { "Ash" } else { "Birch" });
}

fn a_game_can_be_won_before_its_colours_are_drawn(database: Database) {
    let (event, _, game) = undrawn(database, "nigiri");
    event.submit(&format!("{game}/result"), &[("outcome", "second"), ("how", "default")]).says("Birch wins by default");
    event.public("/standings").says("1 Birch 1k 1");
}

on_both_back_ends!(
    nigiri_is_sealed_before_its_one_guess_and_can_be_checked,
    colours_settled_at_the_board_leave_an_unused_draw_in_view,
    the_winner_of_the_guess_may_choose,
    lots_are_drawn_when_the_round_is_published,
    a_game_can_be_won_before_its_colours_are_drawn,
);
