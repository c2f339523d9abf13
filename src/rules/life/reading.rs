//! Tactical search for whether a chain with few liberties can be captured.

use arrayvec::ArrayVec;

use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};

/// The most positions that one search may visit. If the search runs out, the chain counts as safe.
const POSITIONS: usize = 250;

type Moves = ArrayVec<CellIndex, 24>;

/// Runs searches on a shared budget of positions, which bounds the cost for a whole game.
pub struct Reader {
    left_in_all: usize,
    left: usize,
}

fn add(moves: &mut Moves, at: CellIndex) {
    if !moves.contains(&at) {
        let _ = moves.try_push(at);
    }
}

/// Adds the empty points next to `liberties` to `moves`.
fn add_approaches(moves: &mut Moves, board: &Board, liberties: &[CellIndex]) {
    let beside = liberties.iter().flat_map(|&liberty| board.around(liberty));
    beside.filter(|&next| board.is_empty(next)).for_each(|at| add(moves, at));
}

/// The opponent's chains that touch a chain.
pub fn enemies(board: &Board, chain: CellIndex) -> Moves {
    let mut found = Moves::new();
    let is_enemy = |&next: &CellIndex| board.stone(next).is_some() && board.stone(next) != board.stone(chain);
    board
        .chain(chain)
        .flat_map(|stone| board.around(stone))
        .filter(is_enemy)
        .for_each(|next| add(&mut found, board.head(next)));
    found
}

/// The position after a move, with the ko point that the move creates. Returns `None` if the move is illegal.
pub fn after(
    board: &Board,
    at: CellIndex,
    colour: Colour,
    ko: Option<CellIndex>,
) -> Option<(Board, Option<CellIndex>)> {
    (board.is_empty(at) && Some(at) != ko && !board.is_suicide(at, colour)).then(|| {
        let mut next = board.clone();
        let ko = next.play(at, colour, drop).ko;
        (next, ko)
    })
}

/// Candidate moves to save a chain. `wide` adds the points next to its liberties, which take longer to search.
pub fn defences(board: &Board, chain: CellIndex, wide: bool) -> Moves {
    let mut moves = Moves::new();
    let liberties = board.liberties::<4>(chain);
    let enemies = enemies(board, chain);
    enemies
        .iter()
        .filter_map(|&enemy| board.atari(enemy))
        .chain(liberties.iter().copied())
        .for_each(|at| add(&mut moves, at));
    if liberties.len() >= 2 {
        let short = enemies
            .iter()
            .map(|&enemy| board.liberties::<4>(enemy))
            .filter(|theirs| theirs.len() <= liberties.len().min(3));
        short.flatten().for_each(|at| add(&mut moves, at));
    }
    if liberties.len() >= 2 && wide {
        add_approaches(&mut moves, board, &liberties);
    }
    moves
}

impl Reader {
    pub fn new(positions: usize) -> Self {
        Self { left_in_all: positions, left: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.left_in_all == 0
    }

    /// A move that captures the chain, if its opponent moves first.
    pub fn attack(&mut self, board: &Board, chain: CellIndex) -> Option<CellIndex> {
        let allowed = POSITIONS.min(self.left_in_all);
        self.left = allowed;
        let found = self.attack_at(board, chain, None, 0);
        self.left_in_all -= allowed - self.left;
        found
    }

    fn try_move(
        &mut self,
        board: &Board,
        at: CellIndex,
        colour: Colour,
        ko: Option<CellIndex>,
    ) -> Option<(Board, Option<CellIndex>)> {
        self.left = self.left.checked_sub(1)?;
        after(board, at, colour, ko)
    }

    fn attack_at(&mut self, board: &Board, chain: CellIndex, ko: Option<CellIndex>, depth: usize) -> Option<CellIndex> {
        let attacker = !board.stone(chain)?;
        let liberties = board.liberties::<4>(chain);
        if let [last] = liberties[..] {
            let (next, _) = after(board, last, attacker, ko)?;
            let is_snapback = board.chain_size(chain) == 1 && next.chain_size(last) > 1 && next.atari(last).is_some();
            return (!is_snapback).then_some(last);
        }
        if liberties.len() > if depth <= 2 { 3 } else { 2 } || depth > 24 {
            return None;
        }
        let mut moves: Moves = liberties.iter().copied().collect();
        moves.sort_by_key(|&at| board.around(at).into_iter().filter(|&next| !board.is_empty(next)).count());
        for friend in enemies(board, chain) {
            if let Some(way_out) = board.atari(friend) {
                enemies(board, friend)
                    .into_iter()
                    .filter_map(|enemy| board.atari(enemy))
                    .chain([way_out])
                    .for_each(|at| add(&mut moves, at));
            }
        }
        if liberties.len() == 2 && depth <= 2 {
            add_approaches(&mut moves, board, &liberties);
        }
        moves.into_iter().find(|&at| {
            self.try_move(board, at, attacker, ko).is_some_and(|(next, ko)| !self.defend(&next, chain, ko, depth + 1))
        })
    }

    fn defend(&mut self, board: &Board, chain: CellIndex, ko: Option<CellIndex>, depth: usize) -> bool {
        let Some(defender) = board.stone(chain) else { return false };
        if board.liberties::<4>(chain).is_full() {
            return true;
        }
        let holds = |reader: &mut Self, next: &Board, ko| reader.attack_at(next, chain, ko, depth + 1).is_none();
        let mut saves = |at| self.try_move(board, at, defender, ko).is_some_and(|(next, ko)| holds(self, &next, ko));
        defences(board, chain, depth <= 3).into_iter().any(&mut saves)
            || self.left == 0
            || (board.atari(chain).is_none() && holds(self, board, None))
    }
}
