//! A run of tables, such as those that one referee looks after.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::text::{Message, excerpt, half_width, msg, number};

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRange {
    pub first: u32,
    pub last: u32,
}

impl TableRange {
    /// Reads `101-120`, or one table alone.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let narrow = half_width(text);
        let (first, last) = narrow.split_once(['-', '–', '—', '~', '至', '到']).unwrap_or((&narrow, &narrow));
        match [first, last].map(|end| number(end.trim(), 1..=<Game>::LAST_TABLE)) {
            [Ok(first), Ok(last)] if first <= last => Ok(Self { first, last }),
            _ => Err(msg!("error-table-range", text = excerpt(text))),
        }
    }

    /// The smallest range that holds all of these tables.
    pub fn around(tables: impl Iterator<Item = u32> + Clone) -> Option<Self> {
        Some(Self { first: tables.clone().min()?, last: tables.max()? })
    }

    pub fn contains(self, table: u32) -> bool {
        (self.first..=self.last).contains(&table)
    }
}

impl fmt::Display for TableRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.first == self.last { self.first.fmt(f) } else { write!(f, "{}–{}", self.first, self.last) }
    }
}
