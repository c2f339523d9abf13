//! A finished board with no moves behind it, as a photo shows one: its stones, which are dead, and its count.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fill::BoardFill;
use super::game_record::Record;
use super::verify::{Marking, verify};
use crate::rules::board::{Board, CellIndex};
use crate::rules::score::{MarkedBoard, Score};
use crate::rules::{Colour, Counting, Outcome, Point, RuleSet, Size};
use crate::terms::Terms;
use crate::text::{Message, msg};

/// As text it is its rows, joined by `/`, with `X` for Black, `O` for White, and dead stones in lower case.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position(MarkedBoard);

/// The stones that each colour took in play, as `[black, white]`. Dead stones on the board are not among them.
pub type Prisoners = [u16; 2];

pub struct PositionCount {
    pub score: Score,
    pub outcome: Outcome<Colour>,
}

/// Why a position has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCount {
    OtherSize { found: Size, agreed: Size },
    NoLiberty(Point, Size),
    NotPlayedOut,
    PrisonersUnknown,
    TooManyPrisoners,
}

impl NoCount {
    pub fn describe(self) -> Message {
        match self {
            Self::OtherSize { found, agreed } => {
                msg!("position-other-size", found = found.to_string(), agreed = agreed.to_string())
            }
            Self::NoLiberty(point, size) => msg!("position-no-liberty", point = point.name(size)),
            Self::NotPlayedOut => msg!("position-not-played-out"),
            Self::PrisonersUnknown => msg!("position-prisoners-unknown"),
            Self::TooManyPrisoners => msg!("position-too-many-prisoners"),
        }
    }
}

impl Position {
    /// With every stone alive. Stones off the board are left out.
    pub fn new(size: Size, stones: &[(Point, Colour)]) -> Self {
        let mut board = Board::new(size);
        for &(point, colour) in stones.iter().filter(|(point, _)| size.holds(*point)) {
            board.set(board.at(point), Some(colour));
        }
        Self(MarkedBoard::new(&board, []))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let rows: Vec<_> = text.split('/').collect();
        let size = Size::new(rows.len().try_into().ok()?)?;
        let mut stones = Vec::new();
        let mut dead = Vec::new();
        for (row, marks) in (0..).zip(&rows) {
            if marks.len() != rows.len() {
                return None;
            }
            for (column, mark) in (0..).zip(marks.chars()).filter(|(_, mark)| *mark != '.') {
                let point = Point::new(column, row);
                stones.push((point, Colour::BOTH["XO".find(mark.to_ascii_uppercase())?]));
                dead.extend(mark.is_lowercase().then_some(point));
            }
        }
        Some(Self::new(size, &stones).with_dead(dead))
    }

    pub fn marked(&self) -> &MarkedBoard {
        &self.0
    }

