//! Moves at one board: results, reports, forfeits, tables, records and rulings.

use serde_json::json;

use super::picks::PickedGame;
use super::state::Game;
use super::{Step, Turn};
use crate::days::site::Request;

const SIDES: [&str; 2] = ["first", "second"];
/// A game on 9×9 that is played out, and that White wins.
const RECORD: &str = include_str!("../../../fixtures/counted.sgf");

/// Enters a win by its table, as a script does. Where colours await a draw, they are settled first.
pub fn win(turn: &mut Turn, picked: &PickedGame) -> Step {
    let winner = turn.dice.below(2);
    let Some(black) = &picked.game.black else {
        let step = Step::api("POST", format!("{}/draw", picked.path), json!({ "black": SIDES[winner] }));
        return step.about(picked.words());
    };
    let colour = if black == SIDES[winner] { 'B' } else { 'W' };
    let (how, played) = turn.dice.one_of([("R", true), ("", true), ("T", true), ("3.5", true), ("F", false)]);
    let path = format!("{}/tables/{}/result", picked.section.round_path(picked.round), picked.game.table);
    let step = Step::api("PUT", path, json!({ "result": format!("{colour}+{how}"), "played": played }));
    // A win with no detail may take its detail from a report or a no-show.
    let is_stored = move |game: &Game| game.winner() == Some(winner) && (how.is_empty() || game.played == played);
    picked.expect(step.undoable(), "this game has that result", is_stored)
}

pub fn enter_result(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    if turn.dice.one_in(2) {
        return Some(win(turn, &picked));
    }
    let result = turn.dice.one_of([None, None, Some("Draw"), Some("Void"), Some("BothWin"), Some("BothLose")]);
    let step = Step::api("PUT", format!("{}/result", picked.path), json!({ "result": result }));
    Some(picked.expect(step.undoable(), "nobody has won", |game| game.winner().is_none()))
}

pub fn tap_winner(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let winner = turn.dice.below(2);
    let step = Step::page(format!("{}/winner", picked.path), &[("winner", SIDES[winner])]);
    Some(picked.expect(step.undoable(), "that side has won", move |game| game.winner() == Some(winner)))
}

/// Enters a result through the game's page, which is the only way to give the reason for a forfeit.
pub fn enter_details(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let winner = turn.dice.below(2);
    let (how, why) = turn.dice.one_of([
        ("forfeit", "absent"),
        ("forfeit", "late"),
        ("forfeit", "illegal-move"),
        ("default", ""),
        ("resignation", ""),
    ]);
    let fields = [("outcome", SIDES[winner]), ("how", how), ("why", why), ("margin", "")];
    let step = Step::page(format!("{}/result", picked.path), &fields).undoable();
    let step = picked.expect(step, "that side has won", move |game| game.winner() == Some(winner));
    Some(match how {
        "default" => picked.expect(step, "a win by default is not played", Game::is_by_default),
        "resignation" => picked.expect(step, "a resigned game is played", |game| game.played),
        _ => step,
    })
}

fn at_the_desk(turn: &mut Turn, picked: &PickedGame, action: &str) -> Step {
    let fields = [("do", action), ("id", &picked.id.to_string()), ("side", turn.dice.one_of(SIDES))];
    Step::page(format!("{}/desk", picked.section.path), &fields).about(picked.words()).undoable()
}

pub fn forfeit(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(Game::is_open)?;
    Some(picked.expect(at_the_desk(turn, &picked, "forfeit"), "the game is not played", Game::is_by_default))
}

pub fn note_no_show(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(Game::is_open)?;
    let action = if picked.game.more["missing"].is_null() { "missing" } else { "arrived" };
    Some(at_the_desk(turn, &picked, action))
}

/// A player reports the winner or a no-show. Half the time the game already has a report or a no-show.
pub fn report(turn: &mut Turn) -> Option<Step> {
    let has_news = |game: &Game| !game.more["reports"].is_null() || !game.more["missing"].is_null();
    let is_answer = turn.dice.one_in(2);
    let picked = turn.game(|game| game.is_open() && (!is_answer || has_news(game)))?;
    let side = turn.dice.below(2);
    let reporter = picked.game.players[side];
    let name = &picked.section.players[reporter].name;
    let link = turn.state.opening.links.get(name)?;
    let path = format!("{link}/{}/games/{}/report", turn.player_ids(picked.section)[reporter], picked.id);
    let winner = ("winner", turn.dice.one_of(["first", "first", "first", "second", "draw"]));
    let fields = match turn.dice.below(5) {
        0 => vec![("missing", SIDES[1 - side])],
        1 => vec![winner, ("margin", turn.dice.one_of(["2.5", "12.5"]))],
        2 => vec![winner, ("how", turn.dice.one_of(["resignation", "time"]))],
        _ => vec![winner],
    };
    Some(Step::page(path, &fields).signed_out().about(format!("{name}, of {}", picked.words())))
}

/// Moves a game, usually to the first free table, which the previous move may have freed. The table may belong to
/// another section.
pub fn move_table(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let is_elsewhere = turn.state.sections.len() > 1 && turn.dice.one_in(3);
    let hundreds = if is_elsewhere { turn.dice.below(2) } else { picked.game.table / 100 };
    let games = &picked.section.rounds[picked.round - 1].games;
    let first_free = (100 * hundreds + 1..).find(|&table| games.iter().all(|game| game.table != table))?;
    let table = if turn.dice.one_in(4) { 100 * hundreds + turn.dice.between(1, 5) } else { first_free };
    let step = Step::api("PATCH", format!("{}/terms", picked.path), json!({ "table": table }));
    Some(picked.expect(step.undoable(), "the game is at that table", move |game| game.table == table))
}

pub fn change_stones(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let terms = json!({ "handicap": turn.dice.below(4), "black": turn.dice.one_of(SIDES) });
    Some(Step::api("PATCH", format!("{}/terms", picked.path), terms).about(picked.words()).undoable())
}

pub fn attach_record(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let step = Step::new(Request::file("PUT", &format!("{}/record", picked.path), RECORD.to_owned()));
    Some(picked.expect(step, "the game has a record", Game::has_record))
}

pub fn remove_record(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(Game::has_record)?;
    let step = Step::api("DELETE", format!("{}/record", picked.path), json!({}));
    Some(picked.expect(step, "the game has no record", |game| !game.has_record()))
}

pub fn rule(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(Game::has_record)?;
    let ruling = json!({ "accept_count": turn.dice.one_in(2), "reason": "Counted again" });
    Some(Step::api("POST", format!("{}/rulings", picked.path), ruling).about(picked.words()))
}

pub fn penalise(turn: &mut Turn) -> Option<Step> {
    let picked = turn.game(|_| true)?;
    let fouls = json!({ "black_fouls": turn.dice.below(2), "white_fouls": turn.dice.below(2) });
    Some(Step::api("PATCH", format!("{}/penalties", picked.path), fouls).about(picked.words()).undoable())
}
