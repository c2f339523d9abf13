//! Moves that pair, edit, publish and take back rounds.

use serde_json::{Value, json};

use super::state::Section;
use super::{Step, Turn, games, rules, settings};
use crate::days::rule::Rule;

/// What a director would do next, so that most days reach their later rounds.
pub fn carry_on(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    let open = section.numbered_rounds().find(|(_, round)| round.games.iter().any(|game| game.is_open()));
    match open {
        _ if turn.state.is_finalised() => settings::finalise(turn),
        Some((number, round)) if !round.draft => {
            let game = turn.game_in(section, number, |game| game.is_open())?;
            Some(games::win(turn, &game))
        }
        _ if section.draft().is_some() && turn.dice.one_in(5) => Some(replace_draft(turn, section)),
        _ if section.draft().is_some() => Some(publish_draft(turn, section)),
        _ if section.follows.is_some_and(|(at, _)| !rules::is_over(&turn.state.sections[at], turn.site)) => None,
        // Leaves time for entries before round 1.
        _ if section.rounds.is_empty() && !turn.dice.one_in(3) => None,
        _ if section.players.is_empty() && turn.dice.one_in(2) => choose_for(turn, section),
        _ if rules::is_over(section, turn.site) => None,
        _ => Some(pair_next(turn, section)),
    }
}

fn pair_next(turn: &mut Turn, section: &Section) -> Step {
    let choices = json!({ "publish": turn.dice.one_in(3), "allow_open": turn.dice.one_in(3) });
    let step = Step::api("POST", format!("{}/pairing", section.round_path(section.published() + 1)), choices);
    let must_act = rules::should_pair(turn.state, section, turn.site).then_some(Rule::NextRoundCanBePaired);
    Step { must_act, ..rules::expect_fresh_pairing(step.undoable(), turn.state, section) }
}

pub fn pair(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    if turn.state.sections.len() == 1 || turn.dice.one_in(2) {
        return Some(pair_next(turn, section));
    }
    let number = section.rounds_before + section.published() + 1;
    let path = format!("{}/rounds/{number}/pairing", turn.state.path());
    let step = Step::api("POST", path, json!({ "publish": turn.dice.one_in(2) }));
    Some(rules::expect_no_leaver(step.about("every section"), turn.state))
}

fn replace_draft(turn: &mut Turn, section: &Section) -> Step {
    let path = format!("{}/rounds/{}", section.path, section.rounds.len());
    let draft = turn.site.get(&path);
    let step = Step::page(format!("{path}/pairing"), &[("version", draft.version())]);
    rules::expect_fresh_pairing(step.undoable(), turn.state, section)
}

pub fn pair_again(turn: &mut Turn) -> Option<Step> {
    let is_open = !turn.state.is_finalised();
    let section = turn.section(|section| is_open && section.draft().is_some())?;
    Some(replace_draft(turn, section))
}

fn publish_draft(turn: &Turn, section: &Section) -> Step {
    let step = Step::api("POST", format!("{}/publication", section.round_path(section.rounds.len())), json!({}));
    rules::expect_no_leaver(step.undoable(), turn.state)
}

pub fn publish(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|section| section.draft().is_some())?;
    Some(publish_draft(turn, section))
}

pub fn mend(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|section| section.draft().is_some())?;
    let step = Step::api("POST", format!("{}/mending", section.round_path(section.rounds.len())), json!({}));
    let path = section.path.clone();
    let step = step.undoable().so_that("no open game of the draft has a leaver", move |after| {
        let section = after.section(&path);
        let mut open = section.draft().into_iter().flat_map(|draft| &draft.games).filter(|game| game.is_open());
        open.all(|game| section.leaver_in(section.rounds.len(), game).is_none())
    });
    Some(rules::expect_fresh_pairing(step, turn.state, section))
}

pub fn take_back(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|section| !section.rounds.is_empty())?;
    let number = if turn.dice.one_in(8) { 1 } else { section.rounds.len() };
    Some(Step::api("DELETE", section.round_path(number), json!({})).undoable())
}

/// The ids and names of two players, who may be the same.
fn two_players(turn: &mut Turn, section: &Section) -> Option<([i64; 2], String)> {
    let ids = turn.player_ids(section);
    let [a, b] = [turn.dice.pick(0..ids.len())?, turn.dice.below(ids.len())];
    Some(([ids[a], ids[b]], format!("{} and {}", section.players[a].name, section.players[b].name)))
}

pub fn edit(turn: &mut Turn) -> Option<Step> {
    let is_rare = turn.dice.one_in(5);
    let is_by_hand = |section: &Section| section.lineup() == "teams" || !section.has_schedule();
    let section = turn.section(|section| !section.rounds.is_empty() && (is_rare || is_by_hand(section)))?;
    let ([a, b], names) = two_players(turn, section)?;
    let edit = match turn.dice.below(5) {
        _ if section.lineup() == "teams" && !is_rare => json!({ "swap": [a, b] }),
        0 => json!({ "swap": [a, b] }),
        1 => json!({ "pair": [a, b] }),
        2 => json!({ "bye": a }),
        3 => json!({ "unpair": a }),
        _ => json!({ "leftovers": [a, b] }),
    };
    let number = if is_rare { turn.dice.between(1, section.rounds.len()) } else { section.rounds.len() };
    Some(Step::api("POST", format!("{}/edits", section.round_path(number)), edit).about(names).undoable())
}

pub fn wish(turn: &mut Turn) -> Option<Step> {
    let section = turn.section(|_| true)?;
    let ([a, b], names) = two_players(turn, section)?;
    let round = section.published() + 1;
    let table = turn.dice.between(1, 4);
    let wish = turn.dice.one_of([
        json!({ "apart": [a, b] }),
        json!({ "table": { "player": a, "table": table } }),
        json!({ "game": { "round": round, "players": [a, b], "table": table } }),
        json!({ "bye": { "round": round, "player": a } }),
    ]);
    Some(Step::api("POST", format!("{}/wishes", section.path), wish).about(names).undoable())
}

/// Enters candidates: the qualifiers for a later stage, or a player from another section.
fn choose_for(turn: &mut Turn, section: &Section) -> Option<Step> {
    let path = format!("{}/candidates", section.path);
    let listed = turn.site.get(&format!("/api/v1{path}")).json();
    let candidates = listed["items"].as_array()?.iter();
    let chosen: Vec<&Value> = match section.follows {
        Some(_) => candidates.filter(|one| one["qualifies"] == true).collect(),
        None => vec![turn.dice.pick(candidates)?],
    };
    let ids: Vec<_> = chosen.iter().map(|one| &one["player"]["id"]).collect();
    let moves = section.follows.is_none() && turn.dice.one_in(2);
    Some(Step::api("POST", path, json!({ "players": ids, "move": moves })).undoable())
}

pub fn choose_candidates(turn: &mut Turn) -> Option<Step> {
    let has_several = turn.state.sections.len() > 1;
    let section = turn.section(|_| has_several)?;
    choose_for(turn, section)
}
