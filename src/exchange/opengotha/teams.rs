//! OpenGotha's teams: who sits at which board in which round, and how teams are ranked.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::players::Roster;
use crate::exchange::Note;
use crate::exchange::xml::Tree;
use crate::text::{FileError, fold};
use crate::tournament::{Criterion, Lineup, MemberRanking, Player, Settings, System, TeamRules, Teams, Tournament};

pub const CRITERIA: [(&str, Criterion); 7] = [
    ("TEAMP", Criterion::Nbw),
    ("SOST", Criterion::SosW),
    ("BDW", Criterion::BoardWins),
    ("BDW3U", Criterion::TopThreeBoards),
    ("BDW2U", Criterion::TopTwoBoards),
    ("BDW1U", Criterion::TopBoard),
    ("MNR", Criterion::Rating),
];

pub struct Seat {
    team: String,
    player: usize,
    /// The round. It is `None` in old files, where a player has the same board in every round.
    round: Option<usize>,
    board: u16,
}

pub fn seats(file: Tree, roster: &Roster) -> Result<Vec<Seat>, FileError> {
    let mut seats = Vec::new();
    let mut names = BTreeSet::new();
    for (number, team) in (1..).zip(file.all("Team")) {
        // Teai identifies a team by its name, so an empty or repeated name gets a number.
        let mut name = team.root().short_text("teamName", Player::TEXT_LENGTH - 10)?;
        if name.is_empty() || !names.insert(fold(&name)) {
            name = format!("{name} {number}").trim().to_owned();
        }
        for board in team.all("Board").map(Tree::root) {
            // Skip a board whose player no longer exists, as OpenGotha does.
            let Ok(player) = roster.find(board, "player") else { continue };
            let round = board.number("roundNumber", 0..=usize::MAX)?.filter(|&round| round > 0);
            let board = board.number("boardNumber", 1..=*TeamRules::BOARDS.end() as u16)?.unwrap_or(1);
            seats.push(Seat { team: name.clone(), player, round, board });
        }
    }
    Ok(seats)
}

/// Makes the event a team event if every game is part of a match between two teams. Otherwise the players only get
/// their teams' names.
pub fn form(file: Tree, seats: &[Seat], event: &mut Tournament, notes: &mut BTreeSet<Note>) -> Result<(), FileError> {
    let Some(deepest) = seats.iter().map(|seat| usize::from(seat.board)).max() else { return Ok(()) };
    let boards: HashMap<_, _> = seats.iter().map(|seat| ((seat.round, seat.player), seat.board)).collect();
    let playing: HashSet<_> = (1..)
        .zip(&event.rounds)
        .flat_map(|(number, round)| round.players().map(move |at| (Some(number), at)))
        .collect();
    // A player's position in the team is their board in round 1, or else in the first round that they played.
    let mut in_order: Vec<_> = seats.iter().collect();
    in_order.sort_by_key(|seat| (seat.round > Some(1) && !playing.contains(&(seat.round, seat.player)), seat.round));
    for seat in in_order {
        let player = &mut event.players[seat.player];
        if player.team.is_empty() {
            // A substitute comes after those who began.
            let place = if seat.round <= Some(1) { seat.board } else { seat.board + deepest as u16 };
            player.team = seat.team.clone();
            player.board = Some(place);
        }
    }
    let size = file.first("TeamGeneralParameterSet").root().number("teamSize", TeamRules::BOARDS)?;
    let mut formed = event.clone();
    formed.settings.teams = TeamRules { lineup: Lineup::Teams, boards: size.unwrap_or(deepest) };
    for (number, round) in (1..).zip(&mut formed.rounds) {
        for game in &mut round.games {
            let board = [Some(number), None].into_iter().find_map(|round| boards.get(&(round, game.players[0])));
            game.board = board.map_or(0, |board| (board - 1) as u8);
        }
    }
    let is_all_matches = Teams::of(&formed).is_some_and(|teams| {
        teams
            .games
            .iter()
            .zip(&formed.rounds)
            .all(|(matches, round)| matches.iter().map(Vec::len).sum::<usize>() == round.games.len())
    });
    if !is_all_matches {
        notes.insert(Note::Teams);
        return Ok(());
    }
    let settings = &mut formed.settings;
    settings.members = Some(MemberRanking { system: settings.system, criteria: settings.criteria.clone() });
    settings.system = System::Swiss;
    settings.criteria = criteria(file.first("TeamPlacementParameterSet"), notes);
    *event = formed;
    Ok(())
}

fn criteria(set: Tree, notes: &mut BTreeSet<Note>) -> Vec<Criterion> {
    let mut criteria = Vec::new();
    for name in set.all("PlacementCriterion").map(|found| found.root().text("name")).filter(|&name| name != "NULL") {
        match CRITERIA.iter().find(|(known, _)| *known == name) {
            Some(&(_, criterion)) => criteria.push(criterion),
            None => drop(notes.insert(Note::Criterion)),
        }
    }
    criteria.truncate(Settings::MAX_CRITERIA);
    if criteria.is_empty() { vec![Criterion::Nbw, Criterion::BoardWins] } else { criteria }
}
