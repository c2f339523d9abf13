//! Sizes of board, and the points on them.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Column letters as printed on a board, which skip I.
const COLUMNS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";
/// SGF's letters for both columns and rows.
const SGF_LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A board's size. A record's board may be a rectangle. A competition's board is square, and is stored as its number of
/// lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    pub const LINES: RangeInclusive<u8> = 2..=25;
    pub const FULL: Self = Self { columns: 19, rows: 19 };
    pub const USUAL: [Self; 3] = [Self::FULL, Self { columns: 13, rows: 13 }, Self { columns: 9, rows: 9 }];

    pub fn new(lines: u8) -> Option<Self> {
        Self::rectangle(lines, lines)
    }

    pub fn rectangle(columns: u8, rows: u8) -> Option<Self> {
        (Self::LINES.contains(&columns) && Self::LINES.contains(&rows)).then_some(Self { columns, rows })
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of lines along the longer side.
    pub fn lines(self) -> u8 {
        self.columns.max(self.rows)
    }

    pub fn area(self) -> u16 {
        u16::from(self.columns) * u16::from(self.rows)
    }

    pub fn holds(self, point: Point) -> bool {
        point.column < self.columns && point.row < self.rows
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.lines()
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(lines: u8) -> Result<Self, Self::Error> {
        Self::new(lines).ok_or("no such size of board")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}

/// A point, counted from 0 at the top left. It may be off the board, since a faulty record can name such a point.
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
        let line = |letter: &u8| match letter {
            b'a'..=b'z' => Some(letter - b'a'),
            b'A'..=b'Z' => Some(letter - b'A' + 26),
            _ => None,
        };
        match text.as_bytes() {
            [column, row] => Some(Self::new(line(column)?, line(row)?)),
            _ => None,
        }
    }

    pub fn to_sgf(self) -> String {
        let letter = |line: u8| SGF_LETTERS.get(usize::from(line)).map_or('?', |&letter| char::from(letter));
        [letter(self.column), letter(self.row)].iter().collect()
    }

    /// Parses SGF coordinates separated by spaces, and skips anything else.
    pub fn read_list(text: &str) -> Vec<Self> {
        text.split(' ').filter_map(Self::from_sgf).collect()
    }

    pub fn write_list(points: impl Iterator<Item = Self>) -> String {
        points.map(Self::to_sgf).collect::<Vec<_>>().join(" ")
    }

    /// The name that a player would say, such as Q16.
    pub fn name(self, size: Size) -> String {
        if !size.holds(self) {
            return format!("[{}]", self.to_sgf());
        }
        format!("{}{}", char::from(COLUMNS[usize::from(self.column)]), size.rows() - self.row)
    }
}
