//! Actions at the event's own address, which reach all its sections in one step.

use serde_json::json;

use super::{Action, Context};
use crate::days::site::Request;

/// Sends the desk's form whose hidden fields have this name, if the desk offers it.
fn press(cx: &mut Context, field: &str, action: &str) -> Option<Action> {
    let desk = cx.site.get(&format!("{}/desk", cx.state.path())).body;
    let start = format!("name=\"{field}\" value=\"");
    let fields: Vec<_> = desk.split(&start).skip(1).map(|rest| (field, rest.split('"').next().unwrap())).collect();
    (!fields.is_empty()).then(|| Action::page(format!("{}/desk/{action}", cx.state.path()), &fields))
}

pub fn pair(cx: &mut Context) -> Option<Action> {
    press(cx, "ready", "pairing")
}

pub fn publish(cx: &mut Context) -> Option<Action> {
    press(cx, "draft", "publish")
}

pub fn change_settings(cx: &mut Context) -> Option<Action> {
    let change = match cx.random.below(3) {
        0 => json!({ "rounds": cx.random.between(2, 6) }),
        1 => json!({ "komi": cx.random.one_of(["5.5", "7", ""]) }),
        _ => json!({ "keep_clubs_apart": cx.random.one_in(2) }),
    };
    Some(Action::api("PATCH", format!("{}/settings", cx.state.path()), change).undoable())
}

pub fn change_timetable(cx: &mut Context) -> Option<Action> {
    let change = json!({ "cut_off": cx.random.between(5, 60) });
    Some(Action::api("PATCH", format!("{}/timetable", cx.state.path()), change).undoable())
}

pub fn add_promotion(cx: &mut Context) -> Option<Action> {
    let rule = json!({ (cx.random.one_of(["wins", "share", "place"])): cx.random.between(1, 3), "grades": 2 });
    Some(Action::api("POST", format!("{}/promotions", cx.state.path()), rule).undoable())
}

/// Loads a new player into a section that has a name.
pub fn load_groups(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| section.follows.is_none() && !section.name.is_empty())?;
    let (path, count) = (section.path.clone(), section.players.len());
    let list = format!("name,rank,group\n{},{},{}\n", cx.random.name(), cx.random.rank(), section.name);
    let action = Action::new(Request::file("POST", &format!("{}/players/list?sections=true", cx.state.path()), list));
    Some(
        action
            .undoable()
            .expecting("it has one player more", move |after| after.section(&path).players.len() == count + 1),
    )
}
