//! Kyu, dan and professional ranks.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{Message, excerpt, half_width, msg, numeral};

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

    /// As people read it: `3d`, or `3段`.
    pub fn label(self) -> Message {
        match (self.professional_dan(), self.ordinal()) {
            (Some(dan), _) => msg!("rank-professional", n = dan),
            (None, step @ 0..) => msg!("rank-dan", n = step + 1),
            (None, step) => msg!("rank-kyu", n = -step),
        }
    }

    /// Reads `3k`, `3 dan`, `1P`, `十二级`, `业余五段`, `业5`, `初段` or `2급`.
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

const AMATEUR: [&str; 7] = ["业余", "業餘", "業余", "业", "業", "アマ", "아마"];
const PROFESSIONAL: [&str; 6] = ["职业", "職業", "专业", "專業", "プロ", "프로"];

fn split(text: &str) -> Option<(i32, Unit)> {
    const LONGEST: usize = 40;
    if text.len() > LONGEST {
        return None;
    }
    let text = half_width(text).to_lowercase();
    let text = text.trim();
    let after = |words: &[&str]| words.iter().find_map(|word| text.strip_prefix(word)).map(str::trim_start);
    let (amateur, professional) = (after(&AMATEUR), after(&PROFESSIONAL));
    let text = amateur.or(professional).unwrap_or(text);
    let (number, unit) = if ["初段", "초단", "shodan"].contains(&text) {
        (1, "d")
    } else {
        let is_numeral = |c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c);
        let (number, unit) = text.split_at(text.find(|c| !is_numeral(c)).unwrap_or(text.len()));
        // A name such as 王小三 can stand before a club called Dan.
        let number =
            numeral(number).filter(|_| number.is_ascii() || !unit.contains(|c: char| c.is_ascii_alphabetic()))?;
        (number, unit.trim_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '.')))
    };
    let unit = match unit {
        "k" | "kyu" | "kyū" | "级" | "級" | "급" => Unit::Kyu,
        "" | "d" | "dan" | "段" | "단" if professional.is_some() => Unit::Professional,
        "d" | "dan" | "段" | "단" => Unit::Dan,
        // 业5 is short for 业余5段.
        "" if amateur.is_some() => Unit::Dan,
        "p" | "pro" => Unit::Professional,
        _ => return None,
    };
    Some((number, unit))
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
    fn a_rank_is_read_in_any_script() {
        let texts = ["初段", "业余五段", "业5", "十二级", "二十五級", "3級", "2급", "아마 3단", "职业九段", "アマ六段"];
        let read = texts.map(|text| Rank::parse(text).unwrap().to_string());
        assert_eq!(read, ["1d", "5d", "5d", "12k", "25k", "3k", "2k", "3d", "9p", "6d"]);
        assert!(["五", "业余", "一二级", "三 Dan"].iter().all(|text| !Rank::is_meant(text)));
    }

    #[test]
    fn a_refusal_says_what_a_rank_is() {
        let refusal = Rank::parse("35k").unwrap_err().to_string();
        assert_eq!(refusal, "“35k” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
        assert!(["0k", "10d", "k", "3", ""].iter().all(|text| Rank::parse(text).is_err()));
    }
}
