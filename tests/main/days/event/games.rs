//! Actions at one board: results, reports, forfeits, tables, records and rulings.

use serde_json::json;

use super::picks::PickedGame;
use super::state::Game;
use super::{Action, Context};
use crate::days::site::Request;

const SIDES: [&str; 2] = ["first", "second"];
/// A game on 9×9 that is played out, and that White wins.
const RECORD: &str = include_str!("../../../fixtures/counted.sgf");

/// Enters a win by its table, as a script does. Where colours await a draw, they are settled first.
pub fn win(cx: &mut Context, picked: &PickedGame) -> Action {
    let winner = cx.random.below(2);
    let Some(black) = &picked.game.black else {
        let action = Action::api("POST", format!("{}/draw", picked.path), json!({ "black": SIDES[winner] }));
        return action.about(picked.words());
    };
    let colour = if black == SIDES[winner] { 'B' } else { 'W' };
    let (how, played) = cx.random.one_of([("R", true), ("", true), ("T", true), ("3.5", true), ("F", false)]);
    let path = format!("{}/tables/{}/result", picked.section.round_path(picked.round), picked.game.table);
    let action = Action::api("PUT", path, json!({ "result": format!("{colour}+{how}"), "played": played }));
    // A win with no detail may take its detail from a report or a no-show.
    let is_stored = move |game: &Game| game.winner() == Some(winner) && (how.is_empty() || game.played == played);
    picked.expect(action.undoable(), "this game has that result", is_stored)
}

pub fn enter_result(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    if cx.random.one_in(2) {
        return Some(win(cx, &picked));
    }
    let result = cx.random.one_of([None, None, Some("Draw"), Some("Void"), Some("BothWin"), Some("BothLose")]);
    let action = Action::api("PUT", format!("{}/result", picked.path), json!({ "result": result }));
    Some(picked.expect(action.undoable(), "nobody has won", |game| game.winner().is_none()))
}

pub fn tap_winner(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let winner = cx.random.below(2);
    let action = Action::page(format!("{}/winner", picked.path), &[("winner", SIDES[winner])]);
    Some(picked.expect(action.undoable(), "that side has won", move |game| game.winner() == Some(winner)))
}

/// Enters a result through the game's page, which is the only way to give the reason for a forfeit.
pub fn enter_details(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let winner = cx.random.below(2);
    let (how, why) = cx.random.one_of([
        ("forfeit", "absent"),
        ("forfeit", "late"),
        ("forfeit", "illegal-move"),
        ("default", ""),
        ("resignation", ""),
    ]);
    let fields = [("outcome", SIDES[winner]), ("how", how), ("why", why), ("margin", "")];
    let action = Action::page(format!("{}/result", picked.path), &fields).undoable();
    let action = picked.expect(action, "that side has won", move |game| game.winner() == Some(winner));
    Some(match how {
        "default" => picked.expect(action, "a win by default is not played", Game::is_by_default),
        "resignation" => picked.expect(action, "a resigned game is played", |game| game.played),
        _ => action,
    })
}

fn at_the_desk(cx: &mut Context, picked: &PickedGame, action: &str) -> Action {
    let fields = [("do", action), ("id", &picked.id.to_string()), ("side", cx.random.one_of(SIDES))];
    Action::page(format!("{}/desk", picked.section.path), &fields).about(picked.words()).undoable()
}

pub fn forfeit(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(Game::is_open)?;
    Some(picked.expect(at_the_desk(cx, &picked, "forfeit"), "the game is not played", Game::is_by_default))
}

pub fn note_no_show(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(Game::is_open)?;
    let action = if picked.game.more["missing"].is_null() { "missing" } else { "arrived" };
    Some(at_the_desk(cx, &picked, action))
}

/// A player reports the winner or a no-show. Half the time the game already has a report or a no-show.
pub fn report(cx: &mut Context) -> Option<Action> {
    let has_news = |game: &Game| !game.more["reports"].is_null() || !game.more["missing"].is_null();
    let is_answer = cx.random.one_in(2);
    let picked = cx.game(|game| game.is_open() && (!is_answer || has_news(game)))?;
    let side = cx.random.below(2);
    let reporter = picked.game.players[side];
    let name = &picked.section.players[reporter].name;
    let link = cx.state.opening.links.get(name)?;
    let path = format!("{link}/{}/games/{}/report", cx.player_ids(picked.section)[reporter], picked.id);
    let winner = ("winner", cx.random.one_of(["first", "first", "first", "second", "draw"]));
    let fields = match cx.random.below(5) {
        0 => vec![("missing", SIDES[1 - side])],
        1 => vec![winner, ("margin", cx.random.one_of(["2.5", "12.5"]))],
        2 => vec![winner, ("how", cx.random.one_of(["resignation", "time"]))],
        _ => vec![winner],
    };
    Some(Action::page(path, &fields).signed_out().about(format!("{name}, of {}", picked.words())))
}

