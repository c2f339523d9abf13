//! What a replay is made from.

use serde::{Deserialize, Serialize};

use super::rules::LadderRules;
use crate::rating::Rank;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub i64);

/// A member as entered on the roster, before any game.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub id: MemberId,
    pub rank: Option<Rank>,
    pub rating: Option<i32>,
    /// Has a rating, but no place on the ladder.
    pub guest: bool,
    /// The id of the fact by which an officer put them on the roster. `None` for a name that came with loaded games.
    pub listed_by: Option<i64>,
}

/// One player's report of a game that has no result yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingReport {
    pub reporter: MemberId,
    pub opponent: MemberId,
    pub claims_win: bool,
}

/// A game that one side won, or that was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub players: [MemberId; 2],
    pub winner: Option<Side>,
    pub black: Option<Side>,
    /// What Black took, in stones of the full board.
    pub stones: i32,
    /// False for a teaching game, which counts for neither ladder nor rating.
    pub rated: bool,
    /// False for a result by default, which moves the ladder but no rating.
    pub played: bool,
    /// The games of one event are all rated from the ratings that its players came with.
    pub event: Option<i64>,
}

/// What an officer sets by hand. Whoever is not named stays as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adjustment {
    /// On a position ladder, counted from 1. The others keep their order around them.
    pub places: Vec<(MemberId, i32)>,
    pub ranks: Vec<(MemberId, Rank)>,
    pub points: Vec<(MemberId, i32)>,
    pub ratings: Vec<(MemberId, i32)>,
    /// Rungs or points for everyone, since a whole club drifts.
    pub shift: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Join(MemberId),
    Leave(MemberId),
    /// Leave of absence: the place is kept, and deadlines wait.
    Away(MemberId),
    Back(MemberId),
    /// `days` is the time to play, as it stood when the challenge was made.
    Challenge {
        challenger: MemberId,
        defender: MemberId,
        days: u16,
    },
    /// These three name a challenge by the id of its fact.
    Seen(i64),
    Concede(i64),
    Withdraw(i64),
    Adjust(Adjustment),
    /// Keeps the season's rules, so that later changes to them leave it alone.
    CloseSeason {
        name: String,
        rules: LadderRules,
    },
    Queue(Vec<MemberId>),
    Unqueue(MemberId),
    CloseBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryItem {
    /// A fact, with its id.
    Fact(i64, Fact),
    Game(PlayedGame),
    Report(PendingReport),
}

impl Fact {
    /// Whether it acts on the whole roster, without naming anyone.
    pub(super) fn concerns_everyone(&self) -> bool {
        match self {
            Self::CloseSeason { .. } => true,
            Self::Adjust(adjustment) => adjustment.shift != 0,
            _ => false,
        }
    }

    /// Whether it changes how earlier games and facts are replayed. A season's closing gives them their rules, and the
    /// first joining says when the roster began.
    pub fn affects_the_past(&self) -> bool {
        matches!(self, Self::CloseSeason { .. } | Self::Join(_))
    }

    /// Every member that the fact names.
    pub fn members_mut(&mut self) -> Vec<&mut MemberId> {
        match self {
            Self::Join(id) | Self::Leave(id) | Self::Away(id) | Self::Back(id) | Self::Unqueue(id) => vec![id],
            Self::Challenge { challenger, defender, .. } => vec![challenger, defender],
            Self::Queue(ids) => ids.iter_mut().collect(),
            Self::Adjust(Adjustment { places, ranks, points, ratings, .. }) => {
                let numbered = places.iter_mut().chain(points).chain(ratings).map(|(id, _)| id);
                ranks.iter_mut().map(|(id, _)| id).chain(numbered).collect()
            }
            Self::Seen(_) | Self::Concede(_) | Self::Withdraw(_) | Self::CloseSeason { .. } | Self::CloseBoard => {
                Vec::new()
            }
        }
    }
}
