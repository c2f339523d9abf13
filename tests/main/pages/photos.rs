//! Counting a game from a photo, and the evidence that it leaves.

use serde_json::json;

use crate::support::client::Response;
use crate::support::entrant::Entrant;
use crate::support::*;

/// The last position of `counted.sgf`, less its stones inside the walls. By area, White wins by 15.5.
const WALLS: &str = "...XO...x/...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO....";
/// By area, Black wins by 2.5.
const OTHER_WALLS: &str = "....XO.../....XO.../....XO.../....XO.../....XO.../....XO.../....XO.../....XO.../....XO...";
const PICTURE: &str = "data:image/jpeg;base64,";

/// Two players with links, at a 9×9 board under area rules.
fn at_the_board(database: Database) -> (Event, [Entrant; 2]) {
    let event = Event::open_to_entry(database, &[]);
    event.submit("/settings", &[("size", "9"), ("rules", "aga"), ("even_komi", "6.5"), ("komi", "6.5")]);
    let players = ["Ash", "Birch"].map(|name| event.enter(name, &[]));
    event.pair(1);
    (event, players)
}

fn photo_path(player: &Entrant) -> String {
    format!("{}/{}/games/1/photo", player.link, player.id)
}

fn upload(client: &Client, path: &str) -> Response {
    client.upload(path, "photo", "board.jpg", &std::fs::read(fixture("photos/nine.jpg")).unwrap())
}

fn value<'a>(page: &'a Response, name: &str) -> &'a str {
    page.between(&format!("name=\"{name}\" value=\""), "\"")
}

/// Confirms a position, with a picture.
fn confirm(player: &Entrant, position: &str, result: &str) -> Response {
    let page = upload(&player.client, &photo_path(player));
    let fields = [("position", position), ("picture", value(&page, "picture")), ("send", result)];
    player.client.post(&format!("{}/count", photo_path(player)), &fields)
}

fn one_player_reports_from_a_photo_and_the_other_confirms_it(database: Database) {
    let (event, [ash, birch]) = at_the_board(database);
    ash.page().says("Count from a photo");
    confirm(&ash, WALLS, "W+15.5").is(303);
    assert_eq!(event.round(1)["games"][0]["result"], json!(null));
    birch.page().says("wins by 15.5").says("See the photo");

    let seen = birch.client.get(&photo_path(&birch));
    assert!(value(&seen, "picture").starts_with(PICTURE));
    let fields = ["position", "picture", "source", "send", "version"].map(|name| (name, value(&seen, name)));
    birch.client.post(&format!("{}/count", photo_path(&birch)), &fields).is(303);
    let game = &event.round(1)["games"][0];
    assert_eq!((&game["result"], &game["photo_verdict"]), (&json!("W+15.5"), &json!("verified")));
    let public = event.public("/games/1");
    public.says("Photo Verified").says("Counted by Birch; Ash").omits("See the photo");
    assert!(!public.body.contains(PICTURE));
    assert!(event.public("/games/1/photo").header("location").starts_with("/sign-in"));

    // The position outlasts an undo, and its verdict follows the result.
    event.undo("Result").is(303);
    event.public("/games/1").says("The game has no result yet");
    event.put_result(1, 1, &json!({ "result": "B+" }));
    event.get("/desk").says("These games need a look");
    event.put_result(1, 1, &json!({ "result": "B+R" }));
    event.get("/desk").omits("need a look");
}

#[test]
fn a_dispute_keeps_both_photos_until_the_staff_count() {
    let (event, [ash, birch]) = at_the_board(Database::sqlite());
    confirm(&ash, WALLS, "W+15.5").is(303);
    confirm(&birch, OTHER_WALLS, "B+2.5").is(303);
    event.get("/desk").says("Disputed");
    event.get("/games/1").says("Counted by Ash").says("Counted by Birch");
    birch.client.confirm(&format!("{}/erase", photo_path(&birch)), &[], "erased for good").is(303);
    assert!(!birch.client.get(&photo_path(&birch)).body.contains(PICTURE));
    birch.client.post(&format!("{}/erase", photo_path(&birch)), &[]).is(409);
    assert!(event.get("/games/1/photo?of=1").body.contains(PICTURE));

    event.put_result(1, 1, &json!({ "result": "W+" }));
    event.get("/desk").says("need a look");
    event.submit("/games/1/photo/count", &[("position", WALLS), ("send", "W+15.5")]);
    event.get("/desk").omits("need a look");
    // A player's later photo is evidence, and no report.
    confirm(&birch, OTHER_WALLS, "B+2.5").is(303);
    assert_eq!(event.round(1)["games"][0]["result"], "W+15.5");
}

#[test]
fn a_confirmed_photo_keeps_its_doubts_and_is_erased_with_its_copy() {
    let (event, [ash, birch]) = at_the_board(Database::sqlite());
    let picture = value(&upload(&ash.client, &photo_path(&ash)), "picture").to_owned();
    let fields = [("position", WALLS), ("picture", &picture), ("unchecked", "aa"), ("send", "W+15.5")];
    ash.client.post(&format!("{}/count", photo_path(&ash)), &fields).is(303);
    let seen = birch.client.get(&photo_path(&birch));
    assert_eq!(value(&seen, "unchecked"), "aa");
    let fields = ["position", "picture", "source", "send"].map(|name| (name, value(&seen, name)));
    birch.client.post(&format!("{}/count", photo_path(&birch)), &fields).is(303);

    event.put_result(1, 1, &json!({ "result": "B+" }));
    confirm(&ash, OTHER_WALLS, "B+2.5").is(409);
    ash.client.confirm(&format!("{}/erase", photo_path(&ash)), &[], "erased for good").is(303);
    assert_eq!(event.server.column("SELECT CAST(count(*) AS TEXT) FROM pictures"), ["0"]);
}

