//! Who owns each point of a board whose dead stones are known, and the count that follows.

use super::board::{Board, CellIndex};
use super::{Colour, Count, Counting, Points, seki};

/// A board, with its dead stones marked.
#[derive(Clone, Debug)]
pub struct MarkedBoard {
    pub board: Board,
    pub dead: Vec<bool>,
}

pub struct Score {
    pub count: Count,
    /// For each point, the colour that it counts for.
    pub owners: Vec<Option<Colour>>,
}

impl MarkedBoard {
    /// Marks the chain of each given stone as dead. Empty points are ignored.
    pub fn new(board: &Board, stones: impl IntoIterator<Item = CellIndex>) -> Self {
        let mut dead = vec![false; board.extent()];
        for at in stones {
            if board.stone(at).is_some() && !dead[at] {
                board.chain(at).for_each(|stone| dead[stone] = true);
            }
        }
        Self { board: board.clone(), dead }
    }

    /// Plays a stone, and returns the number of stones captured. Does nothing on an occupied point.
    pub fn play(&mut self, at: CellIndex, colour: Colour) -> usize {
        let Self { board, dead } = self;
        if !board.is_empty(at) {
            return 0;
        }
        let captured = board.play(at, colour, |freed| dead[freed] = false).captured;
        board.chain(at).for_each(|stone| dead[stone] = false);
        captured
    }

    pub fn living(&self, at: CellIndex) -> Option<Colour> {
        self.board.stone(at).filter(|_| !self.dead[at])
    }

    /// Whether the point is empty or holds a dead stone.
    pub fn is_open(&self, at: CellIndex) -> bool {
        self.board.is_empty(at) || self.dead[at]
    }

    /// Whether a living stone of the colour is beside the point.
    pub fn touches(&self, at: CellIndex, colour: Colour) -> bool {
        self.board.around(at).into_iter().any(|next| self.living(next) == Some(colour))
    }

    /// The colour of the living stones that touch an area, if they are all of one colour.
    fn enclosing(&self, area: &[CellIndex]) -> Option<Colour> {
        let mut walls = area.iter().flat_map(|&at| self.board.around(at)).filter_map(|next| self.living(next));
        walls.next().filter(|&first| walls.all(|colour| colour == first))
    }

    /// For each point: the colour of its living stone, or the one colour that encloses it.
    pub fn owners(&self) -> Vec<Option<Colour>> {
        let mut owners: Vec<_> = (0..self.board.extent()).map(|at| self.living(at)).collect();
        for area in self.board.areas(|at| self.is_open(at)) {
            let owner = self.enclosing(&area);
            area.into_iter().for_each(|at| owners[at] = owner);
        }
        owners
    }

    /// The groups of stones that live or die together. Living stones are joined by their territory, and dead stones by
    /// the territory that they would have if they lived.
    pub fn groups(&self) -> Vec<Vec<CellIndex>> {
        let board = &self.board;
        let of_kind = |(colour, dead): (Colour, bool)| {
            let is_own = |at: CellIndex| board.has(at, colour) && self.dead[at] == dead;
            let alive = Self::new(board, board.all().filter(|&at| self.dead[at] && !is_own(at)));
            let owners = alive.owners();
            let areas = board.areas(|at| owners[at] == Some(colour));
            areas.into_iter().map(|area| area.into_iter().filter(|&at| is_own(at)).collect()).collect::<Vec<Vec<_>>>()
        };
        let kinds = Colour::BOTH.into_iter().flat_map(|colour| [(colour, false), (colour, true)]);
        kinds.flat_map(of_kind).filter(|group| !group.is_empty()).collect()
    }

    /// The number of neutral points that a stone on `plug` would turn into territory for `colour`.
    pub(super) fn enclosed_by(&self, plug: CellIndex, colour: Colour, owners: &[Option<Colour>]) -> usize {
        let is_neutral = |at: CellIndex| at != plug && owners[at].is_none() && self.is_open(at);
        let mut seen = vec![false; self.board.extent()];
        let mut gain = 0;
        for start in self.board.around(plug) {
            let mut edge = vec![start];
            let mut size = 0;
            let mut is_shared = false;
            while let Some(at) = edge.pop() {
                is_shared |= self.living(at) == Some(!colour);
                if is_neutral(at) && !std::mem::replace(&mut seen[at], true) {
                    size += 1;
                    edge.extend(self.board.around(at));
                }
            }
            gain += if is_shared { 0 } else { size };
        }
        gain
    }

    /// Counts the board. `captures` holds the stones that each colour took in play, as `[black, white]`.
    pub fn score(&self, counting: Counting, captures: [usize; 2]) -> Score {
        let mut owners = self.owners();
        let tally = |counts: &dyn Fn(CellIndex) -> bool| self.board.all().filter(|&at| counts(at)).count();
        let small = |count: usize| u16::try_from(count).unwrap_or(u16::MAX);
        if counting != Counting::Territory {
            let halves = 2 * tally(&|at| owners[at] == Some(Colour::Black)) + tally(&|at| owners[at].is_none());
            let black = Points::from_halves(small(halves).into());
            let white = Points::whole(self.board.size().area().into()) - black;
            return Score { count: Count::Area { black: Some(black), white: Some(white) }, owners };
        }
        let in_seki = seki::eyeless_groups(self, &owners).into_iter().filter(|group| group.is_in_seki);
        let living = self.board.all().filter(|&at| !self.is_open(at));
        in_seki.flat_map(|group| group.points).chain(living).for_each(|at| owners[at] = None);
        let territory = Colour::BOTH.map(|colour| small(tally(&|at| owners[at] == Some(colour))));
        let dead = |colour: Colour| tally(&|at| self.dead[at] && self.board.has(at, !colour));
        let prisoners = Colour::BOTH.map(|colour| small(captures[colour as usize] + dead(colour)));
        Score { count: Count::Territory { territory, prisoners }, owners }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dead_stones_count_as_prisoners_and_leave_territory() {
        let board = Board::diagram(".XO..\n.XO.X\n.XO..");
        let position = MarkedBoard::new(&board, board.all().filter(|&at| board.point(at).to_sgf() == "eb"));
        let expected = Count::Territory { territory: [3, 6], prisoners: [2, 1] };
        assert_eq!(position.score(Counting::Territory, [2, 0]).count, expected);
        let expected = Count::Area { black: Some(Points::whole(6)), white: Some(Points::whole(9)) };
        assert_eq!(position.score(Counting::Zi, [2, 0]).count, expected);
        assert_eq!(position.groups().iter().map(Vec::len).collect::<Vec<_>>(), [3, 1, 3]);
    }

    #[test]
    fn in_seki_eyes_are_area_but_not_territory_and_the_shared_point_is_split() {
        let position = MarkedBoard::new(&Board::diagram(".X.O.\nXXXOO"), []);
        let expected = Count::Territory { territory: [0, 0], prisoners: [0, 0] };
        assert_eq!(position.score(Counting::Territory, [0, 0]).count, expected);
        let expected = Count::Area { black: Some(Points::from_halves(11)), white: Some(Points::from_halves(9)) };
        assert_eq!(position.score(Counting::Area, [0, 0]).count, expected);
    }
}
