//! How a game ended, and the short notation for it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Amount, Colour, Points, Side, Unit};
use crate::text::{Keyword, keywords};

/// A game's outcome. `W` is the type of the winner: a `Colour` in a record, and a `Side` in a competition, where a game
/// can be forfeited before colours are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<W> {
    Win(W, Reason),
    Draw,
    /// A cycle that neither side will break, such as triple ko.
    Void,
    BothWin,
    BothLose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The margin, which is above zero.
    Count(Points),
    Resignation,
    Time(Option<Clock>),
    Forfeit(Option<Forfeit>),
    Unknown,
}

keywords! {
    /// The time that ran out.
    Clock, "clock" {
        Main = "main",
        ByoYomi = "byo-yomi",
    }
}

keywords! {
    Forfeit, "forfeit" {
        Absent = "absent",
        Late = "late",
        Left = "left",
        IllegalMove = "illegal-move",
        Conduct = "conduct",
    }
}

impl<W: Copy + PartialEq> Outcome<W> {
    pub fn winner(self) -> Option<W> {
        match self {
            Self::Win(winner, _) => Some(winner),
            _ => None,
        }
    }

    /// Converts the winner to another type. Returns `None` if `name` does.
    pub fn try_map<V>(self, name: impl FnOnce(W) -> Option<V>) -> Option<Outcome<V>> {
        Some(match self {
            Self::Win(winner, reason) => Outcome::Win(name(winner)?, reason),
            Self::Draw => Outcome::Draw,
            Self::Void => Outcome::Void,
            Self::BothWin => Outcome::BothWin,
            Self::BothLose => Outcome::BothLose,
        })
    }

    /// What the game adds to a player's score.
    pub fn score(self, player: W) -> Points {
        match self {
            Self::Win(winner, _) if winner == player => Points::ONE,
            Self::BothWin => Points::ONE,
            Self::Draw => Points::HALF,
            Self::Win(..) | Self::Void | Self::BothLose => Points::ZERO,
        }
    }

    /// `B+3.5`, `W+R`, `Draw` and so on, with `mark` giving the winner's letter.
    pub fn notation(self, mark: impl FnOnce(W) -> char) -> String {
        match self {
            Self::Win(winner, reason) => format!("{}+{reason}", mark(winner)),
            Self::Draw => "Draw".into(),
            Self::Void => "Void".into(),
            Self::BothWin => "BothWin".into(),
            Self::BothLose => "BothLose".into(),
        }
    }

    /// Parses the output of `notation`, ignoring case and accepting SGF's long forms. A win by 0 is a draw.
    fn from_notation(text: &str, winner: impl FnOnce(&str) -> Option<W>) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let Some((mark, reason)) = text.split_once('+') else {
            return match text.as_str() {
                "draw" | "jigo" | "0" => Some(Self::Draw),
                "void" => Some(Self::Void),
                "bothwin" => Some(Self::BothWin),
                "bothlose" => Some(Self::BothLose),
                _ => None,
            };
        };
        let winner = winner(mark.trim())?;
        let reason = match reason.trim() {
            "" => Reason::Unknown,
            "r" | "resign" => Reason::Resignation,
            "t" | "time" => Reason::Time(None),
            "f" | "forfeit" => Reason::Forfeit(None),
            margin => match Amount::parse(margin)?.in_points(Unit::Points) {
                Points::ZERO => return Some(Self::Draw),
                margin if margin > Points::ZERO => Reason::Count(margin),
                _ => return None,
            },
        };
        Some(Self::Win(winner, reason))
    }
}

impl Outcome<Colour> {
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_notation(text, |mark| match mark {
            "b" | "black" => Some(Colour::Black),
            "w" | "white" => Some(Colour::White),
            _ => None,
        })
    }
}

impl Outcome<Side> {
    /// The stored form: the usual notation with the side's number in place of a colour, then any detail. Examples are
    /// `1+3.5` and `2+T byo-yomi`.
    pub fn to_text(self) -> String {
        let notation = self.notation(|side| if side == Side::First { '1' } else { '2' });
        match self {
            Self::Win(_, Reason::Time(Some(clock))) => format!("{notation} {}", clock.key()),
            Self::Win(_, Reason::Forfeit(Some(why))) => format!("{notation} {}", why.key()),
            _ => notation,
        }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (notation, detail) =
            text.split_once(' ').map_or((text, None), |(notation, detail)| (notation, Some(detail)));
        let side = |mark: &str| ["1", "2"].iter().position(|&known| known == mark).map(|at| Side::BOTH[at]);
        Some(match (Self::from_notation(notation, side)?, detail) {
            (Self::Win(side, Reason::Time(_)), Some(clock)) => {
                Self::Win(side, Reason::Time(Some(Clock::from_key(clock)?)))
            }
            (Self::Win(side, Reason::Forfeit(_)), Some(why)) => {
                Self::Win(side, Reason::Forfeit(Some(Forfeit::from_key(why)?)))
            }
            (other, _) => other,
        })
    }
}

impl Serialize for Outcome<Side> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text())
    }
}

impl<'de> Deserialize<'de> for Outcome<Side> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_text(&text)
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&text), &"a result such as 1+R"))
    }
}

impl fmt::Display for Outcome<Colour> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.notation(Colour::letter))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(margin) => margin.fmt(f),
            Self::Resignation => f.write_str("R"),
            Self::Time(_) => f.write_str("T"),
            Self::Forfeit(_) => f.write_str("F"),
            Self::Unknown => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ending_reads_back() {
        for text in ["B+3.5", "W+0.5", "Draw", "B+R", "W+T", "B+F", "B+", "Void", "BothLose", "BothWin"] {
            assert_eq!(Outcome::parse(text).unwrap().to_string(), text);
        }
    }

    #[test]
    fn nobody_wins_by_nothing_or_by_less() {
        assert_eq!(Outcome::parse("B+0.0"), Some(Outcome::Draw));
        assert_eq!(Outcome::parse("B+-2"), None);
    }
}
