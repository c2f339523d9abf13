//! Finishes a record that stopped early, as its players would have. The sides fill neutral points in turn, and defend
//! any chain that this puts in danger.

use std::cmp::Reverse;

use super::board::{Board, CellIndex};
use super::life::reading::{Reader, after, defences, enemies};
use super::score::MarkedBoard;
use super::{Colour, Count, Counting};

/// The search budget, in positions, for finishing a game in one order.
const POSITIONS: usize = 60_000;

/// A board with more neutral points than this is nowhere near its end, and is left as it is.
const MOST_NEUTRAL: usize = 120;

/// The number of orders in which the neutral points are filled. The order can move the count by a point or two, so the
/// median result is used.
const ORDERS: u64 = 3;

pub struct Settler {
    /// Which of the `ORDERS` this run uses.
    order: u64,
    position: MarkedBoard,
    played: Vec<(CellIndex, Colour)>,
    reader: Reader,
    /// Marks the living chains that cannot be saved. They are left as they are.
    given_up: Vec<bool>,
    /// The stones that a colour added inside its own territory, capturing nothing.
    reinforcements: Vec<(CellIndex, Colour)>,
}

/// Black's lead by territory after `moves`, ignoring prisoners taken earlier.
fn lead_after(mut position: MarkedBoard, moves: &[(CellIndex, Colour)]) -> i32 {
    let mut taken = [0; 2];
    moves.iter().for_each(|&(at, colour)| taken[colour as usize] += position.play(at, colour));
    let Count::Territory { territory, prisoners } = position.score(Counting::Territory, taken).count else { return 0 };
    let total = |side: usize| i32::from(territory[side]) + i32::from(prisoners[side]);
    total(0) - total(1)
}

/// The colour's chains that touch a point or an empty point beside it, and those that share a liberty with them.
fn chains_near(board: &Board, at: CellIndex, colour: Colour) -> Vec<CellIndex> {
    let further = board.around(at).into_iter().filter(|&next| board.is_empty(next)).flat_map(|next| board.around(next));
    let near = board.around(at).into_iter().chain(board.diagonals(at)).chain(further);
    let touched: Vec<_> = near.filter(|&next| board.has(next, colour)).collect();
    let liberties = touched.iter().flat_map(|&chain| board.liberties::<3>(chain));
    let partners = liberties.flat_map(|liberty| board.around(liberty)).filter(|&next| board.has(next, colour));
    partners.chain(touched.iter().copied()).map(|stone| board.head(stone)).collect()
}

impl Settler {
    /// The stones that finish a position in which `colour` is to move.
    pub fn finish(position: MarkedBoard, colour: Colour) -> Vec<(CellIndex, Colour)> {
        let owners = position.owners();
        if position.board.all().filter(|&at| owners[at].is_none()).count() > MOST_NEUTRAL {
            return Vec::new();
        }
        let in_order = |order| {
            let given_up = vec![false; position.board.extent()];
            let reader = Reader::new(POSITIONS);
            let mut settler = Self {
                order,
                position: position.clone(),
                played: Vec::new(),
                reader,
                given_up,
                reinforcements: Vec::new(),
            };
            settler.take_turns(colour);
            settler.remove_needless_stones();
            settler.played
        };
        let mut endings: Vec<_> = (0..ORDERS).map(in_order).collect();
        endings.sort_by_cached_key(|moves| lead_after(position.clone(), moves));
        endings.swap_remove(endings.len() / 2)
    }

    fn play(&mut self, at: CellIndex, colour: Colour) {
        self.position.play(at, colour);
        self.played.push((at, colour));
    }

    /// Whether a chain is near enough to the opponent's living stones for its capture to gain anything.
    fn is_exposed(&self, chain: CellIndex) -> bool {
        let board = &self.position.board;
        let is_enemy = |at: CellIndex| self.position.living(at).is_some() && board.stone(at) != board.stone(chain);
        let leads_out =
            |at: CellIndex| is_enemy(at) || self.position.is_open(at) && board.around(at).into_iter().any(is_enemy);
        board.chain(chain).flat_map(|stone| board.around(stone)).any(leads_out)
    }

    /// Takes back the reinforcements in `stones`, and lets `colour` defend with one stone fewer. Reverts the attempt if
    /// it leaves more chains in danger.
    fn try_one_fewer(&mut self, stones: &[CellIndex], colour: Colour) {
        let position = self.position.clone();
        let played = self.played.clone();
        let given_up = self.given_up.clone();
        let reinforcements = self.reinforcements.clone();
        let in_danger = self.threatened(&position.board, colour, None).len();
        stones.iter().for_each(|&at| self.position.board.set(at, None));
        self.reinforcements.retain(|(at, _)| !stones.contains(at));
        self.played.retain(|(at, _)| !stones.contains(at));
        for _ in 1..stones.len() {
            self.defend(colour, None);
        }
        let board = self.position.board.clone();
        let holds = self.threatened(&board, colour, None).len() <= in_danger
            && self.given_up == given_up
            && !self.reader.is_spent();
        if !holds {
            self.position = position;
            self.played = played;
            self.given_up = given_up;
            self.reinforcements = reinforcements;
        }
    }

