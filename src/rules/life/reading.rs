//! Tactical search for whether a chain with few liberties can be captured.
//!
//! The attacker may give atari as often as it likes, but has only one quiet move. The defender may always try
//! everything nearby. So a capture that is found is nearly always real, and what is too deep to find counts as safe.

use arrayvec::ArrayVec;

use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};

/// The most positions that one search may visit. If the search runs out, the chain counts as safe.
const POSITIONS: usize = 250;
/// The attacker's moves that give no atari. With more, the search finds captures that real players did not see, and
/// fewer games count to their result.
const QUIET_MOVES: usize = 1;
/// A line is cut off after this many moves, which ends any cycle.
const DEEPEST: usize = 40;

type Moves = ArrayVec<CellIndex, 32>;
/// A stone of each chain under attack. The attacker wins by capturing any of them. The first is the chain that was
/// asked about, and the others are prizes.
type Targets = ArrayVec<CellIndex, 3>;

/// Runs searches on a shared budget of positions, which bounds the cost for a whole game.
pub struct Reader {
    left: usize,
}

/// A position in a search.
pub struct Node {
    pub board: Board,
    /// The point where the ko rule forbids the next move.
    pub ko: Option<CellIndex>,
}

impl Node {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), ko: None }
    }

    fn allows(&self, at: CellIndex, colour: Colour) -> bool {
        self.board.is_empty(at) && Some(at) != self.ko && !self.board.is_suicide(at, colour)
    }

    /// The position after a move, if the move is legal.
    pub fn after(&self, at: CellIndex, colour: Colour) -> Option<Self> {
        self.allows(at, colour).then(|| {
            let mut board = self.board.clone();
            let ko = board.play(at, colour, drop).ko;
            Self { board, ko }
        })
    }

    /// The move that captures a chain in atari, unless it is a forbidden ko or walks into a snapback.
    fn capture(&self, chain: CellIndex, attacker: Colour) -> Option<CellIndex> {
        let last = self.board.atari(chain).filter(|&last| Some(last) != self.ko)?;
        let is_snapback = self.board.chain_size(chain) == 1
            && self
                .after(last, attacker)
                .is_some_and(|Self { board, .. }| board.chain_size(last) > 1 && board.atari(last).is_some());
        (!is_snapback).then_some(last)
    }
}

fn add(moves: &mut Moves, points: impl IntoIterator<Item = CellIndex>) {
    for at in points {
        if !moves.contains(&at) {
            let _ = moves.try_push(at);
        }
    }
}

/// The opponent's chains that touch a chain.
fn enemies(board: &Board, chain: CellIndex) -> Moves {
    let mut found = Moves::new();
    let is_enemy = |&next: &CellIndex| board.stone(next).is_some() && board.stone(next) != board.stone(chain);
    let touching = board.chain(chain).flat_map(|stone| board.around(stone)).filter(is_enemy);
    add(&mut found, touching.map(|next| board.head(next)));
    found
}

/// The moves that capture a neighbour of the chain.
fn captures_around(board: &Board, chain: CellIndex) -> impl Iterator<Item = CellIndex> {
    enemies(board, chain).into_iter().filter_map(|enemy| board.atari(enemy))
}

/// Adds the moves that prepare to play on `liberties`, or hinder that: the empty points beside them, and the liberties
/// of weak chains beside them.
fn add_approaches(moves: &mut Moves, board: &Board, liberties: &[CellIndex]) {
    let beside = || liberties.iter().flat_map(|&liberty| board.around(liberty));
    add(moves, beside().filter(|&next| board.is_empty(next)));
    for next in beside().filter(|&next| board.stone(next).is_some()) {
        let theirs = board.liberties::<3>(next);
        if !theirs.is_full() {
            add(moves, theirs);
        }
    }
}

/// Adds the moves that help or hinder the weak chains beside `liberties`, which the chain may join or must hold off.
fn add_help(moves: &mut Moves, board: &Board, chain: CellIndex, liberties: &[CellIndex]) {
    let beside = liberties.iter().flat_map(|&liberty| board.around(liberty));
    for next in beside.filter(|&next| board.stone(next).is_some()) {
        let theirs = board.liberties::<4>(next);
        if !theirs.is_full() {
            add(moves, theirs);
            if board.stone(next) == board.stone(chain) {
                add(moves, captures_around(board, next));
            }
        }
    }
}

