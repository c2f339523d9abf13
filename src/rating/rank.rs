//! Kyu, dan and professional ranks.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{Message, excerpt, half_width, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rank {
    ordinal: i8,
    /// The professional dan, or 0 for an amateur.
    professional: u8,
}

#[derive(Clone, Copy)]
enum Unit {
    Kyu,
    Dan,
    Professional,
}

impl Rank {
    /// The range of a rank's ordinal: 30k is −30, 1k is −1, 1d is 0 and 9d is 8.
    const ORDINALS: RangeInclusive<i32> = -30..=8;
    pub const LOWEST: Self = Self::from_ordinal(-30);
    pub const HIGHEST: Self = Self::from_ordinal(8);

    /// The amateur rank with this ordinal, clamped between 30k and 9d.
    pub const fn from_ordinal(ordinal: i32) -> Self {
        let lowest = *Self::ORDINALS.start();
        let highest = *Self::ORDINALS.end();
        let ordinal = if ordinal < lowest {
            lowest
        } else if ordinal > highest {
            highest
        } else {
            ordinal
        };
        Self { ordinal: ordinal as i8, professional: 0 }
    }

    pub fn ordinal(self) -> i32 {
        self.ordinal.into()
    }

    pub fn professional_dan(self) -> Option<u8> {
        Some(self.professional).filter(|&dan| dan > 0)
    }

    /// Reads `3k`, `3 dan`, `1P`, `5级` or `2급`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        match split(text) {
            Some((number @ 1..=30, Unit::Kyu)) => Ok(Self::from_ordinal(-number)),
            Some((number @ 1..=9, Unit::Dan)) => Ok(Self::from_ordinal(number - 1)),
            // 1p–3p count as 7d, 4p–6p as 8d, and 7p–9p as 9d.
            Some((number @ 1..=9, Unit::Professional)) => {
                Ok(Self { professional: number as u8, ..Self::from_ordinal(6 + (number - 1) / 3) })
            }
            _ => Err(msg!("error-rank", text = excerpt(text))),
        }
    }

    /// Whether the text has the form of a rank, even an impossible one such as `35k`.
    pub fn is_meant(text: &str) -> bool {
        split(text).is_some()
    }
}

fn split(text: &str) -> Option<(i32, Unit)> {
    let text = half_width(text).to_lowercase();
    let text = text.trim().trim_start_matches("业余");
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let unit = match unit.trim_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '.')) {
        "k" | "kyu" | "kyū" | "级" | "級" | "급" => Unit::Kyu,
        "d" | "dan" | "段" | "단" => Unit::Dan,
        "p" | "pro" => Unit::Professional,
        _ => return None,
    };
    Some((number.parse().ok()?, unit))
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.professional, self.ordinal) {
            (0, ..0) => write!(f, "{}k", -self.ordinal),
            (0, _) => write!(f, "{}d", self.ordinal + 1),
            (dan, _) => write!(f, "{dan}p"),
        }
    }
}

impl From<Rank> for String {
    fn from(rank: Rank) -> Self {
        rank.to_string()
    }
}

impl TryFrom<String> for Rank {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        Self::parse(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_are_numbered_in_order() {
        let ordinals =
            [("30k", -30), ("1 kyu", -1), ("1D", 0), ("业余5段", 4), ("9d", 8), ("3p", 6), ("4p", 7), ("9p", 8)];
        for (text, ordinal) in ordinals {
            assert_eq!(Rank::parse(text).unwrap().ordinal(), ordinal, "{text}");
        }
        assert_eq!(Rank::parse("２급").unwrap().to_string(), "2k");
    }

    #[test]
    fn a_refusal_says_what_a_rank_is() {
        let refusal = Rank::parse("35k").unwrap_err().to_string();
        assert_eq!(refusal, "“35k” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
        assert!(["0k", "10d", "k", "3", ""].iter().all(|text| Rank::parse(text).is_err()));
    }
}
