//! All that a director decides about how a tournament is played, scored and paired.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Criterion, Format, HandicapBasis, HandicapRule, Lineup, MemberRanking, Plan, Prizes, Scoring, TeamRules, Timetable,
};
use crate::rating::{Class, Rank};
use crate::rules::{Points, Preset};
use crate::terms::{ColourMethod, Conditions, Odds};
use crate::text::keywords;

keywords! {
    /// How rounds are made. All but McMahon go by wins.
    System, "system" {
        McMahon = "mcmahon",
        Swiss = "swiss",
        RoundRobin = "round-robin",
        Knockout = "knockout",
        DoubleElimination = "double-elimination",
    }
}

keywords! {
    /// How the top half of a score group meets the bottom half.
    Seeding, "seeding" {
        Fold = "fold",
        Slip = "slip",
        Random = "random",
    }
}

keywords! {
    GroupPart, "part" {
        Top = "top",
        Middle = "middle",
        Bottom = "bottom",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The number of rounds. In a round robin or a knockout, it is derived from the schedule.
    pub rounds: usize,
    pub system: System,
    pub conditions: Conditions,
    /// The komi in even games. `None` follows the rule set.
    pub komi: Option<Points>,
    /// The komi in handicap games. `None` follows the rule set.
    pub handicap_komi: Option<Points>,
    pub colours: ColourMethod,
    pub scoring: Scoring,
    pub handicap: HandicapRule,
    /// What decides places, the main score included.
    pub criteria: Vec<Criterion>,
    /// The lowest rank of each category but the last, strongest first.
    pub categories: Vec<Rank>,
    pub pairing: PairingRules,
    #[serde(default)]
    pub plan: Plan,
    #[serde(default)]
    pub teams: TeamRules,
    /// How the members of teams are ranked as individuals. `None` means by wins and SOS.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub members: Option<MemberRanking>,
    /// The number of tables in the hall before this stage's first table.
    #[serde(default)]
    pub tables_before: u32,
    #[serde(default)]
    pub timetable: Timetable,
    #[serde(default)]
    pub prizes: Prizes,
    /// The games are played over the internet, which is the EGF's class D.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub online: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingRules {
    /// Accepts a gap of at least three wins to keep a club apart, at the top too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keep_clubs_apart: bool,
    /// The score gap worth accepting to keep two players of one club apart. `None` uses the system's default.
    pub club_gap: Option<u8>,
    pub country_gap: Option<u8>,
    /// Groups of related clubs. Sharing a group counts half as much as sharing a club.
    pub club_groups: Vec<Vec<String>>,
    pub ignore_geography_at_top: bool,
    pub within_categories: bool,
    pub early_seeding: Seeding,
    /// The number of rounds that use `early_seeding`.
    pub early_rounds: usize,
    pub late_seeding: Seeding,
    pub drawn_down_from: GroupPart,
    pub drawn_up_from: GroupPart,
    /// Prefers to draw down someone who was drawn up before, and the reverse.
    pub repay_draws: bool,
}

impl Default for PairingRules {
    fn default() -> Self {
        Self {
            keep_clubs_apart: false,
            club_gap: None,
            country_gap: None,
            club_groups: Vec::new(),
            ignore_geography_at_top: true,
            within_categories: true,
            early_seeding: Seeding::Slip,
            early_rounds: 2,
            late_seeding: Seeding::Fold,
            drawn_down_from: GroupPart::Middle,
            drawn_up_from: GroupPart::Middle,
            repay_draws: true,
        }
    }
}

impl PairingRules {
    pub const GAP: RangeInclusive<u8> = 0..=40;

    /// Whether the leaders may meet their own club and country.
    pub fn exempts_the_top(&self) -> bool {
        self.ignore_geography_at_top && !self.keep_clubs_apart
    }
}

impl System {
    /// Whether the initial seeding fixes who can meet, as in a round robin or a knockout.
    pub fn has_schedule(self) -> bool {
        !matches!(self, Self::McMahon | Self::Swiss)
    }

    pub fn has_bracket(self) -> bool {
        matches!(self, Self::Knockout | Self::DoubleElimination)
    }
}

impl Settings {
    pub const ROUNDS: RangeInclusive<usize> = 1..=40;
    pub const MAX_CRITERIA: usize = 7;
    pub const MAX_CATEGORIES: usize = 20;

    pub fn new(format: Format, rules: Preset) -> Self {
        let mut settings = Self {
            rounds: 5,
            system: System::McMahon,
            conditions: rules.into(),
            komi: None,
            handicap_komi: None,
            colours: ColourMethod::Assigned,
            scoring: Scoring::default(),
            handicap: HandicapRule::default(),
            criteria: vec![Criterion::Mms, Criterion::SosM, Criterion::SososM],
            categories: Vec::new(),
            pairing: PairingRules::default(),
            plan: Plan::default(),
            teams: TeamRules::default(),
            members: None,
            tables_before: 0,
            timetable: Timetable::default(),
            prizes: Prizes::default(),
            online: false,
        };
        format.adapt(&mut settings);
        settings
    }

    /// Whether players arrange their own games, and so need each other's handles.
    pub fn is_played_remotely(&self) -> bool {
        self.online || !self.timetable.play_by.is_empty()
    }

    /// Whether this is a league. `plan.league` alone is not enough, since it stays set after a change of system.
    pub fn is_league(&self) -> bool {
        self.system == System::RoundRobin && self.plan.league
    }

    /// Whether there is a top group, and it plays even.
    pub(super) fn is_even_from_bar(&self) -> bool {
        self.system == System::McMahon && self.handicap.even_from_bar
    }

    /// The level from which players count as equal, in an event with this bar.
    pub fn even_from(&self, bar: Rank) -> Rank {
        if self.is_even_from_bar() { self.handicap.none_from.min(bar) } else { self.handicap.none_from }
    }

    /// Whether a player may sit a round out. A scheduled game must be played or forfeited, unless a team-mate can step
    /// in.
    pub fn allows_sitting_out(&self) -> bool {
        !self.system.has_schedule() || self.teams.lineup == Lineup::Teams
    }

    /// A copy of `other` that keeps the timetable, prizes and settled bar of `self`, since those are edited separately.
    pub fn with_rules_of(&self, other: &Self) -> Self {
        let mut settings = Self { timetable: self.timetable.clone(), prizes: self.prizes.clone(), ..other.clone() };
        settings.scoring.settled_bar = self.scoring.settled_bar;
        settings
    }

    /// The points that a win is worth in displays and in the pairing.
    pub fn win(&self) -> i32 {
        if self.scoring.doubled { 2 } else { 1 }
    }

    /// The score gaps that are worth accepting to keep clubs, then countries, apart.
    pub fn geography(&self) -> (u8, u8) {
        let (club, country) = if self.system == System::McMahon { (3, 1) } else { (0, 0) };
        let least = if self.pairing.keep_clubs_apart { 3 * self.win() as u8 } else { 0 };
        (self.pairing.club_gap.unwrap_or(club).max(least), self.pairing.country_gap.unwrap_or(country))
    }

    /// Changes the system, and with it every setting that was built on the old system's score.
    pub fn switch_to(&mut self, system: System) {
        if self.system == system {
            return;
        }
        self.system = system;
        let mut criteria = Vec::new();
        for criterion in self.criteria.iter().map(|criterion| criterion.under(system)) {
            if !criteria.contains(&criterion) {
                criteria.push(criterion);
            }
        }
        self.criteria = criteria;
        // Players who tie in a round robin have the same SOS.
        if system == System::RoundRobin {
            self.criteria = vec![Criterion::Nbw, Criterion::Mutual, Criterion::SodosW];
        }
        if system != System::McMahon && self.handicap.basis == HandicapBasis::Score {
            self.handicap.basis = HandicapBasis::Rank;
        }
    }

    /// Sets the handicap to the full gap in rank, with no reduction.
    pub fn give_full_handicap(&mut self) {
        let handicap = &mut self.handicap;
        handicap.basis = HandicapBasis::Rank;
        handicap.none_from = Rank::HIGHEST;
        handicap.reduction = 0;
        handicap.even_from_bar = false;
    }

    /// `None` if the games are too fast for the EGF to rate.
    pub fn egf_class(&self) -> Option<Class> {
        self.conditions.time.egf_class(self.online)
    }

    /// A handicap, with the komi that usually goes with it.
    pub fn odds(&self, handicap: u8) -> Odds {
        Odds::usual(handicap, self.conditions.rules.preset, self.komi, self.handicap_komi)
    }
}
