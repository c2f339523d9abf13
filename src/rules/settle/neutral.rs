//! The order in which the neutral points are filled.

use std::cmp::Reverse;

use super::ending::Ending;
use super::lead_after;
use crate::rules::Colour;
use crate::rules::board::CellIndex;
use crate::rules::life::reading::{Node, defences};
use crate::rules::score::MarkedBoard;

impl Ending<'_> {
    /// The neutral point that the colour would fill next.
    pub fn next_neutral(&mut self, colour: Colour) -> Option<CellIndex> {
        let now = Node::new(&self.position.board);
        let board = &now.board;
        let owners = self.position.owners();
        let is_neutral = |&at: &CellIndex| board.is_empty(at) && owners[at].is_none();
        let mut points: Vec<_> =
            board.all().filter(is_neutral).filter(|&at| self.position.touches(at, colour)).collect();
        points.sort_by_cached_key(|&at| Reverse(self.priority(at, colour, &owners)));
        points.into_iter().find(|&at| {
            now.after(at, colour).is_some_and(|Node { board: next, .. }| {
                let is_taken = |other| self.position.living(other) == Some(!colour) && next.is_empty(other);
                let takes_living = board.around(at).into_iter().any(is_taken);
                !takes_living && next.atari(at).is_none() && self.reader.attack(&next, at).is_none()
            })
        })
    }

    /// Points with the greatest key are filled first.
    fn priority(&self, at: CellIndex, colour: Colour, owners: &[Option<Colour>]) -> impl Ord + use<> {
        let position = &self.position;
        let gain = |colour| if position.touches(at, colour) { position.enclosed_by(at, colour, owners) } else { 0 };
        let our_gain = gain(colour);
        // If the players had seen a point to gain, they would have played on. So nobody hurries to take a single one.
        let is_windfall = our_gain == 1;
        let stake = gain(!colour).max(if is_windfall { 0 } else { our_gain }) + usize::from(self.urgent.contains(&at));
        let fewest_liberties = |colour| {
            let chains = position.board.around(at).into_iter().filter(|&next| position.living(next) == Some(colour));
            chains.map(|chain| position.board.liberties::<6>(chain).len()).min().unwrap_or(usize::MAX)
        };
        let own_weakness = if self.order % 2 == 1 { fewest_liberties(colour) } else { usize::MAX };
        let weakest = fewest_liberties(!colour).min(own_weakness);
        // Fibonacci hashing gives each order its own fixed shuffle of the points.
        let mixer = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(2 * self.order + 1);
        let shuffled = if self.order == 0 { 0 } else { (at as u64).wrapping_mul(mixer) >> 40 };
        (stake, !is_windfall, position.touches(at, !colour), Reverse(weakest), our_gain, shuffled, at)
    }

    /// Fills the points that a side can take only after a move inside its own territory. Under area rules that move is
    /// free and the point counts. The move itself is left out, so that a count by territory does not change.
    pub fn fill_leftovers(&mut self, start: &MarkedBoard, first: Colour) {
        let owners = self.position.owners();
        let lead = lead_after(start, &self.played);
        for at in start.board.all().filter(|&at| owners[at].is_none() && start.board.is_empty(at)) {
            let by_first = self.played.iter().filter(|&&(_, colour)| colour == first).count();
            let turn = if 2 * by_first <= self.played.len() { first } else { !first };
            let taker = [turn, !turn].into_iter().find(|&colour| {
                self.can_prepare(at, colour, &owners)
                    && lead_after(start, &[&self.played[..], &[(at, colour)]].concat()) == lead
            });
            taker.into_iter().for_each(|colour| self.play(at, colour));
        }
    }

    /// Whether a stone on the point would be safe, given one more inside the colour's own territory.
    fn can_prepare(&mut self, at: CellIndex, colour: Colour, owners: &[Option<Colour>]) -> bool {
        let board = &self.position.board;
        let Some(next) = Node::new(board).after(at, colour).filter(|_| !board.captures(at, colour)) else {
            return false;
        };
        let inside = defences(&next.board, at).into_iter().filter(|&inside| owners[inside] == Some(colour));
        let mut prepared = inside.filter_map(|inside| next.after(inside, colour));
        prepared.any(|Node { board, .. }| board.atari(at).is_none() && self.reader.attack(&board, at).is_none())
    }
}
