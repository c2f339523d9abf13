//! The moves that filling the neutral points forces: each side keeps its chains with as few stones as it can.

use std::cmp::Reverse;

use super::ending::Ending;
use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};
use crate::rules::life::reading::{Node, defences};
use crate::rules::score::MarkedBoard;

/// The colour's chains that touch a point or an empty point beside it, and those that share a liberty with them.
fn chains_near(board: &Board, at: CellIndex, colour: Colour) -> Vec<CellIndex> {
    let further = board.around(at).into_iter().filter(|&next| board.is_empty(next)).flat_map(|next| board.around(next));
    let near = board.around(at).into_iter().chain(board.diagonals(at)).chain(further);
    let touched: Vec<_> = near.filter(|&next| board.has(next, colour)).collect();
    let liberties = touched.iter().flat_map(|&chain| board.liberties::<3>(chain));
    let partners = liberties.flat_map(|liberty| board.around(liberty)).filter(|&next| board.has(next, colour));
    partners.chain(touched.iter().copied()).map(|stone| board.head(stone)).collect()
}

/// Whether a chain is near enough to the opponent's living stones for its capture to gain anything.
fn is_exposed(position: &MarkedBoard, chain: CellIndex) -> bool {
    let board = &position.board;
    let Some(colour) = board.stone(chain) else { return false };
    let leads_out =
        |at: CellIndex| position.living(at) == Some(!colour) || position.is_open(at) && position.touches(at, !colour);
    board.chain(chain).flat_map(|stone| board.around(stone)).any(leads_out)
}

