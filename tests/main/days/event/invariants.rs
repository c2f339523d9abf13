//! The invariants of an event. Each function returns the first violation that it finds.

use serde_json::json;

use super::state::{Game, Section};
use super::{Action, Event};
use crate::days::day::repeated;
use crate::days::invariant::Invariant;
use crate::days::site::{Request, Site};

type SectionCheck = fn(&Section) -> Option<String>;

const OF_EACH_SECTION: [(Invariant, SectionCheck); 4] = [
    (Invariant::NobodySitsTwice, sits_twice),
    (Invariant::NoLeaverIsPublished, published_leaver),
    (Invariant::TeamsHold, broken_team),
    (Invariant::OnlyPlayedGamesAreRated, absence_stored_as_played),
];

pub fn check(event: &Event, before: &Event, site: &mut Site) {
    let mut found = vec![(Invariant::TablesAreUnique, shared_table(event))];
    for section in event.sections.iter().filter(|section| !before.sections.contains(section)) {
        if !published_games(section).eq(published_games(before.section(&section.path))) {
            found.push((Invariant::OnlyPlayedGamesAreRated, wrong_rating_file(section, site)));
        }
        found.extend(OF_EACH_SECTION.map(|(invariant, check)| (invariant, check(section))));
        found.push((Invariant::NextRoundCanBePaired, refused_preview(event, section, site)));
    }
    for (invariant, detail) in found {
        if let Some(detail) = detail {
            site.fail(invariant, detail);
        }
    }
}

fn games(section: &Section) -> impl Iterator<Item = (usize, &Game)> {
    section.numbered_rounds().flat_map(|(number, round)| round.games.iter().map(move |game| (number, game)))
}

fn published_games(section: &Section) -> impl Iterator<Item = (usize, &Game)> {
    games(section).filter(|&(number, _)| number <= section.published())
}

fn sits_twice(section: &Section) -> Option<String> {
    section.numbered_rounds().find_map(|(number, round)| {
        let name = &section.players[repeated(round.seated())?].name;
        Some(format!("{name} sits twice in round {number} of {}", section.path))
    })
}

/// A table that two games share. Sections share the hall, so rounds are compared by their number in the whole event.
fn shared_table(event: &Event) -> Option<String> {
    let sections = event.sections.iter();
    let tables = sections.flat_map(|one| games(one).map(|(number, game)| (one.rounds_before + number, game.table)));
    repeated(tables).map(|(round, table)| format!("round {round} has two games at table {table}"))
}

/// A withdrawn player in a published game. A schedule keeps such games, as losses by default.
fn published_leaver(section: &Section) -> Option<String> {
    published_games(section).filter(|(_, game)| !game.is_by_default()).find_map(|(number, game)| {
        let name = &section.leaver_in(number, game)?.name;
        Some(format!("{name} left before round {number}, and is at table {}", game.table))
    })
}

/// Adds a check to a publishing action that no withdrawn player is seated, even one who left during a round that was
/// later unpublished.
pub fn expect_no_leaver(action: Action, before: &Event) -> Action {
    let published: Vec<_> = before.sections.iter().map(Section::published).collect();
    action.checked(Invariant::NoLeaverIsPublished, move |after| {
        after.sections.iter().zip(&published).find_map(|(section, &earlier)| {
            let new = published_games(section).filter(|(number, game)| *number > earlier && !game.is_by_default());
            let mut seated = new.flat_map(|(_, game)| game.seated()).map(|at| &section.players[at]);
            let leaver = seated.find(|entry| entry.left_after.is_some())?;
            Some(format!("{} has withdrawn, and is published at a table", leaver.name))
        })
    })
}

fn broken_team(section: &Section) -> Option<String> {
    games(section).filter(|_| section.lineup() != "singles").find_map(|(number, game)| {
        let teams = |players: [usize; 2]| players.map(|at| &section.players[at].team);
        let sides = teams(game.players);
        let partners = game.partners().map(teams);
        let holds = sides[0] != sides[1] && partners.is_none_or(|partners| partners == sides);
        (!holds).then(|| format!("round {number}, table {} has {sides:?}, with partners of {partners:?}", game.table))
    })
}

fn loser_never_came(game: &Game) -> bool {
    game.outcome.as_ref().is_some_and(|outcome| outcome.ends_with("F absent") || outcome.ends_with("F late"))
}

fn absence_stored_as_played(section: &Section) -> Option<String> {
    let (number, game) = games(section).find(|(_, game)| game.played && loser_never_came(game))?;
    Some(format!("round {number}, table {} is {:?}, and counts as played", game.table, game.outcome.as_ref()?))
}