    /// Removes each reinforcement that a later stone made needless, and replaces two by one where that is enough. Real
    /// players read ahead, and would not have played those stones.
    fn remove_needless_stones(&mut self) {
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

    /// The living chains of `colour` that the opponent could capture. With `near`, only chains near that point are
    /// searched.
    fn threatened(&mut self, board: &Board, colour: Colour, near: Option<CellIndex>) -> Vec<CellIndex> {
        let mut chains: Vec<_> = match near {
            Some(at) => chains_near(board, at, colour),
            None => board.heads().filter(|&chain| board.has(chain, colour)).collect(),
        };
        chains.sort_unstable();
        chains.dedup();
        chains.retain(|&chain| {
            !self.position.dead[chain]
                && !self.given_up[chain]
                && self.is_exposed(chain)
                && self.reader.attack(board, chain).is_some()
        });
        chains
    }

    /// Defends the largest threatened chain that can be saved, as cheaply as possible. Returns whether a move was
    /// played.
    fn defend(&mut self, colour: Colour, near: Option<CellIndex>) -> bool {
        let board = self.position.board.clone();
        let threatened = self.threatened(&board, colour, near);
        let Some(&chain) = threatened.iter().max_by_key(|&&chain| board.chain_size(chain)) else { return false };
        let mut moves: Vec<_> =
            self.reader.attack(&board, chain).into_iter().chain(defences(&board, chain, true)).collect();
        moves.extend(enemies(&board, chain).into_iter().flat_map(|enemy| board.liberties::<3>(enemy)).take(6));
        let owners = self.position.owners();
        let mut best = None;
        for (index, at) in moves.iter().copied().enumerate().filter(|&(index, at)| !moves[..index].contains(&at)) {
            let Some((next, _)) = after(&board, at, colour, None) else { continue };
            if self.reader.attack(&next, chain).is_some() || self.reader.attack(&next, at).is_some() {
                continue;
            }
            let left = threatened
                .iter()
                .filter(|&&other| other != chain && self.reader.attack(&next, other).is_some())
                .count();
            let cost = (
                left,
                owners[at].is_some(),
                !board.captures(at, colour),
                Reverse(next.liberties::<8>(chain).len()),
                index,
            );
            best = best.filter(|&(least, _)| least < cost).or(Some((cost, at)));
        }
        match best {
            Some((_, at)) => {
                self.reinforcements
                    .extend((owners[at] == Some(colour) && !board.captures(at, colour)).then_some((at, colour)));
                self.play(at, colour);
            }
            None => board.chain(chain).for_each(|stone| self.given_up[stone] = true),
        }
        best.is_some() || self.defend(colour, near)
    }

    /// The neutral point that the colour would fill next.
    fn next_neutral(&mut self, colour: Colour) -> Option<CellIndex> {
        let board = self.position.board.clone();
        let owners = self.position.owners();
        let lives = |at: CellIndex, colour| self.position.living(at) == Some(colour);
        let touches = |at: CellIndex, colour| board.around(at).into_iter().any(|next| lives(next, colour));
        let neutral: Vec<_> =
            board.all().filter(|&at| board.is_empty(at) && owners[at].is_none() && touches(at, colour)).collect();
        let worth = |at: CellIndex| {
            let gain = |colour| if touches(at, colour) { self.position.enclosed_by(at, colour, &owners) } else { 0 };
            let shortest = |colour| {
                board
                    .around(at)
                    .into_iter()
                    .filter(|&next| lives(next, colour))
                    .map(|next| board.liberties::<6>(next).len())
                    .min()
            };
            let our_gain = gain(colour);
            let their_gain = gain(!colour);
            let urgent = shortest(!colour).into_iter().chain(shortest(colour).filter(|_| self.order % 2 == 1)).min();
            // Fibonacci hashing gives each order its own fixed shuffle of the points.
            let mixer = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(2 * self.order + 1);
            let shuffled = if self.order == 0 { 0 } else { (at as u64).wrapping_mul(mixer) >> 40 };
            (our_gain.max(their_gain), touches(at, !colour), Reverse(urgent.unwrap_or(9)), (our_gain, shuffled), at)
        };
        let mut ranked: Vec<_> = neutral.into_iter().map(worth).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let is_safe = |&(.., at): &(usize, bool, _, _, CellIndex)| {
            after(&board, at, colour, None).is_some_and(|(next, _)| {
                let takes_living = board
                    .around(at)
                    .into_iter()
                    .any(|other| board.has(other, !colour) && !self.position.dead[other] && next.is_empty(other));
                !takes_living && next.atari(at).is_none() && self.reader.attack(&next, at).is_none()
            })
        };
        ranked.into_iter().find(is_safe).map(|(.., at)| at)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filling_the_last_neutral_point_forces_a_connection() {
        let board = Board::diagram("...X.O...\n..XOOO...\n..XXO....\n...XO....\n...XO....\n...XO....");
        let territory = |position: &MarkedBoard| match position.score(Counting::Territory, [0, 0]).count {
            Count::Territory { territory, .. } => territory,
            Count::Area { .. } => unreachable!(),
        };
        let mut position = MarkedBoard::new(&board, []);
        assert_eq!(territory(&position), [16, 22]);
        for (at, colour) in Settler::finish(position.clone(), Colour::White) {
            position.play(at, colour);
        }
        assert_eq!(territory(&position), [15, 22]);
    }
}