impl Ending<'_> {
    /// A move with which the opponent captures the chain, or another that is worth having, as by a double atari.
    fn attack(&mut self, board: &Board, chain: CellIndex) -> Option<CellIndex> {
        let is_prize = |at| {
            self.position.living(at) == board.stone(chain)
                && !self.given_up[at]
                && board.atari(at).is_none()
                && is_exposed(&self.position, at)
        };
        self.reader.attack_with_prizes(board, chain, &is_prize)
    }

    /// The living chains of `colour` that the opponent could capture. With `near`, only chains near that point are
    /// searched.
    fn threatened(&mut self, colour: Colour, near: Option<CellIndex>) -> Vec<CellIndex> {
        let board = self.position.board.clone();
        let mut chains: Vec<_> = match near {
            Some(at) => chains_near(&board, at, colour),
            None => board.heads().filter(|&chain| board.has(chain, colour)).collect(),
        };
        chains.sort_unstable();
        chains.dedup();
        chains.retain(|&chain| {
            !self.position.dead[chain]
                && !self.given_up[chain]
                && is_exposed(&self.position, chain)
                && self.attack(&board, chain).is_some()
        });
        chains
    }

    /// Defends the largest threatened chain that can be saved. Returns whether a move was played.
    pub fn defend(&mut self, colour: Colour, near: Option<CellIndex>) -> bool {
        let threatened = self.threatened(colour, near);
        let board = self.position.board.clone();
        let Some(&chain) = threatened.iter().max_by_key(|&&chain| board.chain_size(chain)) else { return false };
        let owners = self.position.owners();
        let Some(at) = self.cheapest_defence(chain, &threatened, &owners) else {
            board.chain(chain).for_each(|stone| self.given_up[stone] = true);
            return self.defend(colour, near);
        };
        if owners[at] == Some(colour) {
            self.note_missed_points(chain, colour);
            self.reinforcements.extend((!board.captures(at, colour)).then_some((at, colour)));
        }
        self.play(at, colour);
        true
    }

    /// The move that saves the chain and as many of the `threatened` as possible, on a neutral point if one will do.
    fn cheapest_defence(
        &mut self,
        chain: CellIndex,
        threatened: &[CellIndex],
        owners: &[Option<Colour>],
    ) -> Option<CellIndex> {
        let now = Node::new(&self.position.board);
        let board = &now.board;
        let colour = board.stone(chain)?;
        let mut moves = defences(board, chain).to_vec();
        if let Some(attack) = self.attack(board, chain) {
            moves.retain(|&at| at != attack);
            moves.insert(0, attack);
        }
        moves.retain(|&at| owners[at] != Some(!colour) || board.captures(at, colour));
        let cost = |at: CellIndex| {
            let next = now.after(at, colour)?.board;
            let is_unsafe = self.attack(&next, chain).is_some() || self.reader.attack(&next, at).is_some();
            // A chain in atari must get out of it, even if it will then need another move.
            let leaves_atari = board.atari(chain).is_some() && next.atari(chain).is_none();
            if is_unsafe && !leaves_atari {
                return None;
            }
            let left = threatened.iter().filter(|&&other| other != chain && self.attack(&next, other).is_some());
            let liberties = next.liberties::<8>(chain).len();
            Some(((is_unsafe, left.count(), owners[at].is_some(), !board.captures(at, colour), Reverse(liberties)), at))
        };
        moves.into_iter().filter_map(cost).min_by_key(|&(cost, _)| cost).map(|(_, at)| at)
    }

    /// Notes the neutral points that the opponent has filled, where the chain's own stone would have made it safe.
    fn note_missed_points(&mut self, chain: CellIndex, colour: Colour) {
        let board = self.position.board.clone();
        let ring = |liberty| board.around(liberty).into_iter().chain(board.diagonals(liberty));
        let touching = board.chain(chain).flat_map(|stone| board.around(stone));
        let near: Vec<_> = touching.chain(board.liberties::<4>(chain).into_iter().flat_map(ring)).collect();
        let mut filled = self.played.clone();
        filled.retain(|stone| stone.1 != colour && near.contains(&stone.0) && !self.reinforcements.contains(stone));
        for (at, _) in filled.into_iter().filter(|&(at, _)| board.has(at, !colour)) {
            let mut before = Node::new(&board);
            before.board.set(at, None);
            if let Some(instead) = before.after(at, colour)
                && self.attack(&instead.board, chain).is_none()
                && self.reader.attack(&instead.board, at).is_none()
            {
                self.missed.push(at);
            }
        }
    }

    /// Removes each reinforcement that a later stone made needless, and replaces two by one where that is enough. Real
    /// players read ahead, and would not have played those stones.
    pub fn remove_needless_stones(&mut self) {
        for (at, colour) in self.reinforcements.clone() {
            self.try_one_fewer(&[at], colour);
        }
        let left = self.reinforcements.clone();
        for (index, &(at, colour)) in left.iter().enumerate() {
            for &(other, _) in left[..index].iter().filter(|other| other.1 == colour) {
                if [at, other].iter().all(|&at| self.reinforcements.contains(&(at, colour))) {
                    self.try_one_fewer(&[at, other], colour);
                }
            }
        }
    }

    /// Takes back the reinforcements in `stones`, and lets `colour` defend with one stone fewer. Reverts the attempt if
    /// it leaves more chains in danger.
    fn try_one_fewer(&mut self, stones: &[CellIndex], colour: Colour) {
        if self.reader.is_spent() {
            return;
        }
        let position = self.position.clone();
        let played = self.played.clone();
        let given_up = self.given_up.clone();
        let reinforcements = self.reinforcements.clone();
        let in_danger = self.threatened(colour, None).len();
        stones.iter().for_each(|&at| self.position.board.set(at, None));
        self.reinforcements.retain(|(at, _)| !stones.contains(at));
        self.played.retain(|(at, _)| !stones.contains(at));
        for _ in 1..stones.len() {
            self.defend(colour, None);
        }
        let holds =
            self.threatened(colour, None).len() <= in_danger && self.given_up == given_up && !self.reader.is_spent();
        if !holds {
            self.position = position;
            self.played = played;
            self.given_up = given_up;
            self.reinforcements = reinforcements;
        }
    }
}
