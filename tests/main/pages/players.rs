//! Entering and changing players.

use serde_json::json;

use crate::support::event::{NINE, playing};
use crate::support::*;

fn a_name_stays_text_on_every_page(database: Database) {
    let name = "<b>O'Neil & \"Sons\"</b>";
    let event = Event::new(
        database,
        &[("place", name), ("description", name), ("colours", "nigiri")],
        &format!("{name}\t1k\t{name}\nAsh\t1k"),
    );
    event.submit("/settings", &[("name", name)]);
    assert!(playing(&event.pair(1)).contains(&name.to_owned()));
    for page in
        ["", "/players", "/players/1", "/rounds/1", "/rounds/1/edit", "/standings", "/settings", &event.game(1, 1)]
    {
        assert!(!event.get(page).is(200).says(name).body.contains("<b>"), "{page}");
    }
    assert!(!event.post("/players", &[("last_name", name), ("rank", name)]).is(422).body.contains("<b>"));
}

fn a_bad_row_adds_nobody_and_a_list_sent_twice_doubles_nobody(database: Database) {
    let event = Event::new(database, &[], "王芳 3k\n王芳 3k");
    event
        .post("/players/paste", &[("list", "Ash\t3k\nBirch\t35k")])
        .is(422)
        .says("Line 2: “35k” is not a rank")
        .says("Ash 3k Birch 35k");
    event.get("/players").says("2 players");
    event.submit("/players/paste", &[("list", "王芳 3k\nAsh")]).says("1 player added").says("3 players");
    event.submit("/players", &[("last_name", "Ash")]).says("4 players");
    assert_eq!(playing(&event.pair(1)), ["Ash", "Ash", "王芳", "王芳"]);
}

fn players_sit_out_withdraw_return_and_join_late(database: Database) {
    let event = Event::new(database, &[("format", "swiss"), ("absence_wins", "1")], "Ash\nBirch\nCedar\nDogwood\nElm");
    event.submit(&event.player("Ash"), &[("out_1", "1")]).says("Ash sits out round 1");
    assert_eq!(playing(&event.play(1)), ["Birch", "Cedar", "Dogwood", "Elm"]);
    let withdraw = format!("{}/withdraw", event.player("Elm"));
    event.submit(&withdraw, &[]).says("Elm withdrawn");
    assert_eq!(playing(&event.play(2)), ["Ash", "Birch", "Cedar", "Dogwood"]);
    event.submit(&withdraw, &[("withdrawn", "0")]).says("Elm sits out round 2");
    event.submit("/players", &[("last_name", "Fir")]).says("Fir from round 3");
    event.public(&event.player("Fir")).says("Wins 2").says("Round 2 Not playing");
    assert_eq!(playing(&event.pair(3)).len(), 6);
}

fn the_next_round_is_paired_after_both_players_of_the_open_game_withdraw(database: Database) {
    let event = Event::new(database, &[], NINE);
    let first = event.play(1);
    event.put_result(1, 4, &json!({ "result": null })).is(200);
    event
        .post("/rounds/2/pairing", &[])
        .is(409)
        .says("Round 1 still has 1 game with no result")
        .says("Pair round 2 anyway");
    for side in ["black", "white"] {
        event.submit(&format!("/players/{}/withdraw", first["games"][3][side]["id"]), &[]);
    }
    assert_eq!(playing(&event.pair(2)).len(), 6);
}

fn only_a_player_in_no_published_round_can_be_removed(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.submit("/rounds/1/pairing", &[]);
    event.submit(&format!("{}/remove", event.player("Ash")), &[]).says("8 players");
    let draft = event.get("/rounds/1");
    event.submit("/rounds/1/pairing", &[("version", draft.says("is due to play, but has no game").version())]);
    event.submit("/rounds/1/publish", &[("version", event.get("/rounds/1").version())]);
    event.post(&format!("{}/remove", event.player("Birch")), &[]).is(409).says("can be withdrawn but not removed");
}

fn an_edit_made_on_an_old_copy_is_refused_once(database: Database) {
    let event = Event::new(database, &[], NINE);
    let (ash, opened) = (event.player("Ash"), event.get(&event.player("Ash")));
    event.submit(&ash, &[("rank", "4d")]);
    let refusal = event.post(&ash, &[("version", opened.version()), ("club", "Lund")]);
    event.submit(&ash, &[("version", refusal.is(409).keeps("Lund").version()), ("club", "Lund")]).says("Ash 4d Lund");
}

on_both_back_ends!(
    a_name_stays_text_on_every_page,
    a_bad_row_adds_nobody_and_a_list_sent_twice_doubles_nobody,
    players_sit_out_withdraw_return_and_join_late,
    the_next_round_is_paired_after_both_players_of_the_open_game_withdraw,
    only_a_player_in_no_published_round_can_be_removed,
    an_edit_made_on_an_old_copy_is_refused_once,
);