    pub fn size(&self) -> Size {
        self.0.board.size()
    }

    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.0.board.stone(self.0.board.find(point)?)
    }

    pub fn is_dead(&self, point: Point) -> bool {
        self.0.board.find(point).is_some_and(|at| self.0.dead[at])
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Colour)> {
        let board = &self.0.board;
        board.all().filter_map(|at| Some((board.point(at), board.stone(at)?)))
    }

    /// The same stones, with only the chains on these points dead.
    pub(super) fn with_dead(&self, dead: impl IntoIterator<Item = Point>) -> Self {
        let board = &self.0.board;
        Self(MarkedBoard::new(board, dead.into_iter().filter_map(|point| board.find(point))))
    }

    /// The stones that are joined to the one on `point`.
    pub(super) fn chain(&self, point: Point) -> Vec<Point> {
        let board = &self.0.board;
        let stone = board.find(point).filter(|&at| !board.is_empty(at));
        stone.into_iter().flat_map(|at| board.chain(at)).map(|at| board.point(at)).collect()
    }

    /// A stone with no liberty, which no real board has.
    fn impossible_stone(&self) -> Option<Point> {
        let board = &self.0.board;
        let breathes =
            |chain| board.chain(chain).flat_map(|stone| board.around(stone)).any(|next| board.is_empty(next));
        board.heads().find(|&chain| !breathes(chain)).map(|chain| board.point(chain))
    }

    /// Marks the dead stones as for a record's last position, and also gives the stones whose life is in doubt.
    pub(super) fn judged(&self, rules: RuleSet) -> (Self, Vec<Point>) {
        let diagram = Record { setup: self.stones().collect(), ..Record::blank(self.size()) };
        let marking = if self.impossible_stone().is_some() { Marking::NoCount } else { Marking::Unaided };
        match verify(&diagram, rules, None, marking).recount {
            Some(recount) => {
                (self.with_dead(recount.dead()), recount.doubtful.iter().flat_map(|&point| self.chain(point)).collect())
            }
            None => (self.with_dead([]), Vec::new()),
        }
    }

    /// The points at which `other` has another stone, or another view of whether it is dead.
    pub fn differences(&self, other: &Self) -> Vec<Point> {
        let content = |position: &Self, point| (position.stone(point), position.is_dead(point));
        let points = self.0.board.all().map(|at| self.0.board.point(at)).filter(|_| self.size() == other.size());
        points.filter(|&point| content(self, point) != content(other, point)).collect()
    }

    /// The empty points that neither side encloses.
    pub fn neutral_points(&self) -> Vec<Point> {
        let (board, owners) = (&self.0.board, self.0.owners());
        board.all().filter(|&at| owners[at].is_none()).map(|at: CellIndex| board.point(at)).collect()
    }

    /// Counts the board as it stands. Only territory rules need the prisoners.
    pub fn count(&self, terms: Terms, prisoners: Option<Prisoners>) -> Result<PositionCount, NoCount> {
        let counting = terms.conditions.rules.counting();
        if self.size() != terms.conditions.size {
            return Err(NoCount::OtherSize { found: self.size(), agreed: terms.conditions.size });
        }
        if let Some(point) = self.impossible_stone() {
            return Err(NoCount::NoLiberty(point, self.size()));
        }
        if !BoardFill::of(&self.0).is_played_out(false) {
            return Err(NoCount::NotPlayedOut);
        }
        if prisoners.is_none() && counting == Counting::Territory {
            return Err(NoCount::PrisonersUnknown);
        }
        let score = self.0.score(counting, prisoners.unwrap_or_default().map(usize::from));
        let outcome = terms.count(score.count).map_err(|_| NoCount::TooManyPrisoners)?;
        Ok(PositionCount { score, outcome })
    }

    /// How many stones each colour must have played, if players who take turns and never pass cannot have played those.
    /// That shows up a misread point, and a miscount of the prisoners.
    pub fn uneven_moves(&self, handicap: u8, prisoners: Prisoners) -> Option<[i32; 2]> {
        let given = if handicap >= 2 { handicap.into() } else { 0 };
        let [black, white] = Colour::BOTH.map(|colour| {
            let on_board: i32 = self.stones().map(|(_, stone)| i32::from(stone == colour)).sum();
            on_board + i32::from(prisoners[!colour as usize])
        });
        let black = black - given;
        let first_players_lead = if given > 0 { white - black } else { black - white };
        (!(0..=1).contains(&first_players_lead)).then_some([black, white])
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = |point| match (self.stone(point), self.is_dead(point)) {
            (None, _) => '.',
            (Some(Colour::Black), false) => 'X',
            (Some(Colour::Black), true) => 'x',
            (Some(Colour::White), false) => 'O',
            (Some(Colour::White), true) => 'o',
        };
        let lines = 0..self.size().lines();
        let row = |row| lines.clone().map(|column| mark(Point::new(column, row))).collect::<String>();
        f.write_str(&lines.clone().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl TryFrom<String> for Position {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a position is a square of X, O, x, o and dots, with / between its rows")
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::rules::{Points, Preset};
    use crate::terms::{Conditions, Odds};

    /// Black has four columns and White five, with one dead black stone.
    pub const WALLS: &str = "...XO...x/...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO....";

    pub fn terms(preset: Preset) -> Terms {
        let conditions = Conditions { size: Size::new(9).unwrap(), ..preset.into() };
        Terms::new(conditions, Odds { handicap: 0, komi: Points::from_halves(13) })
    }

    fn counted(text: &str, preset: Preset, prisoners: Option<Prisoners>) -> Result<String, NoCount> {
        Position::parse(text).unwrap().count(terms(preset), prisoners).map(|count| count.outcome.to_string())
    }

    #[test]
    fn a_position_comes_back_as_it_was_written_and_other_text_is_refused() {
        assert_eq!(Position::parse(WALLS).unwrap().to_string(), WALLS);
        for text in ["", "X", "X./O", "X./O?", "é/é", &"./".repeat(300)] {
            assert_eq!(Position::parse(text), None, "{text}");
        }
    }

    #[test]
    fn only_territory_rules_need_the_prisoners() {
        assert_eq!(counted(WALLS, Preset::Chinese, None).unwrap(), "W+15.5");
        assert_eq!(counted(WALLS, Preset::Japanese, None), Err(NoCount::PrisonersUnknown));
        assert_eq!(counted(WALLS, Preset::Japanese, Some([3, 1])).unwrap(), "W+14.5");
        assert_eq!(counted(WALLS, Preset::Japanese, Some([500, 0])), Err(NoCount::TooManyPrisoners));
    }

    #[test]
    fn an_open_or_impossible_board_has_no_count() {
        assert_eq!(counted(&WALLS.replacen("XO", ".O", 2), Preset::Chinese, None), Err(NoCount::NotPlayedOut));
        let smothered = WALLS.replacen("...x/...XO....", "..Ox/...XO...O", 1);
        assert!(matches!(counted(&smothered, Preset::Chinese, None), Err(NoCount::NoLiberty(..))));
        assert!(matches!(counted("XO/..", Preset::Chinese, None), Err(NoCount::OtherSize { .. })));
    }

    #[test]
    fn stones_and_prisoners_must_add_up_to_moves_played_in_turn() {
        let position = Position::parse(WALLS).unwrap();
        assert_eq!([[0, 0], [4, 3]].map(|prisoners| position.uneven_moves(0, prisoners)), [None; 2]);
        assert_eq!(position.uneven_moves(0, [0, 1]), Some([11, 9]));
        assert_eq!([2, 3].map(|handicap| position.uneven_moves(handicap, [0, 0])), [None, Some([7, 9])]);
    }
}
