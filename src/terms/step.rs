//! Handicap steps (手合割) between two players who meet often, and the scales that order them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::HandicapTable;
use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Size};
use crate::text::{Message, excerpt, half_width, keywords, msg};

const LONGEST_CYCLE: usize = 12;
/// The least common multiple of all cycle lengths, which keeps `HandicapStep::worth` exact.
const PER_CYCLE: i32 = 27_720;

/// The weaker player's terms in one game of a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CycleGame {
    /// An even game with komi. The match's rules decide the colours.
    Even,
    White,
    Black,
    Stones(u8),
}

/// A repeating cycle of the weaker player's terms, such as Black, White, Black.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct HandicapStep(Vec<CycleGame>);

const NAMED: [(&str, &[CycleGame]); 6] = [
    ("even", &[CycleGame::Even]),
    ("sen-ai-sen", &[CycleGame::Black, CycleGame::White, CycleGame::Black]),
    ("sen", &[CycleGame::Black]),
    ("sen-ni-sen", &[CycleGame::Black, CycleGame::Stones(2), CycleGame::Black]),
    ("sen-ni", &[CycleGame::Black, CycleGame::Stones(2)]),
    ("ni-sen-ni", &[CycleGame::Stones(2), CycleGame::Black, CycleGame::Stones(2)]),
];

keywords! {
    /// The steps that beating down moves along.
    Scale, "scale" {
        Every = "every",
        Edo = "edo",
        From1924 = "1924",
        WholeStones = "stones",
    }
}

impl Scale {
    /// The scale's steps, from even to the largest handicap.
    pub fn steps(self) -> Vec<HandicapStep> {
        let named: &[usize] = match self {
            Self::Every => &[0, 1, 2, 3, 4, 5],
            Self::Edo => &[0, 1, 2, 4],
            Self::From1924 => &[0, 1, 2, 3, 5],
            Self::WholeStones => &[0, 2],
        };
        let stones = (2..=MAX_HANDICAP).flat_map(|stones| {
            let between = (self == Self::Edo && stones > 2)
                .then(|| vec![CycleGame::Stones(stones - 1), CycleGame::Stones(stones)]);
            between.into_iter().chain([vec![CycleGame::Stones(stones)]])
        });
        named.iter().map(|&at| NAMED[at].1.to_vec()).chain(stones).map(HandicapStep).collect()
    }
}

impl HandicapStep {
    pub fn even() -> Self {
        Self(vec![CycleGame::Even])
    }

    /// The step for two ranks. Amateurs get whole stones by the board's table, and two professionals get the finer
    /// steps of 1924.
    pub fn suggested(a: Rank, b: Rank, size: Size) -> Self {
        let (scale, index) = match (a.professional_dan(), b.professional_dan()) {
            (Some(a), Some(b)) => (Scale::From1924, a.abs_diff(b)),
            _ => (Scale::WholeStones, HandicapTable::usual(size).get(a.ordinal().abs_diff(b.ordinal()) as u8).0),
        };
        scale.steps().swap_remove(index.into())
    }

    /// Reads a step's name, or a cycle such as `B W B` or `2, 3`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let text = half_width(text).trim().to_lowercase();
        if let Some((_, games)) = NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(Self(games.to_vec()));
        }
        let game = |word: &str| match word {
            "b" | "black" => Some(CycleGame::Black),
            "w" | "white" => Some(CycleGame::White),
            stones => stones.parse().ok().filter(|stones| (2..=MAX_HANDICAP).contains(stones)).map(CycleGame::Stones),
        };
        let games: Option<Vec<_>> = text.split([' ', ',', '-']).filter(|word| !word.is_empty()).map(game).collect();
        let step =
            games.filter(|games| (1..=LONGEST_CYCLE).contains(&games.len())).map(Self).filter(|step| step.worth() >= 0);
        step.ok_or_else(|| msg!("error-step", text = excerpt(&text), stones = MAX_HANDICAP, games = LONGEST_CYCLE))
    }

    pub fn turns(&self) -> &[CycleGame] {
        &self.0
    }

    /// The weaker player's average advantage, by which steps are ordered. An even game is 0.
    pub(super) fn worth(&self) -> i32 {
        let half_stones = self.0.iter().map(|game| match *game {
            CycleGame::Even => 0,
            CycleGame::White => -1,
            CycleGame::Black => 1,
            CycleGame::Stones(stones) => 2 * i32::from(stones) - 1,
        });
        half_stones.sum::<i32>() * PER_CYCLE / self.0.len() as i32
    }

    fn name(&self) -> Option<&'static str> {
        NAMED.iter().find(|(_, games)| *games == self.0).map(|(name, _)| *name)
    }

    /// The cycle in letters and numbers, such as `B 2 B`.
    pub fn cycle(&self) -> String {
        let games = self.0.iter().map(|game| match game {
            CycleGame::Even => "=".to_owned(),
            CycleGame::White => "W".to_owned(),
            CycleGame::Black => "B".to_owned(),
            CycleGame::Stones(stones) => stones.to_string(),
        });
        games.collect::<Vec<_>>().join(" ")
    }

    /// Describes the step. Names vary between countries, so the cycle is always given too.
    pub fn describe(&self) -> Message {
        match self.0[..] {
            [CycleGame::Stones(stones)] => msg!("stones-n", n = stones),
            _ => msg!("step", name = self.name().unwrap_or_default(), cycle = self.cycle()),
        }
    }
}

impl fmt::Display for HandicapStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name().map_or_else(|| self.cycle(), str::to_owned))
    }
}

impl From<HandicapStep> for String {
    fn from(step: HandicapStep) -> Self {
        step.to_string()
    }
}

impl TryFrom<String> for HandicapStep {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        Self::parse(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cycles(scale: Scale, gaps: usize) -> Vec<String> {
        scale.steps().iter().take(gaps).map(HandicapStep::cycle).collect()
    }

    #[test]
    fn each_era_has_its_own_step_for_a_gap_in_dan() {
        assert_eq!(cycles(Scale::Edo, 9), ["=", "B W B", "B", "B 2", "2", "2 3", "3", "3 4", "4"]);
        assert_eq!(cycles(Scale::From1924, 6), ["=", "B W B", "B", "B 2 B", "2 B 2", "2"]);
        for scale in [Scale::Every, Scale::Edo, Scale::From1924, Scale::WholeStones] {
            assert!(scale.steps().is_sorted_by(|a, b| a.worth() < b.worth()));
        }
    }

    #[test]
    fn a_step_is_suggested_from_the_ranks() {
        let suggested =
            |a, b| HandicapStep::suggested(Rank::parse(a).unwrap(), Rank::parse(b).unwrap(), Size::FULL).to_string();
        let pairs = [("3k", "3k"), ("1d", "1k"), ("2k", "7k"), ("9d", "30k"), ("9p", "8p"), ("1p", "9p")];
        assert_eq!(pairs.map(|(a, b)| suggested(a, b)), ["even", "sen", "5", "25", "sen-ai-sen", "5"]);
    }

    #[test]
    fn a_cycle_of_ones_own_must_favour_the_weaker_player() {
        assert_eq!(HandicapStep::parse("b, b, w").unwrap().to_string(), "B B W");
        assert_eq!(HandicapStep::parse("B 2").unwrap().to_string(), "sen-ni");
        assert!(["", "26", "1", "W", "B X", &"B ".repeat(13)].iter().all(|text| HandicapStep::parse(text).is_err()));
    }
}
