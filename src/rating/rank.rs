//! Kyu, dan and professional ranks.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{Message, excerpt, half_width, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rank {
    step: i8,
    /// The professional dan, or 0.
    professional: u8,
}

#[derive(Clone, Copy)]
enum Unit {
    Kyu,
    Dan,
    Professional,
}

impl Rank {
    /// 30k is −30, 1k is −1, 1d is 0 and 9d is 8.
    const STEPS: RangeInclusive<i32> = -30..=8;
    pub const LOWEST: Self = Self::from_step(-30);
    pub const HIGHEST: Self = Self::from_step(8);

    /// The amateur rank at a step, held between 30k and 9d.
    pub const fn from_step(step: i32) -> Self {
        let (lowest, highest) = (*Self::STEPS.start(), *Self::STEPS.end());
        let step = if step < lowest {
            lowest
        } else if step > highest {
            highest
        } else {
            step
        };
        Self { step: step as i8, professional: 0 }
    }

    pub fn step(self) -> i32 {
        self.step.into()
    }

    pub fn professional_dan(self) -> Option<u8> {
        Some(self.professional).filter(|&dan| dan > 0)
    }

    /// Reads `3k`, `3 dan`, `1P`, `5级` or `2급`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        match split(text) {
            Some((number @ 1..=30, Unit::Kyu)) => Ok(Self::from_step(-number)),
            Some((number @ 1..=9, Unit::Dan)) => Ok(Self::from_step(number - 1)),
            // Three professional ranks make one step, from 7d up.
            Some((number @ 1..=9, Unit::Professional)) => {
                Ok(Self { professional: number as u8, ..Self::from_step(6 + (number - 1) / 3) })
            }
            _ => Err(msg!("error-rank", text = excerpt(text))),
        }
    }

    /// Whether the text is meant as a rank, be it a possible one or `35k`.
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
        match (self.professional, self.step) {
            (0, ..0) => write!(f, "{}k", -self.step),
            (0, _) => write!(f, "{}d", self.step + 1),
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
    fn ranks_are_steps() {
        let steps =
            [("30k", -30), ("1 kyu", -1), ("1D", 0), ("业余5段", 4), ("9d", 8), ("3p", 6), ("4p", 7), ("9p", 8)];
        for (text, step) in steps {
            assert_eq!(Rank::parse(text).unwrap().step(), step, "{text}");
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
