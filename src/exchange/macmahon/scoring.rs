//! MacMahon's starting scores, and what it counts for rounds without a game.

use std::collections::BTreeSet;

use super::Result;
use crate::exchange::Note;
use crate::exchange::foreign::ordinal;
use crate::exchange::xml::{Element, Tree};
use crate::rating::Rank;
use crate::tournament::{Player, Rounding, Scoring, UnplayedSos};

/// The ordinal of 35k, from which scores count if there is no lower bar.
const LOWEST_LEVEL: i32 = -35;

/// How MacMahon works out starting scores. Whatever Teai's settings cannot say of it becomes a player's correction.
pub struct Starts {
    /// Ordinals of ranks.
    lower_bar: Option<i32>,
    upper_bar: Option<i32>,
    by_rating: Option<ByRating>,
}

#[derive(Clone, Copy)]
struct ByRating {
    /// The lowest rating of a 35k.
    foot: i32,
    bar: i32,
}

impl Starts {
    pub fn read(tournament: &Element) -> Result<Self> {
        // MacMahon ignores a level unless its flag is set.
        let bar =
            |flag, level| Ok(tournament.read(level, ordinal)?.filter(|_| tournament.flag(flag, true) == Ok(true)));
        let by_rating = ByRating {
            foot: tournament.number("RatingLowestOneDanRating", Player::RATING)?.unwrap_or(2050) + 100 * LOWEST_LEVEL,
            bar: tournament.number("UpperMacMahonBarRating", Player::RATING)?.unwrap_or(0),
        };
        let is_by_rating =
            tournament.flag("RatingAllowed", false)? && tournament.flag("RatingDeterminesStartScore", false)?;
        Ok(Self {
            lower_bar: bar("LowerMacMahonBar", "LowerMacMahonBarLevel")?,
            upper_bar: bar("UpperMacMahonBar", "UpperMacMahonBarLevel")?,
            by_rating: is_by_rating.then_some(by_rating),
        })
    }

    /// Scores by rating count from 35k, whatever the lower bar.
    fn floor(&self) -> i32 {
        self.lower_bar.filter(|_| self.by_rating.is_none()).unwrap_or(LOWEST_LEVEL)
    }

    /// The level, as a rank's ordinal, that a rating starts at. Under a bar, groups of 100 are counted down from it.
    fn level_of_rating(&self, ByRating { foot, bar }: ByRating, rating: i32) -> i32 {
        let hundreds_up = |points: i32| (points + 99).div_euclid(100);
        LOWEST_LEVEL
            + match self.upper_bar {
                Some(_) => hundreds_up(bar - foot) - hundreds_up((bar - rating).max(0)),
                None => (rating - foot + 50).div_euclid(100),
            }
    }

    fn bar(&self) -> Option<i32> {
        self.upper_bar.map(|level| self.by_rating.map_or(level, |own| self.level_of_rating(own, own.bar)))
    }

    /// A player's starting score.
    pub fn of(&self, entry: Tree, fields: &Element, notes: &mut BTreeSet<Note>) -> Result<i32> {
        let person = entry.first("GoPlayer").fields();
        let level = match self.by_rating {
            Some(by_rating) => self.level_of_rating(by_rating, person.number("Rating", Player::RATING)?.unwrap_or(0)),
            None => person.read("GoLevel", ordinal)?.or(person.read("Rank", ordinal)?).unwrap_or(self.floor()),
        };
        let quarters: i32 = match fields.flag("ScoreAdjustment", false)? {
            true => fields.number("ScoreAdjustmentValue", -400..=400)?.unwrap_or(0),
            false => 0,
        };
        notes.extend((quarters % 4 != 0).then_some(Note::OtherScoring));
        let level = (level + quarters.div_euclid(4)).max(self.floor()).min(self.bar().unwrap_or(i32::MAX));
        let is_above_bar = fields.flag("SuperBarMember", false)? && Some(level) == self.bar();
        Ok(level + i32::from(is_above_bar) - self.floor())
    }
}

pub fn scoring(tournament: &Element, starts: &Starts) -> Result<Scoring> {
    let floor = Rank::from_ordinal(starts.floor());
    let spares_draws = tournament.flag("HalfScoreGroupsRoundDownNotJigo", false)?;
    let has_zero_byes = tournament.flag("ByeShouldResultInZeroSOSetc", false)?;
    Ok(Scoring {
        bar: Some(starts.bar().map_or(Rank::HIGHEST, Rank::from_ordinal)),
        floor,
        zero: floor,
        zero_is_worth: (floor.ordinal() - starts.floor()).try_into().unwrap_or(0),
        start_by_rating: starts.by_rating.is_some(),
        round_down: tournament.flag("HalfScoreGroupsRoundDown", false)?,
        rounding: if spares_draws { Rounding::ScoreUnlessDrawn } else { Rounding::Score },
        open_as_absent: true,
        unplayed_sos: if has_zero_byes { UnplayedSos::OwnScoreExceptByes } else { UnplayedSos::OwnScore },
        sos_without_stones: !tournament.flag("HandicapIncludeInTieBreakers", true)?,
        ..Scoring::default()
    })
}
