//! Closes the gaps in the border of a territory, which players leave when both can see whose it is.

use super::Stone;
use crate::rules::Colour;
use crate::rules::board::CellIndex;
use crate::rules::score::MarkedBoard;

/// An open area that is worth less than this is left to the filling of neutral points.
const LEAST_WORTH: usize = 6;
/// An area is one side's if it is worth this much for each point at which the opponent touches it.
const WORTH_OF_A_GAP: usize = 3;

/// The stones that close every large area that one side has walled in, but for a few gaps.
pub fn closing_stones(position: &MarkedBoard) -> Vec<Stone> {
    let board = &position.board;
    let owners = position.owners();
    let is_neutral = |at: CellIndex| position.is_open(at) && owners[at].is_none();
    let mut closed = board.clone();
    let mut stones = Vec::new();
    for colour in Colour::BOTH {
        let is_gap = |at: CellIndex| is_neutral(at) && position.touches(at, !colour);
        for area in board.areas(|at| is_neutral(at) && !is_gap(at)) {
            let mut gaps: Vec<_> = area.iter().flat_map(|&at| board.around(at)).filter(|&at| is_gap(at)).collect();
            gaps.sort_unstable();
            gaps.dedup();
            let worth = area.len() + area.iter().filter(|&&at| position.dead[at]).count();
            let walled = area.iter().filter(|&&at| position.touches(at, colour)).count();
            if worth < LEAST_WORTH.max(WORTH_OF_A_GAP * gaps.len()) || walled <= gaps.len() {
                continue;
            }
            for gap in gaps {
                if closed.is_empty(gap) && !closed.is_suicide(gap, colour) {
                    // A stone that would be in atari on the gap stands one step back.
                    let mut trial = closed.clone();
                    trial.play(gap, colour, drop);
                    let at = trial.atari(gap).filter(|&back| area.contains(&back) && closed.is_empty(back));
                    let at = at.unwrap_or(gap);
                    closed.play(at, colour, drop);
                    stones.push((at, colour));
                }
            }
        }
    }
    stones
}
