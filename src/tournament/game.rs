//! One game between two players.

use super::GameResult;
use crate::rules::{Colour, Outcome, Points, Side};
use crate::terms::Odds;

/// A game. `P` identifies a player, by default as an index into the tournament's players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game<P = usize> {
    pub table: u32,
    /// The board in a team match, counted from 0.
    pub board: u8,
    /// The first side, then the second. When colours are to be drawn, the first is the one who guesses.
    pub players: [P; 2],
    /// The side that has Black. It is `None` until colours are drawn, and stays so if nobody noted them.
    pub black: Option<Side>,
    pub odds: Odds,
    pub result: Option<GameResult>,
}

impl<P: Copy> Game<P> {
    pub const LAST_TABLE: u32 = 99_999;

    pub fn player(&self, side: Side) -> P {
        self.players[side.index()]
    }

    pub fn outcome(&self) -> Option<Outcome<Side>> {
        self.result.map(GameResult::outcome)
    }

    /// Whether the game has a result that was reached at the board.
    pub fn was_played(&self) -> bool {
        self.result.is_some_and(GameResult::was_played)
    }

    /// Whether the game has a result although it was not played.
    pub fn is_by_default(&self) -> bool {
        self.result.is_some_and(|result| !result.was_played())
    }

    pub fn colour(&self, side: Side) -> Option<Colour> {
        self.black.map(|black| side.colour(black))
    }

    /// Both sides, with Black first if colours are known.
    pub fn sides(&self) -> [Side; 2] {
        let first = self.black.unwrap_or(Side::First);
        [first, !first]
    }

    /// What the game adds to a side's score, whether or not it was played.
    pub(super) fn score(&self, side: Side) -> Points {
        self.outcome().map_or(Points::ZERO, |outcome| outcome.score(side))
    }

    /// The handicap stones that a side gave. It is negative for the side that took them.
    pub fn stones_given(&self, side: Side) -> i32 {
        let stones = i32::from(self.odds.handicap);
        if side == self.sides()[0] { -stones } else { stones }
    }

    /// `B+R` and the like. The winner's colour is `?` when it is not known.
    pub fn notation(&self) -> Option<String> {
        self.outcome().map(|outcome| outcome.notation(|side| self.colour(side).map_or('?', Colour::letter)))
    }

    /// The same game with other identifiers for its players.
    pub fn with_players<Q>(&self, players: [Q; 2]) -> Game<Q> {
        Game { table: self.table, board: self.board, players, black: self.black, odds: self.odds, result: self.result }
    }
}
