//! Monte Carlo playouts: plays a position to the end many times, and counts how often each chain survives.

use super::policy::{Policy, escape};
use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};

pub struct Tally<'a> {
    board: &'a Board,
    /// The move that takes a chain out of the atari that the game's last move gave. Every playout starts with it.
    reply: Option<(CellIndex, Colour)>,
    /// The empty points that are still worth playing on.
    open: Vec<CellIndex>,
    policy: Policy,
    /// How many playouts a chain has survived, indexed by its head.
    survived: Vec<u16>,
    runs: u16,
}

impl<'a> Tally<'a> {
    pub fn new(board: &'a Board, last: Option<CellIndex>, settled: &[Option<Colour>]) -> Self {
        Self {
            board,
            reply: last.and_then(|last| escape(board, last)),
            open: board.all().filter(|&at| board.is_empty(at) && settled[at].is_none()).collect(),
            policy: Policy::new(board.hash()),
            survived: vec![0; board.extent()],
            runs: 0,
        }
    }

    /// Runs more playouts. Each colour moves first in half of them.
    pub fn run(&mut self, playouts: usize) {
        let chains: Vec<_> = self.board.heads().collect();
        for first in Colour::BOTH.into_iter().cycle().take(playouts) {
            let end = self.play_out(first);
            for &chain in &chains {
                self.survived[chain] += u16::from(owner(&end, chain) == self.board.stone(chain));
            }
            self.runs += 1;
        }
    }

    fn play_out(&mut self, first: Colour) -> Board {
        let mut board = self.board.clone();
        let mut open = self.open.clone();
        let mut colour = first;
        let mut last = None;
        let mut ko = None;
        let mut passes = 0;
        if let Some((at, defender)) = self.reply {
            board.play(at, defender, |freed| open.push(freed));
            colour = !defender;
            last = Some(at);
        }
        // The limit allows every point to change hands, and cuts off any cycle.
        for _ in 0..3 * open.len() + 40 {
            let chosen = self.policy.choose(&board, colour, last, ko, &mut open);
            ko = chosen.and_then(|at| board.play(at, colour, |freed| open.push(freed)).ko);
            passes = if chosen.is_some() { 0 } else { passes + 1 };
            if passes == 3 {
                break;
            }
            last = chosen;
            colour = !colour;
        }
        board
    }

    /// The share of playouts after which the chain's place still belonged to its colour.
    pub fn survival(&self, head: CellIndex) -> f32 {
        f32::from(self.survived[head]) / f32::from(self.runs.max(1))
    }
}

/// The colour of the stone on a point, or of the stones beside it if they are of one colour.
fn owner(board: &Board, at: CellIndex) -> Option<Colour> {
    let mut beside = board.around(at).into_iter().filter_map(|next| board.stone(next));
    board.stone(at).or_else(|| beside.next().filter(|&first| beside.all(|colour| colour == first)))
}
