//! A game in play: whose turn it is, and which moves the rules forbid.

use std::collections::HashSet;

use super::board::{Board, Removed};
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

pub struct Game {
    rules: RuleSet,
    board: Board,
    turn: Colour,
    /// Where the player to move may not retake.
    ko: Option<Point>,
    /// Every position before the present one, with the player who was to move in it.
    history: HashSet<(u128, Colour)>,
    prisoners: [usize; 2],
}

impl Game {
    pub fn new(size: Size, rules: RuleSet) -> Self {
        Self {
            rules,
            board: Board::new(size),
            turn: Colour::Black,
            ko: None,
            history: HashSet::new(),
            prisoners: [0; 2],
        }
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The number of stones that `colour` has taken.
    pub fn captures(&self, colour: Colour) -> usize {
        self.prisoners[colour as usize]
    }

    /// Whether a stone here would bring back an earlier position, with the same player to move.
    pub fn would_repeat(&self, colour: Colour, point: Point) -> bool {
        self.after(colour, point).is_ok_and(|(next, _)| self.history.contains(&(next.hash(), !colour)))
    }

    /// Adds or removes a stone outside play, as for a handicap. A point off the board is ignored.
    pub fn set_up(&mut self, point: Point, stone: Option<Colour>) {
        if self.board.size().holds(point) {
            self.board.set(point, stone);
            self.ko = None;
        }
    }

    /// Gives `colour` the move without anyone having passed.
    pub fn give_turn(&mut self, colour: Colour) {
        if self.turn != colour {
            (self.turn, self.ko) = (colour, None);
        }
    }

    /// Plays a stone, or passes with `None`. An illegal move changes nothing.
    pub fn play(&mut self, colour: Colour, point: Option<Point>) -> Result<(), Illegal> {
        if colour != self.turn {
            return Err(Illegal::OutOfTurn);
        }
        let before = (self.board.hash(), colour);
        self.ko = match point {
            Some(point) => self.place(colour, point)?,
            None => None,
        };
        self.history.insert(before);
        self.turn = !colour;
        Ok(())
    }

    /// The board after a stone that is legal but for superko.
    fn after(&self, colour: Colour, point: Point) -> Result<(Board, Removed), Illegal> {
        if !self.board.size().holds(point) {
            return Err(Illegal::OffBoard);
        }
        if self.board.get(point).is_some() {
            return Err(Illegal::Occupied);
        }
        if self.ko == Some(point) {
            return Err(Illegal::Ko);
        }
        let mut next = self.board.clone();
        let removed = next.place(point, colour);
        if removed.own == 1 || (removed.own > 1 && self.rules.suicide() == Suicide::Forbidden) {
            return Err(Illegal::Suicide);
        }
        Ok((next, removed))
    }

    /// Returns the ko that the move starts, if any.
    fn place(&mut self, colour: Colour, point: Point) -> Result<Option<Point>, Illegal> {
        let (next, removed) = self.after(colour, point)?;
        let seen = |to_move| self.history.contains(&(next.hash(), to_move));
        let repeats = match self.rules.repetition() {
            Repetition::SimpleKo => false,
            Repetition::Situational => seen(!colour),
            Repetition::Positional => seen(!colour) || seen(colour),
        };
        if repeats {
            return Err(Illegal::Superko);
        }
        let hemmed_in = self.board.neighbours(point).all(|next| self.board.get(next) == Some(!colour));
        self.board = next;
        self.prisoners[colour as usize] += removed.captured.len();
        self.prisoners[!colour as usize] += removed.own;
        Ok(match removed.captured[..] {
            [only] if hemmed_in => Some(only),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Colour::{Black, White};
    use super::*;
    use crate::rules::Preset;

    /// A square diagram, with Black (X) to move.
    fn diagram(preset: Preset, text: &str) -> Game {
        let rows: Vec<_> = text.trim().lines().collect();
        let mut game = Game::new(Size::new(rows.len() as u8).unwrap(), preset.into());
        for (row, line) in (0..).zip(rows) {
            for (column, mark) in (0..).zip(line.split_whitespace()) {
                let stone = [("X", Black), ("O", White)].into_iter().find(|(known, _)| *known == mark);
                game.set_up(Point::new(column, row), stone.map(|(_, colour)| colour));
            }
        }
        game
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
        assert_eq!(game.play(White, at("bb")), Ok(()));
        assert_eq!((game.captures(Black), game.captures(White)), (1, 1));
    }

    #[test]
    fn superko_is_not_lifted_by_passing() {
        for (preset, verdict) in [(Preset::Japanese, Ok(())), (Preset::Aga, Err(Illegal::Superko))] {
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
        assert_eq!(game.play(Black, at("ba")), Ok(()));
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
        assert_eq!(game.play(Black, at("ba")), Ok(()));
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
