//! Life and death in a finished position, with no outside engine.
//!
//! Benson's algorithm finds what nothing can kill. Seeded playouts judge the rest.
//! The same position always gets the same answer.

mod benson;
mod bent_four;
mod playout;
mod policy;
pub(super) mod reading;

pub use bent_four::bent_fours;

use super::Colour;
use super::board::{Board, CellIndex};

/// Playouts run in batches of this size, until every chain's status is clear or `BATCHES` have run.
const BATCH: usize = 48;
const BATCHES: usize = 14;
/// With more empty points than this, playouts are slow and extra ones do not help, so only one batch is run.
const MOST_EMPTY: usize = 220;
/// A chain that ends the same way in this share of the playouts is clearly alive or dead.
const CLEAR: f32 = 0.85;
/// A chain is alive if it survives this share of the playouts. The share is under a half because playouts break up a
/// seki more often than they save a dead group.
const ALIVE: f32 = 0.45;
/// Below this confidence, a referee should check the chain.
const SURE: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainStatus {
    /// One of the chain's stones.
    pub chain: CellIndex,
    pub dead: bool,
    /// From ½ to 1. It is 1 only for unconditional life or death.
    confidence: f32,
}

impl ChainStatus {
    pub fn is_sure(&self) -> bool {
        self.confidence >= SURE
    }
}

/// Decides whether each chain is alive or dead.
pub fn judge(board: &Board) -> Vec<ChainStatus> {
    let settled = benson::unconditional(board);
    let mut tally = playout::Tally::new(board, &settled);
    let survival = |tally: &playout::Tally, chain| board.stone(chain).map_or(0.0, |colour| tally.share(chain, colour));
    let is_open = board.all().filter(|&at| board.is_empty(at)).count() > MOST_EMPTY;
    for _ in 0..if is_open { 1 } else { BATCHES } {
        tally.run(BATCH);
        if board.heads().all(|chain| (survival(&tally, chain) - 0.5).abs() >= CLEAR - 0.5) {
            break;
        }
    }
    let status = |chain: CellIndex| {
        let colour = board.stone(chain).unwrap_or(Colour::Black);
        let survival = survival(&tally, chain);
        match settled[chain] {
            Some(owner) => ChainStatus { chain, dead: owner != colour, confidence: 1.0 },
            None => ChainStatus { chain, dead: survival < ALIVE, confidence: survival.max(1.0 - survival).min(0.99) },
        }
    };
    board.heads().map(status).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dead(diagram: &str) -> Vec<String> {
        let board = Board::diagram(diagram);
        let stones =
            judge(&board).into_iter().filter(|status| status.dead).flat_map(|status| board.chain(status.chain));
        let mut points: Vec<_> = stones.map(|at| board.point(at).to_sgf()).collect();
        points.sort();
        points
    }

    #[test]
    fn two_eyes_live_beyond_any_doubt() {
        let board = Board::diagram(".X.XO.O.\nXXXXOOOO");
        assert!(judge(&board).iter().all(|status| !status.dead && status.confidence == 1.0));
    }

    #[test]
    fn one_eye_and_a_false_eye_die() {
        assert_eq!(dead(".X.XO.O.\nXXOOOOOO\nOOO.O.O."), ["ab", "ba", "bb", "da"]);
    }

    #[test]
    fn a_seki_lives() {
        assert_eq!(dead(".X.O.OX.\nXXXOOOXX\nOOOXXXX.\nOOOOOXXX\n.O.OOXXX"), [""; 0]);
    }

    #[test]
    fn a_position_always_gets_the_same_answer() {
        let board = Board::diagram("..X..O.\n.XO.XO.\n..XO...\n.O..X..");
        assert_eq!(judge(&board), judge(&board));
    }
}
