//! Sizes of board, and the points on them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Column letters as printed on a board, which skip I.
const COLUMNS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";
/// SGF's letters for both columns and rows.
const SGF_LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The number of lines of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Size(u8);

impl Size {
    pub const LINES: RangeInclusive<u8> = 2..=25;
    pub const FULL: Self = Self(19);
    pub const USUAL: [Self; 3] = [Self(19), Self(13), Self(9)];

    pub fn new(lines: u8) -> Option<Self> {
        Self::LINES.contains(&lines).then_some(Self(lines))
    }

    pub fn lines(self) -> u8 {
        self.0
    }

    pub fn area(self) -> u16 {
        u16::from(self.0).pow(2)
    }

    pub fn holds(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

/// Counted from 0 at the top left. A record may name a point that is off its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    pub fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    pub fn from_sgf(text: &str) -> Option<Self> {
        let line = |letter: &u8| SGF_LETTERS.iter().position(|known| known == letter).map(|at| at as u8);
        match text.as_bytes() {
            [column, row] => Some(Self::new(line(column)?, line(row)?)),
            _ => None,
        }
    }

    pub fn to_sgf(self) -> String {
        let letter = |line: u8| SGF_LETTERS.get(usize::from(line)).map_or('?', |&letter| char::from(letter));
        [letter(self.column), letter(self.row)].iter().collect()
    }

    /// The name that a player would say, such as Q16.
    pub fn name(self, size: Size) -> String {
        if !size.holds(self) {
            return format!("[{}]", self.to_sgf());
        }
        format!("{}{}", char::from(COLUMNS[usize::from(self.column)]), size.lines() - self.row)
    }
}
