//! A table that gives the stones and komi for a gap in rank, on one size of board.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Odds;
use crate::rules::{MAX_HANDICAP, Points, Size};
use crate::text::{FileError, excerpt, msg};

/// The gap between 30k and 9d.
const WIDEST_GAP: u8 = 38;

/// Rows by gap. A row applies from its gap up to the next row's. Below the first row the game is even.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HandicapTable(BTreeMap<u8, Row>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Row {
    handicap: u8,
    /// `None` means the competition's usual komi for an even or a handicap game.
    komi: Option<Points>,
}

impl HandicapTable {
    pub fn usual(size: Size) -> Self {
        Self::stone_every(Self::ranks_a_stone(size))
    }

    /// The table in `custom` for this board, or else the usual table.
    pub fn among(custom: &BTreeMap<Size, Self>, size: Size) -> Self {
        custom.get(&size).cloned().unwrap_or_else(|| Self::usual(size))
    }

    /// How many ranks one stone is worth, which is more on a smaller board.
    pub fn ranks_a_stone(size: Size) -> u8 {
        match size.lines() {
            17.. => 1,
            15.. => 2,
            11.. => 3,
            _ => 5,
        }
    }

    pub fn stone_every(ranks: u8) -> Self {
        let rows = (1..=MAX_HANDICAP).map(|handicap| (handicap * ranks - ranks / 2, Row { handicap, komi: None }));
        Self(rows.filter(|(gap, _)| *gap <= WIDEST_GAP).collect())
    }

    /// The stones for a gap, and the komi if the table sets one.
    pub(super) fn get(&self, gap: u8) -> (u8, Option<Points>) {
        self.0.range(..=gap).next_back().map_or((0, None), |(_, row)| (row.handicap, row.komi))
    }

    /// The odds for a gap, with at most `most` stones. If that cuts the row's stones, or the row has no komi, `usual`
    /// gives the komi.
    pub fn odds(&self, gap: u8, most: u8, usual: impl FnOnce(u8) -> Odds) -> Odds {
        let (stones, komi) = self.get(gap);
        let usual = usual(stones.min(most));
        Odds { komi: komi.filter(|_| stones <= most).unwrap_or(usual.komi), ..usual }
    }

    /// The stones that a gap calls for beyond `most`. Past the largest handicap, each rank counts as one more.
    pub fn stones_beyond(&self, gap: u8, most: u8) -> u8 {
        let Some((&from, row)) = self.0.range(..=gap).next_back() else { return 0 };
        let unlisted = if row.handicap == MAX_HANDICAP { gap - from } else { 0 };
        row.handicap.saturating_add(unlisted).saturating_sub(most)
    }

    pub fn is_valid(&self) -> bool {
        self.0.values().all(|row| Odds { handicap: row.handicap, komi: row.komi.unwrap_or_default() }.is_valid())
    }

    /// Parses lines that each hold a gap, a number of stones and an optional komi.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        let mut rows = BTreeMap::new();
        for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
            let malformed =
                || FileError::at(line, msg!("error-handicap-row", text = excerpt(text), most = MAX_HANDICAP));
            let cells: Vec<_> = text.split_whitespace().collect();
            let (gap, handicap, komi) = match cells[..] {
                [gap, handicap] => (gap, handicap, None),
                [gap, handicap, komi] => (gap, handicap, Some(komi)),
                _ => return Err(malformed()),
            };
            let gap = gap.parse().ok().filter(|gap| (1..=99).contains(gap)).ok_or_else(malformed)?;
            let handicap = handicap.parse().ok().filter(|&stones| stones <= MAX_HANDICAP).ok_or_else(malformed)?;
            let komi = komi.map(Odds::parse_komi).transpose().map_err(|cause| FileError::at(line, cause))?;
            if rows.insert(gap, Row { handicap, komi }).is_some() {
                return Err(FileError::at(line, msg!("error-handicap-row-twice", gap = gap)));
            }
        }
        Ok(Self(rows))
    }
}

impl fmt::Display for HandicapTable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(gap, row)| match row.komi {
            Some(komi) => writeln!(f, "{gap} {} {komi}", row.handicap),
            None => writeln!(f, "{gap} {}", row.handicap),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_stone_a_rank_holds_on_the_full_board_only() {
        let stones = Size::USUAL.map(|size| HandicapTable::usual(size).get(9).0);
        assert_eq!(stones, [9, 3, 2]);
    }

    #[test]
    fn a_row_holds_until_the_next() {
        let table = HandicapTable::parse("2 1\n\n5 2 -3.5\n").unwrap();
        assert_eq!([1, 4, 30].map(|gap| table.get(gap)), [(0, None), (1, None), (2, Points::parse("-3.5"))]);
        assert_eq!(HandicapTable::parse(&table.to_string()), Ok(table));
    }

    #[test]
    fn a_bad_row_is_named() {
        assert_eq!(HandicapTable::parse("1 1\n2 26").unwrap_err().line, Some(2));
    }
}
