//! Actions that pair, edit, publish and take back rounds.

use serde_json::{Value, json};

use super::state::Section;
use super::{Action, Context, games, invariants, settings};
use crate::days::invariant::Invariant;

/// What a director would do next, so that most days reach their later rounds.
pub fn advance(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let open = section.numbered_rounds().find(|(_, round)| round.games.iter().any(|game| game.is_open()));
    match open {
        _ if cx.state.is_finalised() => settings::finalise(cx),
        Some((number, round)) if !round.draft => {
            let game = cx.game_in(section, number, |game| game.is_open())?;
            Some(games::win(cx, &game))
        }
        _ if section.draft().is_some() && cx.random.one_in(5) => Some(replace_draft(cx, section)),
        _ if section.draft().is_some() => Some(publish_draft(cx, section)),
        _ if section.follows.is_some_and(|(at, _)| !invariants::is_over(&cx.state.sections[at], cx.site)) => None,
        // Leaves time for entries before round 1.
        _ if section.rounds.is_empty() && !cx.random.one_in(3) => None,
        _ if section.players.is_empty() && cx.random.one_in(2) => choose_for(cx, section),
        _ if invariants::is_over(section, cx.site) => None,
        _ => Some(pair_next(cx, section)),
    }
}

fn pair_next(cx: &mut Context, section: &Section) -> Action {
    let choices = json!({ "publish": cx.random.one_in(3), "allow_open": cx.random.one_in(3) });
    let action = Action::api("POST", format!("{}/pairing", section.round_path(section.published() + 1)), choices);
    let must_be_accepted =
        invariants::should_pair(cx.state, section, cx.site).then_some(Invariant::NextRoundCanBePaired);
    Action { must_be_accepted, ..invariants::expect_fresh_pairing(action.undoable(), cx.state, section) }
}

pub fn pair(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    if cx.state.sections.len() == 1 || cx.random.one_in(2) {
        return Some(pair_next(cx, section));
    }
    let number = section.rounds_before + section.published() + 1;
    let path = format!("{}/rounds/{number}/pairing", cx.state.path());
    let action = Action::api("POST", path, json!({ "publish": cx.random.one_in(2) }));
    Some(invariants::expect_no_leaver(action.about("every section"), cx.state))
}

fn replace_draft(cx: &mut Context, section: &Section) -> Action {
    let path = format!("{}/rounds/{}", section.path, section.rounds.len());
    let draft = cx.site.get(&path);
    let action = Action::page(format!("{path}/pairing"), &[("version", draft.version())]);
    invariants::expect_fresh_pairing(action.undoable(), cx.state, section)
}

pub fn pair_again(cx: &mut Context) -> Option<Action> {
    let is_open = !cx.state.is_finalised();
    let section = cx.section(|section| is_open && section.draft().is_some())?;
    Some(replace_draft(cx, section))
}

fn publish_draft(cx: &Context, section: &Section) -> Action {
    let action = Action::api("POST", format!("{}/publication", section.round_path(section.rounds.len())), json!({}));
    invariants::expect_no_leaver(action.undoable(), cx.state)
}

pub fn publish(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| section.draft().is_some())?;
    Some(publish_draft(cx, section))
}

pub fn mend(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| section.draft().is_some())?;
    let action = Action::api("POST", format!("{}/mending", section.round_path(section.rounds.len())), json!({}));
    let path = section.path.clone();
    let action = action.undoable().expecting("no open game of the draft has a leaver", move |after| {
        let section = after.section(&path);
        let mut open = section.draft().into_iter().flat_map(|draft| &draft.games).filter(|game| game.is_open());
        open.all(|game| section.leaver_in(section.rounds.len(), game).is_none())
    });
    Some(invariants::expect_fresh_pairing(action, cx.state, section))
}

pub fn take_back(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|section| !section.rounds.is_empty())?;
    let number = if cx.random.one_in(8) { 1 } else { section.rounds.len() };
    Some(Action::api("DELETE", section.round_path(number), json!({})).undoable())
}

/// The ids and names of two players, who may be the same.
fn two_players(cx: &mut Context, section: &Section) -> Option<([i64; 2], String)> {
    let ids = cx.player_ids(section);
    let [a, b] = [cx.random.pick(0..ids.len())?, cx.random.below(ids.len())];
    Some(([ids[a], ids[b]], format!("{} and {}", section.players[a].name, section.players[b].name)))
}

pub fn edit(cx: &mut Context) -> Option<Action> {
    let is_rare = cx.random.one_in(5);
    let is_by_hand = |section: &Section| section.lineup() == "teams" || !section.has_schedule();
    let section = cx.section(|section| !section.rounds.is_empty() && (is_rare || is_by_hand(section)))?;
    let ([a, b], names) = two_players(cx, section)?;
    let edit = match cx.random.below(5) {
        _ if section.lineup() == "teams" && !is_rare => json!({ "swap": [a, b] }),
        0 => json!({ "swap": [a, b] }),
        1 => json!({ "pair": [a, b] }),
        2 => json!({ "bye": a }),
        3 => json!({ "unpair": a }),
        _ => json!({ "leftovers": [a, b] }),
    };
    let number = if is_rare { cx.random.between(1, section.rounds.len()) } else { section.rounds.len() };
    Some(Action::api("POST", format!("{}/edits", section.round_path(number)), edit).about(names).undoable())
}

pub fn wish(cx: &mut Context) -> Option<Action> {
    let section = cx.section(|_| true)?;
    let ([a, b], names) = two_players(cx, section)?;
    let round = section.published() + 1;
    let table = cx.random.between(1, 4);
    let wish = cx.random.one_of([
        json!({ "apart": [a, b] }),
        json!({ "table": { "player": a, "table": table } }),
        json!({ "game": { "round": round, "players": [a, b], "table": table } }),
        json!({ "bye": { "round": round, "player": a } }),
    ]);
    Some(Action::api("POST", format!("{}/wishes", section.path), wish).about(names).undoable())
}

/// Enters candidates: the qualifiers for a later stage, or a player from another section.
fn choose_for(cx: &mut Context, section: &Section) -> Option<Action> {
    let path = format!("{}/candidates", section.path);
    let listed = cx.site.get(&format!("/api/v1{path}")).json();
    let candidates = listed["items"].as_array()?.iter();
    let chosen: Vec<&Value> = match section.follows {
        Some(_) => candidates.filter(|one| one["qualifies"] == true).collect(),
        None => vec![cx.random.pick(candidates)?],
    };
    let ids: Vec<_> = chosen.iter().map(|one| &one["player"]["id"]).collect();
    let moves = section.follows.is_none() && cx.random.one_in(2);
    Some(Action::api("POST", path, json!({ "players": ids, "move": moves })).undoable())
}

pub fn choose_candidates(cx: &mut Context) -> Option<Action> {
    let has_several = cx.state.sections.len() > 1;
    let section = cx.section(|_| has_several)?;
    choose_for(cx, section)
}
