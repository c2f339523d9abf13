//! OpenGotha's games and byes.

use std::collections::{BTreeSet, HashSet};

use super::players::Roster;
use crate::exchange::Note;
use crate::exchange::xml::{Element, Tree};
use crate::rules::{MAX_HANDICAP, Outcome, Reason, Side};
use crate::text::{FileError, excerpt, msg};
use crate::tournament::{Game, Round, Settings};

pub fn read(
    file: Tree,
    roster: &Roster,
    settings: &Settings,
    notes: &mut BTreeSet<Note>,
) -> Result<Vec<Round>, FileError> {
    let mut rounds = Vec::new();
    let mut seated = HashSet::new();
    for element in file.all("Game").map(Tree::root) {
        let (number, round) = round_of(element, &mut rounds)?;
        let game = game(element, roster, settings)?;
        if let Some(twice) = game.players.into_iter().find(|&player| !seated.insert((number, player))) {
            return Err(element.fault(msg!("error-paired-twice", name = roster.players[twice].name(), n = number)));
        }
        round.games.push(game);
    }
    for element in file.all("ByePlayer").map(Tree::root).filter(|bye| !bye.text("player").is_empty()) {
        let (number, round) = round_of(element, &mut rounds)?;
        let player = roster.find(element, "player")?;
        if seated.insert((number, player)) {
            round.byes.push(player);
        } else {
            notes.insert(Note::ByeWithGame);
        }
    }
    for round in &mut rounds {
        if part_shared_tables(round) {
            notes.insert(Note::TablesMoved);
        }
    }
    Ok(rounds)
}

fn round_of<'a>(element: &Element, rounds: &'a mut Vec<Round>) -> Result<(usize, &'a mut Round), FileError> {
    let number = element.number("roundNumber", Settings::ROUNDS)?;
    let number = number.ok_or_else(|| element.fault_in("roundNumber", msg!("error-required")))?;
    rounds.resize_with(rounds.len().max(number), Round::default);
    Ok((number, &mut rounds[number - 1]))
}

fn game(element: &Element, roster: &Roster, settings: &Settings) -> Result<Game, FileError> {
    let result = element.text("result");
    let played = !result.ends_with("_BYDEF");
    let reason = if played { Reason::Unknown } else { Reason::Forfeit(None) };
    let outcome = match result.trim_start_matches("RESULT_").trim_end_matches("_BYDEF") {
        "BLACKWINS" => Some(Outcome::Win(Side::First, reason)),
        "WHITEWINS" => Some(Outcome::Win(Side::Second, reason)),
        "EQUAL" => Some(Outcome::Draw),
        "BOTHWIN" => Some(Outcome::BothWin),
        "BOTHLOSE" => Some(Outcome::BothLose),
        "UNKNOWN" | "" => None,
        _ => return Err(element.fault_in("result", msg!("error-unknown-value", text = excerpt(result)))),
    };
    let handicap = element.number("handicap", 0..=MAX_HANDICAP)?.unwrap_or(0);
    Ok(Game {
        table: element.number("tableNumber", 0..=<Game>::LAST_TABLE)?.unwrap_or(0),
        board: 0,
        players: [roster.find(element, "blackPlayer")?, roster.find(element, "whitePlayer")?],
        black: (element.flag("knownColor", true)? || handicap > 0).then_some(Side::First),
        odds: settings.odds(handicap),
        outcome,
        played: played || outcome.is_none(),
    })
}

/// Sorts the games by table, after moving those with none or with another's to free ones. Says whether any moved.
fn part_shared_tables(round: &mut Round) -> bool {
    let mut taken = HashSet::from([0]);
    let homeless: Vec<_> = round.games.iter_mut().filter(|game| !taken.insert(game.table)).collect();
    let any = !homeless.is_empty();
    for (game, table) in homeless.into_iter().zip((1..).filter(|table| !taken.contains(table))) {
        game.table = table;
    }
    round.games.sort_by_key(|game| game.table);
    any
}