/// Moves a game, usually to the first free table, which the previous action may have freed. The table may belong to
/// another section.
pub fn move_table(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let is_elsewhere = cx.state.sections.len() > 1 && cx.random.one_in(3);
    let hundreds = if is_elsewhere { cx.random.below(2) } else { picked.game.table / 100 };
    let games = &picked.section.rounds[picked.round - 1].games;
    let first_free = (100 * hundreds + 1..).find(|&table| games.iter().all(|game| game.table != table))?;
    let table = if cx.random.one_in(4) { 100 * hundreds + cx.random.between(1, 5) } else { first_free };
    let action = Action::api("PATCH", format!("{}/terms", picked.path), json!({ "table": table }));
    Some(picked.expect(action.undoable(), "the game is at that table", move |game| game.table == table))
}

pub fn change_stones(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let terms = json!({ "handicap": cx.random.below(4), "black": cx.random.one_of(SIDES) });
    Some(Action::api("PATCH", format!("{}/terms", picked.path), terms).about(picked.words()).undoable())
}

/// Times in which a flag may fall. They change no result.
pub fn send_times(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let times = [(); 3].map(|()| cx.random.one_of([1_000, 60_000, 36_000_000]));
    let action = Action::api("PUT", format!("{}/clock", picked.path), json!({ "moves_ms": times }));
    let before = (picked.game.winner(), picked.game.is_open());
    Some(picked.expect(action, "the result is as it was", move |game| (game.winner(), game.is_open()) == before))
}

pub fn attach_record(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let action = Action::new(Request::file("PUT", &format!("{}/record", picked.path), RECORD.to_owned()));
    Some(picked.expect(action, "the game has a record", Game::has_record))
}

pub fn remove_record(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(Game::has_record)?;
    let action = Action::api("DELETE", format!("{}/record", picked.path), json!({}));
    Some(picked.expect(action, "the game has no record", |game| !game.has_record()))
}

pub fn accept_offer(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|game| game.has_record() && game.is_open())?;
    let action = Action::page(format!("{}/winner", picked.path), &[("winner", "offer")]);
    Some(picked.expect(action.undoable(), "the game has a result", |game| !game.is_open()))
}

/// Counts a board on which Black has all but the last two columns, as the photo's page would.
pub fn count_from_photo(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|game| game.black.is_some())?;
    let path = format!("{}/photo/count", picked.path);
    let page = cx.site.get(&picked.path).body;
    let lines = [19, 13, 9].into_iter().find(|lines| page.contains(&format!("{lines}×{lines}")))?;
    let position = vec![format!("{}XXOO.", ".".repeat(lines - 5)); lines].join("/");
    let mut fields = vec![("position", position.as_str()), ("black_prisoners", "0"), ("white_prisoners", "0")];
    let shown = cx.site.send(&Action::page(path.clone(), &fields).request, false).response.body;
    fields.push(("send", shown.split_once("name=\"send\" value=\"")?.1.split('"').next()?));
    let is_counted = |game: &Game| !game.is_open() && game.more["photos"]["verdict"] != "unconfirmed";
    Some(picked.expect(Action::page(path, &fields).undoable(), "the photo gave the result", is_counted))
}

pub fn remove_photo(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|game| !game.more["photos"].is_null())?;
    let page = cx.site.get(&picked.path).body;
    let photo = page.split_once("name=\"photo\" value=\"")?.1.split('"').next()?;
    let action = Action::page(format!("{}/remove-photo", picked.path), &[("photo", photo)]);
    Some(picked.expect(action, "the game has no photo", |game| game.more["photos"].is_null()))
}

pub fn rule(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(Game::has_record)?;
    let ruling = json!({ "accept_count": cx.random.one_in(2), "reason": "Counted again" });
    Some(Action::api("POST", format!("{}/rulings", picked.path), ruling).about(picked.words()))
}

pub fn penalise(cx: &mut Context) -> Option<Action> {
    let picked = cx.game(|_| true)?;
    let fouls = json!({ "black_fouls": cx.random.below(2), "white_fouls": cx.random.below(2) });
    Some(Action::api("PATCH", format!("{}/penalties", picked.path), fouls).about(picked.words()).undoable())
}
