//! The stones and komi that a tournament gives for a gap between two players.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Scores, System};
use crate::rating::Rank;
use crate::rules::Size;
use crate::terms::{HandicapTable, Odds};
use crate::text::keywords;

keywords! {
    HandicapBasis, "basis" {
        Never = "never",
        Rank = "rank",
        /// The whole part of the McMahon score, read as a rank.
        Score = "score",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandicapRule {
    pub basis: HandicapBasis,
    /// Players from this level up count as equal.
    pub none_from: Rank,
    /// In McMahon, players from the bar up also count as equal. It is off in imported events and older ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub even_from_bar: bool,
    /// The number of ranks that is subtracted from the gap.
    pub reduction: i32,
    pub most: u8,
    /// The tables that differ from the usual ones.
    pub tables: BTreeMap<Size, HandicapTable>,
}

impl Default for HandicapRule {
    fn default() -> Self {
        Self {
            basis: HandicapBasis::Score,
            none_from: Rank::from_ordinal(0),
            even_from_bar: true,
            reduction: 1,
            most: 9,
            tables: BTreeMap::new(),
        }
    }
}

impl HandicapRule {
    pub const REDUCTION: RangeInclusive<i32> = -1..=9;
}

impl Scores<'_> {
    /// The odds of a game in the next round, and the player who must take Black if they favour one.
    /// A player with no rank yet plays even.
    pub fn odds(&self, a: usize, b: usize) -> (Odds, Option<usize>) {
        let settings = &self.event.settings;
        let rule = &settings.handicap;
        let level = |player: usize| {
            let rank = self.event.players[player].rank?;
            let level = match rule.basis {
                HandicapBasis::Never => return None,
                _ if settings.is_even_from_bar() && self.is_in_top_group(player) => self.bar.ordinal(),
                HandicapBasis::Rank => rank.ordinal(),
                HandicapBasis::Score => self.score(System::McMahon, player).floor() + settings.scoring.zero_ordinal(),
            };
            Some(level.min(settings.even_from(self.bar).ordinal()))
        };
        let even = settings.odds(0);
        let Some((at_a, at_b)) = level(a).zip(level(b)).filter(|(at_a, at_b)| at_a != at_b) else {
            return (even, None);
        };
        let gap = ((at_a - at_b).abs() - rule.reduction).clamp(0, u8::MAX.into()) as u8;
        let table = HandicapTable::among(&rule.tables, settings.conditions.size);
        let odds = table.odds(gap, rule.most, |stones| settings.odds(stones));
        (odds, (odds != even).then_some(if at_a < at_b { a } else { b }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    #[test]
    fn the_gap_is_capped_then_reduced_then_held_to_the_ceiling() {
        let mut event = Tournament::of(Format::McMahon, "5d 1d 1k 4k 25k ?");
        event.settings.handicap.basis = HandicapBasis::Rank;
        event.settings.scoring.bar = Some(Rank::HIGHEST);
        let scores = Scores::after(&event, 0);
        let stones = [1, 2, 3, 4, 5].map(|other| scores.odds(0, other)).map(|(odds, black)| (odds.handicap, black));
        assert_eq!(stones, [(0, None), (0, None), (3, Some(3)), (9, Some(4)), (0, None)]);
    }

    #[test]
    fn a_table_may_give_komi_without_stones() {
        let mut event = Tournament::of(Format::SwissHandicap, "2k 1k");
        event.settings.handicap.tables.insert(Size::FULL, HandicapTable::parse("1 0 3.5").unwrap());
        let (odds, black) = Scores::after(&event, 0).odds(1, 0);
        assert_eq!((odds.komi.to_string().as_str(), black), ("3.5", Some(0)));
    }
}
