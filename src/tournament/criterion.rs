//! The figures that can decide a place.

use super::{Settings, System};
use crate::rules::Points;
use crate::text::{Keyword, Message, keywords, msg};

keywords! {
    /// A criterion for places. A name that ends in W is built on wins, and a name that ends in M on the McMahon score.
    Criterion, "criterion" {
        Mms = "mms",
        SosM = "sosm",
        SosM1 = "sosm1",
        SosM2 = "sosm2",
        SodosM = "sodosm",
        SososM = "sososm",
        CussM = "cussm",
        Nbw = "nbw",
        SosW = "sosw",
        SosW1 = "sosw1",
        SosW2 = "sosw2",
        SodosW = "sodosw",
        SososW = "sososw",
        CussW = "cussw",
        /// 逆减: SOS without round 1, then without round 2 as well, and so on.
        Countback = "countback",
        /// 总得分: the points, with SOS scaled by the best score.
        Total = "total",
        Mutual = "mutual",
        Ext = "ext",
        Exr = "exr",
        Sdc = "sdc",
        Dc = "dc",
        Rank = "rank",
        Rating = "rating",
        Category = "cat",
        BoardWins = "bdw",
        TopThreeBoards = "bdw3u",
        TopTwoBoards = "bdw2u",
        TopBoard = "bdw1u",
        /// How far a player came in a knockout.
        Reach = "reach",
        /// The McMahon score with nothing for missed rounds.
        ScoreX = "scorex",
        /// Fewer is better, so its figures are negative.
        Warnings = "warnings",
    }
}

impl Criterion {
    const TWINS: [(Self, Self); 7] = [
        (Self::Mms, Self::Nbw),
        (Self::SosM, Self::SosW),
        (Self::SosM1, Self::SosW1),
        (Self::SosM2, Self::SosW2),
        (Self::SodosM, Self::SodosW),
        (Self::SososM, Self::SososW),
        (Self::CussM, Self::CussW),
    ];

    /// The equivalent criterion for a system: built on MMS for McMahon, and on wins for the others.
    pub fn under(self, system: System) -> Self {
        match (Self::TWINS.into_iter().find(|&(m, w)| self == m || self == w), system) {
            (Some((m, _)), System::McMahon) => m,
            (Some((_, w)), _) => w,
            (None, _) if self == Self::ScoreX && system != System::McMahon => Self::Nbw,
            (None, _) => self,
        }
    }

    /// McMahon if the criterion is built on MMS, and otherwise Swiss.
    pub fn system(self) -> System {
        if self.under(System::Swiss) == self { System::Swiss } else { System::McMahon }
    }

    /// Whether it is a player's own score, rather than a tie-break.
    pub fn is_score(self) -> bool {
        matches!(self, Self::Mms | Self::ScoreX | Self::Nbw)
    }

    pub fn is_direct(self) -> bool {
        matches!(self, Self::Sdc | Self::Dc | Self::Mutual)
    }

    /// For a criterion of board wins, the number of top boards that count.
    pub fn boards(self) -> Option<usize> {
        match self {
            Self::BoardWins => Some(usize::MAX),
            Self::TopThreeBoards => Some(3),
            Self::TopTwoBoards => Some(2),
            Self::TopBoard => Some(1),
            _ => None,
        }
    }

    /// Whether the criterion is a sum of scores, and so is shown doubled where a win is worth 2 points.
    pub fn is_in_points(self) -> bool {
        matches!(self, Self::Countback | Self::Mutual | Self::ScoreX)
            || Self::TWINS.iter().any(|&(m, w)| self == m || self == w)
    }

    /// A figure as people read it, where a win is worth `win` points.
    pub fn as_shown(self, figure: Points, win: i32) -> Points {
        match self {
            Self::Warnings => -figure,
            _ if self.is_in_points() => figure * win,
            _ => figure,
        }
    }

    /// The heading of its column.
    pub fn heading(self) -> Message {
        Message::new(format!("heading-{}", self.key()))
    }
}

impl Settings {
    /// The heading of a criterion's column, and its line in the legend. Wins that count double are called points.
    pub fn heading_and_label(&self, criterion: Criterion) -> (Message, Message) {
        match criterion {
            Criterion::Nbw if self.scoring.doubled => (msg!("points-heading"), msg!("points-label")),
            _ => (criterion.heading(), criterion.label()),
        }
    }
}
