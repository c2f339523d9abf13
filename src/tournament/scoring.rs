//! What a round is worth. The defaults are OpenGotha's, and the other choices are MacMahon's or Pairgoth's.

use serde::{Deserialize, Serialize};

use super::{Player, System};
use crate::rating::{Rank, Rating};
use crate::rules::Points;
use crate::text::keywords;

keywords! {
    /// What is rounded down to a whole point, if anything is.
    #[derive(Default)]
    Rounding, "rounding" {
        /// Only the sum of what byes and absences gave.
        #[default]
        Unplayed = "unplayed",
        Score = "score",
        /// The score, unless an odd number of draws has put a half into it.
        ScoreUnlessDrawn = "score-unless-drawn",
    }
}

keywords! {
    /// What a round with no opponent adds to SOS.
    #[derive(Default)]
    UnplayedSos, "unplayed-sos" {
        #[default]
        Start = "start",
        /// The starting score, and a point for every two rounds.
        StartAndHalf = "start-and-half",
        /// An absence adds the starting score, a bye the player's own score less 1, and any other round their own score.
        OwnScore = "own-score",
        OwnScoreExceptByes = "own-score-except-byes",
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    /// The McMahon bar. `None` uses the bar that the players' ranks suggest.
    pub bar: Option<Rank>,
    /// The suggested bar when round 1 was published. It is kept so that a late entry changes nobody's starting score.
    pub settled_bar: Option<Rank>,
    pub floor: Rank,
    /// The rank whose starting score is `zero_is_worth`.
    pub zero: Rank,
    /// More than 0 only where scores count from below the lowest rank, as MacMahon's do from 35k.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zero_is_worth: u8,
    /// A rated player starts at the rank of their rating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start_by_rating: bool,
    pub bye: UnplayedScore,
    pub absence: UnplayedScore,
    pub round_down: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounding: Rounding,
    /// A game with no result counts as an absence does, and so does a round in which a player was left unpaired.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open_as_absent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draw_as_loss: bool,
    /// In SOS, every round that an opponent did not really play is worth half a point.
    pub unplayed_as_half: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unplayed_sos: UnplayedSos,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sos_without_stones: bool,
    /// A win is 2 points and a draw 1.
    #[serde(default)]
    pub doubled: bool,
}

/// What a round without a game adds to each score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnplayedScore {
    pub wins: Points,
    pub mcmahon: Points,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            bar: None,
            settled_bar: None,
            floor: Rank::from_ordinal(-20),
            zero: Rank::LOWEST,
            zero_is_worth: 0,
            start_by_rating: false,
            bye: UnplayedScore { wins: Points::ONE, mcmahon: Points::ONE },
            absence: UnplayedScore { wins: Points::ZERO, mcmahon: Points::HALF },
            round_down: true,
            rounding: Rounding::Unplayed,
            open_as_absent: false,
            draw_as_loss: false,
            unplayed_as_half: false,
            unplayed_sos: UnplayedSos::Start,
            sos_without_stones: false,
            doubled: false,
        }
    }
}

impl Scoring {
    /// The ordinal of the rank whose starting score is 0.
    pub fn zero_ordinal(&self) -> i32 {
        self.zero.ordinal() - i32::from(self.zero_is_worth)
    }

    /// The rank that a player's starting score goes by, before the bar and the floor.
    pub fn starting_rank(&self, player: &Player) -> Option<Rank> {
        let by_rating = player.rating.filter(|_| self.start_by_rating);
        by_rating.map(|rating| Rating::new(rating.into()).rank()).or(player.rank)
    }

    /// A player's McMahon starting score, in an event with this bar.
    pub fn start(&self, player: &Player, bar: Rank) -> i32 {
        let level = self.starting_rank(player).unwrap_or(Rank::LOWEST).ordinal();
        level.max(self.floor.ordinal()).min(bar.ordinal()) - self.zero_ordinal() + player.correction
    }

    /// A score from what games `earned` and from the `gifts` for rounds without one.
    pub(super) fn total(&self, earned: Points, gifts: Points) -> Points {
        let down = |points: Points| Points::whole(points.floor());
        match self.rounding {
            _ if !self.round_down => earned + gifts,
            Rounding::Unplayed => earned + down(gifts),
            Rounding::ScoreUnlessDrawn if !earned.is_whole() => earned + gifts,
            Rounding::Score | Rounding::ScoreUnlessDrawn => down(earned + gifts),
        }
    }
}

impl UnplayedScore {
    pub fn to(self, system: System) -> Points {
        match system {
            System::McMahon => self.mcmahon,
            _ => self.wins,
        }
    }
}
