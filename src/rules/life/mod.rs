//! Life and death in a finished position, with no outside engine.
//!
//! Benson's algorithm finds what nothing can kill. Seeded playouts judge the rest, and two checks mend
//! their usual mistakes: `hopeless` groups that they let live, and a `standoff` that they break up.
//! The same position always gets the same answer.

mod benson;
mod bent_four;
mod hopeless;
mod playout;
mod policy;
pub(super) mod reading;
mod standoff;

pub use bent_four::bent_fours;

use super::board::{Board, CellIndex};
use super::score::MarkedBoard;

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
/// The survival that a hopeless group is given: it is dead, but stays in doubt.
const HOPELESS: f32 = 0.4;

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

/// Decides whether each chain is alive or dead. `last` is the game's last move, unless that was a pass.
pub fn judge(board: &Board, last: Option<CellIndex>) -> Vec<ChainStatus> {
    let settled = benson::unconditional(board);
    let mut tally = playout::Tally::new(board, last, &settled);
    let is_open = board.all().filter(|&at| board.is_empty(at)).count() > MOST_EMPTY;
    for _ in 0..if is_open { 1 } else { BATCHES } {
        tally.run(BATCH);
        if board.heads().all(|chain| confidence(tally.survival(chain)) >= CLEAR) {
            break;
        }
    }
    let mut survival: Vec<_> = (0..board.extent()).map(|chain| tally.survival(chain)).collect();
    correct(board, &mut survival);
    let status = |chain: CellIndex| match settled[chain] {
        Some(owner) => ChainStatus { chain, dead: !board.has(chain, owner), confidence: 1.0 },
        None => ChainStatus { chain, dead: survival[chain] < ALIVE, confidence: confidence(survival[chain]).min(0.99) },
    };
    board.heads().map(status).collect()
}

fn confidence(survival: f32) -> f32 {
    survival.max(1.0 - survival)
}

/// Mends the playouts' usual mistakes. `survival` is indexed by a chain's head.
fn correct(board: &Board, survival: &mut [f32]) {
    let marked = |survival: &[f32]| MarkedBoard::new(board, board.heads().filter(|&chain| survival[chain] < ALIVE));
    let set = |survival: &mut [f32], stones: Vec<CellIndex>, share: f32| {
        stones.into_iter().for_each(|stone| survival[board.head(stone)] = share);
    };
    // Each zone reaches as far as the chains that clearly live.
    let mut zones = board.areas(|at| board.is_empty(at) || survival[board.head(at)] < CLEAR);
    zones.retain(|zone| zone.iter().any(|&at| (ALIVE..SURE).contains(&survival[board.head(at)])));
    for zone in zones {
        let adrift = hopeless::adrift(&marked(survival), &zone, |stone| survival[board.head(stone)] < SURE);
        set(survival, adrift, HOPELESS);
    }
    let shut_in = hopeless::shut_in(&marked(survival), |stone| survival[board.head(stone)] < CLEAR);
    set(survival, shut_in, HOPELESS);
    let in_seki = standoff::uncapturable(&marked(survival));
    set(survival, in_seki, 1.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dead(diagram: &str) -> Vec<String> {
        let board = Board::diagram(diagram);
        let stones =
            judge(&board, None).into_iter().filter(|status| status.dead).flat_map(|status| board.chain(status.chain));
        let mut points: Vec<_> = stones.map(|at| board.point(at).to_sgf()).collect();
        points.sort();
        points
    }

    #[test]
    fn two_eyes_live_beyond_any_doubt() {
        let board = Board::diagram(".X.XO.O.\nXXXXOOOO");
        assert!(judge(&board, None).iter().all(|status| !status.dead && status.confidence == 1.0));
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
        assert_eq!(judge(&board, None), judge(&board, None));
    }

    #[test]
    fn a_chain_that_the_last_move_put_in_atari_connects_and_lives() {
        let board = Board::diagram(
            ". X . X O O . O . O .
             X X X X O O X O O O O
             . . . X O O X O . O .
             . . . X X X X O O O O",
        );
        let at = |point| board.at(crate::rules::Point::from_sgf(point).unwrap());
        let status =
            |last| judge(&board, last).into_iter().find(|status| status.chain == board.head(at("ea"))).unwrap();
        assert!(status(None).confidence < status(Some(at("db"))).confidence);
        assert!(!status(Some(at("db"))).dead && status(Some(at("db"))).is_sure());
    }
}
