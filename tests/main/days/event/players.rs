//! Moves that change who is entered, and who plays.

use serde_json::json;

use super::state::Section;
use super::{Step, Turn};
use crate::days::site::Request;

/// Picks a team, usually one that has only one player.
fn some_team<'a>(turn: &mut Turn, section: &'a Section) -> &'a str {
    let teams = section.players.iter().map(|entry| entry.team.as_str()).filter(|team| !team.is_empty());
    let of_one = teams.clone().find(|&team| teams.clone().filter(|&other| other == team).count() == 1);
    of_one.filter(|_| !turn.dice.one_in(3)).or_else(|| turn.dice.pick(teams.chain(["Kyiv"]))).unwrap()
}

pub fn add(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|section| section.follows.is_none())?;
    let team = if section.lineup() == "teams" { some_team(turn, section) } else { "" };
    let player = json!({ "last_name": turn.dice.name(), "rank": turn.dice.rank(), "team": team });
    Some(Step::api("POST", format!("{}/players", section.path), player).undoable())
}

pub fn enter(turn: &mut Turn) -> Option<Step> {
    let is_late = turn.dice.one_in(4);
    let section = turn.section(|section| section.follows.is_none() && (is_late || section.published() == 0))?;
    let fields = [("last_name", &turn.dice.name()[..]), ("rank", turn.dice.rank()), ("club", "Lund")];
    Some(Step::page(format!("{}/enter", section.path), &fields).signed_out())
}

/// Pastes a list with one player who is already entered and one who is new.
pub fn paste(turn: &mut Turn) -> Option<Step> {
    let known = turn.player(|section, _| section.follows.is_none())?;
    let list = format!("{} {}\n{} 6k Oslo\n", known.entry.name, turn.dice.rank(), turn.dice.name());
    Some(Step::new(Request::file("POST", &format!("{}/players/list", known.section.path), list)).undoable())
}

pub fn remove(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|section, _| section.players.len() > 3)?;
    Some(Step::api("DELETE", player.path, json!({})).about(&player.entry.name).undoable())
}

pub fn withdraw(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, entry| entry.left_after.is_none())?;
    let step = Step::api("PUT", format!("{}/withdrawn", player.path), json!({ "withdrawn": true }));
    Some(player.expect(step.undoable(), "they have left", |entry| entry.left_after.is_some()))
}

pub fn bring_back(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, entry| entry.left_after.is_some())?;
    let step = Step::api("PUT", format!("{}/withdrawn", player.path), json!({ "withdrawn": false }));
    Some(player.expect(step.undoable(), "they are back", |entry| entry.left_after.is_none()))
}

/// Makes a player sit out the next round, or cancels that if they were going to.
pub fn sit_out(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, _| true)?;
    let mut rounds = player.entry.sits_out.clone();
    let next = player.section.published() + 1;
    if !rounds.remove(&next) {
        rounds.insert(next);
    }
    let step = Step::api("PATCH", &player.path, json!({ "sits_out": rounds }));
    Some(player.expect(step.undoable(), "they sit out just those", move |entry| entry.sits_out == rounds))
}

/// A player changes their attendance through their private link.
pub fn change_own_plans(turn: &mut Turn) -> Option<Step> {
    let links = &turn.state.opening.links;
    let first = &turn.state.sections[0].path;
    let player = turn.player(|section, entry| section.path == *first && links.contains_key(&entry.name))?;
    let next = (player.section.published() + turn.dice.between(1, 2)).to_string();
    let field = turn.dice.one_of([("out", &next[..]), ("back", &next), ("do", "check-in"), ("do", "withdraw")]);
    let path = format!("{}/{}/parts/0", links[&player.entry.name], player.id);
    Some(Step::page(path, &[field]).signed_out().about(&player.entry.name))
}

pub fn check_in(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, _| true)?;
    let ticks = match turn.dice.below(6) {
        0 => json!({ "paid": turn.dice.one_in(2) }),
        1 => json!({ "waiting": !player.entry.waiting }),
        _ => json!({ "present": !player.entry.present }),
    };
    Some(Step::api("PATCH", format!("{}/attendance", player.path), ticks).about(&player.entry.name).undoable())
}

pub fn change_rank(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, _| true)?;
    Some(Step::api("PATCH", player.path, json!({ "rank": turn.dice.rank() })).about(&player.entry.name).undoable())
}

pub fn change_team(turn: &mut Turn) -> Option<Step> {
    let is_late = turn.dice.one_in(6);
    let player = turn.player(|section, _| section.lineup() != "singles" && (is_late || section.rounds.is_empty()))?;
    let team = some_team(turn, player.section).to_owned();
    let step = Step::api("PATCH", &player.path, json!({ "team": team }));
    Some(player.expect(step.undoable(), "they are in that team", move |entry| entry.team == team))
}

pub fn rename_team(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|section, entry| section.lineup() != "singles" && !entry.team.is_empty())?;
    let name = if turn.dice.one_in(3) { some_team(turn, player.section).to_owned() } else { turn.dice.name() };
    let step = Step::page(format!("{}/team", player.path), &[("team_name", &name)]);
    Some(player.expect(step.undoable(), "their team has that name", move |entry| entry.team == name))
}

pub fn disqualify(turn: &mut Turn) -> Option<Step> {
    let player = turn.player(|_, _| true)?;
    let wanted = !player.entry.disqualified;
    let step = Step::api("PUT", format!("{}/disqualified", player.path), json!({ "disqualified": wanted }));
    Some(player.expect(step.undoable(), "they are as was sent", move |entry| entry.disqualified == wanted))
}
