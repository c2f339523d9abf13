//! Stones on a grid: chains, liberties and captures, kept up to date move by move.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{Colour, Point, Size};

/// A point's index in the board's array of cells, which includes a rim of off-board cells.
pub type CellIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Stone(Colour),
    Empty,
    Rim,
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    content: Content,
    /// The representative stone of this stone's chain, whose cell holds the chain's counts. For an empty point it is 0,
    /// a rim cell whose counts are never read.
    head: u16,
    /// The next stone of the chain, in a circular list.
    next: u16,
    stones: u16,
    /// The chain's pseudo-liberties: the sum of `liberty` over each empty neighbour of each of its stones.
    liberties: u64,
}

const COUNT_BITS: u32 = 12;
const SUM_BITS: u32 = 21;

/// Packs 1, `at` and `at²` into bit fields. From a sum of these, `atari` can tell in constant time whether all the
/// liberties are the same point, and which. Each field has room for four liberties per stone on the largest board.
fn liberty(at: CellIndex) -> u64 {
    let at = at as u64;
    1 | at << COUNT_BITS | (at * at) << (COUNT_BITS + SUM_BITS)
}

#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    stride: usize,
    cells: Vec<Cell>,
    hash: u64,
}

/// The stones that a move took off the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Removed {
    pub captured: usize,
    /// The number of the mover's stones that a suicide removed.
    pub suicided: usize,
    /// The point where the ko rule forbids the opponent to retake at once.
    pub ko: Option<CellIndex>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.columns()) + 1;
        let rim = Cell { content: Content::Rim, head: 0, next: 0, stones: 0, liberties: 0 };
        let mut cells = vec![rim; stride * (usize::from(size.rows()) + 2) + 1];
        for row in cells[stride..].chunks_exact_mut(stride).take(size.rows().into()) {
            row[1..].iter_mut().for_each(|cell| cell.content = Content::Empty);
        }
        Self { size, stride, cells, hash: 0 }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The position's Zobrist hash.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The number of cells, which is the length of any array indexed by `CellIndex`.
    pub(super) fn extent(&self) -> usize {
        self.cells.len()
    }

    /// The index of a point, which must be on the board.
    pub fn at(&self, point: Point) -> CellIndex {
        (usize::from(point.row) + 1) * self.stride + usize::from(point.column) + 1
    }

    /// The index of a point, or `None` if the point is off the board.
    pub fn find(&self, point: Point) -> Option<CellIndex> {
        self.size.holds(point).then(|| self.at(point))
    }

    pub fn point(&self, at: CellIndex) -> Point {
        Point::new((at % self.stride - 1) as u8, (at / self.stride - 1) as u8)
    }

    pub fn all(&self) -> impl Iterator<Item = CellIndex> + Clone {
        (0..self.cells.len()).filter(|&at| self.content(at) != Content::Rim)
    }

    pub fn content(&self, at: CellIndex) -> Content {
        self.cells[at].content
    }

    pub fn stone(&self, at: CellIndex) -> Option<Colour> {
        match self.content(at) {
            Content::Stone(colour) => Some(colour),
            _ => None,
        }
    }

    pub fn has(&self, at: CellIndex, colour: Colour) -> bool {
        self.content(at) == Content::Stone(colour)
    }

    pub fn is_empty(&self, at: CellIndex) -> bool {
        self.content(at) == Content::Empty
    }

    /// The four neighbours of a point, clockwise from above. Some may be rim cells.
    pub fn around(&self, at: CellIndex) -> [CellIndex; 4] {
        [at - self.stride, at + 1, at + self.stride, at - 1]
    }

    /// The four diagonal neighbours. Diagonal `i` lies between neighbours `i` and `i + 1` of `around`.
    pub(super) fn diagonals(&self, at: CellIndex) -> [CellIndex; 4] {
        [at - self.stride + 1, at + self.stride + 1, at + self.stride - 1, at - self.stride - 1]
    }

    /// The representative stone of a chain, which is the same for all of the chain's stones.
    pub fn head(&self, at: CellIndex) -> CellIndex {
        self.cells[at].head.into()
    }

    /// The representative stone of each chain.
    pub fn heads(&self) -> impl Iterator<Item = CellIndex> {
        (0..self.cells.len()).filter(|&at| self.stone(at).is_some() && self.head(at) == at)
    }

    pub(super) fn chain_size(&self, at: CellIndex) -> usize {
        self.cells[self.head(at)].stones.into()
    }

    pub fn chain(&self, start: CellIndex) -> impl Iterator<Item = CellIndex> {
        std::iter::successors(Some(start), move |&at| {
            Some(usize::from(self.cells[at].next)).filter(|&next| next != start)
        })
    }

    /// The chain's last liberty, if the chain is in atari.
    pub(super) fn atari(&self, at: CellIndex) -> Option<CellIndex> {
        let packed = self.cells[self.head(at)].liberties;
        let touches = packed % (1 << COUNT_BITS);
        let sum = (packed >> COUNT_BITS) % (1 << SUM_BITS);
        let squares = packed >> (COUNT_BITS + SUM_BITS);
        let is_one_point = (1..=4).contains(&touches) && touches * squares == sum * sum;
        is_one_point.then(|| (sum / touches) as CellIndex)
    }

    /// A chain's liberties, but no more than `MOST` of them.
    pub(super) fn liberties<const MOST: usize>(&self, at: CellIndex) -> ArrayVec<CellIndex, MOST> {
        let mut found = ArrayVec::new();
        for next in self.chain(at).flat_map(|stone| self.around(stone)) {
            if self.is_empty(next) && !found.contains(&next) && (found.try_push(next).is_err() || found.is_full()) {
                break;
            }
        }
        found
    }

    /// Whether a stone on this empty point would capture anything.
    pub fn captures(&self, at: CellIndex, colour: Colour) -> bool {
        self.around(at).into_iter().any(|next| self.has(next, !colour) && self.atari(next).is_some())
    }

    fn has_empty_neighbour(&self, at: CellIndex) -> bool {
        self.around(at).into_iter().fold(false, |any, next| any | self.is_empty(next))
    }

    #[inline]
    pub(super) fn is_suicide(&self, at: CellIndex, colour: Colour) -> bool {
        !self.has_empty_neighbour(at)
            && self.around(at).into_iter().all(|next| match self.content(next) {
                Content::Empty => false,
                Content::Rim => true,
                Content::Stone(other) => (other == colour) == self.atari(next).is_some(),
            })
    }

    /// The hash that the board would have after a stone on this empty point.
    pub(super) fn hash_after(&self, at: CellIndex, colour: Colour, is_suicide: bool) -> u64 {
        let around = self.around(at);
        let loser = if is_suicide { colour } else { !colour };
        let mut hash = self.hash ^ if is_suicide { 0 } else { key(at, colour) };
        for (direction, &next) in around.iter().enumerate() {
            let is_new = || {
                around[..direction]
                    .iter()
                    .all(|&earlier| !self.has(earlier, loser) || self.head(earlier) != self.head(next))
            };
            if self.has(next, loser) && self.atari(next).is_some() && is_new() {
                hash = self.chain(next).fold(hash, |hash, stone| hash ^ key(stone, loser));
            }
        }
        hash
    }

    fn add_liberties(&mut self, stone: CellIndex, amount: u64) {
        let head = self.head(stone);
        self.cells[head].liberties = self.cells[head].liberties.wrapping_add(amount);
    }

    /// Puts a stone on an empty point without capturing.
    #[inline]
    pub fn put(&mut self, at: CellIndex, colour: Colour) {
        // The contents of neighbours defeat branch prediction, so this loop has no branches.
        let around = self.around(at);
        let mut liberties = 0;
        let mut friends = 0_u32;
        for (direction, next) in around.into_iter().enumerate() {
            liberties += u64::from(self.is_empty(next)) * liberty(next);
            friends |= u32::from(self.has(next, colour)) << direction;
            self.add_liberties(next, liberty(at).wrapping_neg());
        }
        self.cells[at] =
            Cell { content: Content::Stone(colour), head: at as u16, next: at as u16, stones: 1, liberties };
        self.hash ^= key(at, colour);
        while friends != 0 {
            let next = around[friends.trailing_zeros() as usize];
            if self.head(next) != self.head(at) {
                self.join(self.head(next), self.head(at));
            }
            friends &= friends - 1;
        }
    }

    fn join(&mut self, a: CellIndex, b: CellIndex) {
        let (large, small) = if self.cells[a].stones >= self.cells[b].stones { (a, b) } else { (b, a) };
        let lost = self.cells[small];
        let mut stone = small;
        for _ in 0..lost.stones {
            self.cells[stone].head = large as u16;
            stone = self.cells[stone].next.into();
        }
        let kept = &mut self.cells[large];
        kept.stones += lost.stones;
        kept.liberties += lost.liberties;
        self.cells[small].next = std::mem::replace(&mut self.cells[large].next, lost.next);
    }

    /// Removes a whole chain, calls `freed` with each of its points, and returns the number of stones.
    fn remove_chain(&mut self, start: CellIndex, freed: &mut impl FnMut(CellIndex)) -> usize {
        let (Some(colour), stones) = (self.stone(start), self.chain_size(start)) else { return 0 };
        let mut at = start;
        for _ in 0..stones {
            self.cells[at].content = Content::Empty;
            self.cells[at].head = 0;
            self.hash ^= key(at, colour);
            self.around(at).into_iter().for_each(|next| self.add_liberties(next, liberty(at)));
            freed(at);
            at = self.cells[at].next.into();
        }
        stones
    }

    /// Plays on an empty point. Removes the opponent's chains that have no liberty left, or else the mover's chain if
    /// the move is a suicide.
    pub fn play(&mut self, at: CellIndex, colour: Colour, mut freed: impl FnMut(CellIndex)) -> Removed {
        self.put(at, colour);
        let is_taken =
            |board: &Self, at: CellIndex, colour| board.has(at, colour) & (board.cells[board.head(at)].liberties == 0);
        let mut removed = Removed::default();
        if self.around(at).into_iter().fold(false, |any, next| any | is_taken(self, next, !colour)) {
            let hemmed_in = self.chain_size(at) == 1 && !self.has_empty_neighbour(at);
            for next in self.around(at) {
                if is_taken(self, next, !colour) {
                    removed.captured += self.remove_chain(next, &mut freed);
                    removed.ko = (hemmed_in && removed.captured == 1).then_some(next);
                }
            }
        } else if is_taken(self, at, colour) {
            removed.suicided = self.remove_chain(at, &mut freed);
        }
        removed
    }

    /// Sets or clears one point without capturing, as an editor does.
    pub fn set(&mut self, at: CellIndex, stone: Option<Colour>) {
        if let Some(colour) = self.stone(at) {
            let mut chain = Vec::new();
            self.remove_chain(at, &mut |freed| chain.push(freed));
            chain.into_iter().filter(|&other| other != at).for_each(|other| self.put(other, colour));
        }
        stone.into_iter().for_each(|colour| self.put(at, colour));
    }

    /// The connected components of the points for which `inside` is true.
    pub(super) fn areas(&self, inside: impl Fn(CellIndex) -> bool) -> Vec<Vec<CellIndex>> {
        let mut seen: Vec<_> = (0..self.extent()).map(|at| self.content(at) == Content::Rim || !inside(at)).collect();
        let mut areas = Vec::new();
        for start in 0..seen.len() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let mut area = vec![start];
            let mut done = 0;
            while let Some(&at) = area.get(done) {
                area.extend(self.around(at).into_iter().filter(|&next| !std::mem::replace(&mut seen[next], true)));
                done += 1;
            }
            areas.push(area);
        }
        areas
    }
}

