//! A record's moves, played through the rules.

use super::game_record::{Action, Record};
use crate::rules::board::Board;
use crate::rules::{Colour, Game, Illegal, Penalty, Point, RuleSet};

/// The replay stops after this many fouls, since the record no longer matches the board.
const MAX_FOULS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    /// The move number, from 1. Passes count, and handicap stones do not.
    pub number: usize,
    pub colour: Colour,
    pub point: Option<Point>,
    pub kind: Illegal,
    pub penalty: Penalty,
}

pub struct Replay {
    /// The game after the last move, or at the illegal move that lost it.
    pub game: Game,
    pub illegal: Vec<IllegalMove>,
    /// The first move that repeats a position with the same player to move.
    pub repetition: Option<usize>,
}

pub fn replay(record: &Record, rules: RuleSet) -> Replay {
    replay_watched(record, rules, |_, _| {})
}

/// What one move, or the initial set-up, changed on the board.
pub struct BoardChange {
    pub played: Option<Point>,
    /// Each point that changed, with what is on it now.
    pub points: Vec<(Point, Option<Colour>)>,
}

/// The change that the set-up made, followed by the change from each move.
pub fn changes(record: &Record, rules: RuleSet) -> Vec<BoardChange> {
    let mut changes = Vec::new();
    let mut before = Board::new(record.size);
    replay_watched(record, rules, |board, played| {
        let changed = board.all().filter(|&at| board.stone(at) != before.stone(at));
        let points = changed.map(|at| (board.point(at), board.stone(at))).collect();
        changes.push(BoardChange { played: played.filter(|&point| record.size.holds(point)), points });
        before.clone_from(board);
    });
    changes
}

fn replay_watched(record: &Record, rules: RuleSet, mut watch: impl FnMut(&Board, Option<Point>)) -> Replay {
    let mut game = Game::new(record.size, rules);
    for &(point, colour) in &record.setup {
        game.set_up(point, Some(colour));
    }
    game.give_turn(first_to_move(record));
    watch(game.board(), None);
    let mut replay = Replay { game, illegal: Vec::new(), repetition: None };
    let mut number = 0;
    for action in &record.actions {
        match *action {
            Action::Edit(point, stone) => replay.game.set_up(point, stone),
            Action::Move(colour, point) => {
                number += 1;
                let goes_on = replay.play(rules, number, colour, point);
                watch(replay.game.board(), point);
                if !goes_on {
                    break;
                }
            }
        }
    }
    replay
}

fn first_to_move(record: &Record) -> Colour {
    if record.handicap_stones() > 0 {
        return Colour::White;
    }
    // From a position that was set up, either side may start.
    let as_played = record.moves().next().filter(|_| !record.setup.is_empty()).map(|(colour, _)| colour);
    record.first_to_move.or(as_played).unwrap_or(Colour::Black)
}

impl Replay {
    /// Returns whether the game goes on.
    fn play(&mut self, rules: RuleSet, number: usize, colour: Colour, point: Option<Point>) -> bool {
        let mut attempt = point;
        loop {
            let played = self.game.play(colour, attempt);
            let repeats = played == Ok(true)
                || (played == Err(Illegal::Superko) && point.is_some_and(|point| self.game.would_repeat(point)));
            self.repetition = self.repetition.or(repeats.then_some(number));
            let Err(kind) = played else { return true };
            let fouls = 1 + self.illegal.iter().filter(|earlier| earlier.colour == colour).count();
            let one_too_many = rules.losing_foul.is_some_and(|losing| fouls >= usize::from(losing));
            let penalty = if one_too_many { Penalty::Loss } else { rules.penalty(kind) };
            self.illegal.push(IllegalMove { number, colour, point, kind, penalty });
            if penalty == Penalty::Loss || self.illegal.len() >= MAX_FOULS {
                return false;
            }
            match kind {
                // Most often a pass was left out, and the rest of the record needs this stone.
                Illegal::OutOfTurn => self.game.give_turn(colour),
                _ => attempt = None,
            }
        }
    }
}