/// Candidate moves to save a chain, the likeliest first.
pub fn defences(board: &Board, chain: CellIndex) -> Moves {
    let mut moves = Moves::new();
    let liberties = board.liberties::<4>(chain);
    let enemies = enemies(board, chain);
    add(&mut moves, enemies.iter().filter_map(|&enemy| board.atari(enemy)));
    add(&mut moves, liberties.iter().copied());
    if liberties.len() >= 2 {
        // A race can be won from one liberty behind, if the attacker cannot approach at once.
        let theirs = enemies.iter().map(|&enemy| board.liberties::<5>(enemy));
        add(&mut moves, theirs.filter(|theirs| theirs.len() <= liberties.len().min(3) + 1).flatten());
        add_approaches(&mut moves, board, &liberties);
        add_help(&mut moves, board, chain, &liberties);
    }
    moves
}

/// Adds the attacker's candidate moves against one chain, to `forcing` or to `quiet`.
fn add_attacks(forcing: &mut Moves, quiet: &mut Moves, board: &Board, chain: CellIndex, quiet_moves: usize) {
    let mut liberties = board.liberties::<5>(chain);
    if liberties.len() > 2 + quiet_moves {
        return;
    }
    liberties.sort_by_key(|&at| board.around(at).into_iter().filter(|&next| !board.is_empty(next)).count());
    let direct = if liberties.len() <= 2 { forcing } else { &mut *quiet };
    add(direct, liberties.iter().copied());
    for friend in enemies(board, chain) {
        if let Some(way_out) = board.atari(friend) {
            add(direct, captures_around(board, friend).chain([way_out]));
        }
    }
    if liberties.len() < 2 + quiet_moves {
        add_approaches(quiet, board, &liberties);
    }
}

/// What the attacker is after, and how far the line has gone.
#[derive(Clone)]
struct Line {
    targets: Targets,
    quiet_moves: usize,
    depth: usize,
}

/// One question put to the reader.
struct Search<'a> {
    attacker: Colour,
    /// Whether a stone's chain becomes another target when it is put in atari.
    is_prize: &'a dyn Fn(CellIndex) -> bool,
    left: usize,
}

impl Search<'_> {
    fn try_move(&mut self, node: &Node, at: CellIndex, colour: Colour) -> Option<Node> {
        self.left = self.left.checked_sub(1)?;
        node.after(at, colour)
    }

    /// A move that captures a target at once. A prize that is taken in a ko can be taken back, and does not count.
    fn capture(&self, node: &Node, targets: &Targets) -> Option<CellIndex> {
        let (&chain, prizes) = targets.split_first()?;
        let is_for_good = |&at: &CellIndex| node.after(at, self.attacker).is_some_and(|next| next.ko.is_none());
        let mut prizes = prizes.iter().filter_map(|&prize| node.capture(prize, self.attacker));
        node.capture(chain, self.attacker).or_else(|| prizes.find(is_for_good))
    }

    /// A move with which the attacker captures a target.
    fn attack(&mut self, node: &Node, line: &Line) -> Option<CellIndex> {
        let capture = self.capture(node, &line.targets);
        if capture.is_some() || line.depth > DEEPEST {
            return capture;
        }
        let mut forcing = Moves::new();
        let mut quiet = Moves::new();
        for &target in line.targets.iter().filter(|&&target| node.board.atari(target).is_none()) {
            add_attacks(&mut forcing, &mut quiet, &node.board, target, line.quiet_moves);
        }
        quiet.retain(|at| !forcing.contains(at));
        let mut moves = forcing.into_iter().map(|at| (at, 0)).chain(quiet.into_iter().map(|at| (at, 1)));
        let (at, _) = moves.find(|&(at, cost)| {
            let Some(next) = self.try_move(node, at, self.attacker) else { return false };
            let targets = self.targets_after(&next.board, at, &line.targets);
            let line = Line { targets, quiet_moves: line.quiet_moves - cost, depth: line.depth + 1 };
            !self.defend(&next, &line)
        })?;
        Some(at)
    }

    /// The targets, with any prize that the attacker's move has put in atari.
    fn targets_after(&self, board: &Board, played: CellIndex, targets: &Targets) -> Targets {
        let mut targets = targets.clone();
        for next in board.around(played) {
            let is_new = targets.iter().all(|&target| board.head(target) != board.head(next));
            if board.has(next, !self.attacker) && board.atari(next).is_some() && is_new && (self.is_prize)(next) {
                let _ = targets.try_push(next);
            }
        }
        targets
    }

    /// Whether the defender, to move, saves every target.
    fn defend(&mut self, node: &Node, line: &Line) -> bool {
        let board = &node.board;
        if line.targets.iter().any(|&target| board.is_empty(target)) {
            return false;
        }
        let line = Line { depth: line.depth + 1, ..line.clone() };
        let mut moves = Moves::new();
        match line.targets.iter().find(|&&target| board.atari(target).is_some()) {
            Some(&target) => moves = defences(board, target),
            None => line.targets.iter().for_each(|&target| add(&mut moves, defences(board, target))),
        }
        let saves =
            |at| self.try_move(node, at, !self.attacker).is_some_and(|next| self.attack(&next, &line).is_none());
        moves.into_iter().any(saves) || self.left == 0 || self.attack(&Node::new(board), &line).is_none()
    }
}

