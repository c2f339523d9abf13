//! The scales on which federations publish ratings. Teai keeps every rating on the EGF's.

use super::{Rank, Rating};

/// The EGF rating at which 1d begins.
const FOOT_OF_FIRST_DAN: f64 = 2050.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingScale {
    Egf,
    /// 0 to 99 is 1d, and −100 to −1 is 1k.
    Ffg,
    /// 1.0 to 1.99 is 1d, and −1.0 to −1.99 is 1k. Nothing lies between them.
    Aga,
}

impl RatingScale {
    /// The rating on the EGF's scale. `None` if this scale has no such value.
    pub fn to_egf(self, value: f64) -> Option<i32> {
        let converted = match self {
            Self::Egf => value.trunc(),
            Self::Ffg => value.trunc() + FOOT_OF_FIRST_DAN,
            Self::Aga if !(1.0..100.0).contains(&value.abs()) => return None,
            // The small term keeps 100 × 4.6 from falling just short of 460.
            Self::Aga => (100.0 * (value - value.signum()) + 1e-6).floor() + FOOT_OF_FIRST_DAN,
        };
        (converted.abs() < 10_000.0).then_some(converted as i32)
    }

    /// Whether a player of this rank could well have this rating. Some lists give every beginner 100, and others 0.
    pub fn fits(self, value: f64, rank: Rank) -> bool {
        const MOST_RANKS_APART: i32 = 6;
        let is_near =
            |rating: i32| (Rating::new(rating.into()).rank().ordinal() - rank.ordinal()).abs() <= MOST_RANKS_APART;
        value == 0.0
            || self.to_egf(value).is_some_and(|rating| is_near(rating) || (rating == 100 && rank.ordinal() < -20))
    }

    /// The scale that a column of ratings is on, each given with its player's rank if that is known.
    /// `None` if they fit the ranks on no scale.
    pub fn of(ratings: &[(f64, Option<Rank>)]) -> Option<Self> {
        let is_small = |&(value, _): &(f64, _)| value.abs() < 50.0;
        let may_be_aga = ratings.iter().all(is_small) && ratings.iter().any(|&(value, _)| value != 0.0);
        let ranked = || ratings.iter().filter_map(|&(value, rank)| Some((value, rank?))).filter(|own| own.0 != 0.0);
        if ranked().next().is_none() {
            let is_below_egf = |&(value, _): &(f64, _)| value < Rating::of(Rank::LOWEST).whole().into();
            return Some(match (may_be_aga, ratings.iter().any(is_below_egf)) {
                (true, _) => Self::Aga,
                (_, true) => Self::Ffg,
                _ => Self::Egf,
            });
        }
        let fits =
            |scale: &Self| 2 * ranked().filter(|&(value, rank)| scale.fits(value, rank)).count() >= ranked().count();
        may_be_aga.then_some(Self::Aga).into_iter().chain([Self::Egf, Self::Ffg]).find(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::RatingScale::{self, Aga, Egf, Ffg};
    use super::*;

    fn scale(column: &[(f64, &str)]) -> Option<RatingScale> {
        RatingScale::of(&column.iter().map(|&(value, rank)| (value, Rank::parse(rank).ok())).collect::<Vec<_>>())
    }

    #[test]
    fn a_column_shows_its_scale_by_its_ranks_or_else_by_its_range() {
        assert_eq!(scale(&[(5.6, "5d"), (-17.7, "17k")]), Some(Aga));
        assert_eq!(scale(&[(-450.0, "5k"), (60.0, "1d")]), Some(Ffg));
        assert_eq!(scale(&[(-450.0, "25k"), (60.0, "20k")]), Some(Egf));
        assert_eq!(scale(&[(20.0, "1d"), (45.0, "1d")]), Some(Ffg));
        assert_eq!(scale(&[(7_000.0, "5k")]), None);
        assert_eq!([-3.4, -1_810.0, 1_810.0].map(|value| scale(&[(value, "")])), [Some(Aga), Some(Ffg), Some(Egf)]);
    }

    #[test]
    fn the_agas_gap_is_closed() {
        assert_eq!([5.6, 1.0, -1.01, 0.0].map(|value| Aga.to_egf(value)), [Some(2510), Some(2050), Some(2049), None]);
    }
}