/// The round and the name of each side of each game that was won or drawn at the board, in order.
fn played_games(section: &Section) -> Vec<(usize, String)> {
    let is_decided = |game: &Game| game.winner().is_some() || game.outcome.as_deref() == Some("Draw");
    let played =
        published_games(section).filter(|(_, game)| game.played && !loser_never_came(game) && is_decided(game));
    let name = |at: usize| section.players[at].name.clone();
    let mut sides: Vec<_> = played.flat_map(|(number, game)| game.players.map(|at| (number, name(at)))).collect();
    sides.sort();
    sides
}

/// The games in the EGF's file, in the form of `played_games`. A line ends with a cell for each round, and a rated
/// game's cell looks like `4+/b0`.
fn rated_games(file: &str, rounds: usize) -> Vec<(usize, String)> {
    let mut sides = Vec::new();
    for line in file.lines().filter(|line| !line.starts_with(';')) {
        let words: Vec<_> = line.split_whitespace().collect();
        let rated = (1..).zip(&words[words.len() - rounds..]).filter(|(_, cell)| cell.contains('/'));
        sides.extend(rated.map(|(number, _)| (number, words[1].to_owned())));
    }
    sides.sort();
    sides
}

/// Compares the EGF's file with the games. The file may be refused before anyone has played, and for Pair Go.
fn wrong_rating_file(section: &Section, site: &mut Site) -> Option<String> {
    if section.lineup() == "pairs" {
        return None;
    }
    let file = site.get(&format!("/api/v1{}/files/h9", section.path));
    let rated = if file.status == 200 { rated_games(&file.body, section.published()) } else { Vec::new() };
    let played = played_games(section);
    let (round, name) = rated.iter().chain(&played).find(|side| rated.contains(side) != played.contains(side))?;
    Some(format!("the EGF file is wrong on whether {name} has a rated game in round {round}"))
}

/// Whether every round is published and has its results.
pub fn is_over(section: &Section, site: &mut Site) -> bool {
    !section.has_open_games() && site.read(&section.path)["rounds"] == section.published()
}

/// How many players, teams or pairs are down to play the next round.
fn sides_due(event: &Event, section: &Section) -> usize {
    let due = (0..section.players.len()).filter(|&at| event.is_due(section, at));
    let mut teams: Vec<_> = due.map(|at| &section.players[at].team).collect();
    teams.sort();
    let full = |size| teams.chunk_by(|a, b| a == b).filter(|team| team.len() >= size && !team[0].is_empty()).count();
    match section.lineup() {
        "singles" => teams.len(),
        "teams" => full(1),
        _ => full(2),
    }
}

/// Whether the server must accept a request to pair the section's next round.
pub fn should_pair(event: &Event, section: &Section, site: &mut Site) -> bool {
    let is_drawn = section.has_schedule() && section.published() > 0;
    !event.is_finalised()
        && !event.has_led_on(section)
        && section.draft().is_none()
        && !section.has_open_games()
        && (is_drawn || sides_due(event, section) >= 2)
        && section.follows.is_none_or(|(earlier, _)| is_over(&event.sections[earlier], site))
        && !is_over(section, site)
}

/// Checks by a preview that the next round can be paired. On a server without previews, only a real pairing checks
/// that.
fn refused_preview(event: &Event, section: &Section, site: &mut Site) -> Option<String> {
    if !site.has_previews || !should_pair(event, section, site) {
        return None;
    }
    let path = format!("{}/pairing?preview=true", section.round_path(section.published() + 1));
    let answer = site.send(&Request::api("POST", &path, json!({})), true);
    (!answer.accepted).then(|| format!("{path} is refused with {}", answer.words))
}

/// Adds a check to a pairing action that exactly the due players are seated. It applies to individuals in McMahon or
/// Swiss.
pub fn expect_fresh_pairing(action: Action, before: &Event, section: &Section) -> Action {
    let action = expect_no_leaver(action, before);
    if section.has_schedule() || section.lineup() != "singles" || section.players.is_empty() {
        return action;
    }
    let names = |section: &Section, mut places: Vec<usize>| {
        places.sort_unstable();
        places.into_iter().map(|at| section.players[at].name.clone()).collect::<Vec<_>>()
    };
    let due = names(section, (0..section.players.len()).filter(|&at| before.is_due(section, at)).collect());
    let path = section.path.clone();
    let next = section.published();
    action.checked(Invariant::PairingSeatsWhoIsDue, move |after| {
        let section = after.section(&path);
        let seated = names(section, section.rounds[next].seated().collect());
        (seated != due).then(|| format!("{seated:?} are seated, but {due:?} are due"))
    })
}
