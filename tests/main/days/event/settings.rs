//! Actions that change an event's settings and prizes, or end it.

use serde_json::json;

use super::{Action, Context};

pub fn change(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let random = &mut cx.random;
    let change = match random.below(12) {
        0 | 1 => json!({ "rounds": random.between(2, 6) }),
        2 => json!({ "komi": random.one_of(["5.5", "7", ""]) }),
        3 => json!({ "rules": random.one_of(["japanese", "chinese", "aga"]) }),
        4 => json!({ "bar": random.one_of(["1d", "5k", ""]) }),
        5 => json!({ "system": random.one_of(["mcmahon", "swiss", "round-robin", "knockout"]) }),
        6 => json!({ "boards": random.between(1, 3) }),
        7 => json!({ "first_table": random.one_of([1, 3, 101]) }),
        8 => json!({ "groups": random.between(1, 2), "best_of": random.one_of([1, 3]) }),
        9 => json!({ "start_by_rating": random.one_in(2), "rounding": random.one_of(["unplayed", "score"]) }),
        10 => json!({ "unplayed_sos": random.one_of(["start", "own-score"]), "online": random.one_in(2) }),
        _ => json!({ "double": random.one_in(2), "third_place": random.one_in(2) }),
    };
    Some(Action::api("PATCH", format!("{}/settings", section.path), change).undoable())
}

pub fn change_entry(cx: &mut Context) -> Option<Action> {
    let change = json!({ "check_in": cx.random.one_in(3), "cap": cx.random.one_of([None, Some(5), Some(8)]) });
    Some(Action::api("PATCH", format!("{}/entry", cx.state.path()), change))
}

/// Adds a prize. There are few kinds, so that some prizes are equal.
pub fn add_prize(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let path = section.path.clone();
    let count = section.prizes();
    let prize = json!({ "merit": cx.random.one_of(["place", "wins"]), "winners": 3 });
    let action = Action::api("POST", format!("{path}/prizes"), prize).undoable();
    Some(action.expecting("there is one prize more", move |after| after.section(&path).prizes() == count + 1))
}

pub fn drop_prize(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| section.prizes() > 0)?;
    let path = section.path.clone();
    let count = section.prizes();
    let action = Action::api("DELETE", format!("{path}/prizes/{}", cx.random.between(1, count)), json!({})).undoable();
    Some(action.expecting("there is one prize fewer", move |after| after.section(&path).prizes() == count - 1))
}

/// A finalised event refuses every other action, so it is seldom finalised and soon reopened.
pub fn finalise(cx: &mut Context) -> Option<Action> {
    let finalised = !cx.state.is_finalised();
    let action = Action::api("PUT", format!("{}/finalised", cx.state.path()), json!({ "finalised": finalised }));
    (!finalised || cx.random.one_in(3)).then_some(action)
}

pub fn change_timetable(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let last_day = cx.random.one_of(["", "2020-01-31", "2090-01-31"]);
    let change = json!({ "lateness": cx.random.between(5, 60), "play_by_1": last_day });
    Some(Action::api("PATCH", format!("{}/timetable", section.path), change).undoable())
}

pub fn change_look(cx: &mut Context) -> Option<Action> {
    let look = json!({ "tint": cx.random.one_of(["", "#fd0", "1f6f54"]), "sponsors": cx.random.name() });
    Some(Action::api("PATCH", format!("{}/settings", cx.state.path()), look).undoable())
}

pub fn announce(cx: &mut Context) -> Option<Action> {
    Some(
        Action::api("POST", format!("{}/announcements", cx.state.path()), json!({ "words": cx.random.name() }))
            .undoable(),
    )
}