/// The number of cells in the largest board, with its rim.
const MAX_CELLS: usize = (*Size::LINES.end() as usize + 1) * (*Size::LINES.end() as usize + 2) + 1;

/// A position's hash seeds its playouts, so other keys would give other verdicts on life and death.
static ZOBRIST_KEYS: LazyLock<[[u64; 2]; MAX_CELLS]> = LazyLock::new(|| {
    let mut rng = SplitMix64::seed_from_u64(0);
    std::array::from_fn(|_| [rng.next_u64(), rng.next_u64()])
});

/// The Zobrist key of a stone on a point.
fn key(at: CellIndex, colour: Colour) -> u64 {
    ZOBRIST_KEYS[at][colour as usize]
}

#[cfg(test)]
impl Board {
    /// Parses rows of `X` for Black, `O` for White and `.` for an empty point.
    pub fn diagram(text: &str) -> Self {
        let rows: Vec<Vec<_>> =
            text.trim().lines().map(|line| line.chars().filter(|mark| *mark != ' ').collect()).collect();
        let mut board = Self::new(Size::rectangle(rows[0].len() as u8, rows.len() as u8).unwrap());
        for (at, mark) in board.all().collect::<Vec<_>>().into_iter().zip(rows.concat()) {
            board.set(at, "XO".find(mark).map(|index| Colour::BOTH[index]));
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A slow reference board that recomputes every chain from scratch.
    struct Naive(Size, BTreeMap<Point, Colour>);

    impl Naive {
        fn neighbours(&self, Point { column, row }: Point) -> Vec<Point> {
            let all =
                [(column.wrapping_sub(1), row), (column + 1, row), (column, row.wrapping_sub(1)), (column, row + 1)];
            all.into_iter().map(|(column, row)| Point::new(column, row)).filter(|&point| self.0.holds(point)).collect()
        }

        /// The stones and the liberties of a chain.
        fn chain(&self, start: Point) -> (BTreeSet<Point>, BTreeSet<Point>) {
            let mut chain = BTreeSet::from([start]);
            let mut liberties = BTreeSet::new();
            let mut waiting = vec![start];
            while let Some(point) = waiting.pop() {
                for next in self.neighbours(point) {
                    match self.1.get(&next) {
                        None => drop(liberties.insert(next)),
                        stone if stone == self.1.get(&start) && chain.insert(next) => waiting.push(next),
                        _ => {}
                    }
                }
            }
            (chain, liberties)
        }

        fn play(&mut self, point: Point, colour: Colour) {
            self.1.insert(point, colour);
            let opponents = self.neighbours(point).into_iter().filter(|next| self.1.get(next) == Some(&!colour));
            for start in opponents.chain([point]).collect::<Vec<_>>() {
                let (chain, liberties) = self.chain(start);
                self.1.retain(|stone, _| !(liberties.is_empty() && chain.contains(stone)));
            }
        }
    }

    #[test]
    fn the_zobrist_keys_are_the_released_ones() {
        assert_eq!(
            [key(0, Colour::Black), key(MAX_CELLS - 1, Colour::White)],
            [16294208416658607535, 17361076832825353248]
        );
        assert_eq!(Board::new(Size::new(25).unwrap()).extent(), MAX_CELLS);
    }

    proptest! {
            #![proptest_config(ProptestConfig {
                cases: 100,
                rng_seed: RngSeed::Fixed(1),
                failure_persistence: None,
                ..Default::default()
            })]

