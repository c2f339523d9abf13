//! A game in play: whose turn it is, and which moves the rules forbid.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::board::{Board, CellIndex};
use super::{Colour, Point, Repetition, RuleSet, Size, Suicide};
use crate::text::keywords;

keywords! {
    Illegal, "illegal" {
        Ko = "ko",
        Superko = "superko",
        Suicide = "suicide",
        Occupied = "occupied",
        OutOfTurn = "out_of_turn",
        OffBoard = "off_board",
    }
}

/// A hasher for keys that are already Zobrist hashes.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Clone)]
pub struct Game {
    rules: RuleSet,
    board: Board,
    turn: Colour,
    /// The point where the ko rule forbids the player to move to retake.
    ko: Option<CellIndex>,
    /// A hash of each earlier position, combined with the player who was to move.
    history: HashSet<u64, BuildHasherDefault<IdentityHasher>>,
    /// The points from which a stone has been removed. Only a move on such a point, or a suicide, can repeat a
    /// position.
    vacated: Vec<bool>,
    prisoners: [usize; 2],
}

/// Combines a position's hash with the player to move.
fn situation(position: u64, to_move: Colour) -> u64 {
    if to_move == Colour::Black { position } else { !position }
}

impl Game {
    pub fn new(size: Size, rules: RuleSet) -> Self {
        let history = HashSet::with_capacity_and_hasher(size.area().into(), Default::default());
        let board = Board::new(size);
        Self {
            rules,
            vacated: vec![false; board.extent()],
            board,
            turn: Colour::Black,
            ko: None,
            history,
            prisoners: [0; 2],
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The number of stones that `colour` has taken.
    pub fn captures(&self, colour: Colour) -> usize {
        self.prisoners[colour as usize]
    }

    /// Adds or removes a stone outside play, as for a handicap. A point off the board is ignored.
    pub fn set_up(&mut self, point: Point, stone: Option<Colour>) {
        if let Some(at) = self.board.find(point) {
            self.board.set(at, stone);
            self.vacated[at] = true;
            self.ko = None;
        }
    }

    /// Makes it `colour`'s turn without recording a pass.
    pub fn give_turn(&mut self, colour: Colour) {
        if self.turn != colour {
            self.turn = colour;
            self.ko = None;
        }
    }

    /// Checks whether the player to move may play here. `Ok(true)` means that the move is legal, but repeats an earlier
    /// position with the same player to move.
    #[inline]
    pub fn check(&self, point: Point) -> Result<bool, Illegal> {
        let board = &self.board;
        let colour = self.turn;
        let at = board.find(point).ok_or(Illegal::OffBoard)?;
        if !board.is_empty(at) {
            return Err(Illegal::Occupied);
        }
        if self.ko == Some(at) {
            return Err(Illegal::Ko);
        }
        let is_suicide = board.is_suicide(at, colour);
        if is_suicide
            && (self.rules.suicide() == Suicide::Forbidden
                || board.around(at).iter().all(|&next| !board.has(next, colour)))
        {
            return Err(Illegal::Suicide);
        }
        if !is_suicide && !self.vacated[at] {
            return Ok(false);
        }
        let position = board.hash_after(at, colour, is_suicide);
        let seen = |to_move| self.history.contains(&situation(position, to_move));
        match (self.rules.repetition(), seen(!colour)) {
            (Repetition::Situational | Repetition::Positional, true) => Err(Illegal::Superko),
            (Repetition::Positional, _) if seen(colour) => Err(Illegal::Superko),
            (_, repeats) => Ok(repeats),
        }
    }

    /// Whether a stone of the player to move would bring back an earlier position with the same player to move.
    pub fn would_repeat(&self, point: Point) -> bool {
        let at = self.board.at(point);
        let position = self.board.hash_after(at, self.turn, self.board.is_suicide(at, self.turn));
        self.history.contains(&situation(position, !self.turn))
    }

    /// Plays a stone, or passes if `point` is `None`. Returns the same as `check`. An illegal move changes nothing.
    #[inline]
    pub fn play(&mut self, colour: Colour, point: Option<Point>) -> Result<bool, Illegal> {
        if colour != self.turn {
            return Err(Illegal::OutOfTurn);
        }
        let repeats = point.map_or(Ok(false), |point| self.check(point))?;
        self.history.insert(situation(self.board.hash(), colour));
        let vacate = |at: CellIndex| self.vacated[at] = true;
        let removed = point.map(|point| self.board.play(self.board.at(point), colour, vacate)).unwrap_or_default();
        self.prisoners[colour as usize] += removed.captured;
        self.prisoners[!colour as usize] += removed.suicided;
        self.turn = !colour;
        self.ko = removed.ko;
        Ok(repeats)
    }
}

#[cfg(test)]
mod tests {
    use super::Colour::{Black, White};
    use super::*;
    use crate::rules::Preset;

    /// A game in the diagram's position, with Black to move.
    fn diagram(preset: Preset, text: &str) -> Game {
        let board = Board::diagram(text);
        Game { board: board.clone(), ..Game::new(board.size(), preset.into()) }
    }

    fn at(sgf: &str) -> Option<Point> {
        Point::from_sgf(sgf)
    }

    const KO: &str = "
        . X O .
        X O . O
        . X O .
        . . . .";

    #[test]
    fn ko_cannot_be_retaken_at_once_but_can_after_a_threat() {
        let mut game = diagram(Preset::Japanese, KO);
        game.play(Black, at("cb")).unwrap();
        assert_eq!(game.play(White, at("bb")), Err(Illegal::Ko));
        game.play(White, at("dd")).unwrap();
        game.play(Black, at("ad")).unwrap();
        assert_eq!(game.play(White, at("bb")), Ok(false));
        assert_eq!((game.captures(Black), game.captures(White)), (1, 1));
    }

    #[test]
    fn superko_is_not_lifted_by_passing() {
        for (preset, verdict) in [(Preset::Japanese, Ok(true)), (Preset::Aga, Err(Illegal::Superko))] {
            let mut game = diagram(preset, KO);
            game.play(Black, at("cb")).unwrap();
            game.play(White, None).unwrap();
            game.play(Black, None).unwrap();
            assert_eq!(game.play(White, at("bb")), verdict);
        }
    }

    #[test]
    fn a_snapback_is_no_ko() {
        let mut game = diagram(
            Preset::Japanese,
            "
            . . O X
            O O O X
            X X X X
            . . . .",
        );
        game.play(Black, at("ba")).unwrap();
        game.play(White, at("aa")).unwrap();
        assert_eq!(game.play(Black, at("ba")), Ok(false));
        assert_eq!(game.captures(Black), 5);
    }

    #[test]
    fn only_some_rules_allow_suicide_and_never_of_one_stone() {
        let corners = "
            X . O .
            O O O O
            . . . .
            . . . .";
        assert_eq!(diagram(Preset::Chinese, corners).play(Black, at("ba")), Err(Illegal::Suicide));
        let mut game = diagram(Preset::NewZealand, corners);
        assert_eq!(game.play(Black, at("da")), Err(Illegal::Suicide));
        assert_eq!(game.play(Black, at("ba")), Ok(false));
        assert_eq!(game.captures(White), 2);
    }

    #[test]
    fn a_move_needs_its_turn_and_an_empty_point_on_the_board() {
        let mut game = diagram(Preset::Japanese, KO);
        assert_eq!(game.play(White, at("aa")), Err(Illegal::OutOfTurn));
        assert_eq!(game.play(Black, at("ba")), Err(Illegal::Occupied));
        assert_eq!(game.play(Black, at("ea")), Err(Illegal::OffBoard));
    }
}
