//! Monte Carlo playouts: plays a position to the end many times, and counts who gets each point.

use super::policy::Policy;
use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};

pub struct Tally<'a> {
    board: &'a Board,
    /// The empty points that are still worth playing on.
    open: Vec<CellIndex>,
    policy: Policy,
    /// How many playouts gave a point to a colour, indexed by point and then by colour.
    owned: Vec<[u16; 2]>,
    runs: u16,
}

impl<'a> Tally<'a> {
    pub fn new(board: &'a Board, settled: &[Option<Colour>]) -> Self {
        let open = board.all().filter(|&at| board.is_empty(at) && settled[at].is_none()).collect();
        Self { board, open, policy: Policy::new(board.hash()), owned: vec![[0; 2]; board.extent()], runs: 0 }
    }

    /// Runs more playouts. Each colour moves first in half of them.
    pub fn run(&mut self, playouts: usize) {
        for first in Colour::BOTH.into_iter().cycle().take(playouts) {
            let end = self.play_out(first);
            for at in self.board.heads() {
                let owner = end.stone(at).or_else(|| end.around(at).into_iter().find_map(|next| end.stone(next)));
                owner.into_iter().for_each(|colour| self.owned[at][colour as usize] += 1);
            }
            self.runs += 1;
        }
    }

    fn play_out(&mut self, mut colour: Colour) -> Board {
        let mut board = self.board.clone();
        let mut open = self.open.clone();
        let mut last = None;
        let mut ko = None;
        let mut passes = 0;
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

    /// The share of playouts in which `colour` ended up owning the point `head`.
    pub fn share(&self, head: CellIndex, colour: Colour) -> f32 {
        f32::from(self.owned[head][colour as usize]) / f32::from(self.runs.max(1))
    }
}
