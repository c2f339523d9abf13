//! Builds rounds from a file's games and byes, which may come in any order.

use std::collections::{BTreeSet, HashSet};

use super::Note;
use crate::rules::{Outcome, Reason, Side};
use crate::text::{Message, msg, number};
use crate::tournament::{Game, GameResult, Player, Round, Settings};

pub struct RoundBuilder<'a> {
    players: &'a [Player],
    rounds: Vec<Round>,
    seated: HashSet<(usize, usize)>,
    byes: Vec<(usize, usize)>,
}

/// Makes a game with Black first and no table. A win in a game that was not `played` becomes a forfeit.
pub fn game(
    settings: &Settings,
    players: [usize; 2],
    handicap: u8,
    outcome: Option<Outcome<Side>>,
    played: bool,
) -> Game {
    let outcome = match outcome {
        Some(Outcome::Win(side, _)) if !played => Some(Outcome::Win(side, Reason::Forfeit(None))),
        other => other,
    };
    let result = outcome.map(|outcome| GameResult::new(outcome, played));
    Game { table: 0, board: 0, players, black: Some(Side::First), odds: settings.odds(handicap), result }
}

/// A win for which the file gives no reason.
pub fn win(side: Side) -> Option<Outcome<Side>> {
    Some(Outcome::Win(side, Reason::Unknown))
}

impl<'a> RoundBuilder<'a> {
    pub fn new(players: &'a [Player]) -> Self {
        Self { players, rounds: Vec::new(), seated: HashSet::new(), byes: Vec::new() }
    }

    fn round(&mut self, round: usize) -> Result<&mut Round, Message> {
        number(&round.to_string(), Settings::ROUNDS)
            .map_err(|cause| msg!("error-in-field", field = msg!("rounds"), cause = cause))?;
        self.rounds.resize_with(self.rounds.len().max(round), Round::default);
        Ok(&mut self.rounds[round - 1])
    }

    pub fn game(&mut self, round: usize, game: Game) -> Result<(), Message> {
        if let Some(twice) = game.players.into_iter().find(|&player| !self.seated.insert((round, player))) {
            return Err(msg!("error-paired-twice", name = self.players[twice].name(), n = round));
        }
        self.round(round).map(|round| round.games.push(game))
    }

    pub fn bye(&mut self, round: usize, player: usize) -> Result<(), Message> {
        self.round(round)?;
        self.byes.push((round, player));
        Ok(())
    }

    pub fn finish(mut self, notes: &mut BTreeSet<Note>) -> Vec<Round> {
        for (round, player) in self.byes {
            if self.seated.insert((round, player)) {
                self.rounds[round - 1].byes.push(player);
            } else {
                notes.insert(Note::ByeWithGame);
            }
        }
        for round in &mut self.rounds {
            let has_tables = round.games.iter().any(|game| game.table > 0);
            if assign_free_tables(round) && has_tables {
                notes.insert(Note::TablesMoved);
            }
        }
        self.rounds
    }
}

/// Moves each game that has no table, or shares one, to a free table, and sorts the games. Returns whether any moved.
fn assign_free_tables(round: &mut Round) -> bool {
    let mut taken = HashSet::from([0]);
    let to_move: Vec<_> = round.games.iter_mut().filter(|game| !taken.insert(game.table)).collect();
    let any = !to_move.is_empty();
    for (game, table) in to_move.into_iter().zip((1..).filter(|table| !taken.contains(table))) {
        game.table = table;
    }
    round.games.sort_by_key(|game| game.table);
    any
}
