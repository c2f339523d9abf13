//! The points ladder (点数制): a point for a win, one off for a loss, and the gap sets stones and komi.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rating::Rank;
use crate::terms::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointsRules {
    pub per_stone: u8,
    /// What Black gives when the two are level. Each point of the gap takes one off.
    pub level_komi: u8,
    /// The points that one game moves from the loser to the winner.
    pub step: u8,
    /// Below this many points, a game moves twice as much.
    pub double_below: Option<i32>,
    pub white_wins_draws: bool,
    /// The games against one opponent that count in a day.
    pub games_a_day: Option<u8>,
}

impl Default for PointsRules {
    fn default() -> Self {
        Self { per_stone: 12, level_komi: 6, step: 1, double_below: None, white_wins_draws: false, games_a_day: None }
    }
}

impl PointsRules {
    pub const POINTS: RangeInclusive<i32> = -9_999..=9_999;
    pub const PER_STONE: RangeInclusive<u8> = 1..=50;

    /// The starting points: one stone's worth for each rank above 30k.
    pub fn start(&self, rank: Rank) -> i32 {
        (rank.ordinal() - Rank::LOWEST.ordinal()) * i32::from(self.per_stone)
    }

    /// `by` is 1 for a win and −1 for a loss.
    pub(super) fn after_game(&self, points: i32, by: i32) -> i32 {
        let doubled = self.double_below.is_some_and(|limit| points < limit);
        points + by * i32::from(self.step) * if doubled { 2 } else { 1 }
    }

    /// The nearest number of stones, with the rest of the gap as komi.
    pub(super) fn odds(&self, gap: i32, most_stones: u8) -> Odds {
        let per_stone = i32::from(self.per_stone);
        let owed = gap - i32::from(self.level_komi);
        let stones = (1 + (owed + (per_stone - 1) / 2).div_euclid(per_stone)).clamp(1, most_stones.into());
        Odds::with_points_for_black(if gap == 0 { 0 } else { stones as u8 }, owed - per_stone * (stones - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stones, and the points given to Black.
    fn terms(rules: PointsRules, gap: i32) -> (u8, i32) {
        let odds = rules.odds(gap, 7);
        (odds.handicap, -odds.komi.floor())
    }

    #[test]
    fn eleven_points_a_stone_with_no_komi_when_level() {
        let rules = PointsRules { per_stone: 11, level_komi: 0, ..PointsRules::default() };
        assert_eq!([5, 6, 11, 12, 17].map(|gap| terms(rules, gap)), [(1, 5), (2, -5), (2, 0), (2, 1), (3, -5)]);
    }

    #[test]
    fn twelve_points_a_stone_with_a_cap_of_seven() {
        assert_eq!([0, 21, 112].map(|gap| terms(PointsRules::default(), gap)), [(0, -6), (2, 3), (7, 34)]);
    }

    #[test]
    fn beginners_move_faster() {
        let rules = PointsRules { double_below: Some(200), ..PointsRules::default() };
        assert_eq!([rules.after_game(199, 1), rules.after_game(199, -1), rules.after_game(200, 1)], [201, 197, 201]);
    }
}
