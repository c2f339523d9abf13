//! OpenGotha's games and byes.

use std::collections::BTreeSet;

use super::players::Roster;
use crate::exchange::Note;
use crate::exchange::seating::{self, RoundBuilder, win};
use crate::exchange::xml::{Element, Tree};
use crate::rules::{MAX_HANDICAP, Outcome, Side};
use crate::text::{FileError, excerpt, msg};
use crate::tournament::{Game, Round, Settings};

pub fn read(
    file: Tree,
    roster: &Roster,
    settings: &Settings,
    notes: &mut BTreeSet<Note>,
) -> Result<Vec<Round>, FileError> {
    let mut seating = RoundBuilder::new(&roster.players);
    for element in file.all("Game").map(Tree::root) {
        seating.game(round_of(element)?, game(element, roster, settings)?).map_err(|cause| element.fault(cause))?;
    }
    for element in file.all("ByePlayer").map(Tree::root).filter(|bye| !bye.text("player").is_empty()) {
        seating.bye(round_of(element)?, roster.find(element, "player")?).map_err(|cause| element.fault(cause))?;
    }
    Ok(seating.finish(notes))
}

fn round_of(element: &Element) -> Result<usize, FileError> {
    element
        .number("roundNumber", Settings::ROUNDS)?
        .ok_or_else(|| element.fault_in("roundNumber", msg!("error-required")))
}

fn game(element: &Element, roster: &Roster, settings: &Settings) -> Result<Game, FileError> {
    let result = element.text("result");
    let played = !result.ends_with("_BYDEF");
    let outcome = match result.trim_start_matches("RESULT_").trim_end_matches("_BYDEF") {
        "BLACKWINS" => win(Side::First),
        "WHITEWINS" => win(Side::Second),
        "EQUAL" => Some(Outcome::Draw),
        "BOTHWIN" => Some(Outcome::BothWin),
        "BOTHLOSE" => Some(Outcome::BothLose),
        "UNKNOWN" | "" => None,
        _ => return Err(element.fault_in("result", msg!("error-unknown-value", text = excerpt(result)))),
    };
    let handicap = element.number("handicap", 0..=MAX_HANDICAP)?.unwrap_or(0);
    let players = [roster.find(element, "blackPlayer")?, roster.find(element, "whitePlayer")?];
    Ok(Game {
        table: element.number("tableNumber", 0..=<Game>::LAST_TABLE)?.unwrap_or(0),
        black: (element.flag("knownColor", true)? || handicap > 0).then_some(Side::First),
        ..seating::game(settings, players, handicap, outcome, played)
    })
}
