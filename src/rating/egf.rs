//! The European Go Federation's rating formula, in force since 2021.

use serde::{Deserialize, Serialize};

use super::Rank;
use crate::text::keywords;

/// The formula is undefined at or above this rating.
const CEILING: f64 = 3300.0;
const FLOOR: f64 = -900.0;
const FIRST_DAN: f64 = 2100.0;

keywords! {
    /// The EGF's class of an event, which sets the weight of its games.
    Class, "class" {
        A = "a",
        B = "b",
        C = "c",
        D = "d",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(f64);

impl Class {
    fn weight(self) -> f64 {
        match self {
            Self::A => 1.0,
            Self::B => 0.75,
            Self::C => 0.5,
            Self::D => 0.25,
        }
    }
}

impl Rating {
    pub fn new(value: f64) -> Self {
        Self(value.clamp(FLOOR, CEILING - 1.0))
    }

    /// The nominal rating of a rank, at 100 points a rank.
    pub fn of(rank: Rank) -> Self {
        Self::new(FIRST_DAN + 100.0 * f64::from(rank.ordinal()))
    }

    pub fn whole(self) -> i32 {
        self.0.round() as i32
    }

    /// The nearest rank. For example, 2050 to 2149 is 1d.
    pub fn rank(self) -> Rank {
        Rank::from_ordinal((self.whole() - FIRST_DAN as i32 + 50).div_euclid(100))
    }

    pub fn changed_by(self, change: f64) -> Self {
        Self::new(self.0 + change)
    }

    /// The rating after a player declares a rank. Two or more ranks above their previous best resets it, but never
    /// lowers it.
    pub fn on_declaring(self, rank: Rank, best_before: Rank) -> Self {
        if rank.ordinal() >= best_before.ordinal() + 2 { Self(self.0.max(Self::of(rank).0)) } else { self }
    }

    /// The expected score. `stones` is the handicap that this player took, or negative if they gave it. 1 is
    /// give-first.
    pub fn expectation(self, opponent: Self, stones: i32) -> f64 {
        let with = |rating: Self, stones: i32| {
            if stones > 0 { rating.changed_by(f64::from(100 * stones - 50)) } else { rating }
        };
        1.0 / (1.0 + ((CEILING - with(self, stones).0) / (CEILING - with(opponent, -stones).0)).powi(7))
    }

    /// The change in rating from one game, for a score of 1, ½ or 0.
    pub fn change(self, opponent: Self, stones: i32, score: f64, class: Class) -> f64 {
        let volatility = ((CEILING - self.0) / 200.0).powf(1.6);
        let bonus = ((2300.0 - self.0) / 80.0).exp().ln_1p() / 5.0;
        class.weight() * (volatility * (score - self.expectation(opponent, stones)) + bonus)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn near(found: f64, expected: f64) {
        assert!((found - expected).abs() <= 0.001, "{found} is not {expected}");
    }

    #[test]
    fn an_event_of_handicap_games_sums_its_changes() {
        let rating = Rating(2705.840);
        let games = [
            (2268.985, 4, 1.0, 0.722, 1.588, -3.651),
            (2167.087, 5, 1.0, 0.726, 1.566, -4.026),
            (2184.591, 6, 1.0, 0.414, 3.347, -8.833),
            (2188.993, 6, 0.0, 0.401, -2.287, 6.552),
            (2057.534, 6, 0.0, 0.745, -4.252, 14.462),
        ];
        let changes = games.map(|(opponent, stones, score, expected, own_change, their_change)| {
            let change = rating.change(Rating(opponent), -stones, score, Class::A);
            near(rating.expectation(Rating(opponent), -stones), expected);
            near(change, own_change);
            near(Rating(opponent).change(rating, stones, 1.0 - score, Class::A), their_change);
            change
        });
        near(rating.changed_by(changes.iter().sum()).0, 2705.801);
    }

    #[test]
    fn single_games_change_ratings_as_published() {
        for (rating, opponent, stones, score, class, change) in [
            (1800.0, 2028.143, 0, 0.5, Class::B, 5.845),
            (2100.0, 2100.0, 0, 1.0, Class::A, 9.306),
            (2100.0, 2100.0, 0, 0.0, Class::A, -8.275),
            (1423.0, 1324.0, 1, 1.0, Class::A, 15.361),
            (408.0, -400.0, -9, 1.0, Class::A, 42.479),
            (408.0, 2512.0, 9, 0.0, Class::A, 4.639),
        ] {
            near(Rating(rating).change(Rating(opponent), stones, score, class), change);
        }
    }

    #[test]
    fn stones_cannot_lift_a_rating_out_of_the_formula() {
        assert!((-6.0..1.0).contains(&Rating(2600.0).change(Rating(2700.0), 9, 1.0, Class::A)));
        assert_eq!(Rating(-890.0).changed_by(-50.0), Rating(FLOOR));
    }

    #[test]
    fn a_rank_is_a_hundred_points() {
        let rank = |text| Rank::parse(text).unwrap();
        assert_eq!(["1d", "1k", "20k", "30k"].map(|text| Rating::of(rank(text)).whole()), [2100, 2000, 100, -900]);
        assert_eq!(
            [2049.0, 2050.0, 2149.0, 2150.0].map(|value| Rating(value).rank()),
            ["1k", "1d", "1d", "2d"].map(rank)
        );
        assert_eq!(["8k", "9k"].map(|text| Rating(1140.0).on_declaring(rank(text), rank("10k")).whole()), [1300, 1140]);
    }
}
