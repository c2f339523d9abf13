//! What a club decides, and the terms that it gives any two members.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LadderState, MemberId, PointsRules, PositionRules, RungRules};
use crate::rating::Class;
use crate::rules::{Points, Preset, Size};
use crate::terms::{Conditions, HandicapTable, Odds};
use crate::text::keywords;

keywords! {
    LadderKind, "ladder" {
        Position = "position",
        Rung = "rung",
        Points = "points",
        /// No ladder: members are listed by rating.
        Rating = "rating",
    }
}

keywords! {
    /// Who takes Black in an even game.
    ClubColours, "club-colours" {
        /// Whoever had White in the pair's last game.
        Alternate = "alternate",
        /// Whoever lost the pair's last game.
        WinnerStays = "winner-stays",
        Nigiri = "nigiri",
        Lots = "lots",
    }
}

impl LadderKind {
    /// Whether a win and a loss weigh the same against anyone, which is fair only at the full handicap.
    pub fn assumes_handicap(self) -> bool {
        matches!(self, Self::Rung | Self::Points)
    }
}

/// All that a replay depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderRules {
    pub kind: LadderKind,
    pub position: PositionRules,
    pub rung: RungRules,
    pub points: PointsRules,
    pub class: Class,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubRules {
    pub ladder: LadderRules,
    pub conditions: Conditions,
    /// For even games. `None`, here and in `handicap_komi`, follows the rule set.
    pub komi: Option<Points>,
    pub handicap_komi: Option<Points>,
    /// 0 makes every game even.
    pub most_stones: u8,
    /// The tables that differ from the usual ones.
    pub tables: BTreeMap<Size, HandicapTable>,
    pub colours: ClubColours,
}

impl ClubRules {
    pub fn new(kind: LadderKind, preset: Preset) -> Self {
        let (position, rung, points) = Default::default();
        Self {
            ladder: LadderRules { kind, position, rung, points, class: Class::A },
            conditions: preset.into(),
            komi: None,
            handicap_komi: None,
            most_stones: 9,
            tables: BTreeMap::new(),
            colours: ClubColours::Alternate,
        }
    }

    /// A handicap, with the komi that usually goes with it.
    pub fn usual_odds(&self, handicap: u8) -> Odds {
        Odds::usual(handicap, self.conditions.rules.preset, self.komi, self.handicap_komi)
    }

    /// The odds between two members, and the one who must take Black if they favour one.
    pub fn odds(&self, state: &LadderState, a: MemberId, b: MemberId) -> (Odds, Option<MemberId>) {
        let level = |id| match self.ladder.kind {
            LadderKind::Points => state.standing(id).points(&self.ladder),
            _ => state.standing(id).playing_rank(&self.ladder).ordinal(),
        };
        let even = self.usual_odds(0);
        let gap = (level(a) - level(b)).abs();
        let odds = match self.ladder.kind {
            _ if self.most_stones == 0 => even,
            LadderKind::Points => self.ladder.points.odds(gap, self.most_stones),
            kind => {
                let table = HandicapTable::among(&self.tables, self.conditions.size);
                let gap = gap as u8;
                let odds = table.odds(gap, self.most_stones, |stones| self.usual_odds(stones));
                match i32::from(table.stones_beyond(gap, self.most_stones)) {
                    beyond @ 1.. if kind == LadderKind::Rung => {
                        Odds::with_points_for_black(odds.handicap, beyond * i32::from(self.ladder.rung.komi_a_rank))
                    }
                    _ => odds,
                }
            }
        };
        (odds, (gap > 0 && odds != even).then_some(if level(a) < level(b) { a } else { b }))
    }
}
