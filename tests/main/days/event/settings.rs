//! Moves that change an event's settings and prizes, or end it.

use serde_json::json;

use super::{Step, Turn};

pub fn change(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    let dice = &mut turn.dice;
    let change = match dice.below(10) {
        0 | 1 => json!({ "rounds": dice.between(2, 6) }),
        2 => json!({ "komi": dice.one_of(["5.5", "7", ""]) }),
        3 => json!({ "rules": dice.one_of(["japanese", "chinese", "aga"]) }),
        4 => json!({ "bar": dice.one_of(["1d", "5k", ""]) }),
        5 => json!({ "system": dice.one_of(["mcmahon", "swiss", "round-robin", "knockout"]) }),
        6 => json!({ "boards": dice.between(1, 3) }),
        7 => json!({ "first_table": dice.one_of([1, 3, 101]) }),
        8 => json!({ "groups": dice.between(1, 2), "best_of": dice.one_of([1, 3]) }),
        _ => json!({ "double": dice.one_in(2), "third_place": dice.one_in(2) }),
    };
    Some(Step::api("PATCH", format!("{}/settings", section.path), change).undoable())
}

pub fn change_entry(turn: &mut Turn) -> Option<Step> {
    let change = json!({ "check_in": turn.dice.one_in(3), "cap": turn.dice.one_of([None, Some(5), Some(8)]) });
    Some(Step::api("PATCH", format!("{}/entry", turn.state.path()), change))
}

/// Adds a prize. There are few kinds, so that some prizes are equal.
pub fn add_prize(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    let path = section.path.clone();
    let count = section.prizes();
    let prize = json!({ "merit": turn.dice.one_of(["place", "wins"]), "winners": 3 });
    let step = Step::api("POST", format!("{path}/prizes"), prize).undoable();
    Some(step.so_that("there is one prize more", move |after| after.section(&path).prizes() == count + 1))
}

pub fn drop_prize(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|section| section.prizes() > 0)?;
    let path = section.path.clone();
    let count = section.prizes();
    let step = Step::api("DELETE", format!("{path}/prizes/{}", turn.dice.between(1, count)), json!({})).undoable();
    Some(step.so_that("there is one prize fewer", move |after| after.section(&path).prizes() == count - 1))
}

/// A finalised event refuses every other move, so it is seldom finalised and soon reopened.
pub fn finalise(turn: &mut Turn) -> Option<Step> {
    let finalised = !turn.state.is_finalised();
    let step = Step::api("PUT", format!("{}/finalised", turn.state.path()), json!({ "finalised": finalised }));
    (!finalised || turn.dice.one_in(3)).then_some(step)
}

pub fn change_timetable(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    Some(
        Step::api("PATCH", format!("{}/timetable", section.path), json!({ "lateness": turn.dice.between(5, 60) }))
            .undoable(),
    )
}

pub fn announce(turn: &mut Turn) -> Option<Step> {
    Some(
        Step::api("POST", format!("{}/announcements", turn.state.path()), json!({ "words": turn.dice.name() }))
            .undoable(),
    )
}