#[test]
fn taking_a_round_back_erases_its_pictures() {
    let (event, [ash, _]) = at_the_board(Database::sqlite());
    confirm(&ash, WALLS, "W+15.5").is(303);
    event.director.json("DELETE", &event.api("/rounds/1"), &json!({})).is(204);
    assert_eq!(event.server.column("SELECT CAST(count(*) AS TEXT) FROM pictures"), ["0"]);
}

#[test]
fn a_count_is_saved_only_as_it_was_shown() {
    let (event, _) = at_the_board(Database::sqlite());
    let send = |fields: &[(&str, &str)]| event.post("/games/1/photo/count", &[&[("position", WALLS)], fields].concat());
    let shown = send(&[]);
    event.director.json("PATCH", &event.api("/games/1/terms"), &json!({ "komi": 0.5 })).is(200);
    send(&[("send", value(&shown, "send"))]).is(409).says("The count has changed").says("wins by 9.5");
    event.put_result(1, 1, &json!({ "result": "B+R" }));
    send(&[("send", "W+9.5"), ("version", shown.version())]).is(409).says("already has a result");
    send(&[("send", "W+9.5"), ("picture", "data:image/jpeg;base64,AAAA")]).is(422).says("not a JPEG");
    assert_eq!(event.round(1)["games"][0]["photo_verdict"], json!(null));
}

#[test]
fn a_photo_is_held_to_the_record_and_its_position_travels_with_the_event() {
    let (event, [ash, _]) = at_the_board(Database::sqlite());
    confirm(&ash, OTHER_WALLS, "B+2.5").is(303);
    event
        .director
        .send("PUT", &event.api("/games/1/record"), "", &std::fs::read(fixture("counted.sgf")).unwrap())
        .is(200);
    event.public("/games/1").says("Photo Mismatch").says("not of the same game");

    let file = event.director.get(&event.api("/files/json"));
    assert!(file.body.contains(OTHER_WALLS) && !file.body.contains("/9j/"));
    event.director.send("POST", "/api/v1/imports", "", file.body.as_bytes()).is(200);
    event.director.get("/events/cup-2/games/2").says("Photo Mismatch");

    event.confirm("/games/1/remove-photo", &[("photo", "1")], "removed for good");
    event.public("/games/1").omits("Photo");
}

#[test]
fn an_erased_picture_leaves_the_database_and_its_backups() {
    let (event, [ash, _]) = at_the_board(Database::sqlite());
    confirm(&ash, WALLS, "W+15.5").is(303);
    let folder = std::path::PathBuf::from(format!("{}.backups", event.server.database.address()));
    std::fs::create_dir_all(&folder).unwrap();
    let backup = folder.join("by-hand.teai");
    event.server.command(&["backup", backup.to_str().unwrap()]);
    let size = || std::fs::metadata(&backup).unwrap().len();
    let with_picture = size();
    event.confirm("/games/1/photo/erase", &[], "erased for good");
    assert!(size() + 10_000 < with_picture, "{} bytes, from {with_picture}", size());
    assert_eq!(event.server.column("SELECT CAST(count(*) AS TEXT) FROM pictures"), ["0"]);
    event.public("/games/1").says("Counted by Ash");
}

#[test]
fn a_quick_game_is_counted_with_its_prisoners_and_nothing_is_kept() {
    let server = Server::start(Database::sqlite());
    let (visitor, game) = (server.visitor(), "size=9&handicap=1&komi=0.5");
    upload(&visitor, &format!("/quick/photo?{game}")).is(200).says("Prisoners Black took").omits("Confirm");
    upload(&visitor, "/quick/photo?handicap=1").is(422).says("is 9×9, not 19×19");

    let tap = |fields: &[(&str, &str)]| {
        let form = [("position", WALLS), ("black_prisoners", "3"), ("white_prisoners", "0")];
        visitor.post(&format!("/quick/photo/count?{game}"), &[&form, fields].concat())
    };
    tap(&[]).says("Confirm: Player 2 wins by 7.5").says("Black played 10 stones and White 12");
    tap(&[("black_prisoners", "x")]).is(422).keeps("x");
    assert!(value(&tap(&[("selected", "ia"), ("stone", "none")]), "position").starts_with("...XO..../"));
    tap(&[("selected", "ia"), ("life", "alive")]).says("This board cannot be counted").omits("Confirm");
    visitor.follow(&tap(&[("send", "W+7.5")])).says("Player 2 wins by 7.5");
    assert_eq!(server.column("SELECT CAST(count(*) AS TEXT) FROM photos"), ["0"]);
}

#[test]
fn a_visitors_photos_are_limited_in_size_and_in_number() {
    let server = Server::start(Database::sqlite());
    let send = |bytes: usize| server.visitor().upload("/quick/photo?handicap=1", "photo", "a.jpg", &vec![0; bytes]);
    send(3 << 20).is(422).says("not a JPEG");
    send((20 << 20) + 1).says("limit of 20 MB");
    assert!((0..60).any(|_| send(1).status == 429));
}

on_both_back_ends!(one_player_reports_from_a_photo_and_the_other_confirms_it);
