//! Actions that change who is entered, and who plays.

use serde_json::json;

use super::state::Section;
use super::{Action, Context};
use crate::days::site::Request;

/// Picks a team, usually one that has only one player.
fn some_team<'a>(cx: &mut Context, section: &'a Section) -> &'a str {
    let teams = section.players.iter().map(|entry| entry.team.as_str()).filter(|team| !team.is_empty());
    let of_one = teams.clone().find(|&team| teams.clone().filter(|&other| other == team).count() == 1);
    of_one.filter(|_| !cx.random.one_in(3)).or_else(|| cx.random.pick(teams.chain(["Kyiv"]))).unwrap()
}

pub fn add(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| section.follows.is_none())?;
    let team = if section.lineup() == "teams" { some_team(cx, section) } else { "" };
    let player = json!({ "last_name": cx.random.name(), "rank": cx.random.rank(), "team": team });
    Some(Action::api("POST", format!("{}/players", section.path), player).undoable())
}

pub fn enter(cx: &mut Context) -> Option<Action> {
    let is_late = cx.random.one_in(4);
    let section = cx.section(|section| section.follows.is_none() && (is_late || section.published() == 0))?;
    let fields = [("last_name", &cx.random.name()[..]), ("rank", cx.random.rank()), ("club", "Lund")];
    Some(Action::page(format!("{}/enter", section.path), &fields).signed_out())
}

/// Pastes a list with one player who is already entered and one who is new.
pub fn paste(cx: &mut Context) -> Option<Action> {
    let known = cx.player(|section, _| section.follows.is_none())?;
    let list = format!("{} {}\n{} 6k Oslo\n", known.entry.name, cx.random.rank(), cx.random.name());
    Some(Action::new(Request::file("POST", &format!("{}/players/list", known.section.path), list)).undoable())
}

pub fn remove(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|section, _| section.players.len() > 3)?;
    Some(Action::api("DELETE", player.path, json!({})).about(&player.entry.name).undoable())
}

pub fn withdraw(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, entry| entry.left_after.is_none())?;
    let action = Action::api("PUT", format!("{}/withdrawn", player.path), json!({ "withdrawn": true }));
    Some(player.expect(action.undoable(), "they have left", |entry| entry.left_after.is_some()))
}

pub fn bring_back(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, entry| entry.left_after.is_some())?;
    let action = Action::api("PUT", format!("{}/withdrawn", player.path), json!({ "withdrawn": false }));
    Some(player.expect(action.undoable(), "they are back", |entry| entry.left_after.is_none()))
}

/// Makes a player sit out the next round, or cancels that if they were going to.
pub fn sit_out(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    let mut rounds = player.entry.sits_out.clone();
    let next = player.section.published() + 1;
    if !rounds.remove(&next) {
        rounds.insert(next);
    }
    let action = Action::api("PATCH", &player.path, json!({ "sits_out": rounds }));
    Some(player.expect(action.undoable(), "they sit out just those", move |entry| entry.sits_out == rounds))
}

/// A player changes their attendance through their private link.
pub fn change_own_plans(cx: &mut Context) -> Option<Action> {
    let links = &cx.state.opening.links;
    let first = &cx.state.sections[0].path;
    let player = cx.player(|section, entry| section.path == *first && links.contains_key(&entry.name))?;
    let next = (player.section.published() + cx.random.between(1, 2)).to_string();
    let field = cx.random.one_of([("out", &next[..]), ("back", &next), ("do", "check-in"), ("do", "withdraw")]);
    let path = format!("{}/{}/parts/0", links[&player.entry.name], player.id);
    Some(Action::page(path, &[field]).signed_out().about(&player.entry.name))
}

pub fn check_in(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    let ticks = match cx.random.below(6) {
        0 => json!({ "paid": cx.random.one_in(2) }),
        1 => json!({ "waiting": !player.entry.waiting }),
        _ => json!({ "present": !player.entry.present }),
    };
    Some(Action::api("PATCH", format!("{}/attendance", player.path), ticks).about(&player.entry.name).undoable())
}

pub fn change_rank(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    Some(Action::api("PATCH", player.path, json!({ "rank": cx.random.rank() })).about(&player.entry.name).undoable())
}

pub fn change_handle(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    Some(Action::api("PATCH", player.path, json!({ "handle": cx.random.name() })).about(&player.entry.name).undoable())
}

pub fn change_team(cx: &mut Context) -> Option<Action> {
    let is_late = cx.random.one_in(6);
    let player = cx.player(|section, _| section.lineup() != "singles" && (is_late || section.rounds.is_empty()))?;
    let team = some_team(cx, player.section).to_owned();
    let action = Action::api("PATCH", &player.path, json!({ "team": team }));
    Some(player.expect(action.undoable(), "they are in that team", move |entry| entry.team == team))
}

pub fn rename_team(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|section, entry| section.lineup() != "singles" && !entry.team.is_empty())?;
    let name = if cx.random.one_in(3) { some_team(cx, player.section).to_owned() } else { cx.random.name() };
    let action = Action::page(format!("{}/team", player.path), &[("team_name", &name)]);
    Some(player.expect(action.undoable(), "their team has that name", move |entry| entry.team == name))
}

pub fn disqualify(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    let wanted = !player.entry.disqualified;
    let action = Action::api("PUT", format!("{}/disqualified", player.path), json!({ "disqualified": wanted }));
    Some(player.expect(action.undoable(), "they are as was sent", move |entry| entry.disqualified == wanted))
}

pub fn warn(cx: &mut Context) -> Option<Action> {
    let player = cx.player(|_, _| true)?;
    let warnings = player.entry.warnings + 1;
    let action = Action::page(format!("{}/warnings", player.path), &[("warnings", &warnings.to_string())]);
    Some(player.expect(action.undoable(), "they have one more warning", move |entry| entry.warnings == warnings))
}
