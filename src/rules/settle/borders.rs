//! Closes the gaps in the border of a territory, which players leave when both can see whose it is.

use super::Stone;
use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};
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
            let (after, placed) = fill_gaps(closed.clone(), &area, &gaps, colour);
            // Stones that are marked alive stay so, even inside the other side's walls.
            if board.all().all(|at| position.is_open(at) || after.stone(at) == board.stone(at)) {
                closed = after;
                stones.extend(placed);
            }
        }
    }
    stones
}

/// The board with an area's gaps closed, and the stones that close them.
fn fill_gaps(mut board: Board, area: &[CellIndex], gaps: &[CellIndex], colour: Colour) -> (Board, Vec<Stone>) {
    let mut stones = Vec::new();
    for &gap in gaps {
        if board.is_empty(gap) && !board.is_suicide(gap, colour) {
            // A stone that would be in atari on the gap stands one step back.
            let mut trial = board.clone();
            trial.play(gap, colour, drop);
            let at = trial.atari(gap).filter(|&back| area.contains(&back) && board.is_empty(back)).unwrap_or(gap);
            board.play(at, colour, drop);
            stones.push((at, colour));
        }
    }
    (board, stones)
}