impl Reader {
    pub fn new(positions: usize) -> Self {
        Self { left: positions }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// A move that captures the chain, if its opponent moves first.
    pub fn attack(&mut self, board: &Board, chain: CellIndex) -> Option<CellIndex> {
        self.attack_with_prizes(board, chain, &|_| false)
    }

    /// A move that captures either the chain, or a prize that is put in atari on the way.
    pub fn attack_with_prizes(
        &mut self,
        board: &Board,
        chain: CellIndex,
        is_prize: &dyn Fn(CellIndex) -> bool,
    ) -> Option<CellIndex> {
        let fewest = board.liberties::<{ 3 + QUIET_MOVES }>(chain).len().saturating_sub(2);
        if fewest > QUIET_MOVES {
            return None;
        }
        let allowed = POSITIONS.min(self.left);
        let mut search = Search { attacker: !board.stone(chain)?, is_prize, left: allowed };
        let root = Node::new(board);
        let line = |quiet_moves| Line { targets: [chain].into_iter().collect(), quiet_moves, depth: 0 };
        let found = (fewest..=QUIET_MOVES).find_map(|quiet_moves| search.attack(&root, &line(quiet_moves)));
        self.left -= allowed - search.left;
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Point;

    /// The move that captures the chain on `point`, or with `prizes`, any chain of its colour.
    fn attack(diagram: &str, point: &str, prizes: bool) -> Option<String> {
        let board = Board::diagram(diagram);
        let chain = board.at(Point::from_sgf(point).unwrap());
        Reader::new(POSITIONS).attack_with_prizes(&board, chain, &|_| prizes).map(|at| board.point(at).to_sgf())
    }

    #[test]
    fn a_race_goes_to_the_side_with_more_liberties() {
        let even = "
            . . O X . . O
            X X O X O O O
            X X O X O O O
            . X X O O . O
            X . X O . O O";
        assert!(attack(even, "da", false).is_some());
        let ahead = "
            . . O X . . O
            X X O X . O O
            X X O X . O O
            . X X O O . O
            X . X O . O O";
        assert_eq!(attack(ahead, "da", false), None);
    }

    #[test]
    fn a_double_atari_is_found_only_with_prizes() {
        let cut = "
            . . . . . . . .
            . X . . . X . .
            . . . . . . . .
            . . . . X O . .
            . X . X O O . .
            . . . O O . . .
            . . . . . . . .";
        assert_eq!(attack(cut, "ed", false), None);
        assert_eq!(attack(cut, "ed", true).as_deref(), Some("dd"));
    }

    #[test]
    fn a_spent_reader_finds_only_what_needs_no_search() {
        let board = Board::diagram("X..\n...\n...");
        assert_eq!(Reader::new(0).attack(&board, board.at(Point::new(0, 0))), None);
    }
}