            #[test]
            fn agrees_with_a_naive_board(
                columns in 2..6_u8,
                rows in 2..6_u8,
                moves in prop::collection::vec((any::<u8>(), any::<u8>(), 0..9), 80),
            ) {
                let size = Size::rectangle(columns, rows).unwrap();
    let mut board = Board::new(size);
    let mut naive = Naive(size, BTreeMap::new());
                for (column, row, choice) in moves {
    let point = Point::new(column % columns, row % rows);
    let colour = if choice % 2 == 0 { Colour::Black } else { Colour::White };
                    let at = board.at(point);
                    if board.is_empty(at) {
                        let is_suicide = board.is_suicide(at, colour);
                        let hash = board.hash_after(at, colour, is_suicide);
                        prop_assert_eq!((board.play(at, colour, drop).suicided > 0, board.hash()), (is_suicide, hash));
                        naive.play(point, colour);
                    } else if choice == 0 {
                        board.set(at, None);
                        naive.1.remove(&point);
                    }
                    let stones = board.all().filter_map(|at| Some((board.point(at), board.stone(at)?)));
                    prop_assert_eq!(&stones.collect::<BTreeMap<_, _>>(), &naive.1);
                    let hash = naive.1.iter().fold(0, |hash, (&point, &colour)| hash ^ key(board.at(point), colour));
                    prop_assert_eq!(board.hash(), hash);
                    for at in board.heads() {
                        let (chain, liberties) = naive.chain(board.point(at));
                        prop_assert_eq!(board.chain(at).map(|at| board.point(at)).collect::<BTreeSet<_>>(), chain);
                        let only_liberty = liberties.first().copied().filter(|_| liberties.len() == 1);
                        prop_assert_eq!(board.atari(at).map(|at| board.point(at)), only_liberty);
                        prop_assert_eq!(board.liberties::<4>(at).len(), liberties.len().min(4));
                    }
                }
            }
        }
}
