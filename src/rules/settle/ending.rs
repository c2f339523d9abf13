//! One way of playing a position to its end. `defence` and `neutral` choose the moves.

use super::borders::closing_stones;
use super::{MOST_NEUTRAL, Stone};
use crate::rules::Colour;
use crate::rules::board::CellIndex;
use crate::rules::life::reading::Reader;
use crate::rules::score::MarkedBoard;

/// The search budget, in positions, for one ending.
const POSITIONS: usize = 60_000;

pub struct Ending<'a> {
    /// Which order of filling this ending uses.
    pub order: u64,
    /// The neutral points that spare one side a reinforcement. Both sides take them first.
    pub urgent: &'a [CellIndex],
    pub position: MarkedBoard,
    pub played: Vec<Stone>,
    /// The stones that a colour added inside its own territory, capturing nothing.
    pub reinforcements: Vec<Stone>,
    /// The neutral points that turned out to be urgent, after the opponent had taken them.
    pub missed: Vec<CellIndex>,
    /// Marks the living chains that cannot be saved. They are left as they are.
    pub given_up: Vec<bool>,
    pub reader: Reader,
}

impl<'a> Ending<'a> {
    pub fn play_out(start: &MarkedBoard, first: Colour, order: u64, urgent: &'a [CellIndex]) -> Self {
        let mut ending = Self {
            order,
            urgent,
            position: start.clone(),
            played: Vec::new(),
            reinforcements: Vec::new(),
            missed: Vec::new(),
            given_up: vec![false; start.board.extent()],
            reader: Reader::new(POSITIONS),
        };
        closing_stones(start).into_iter().for_each(|(at, colour)| ending.play(at, colour));
        ending.take_turns(first);
        ending.remove_needless_stones();
        ending.fill_leftovers(start, first);
        ending
    }

    pub fn play(&mut self, at: CellIndex, colour: Colour) {
        self.position.play(at, colour);
        self.played.push((at, colour));
    }

    fn take_turns(&mut self, mut colour: Colour) {
        let mut last = None;
        let mut passes = 0;
        for _ in 0..3 * MOST_NEUTRAL {
            if self.defend(colour, last) {
                last = None;
                passes = 0;
            } else if let Some(at) = self.next_neutral(colour) {
                self.play(at, colour);
                last = Some(at);
                passes = 0;
            } else if passes == 2 {
                return;
            } else {
                last = None;
                passes += 1;
            }
            colour = !colour;
        }
    }
}
