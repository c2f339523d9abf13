//! Checks that values read from a file are within the ranges that the forms allow.
//!
//! Each check returns the name of the first invalid field.

use chrono::Datelike;

use super::{
    Details, Game, HandicapRule, PairingRules, Plan, Player, Prize, PrizeBasis, Prizes, Settings, TeamRules, Timetable,
    Tournament,
};
use crate::rules::{MAX_HANDICAP, Points};
use crate::terms::{HandicapTable, Odds};
use crate::text::one_line;

/// A limit on rounds that is above the longest possible round robin or knockout.
pub const MOST_ROUNDS: usize = 400;

pub fn first_invalid<const N: usize>(checks: [(&'static str, bool); N]) -> Result<(), &'static str> {
    checks.into_iter().find(|(_, holds)| !holds).map_or(Ok(()), |(name, _)| Err(name))
}

/// Whether the text is one normalised line of at most `most` characters.
pub fn is_valid_line(text: &str, most: usize) -> bool {
    text.chars().count() <= most && one_line(text) == text
}

pub fn is_valid_text(text: &str, most: usize) -> bool {
    text.chars().count() <= most && text.lines().all(|line| one_line(line) == line)
}

pub fn is_valid_date(date: &impl Datelike) -> bool {
    (1..=9999).contains(&date.year())
}

impl Details {
    pub fn check(&self) -> Result<(), &'static str> {
        first_invalid([
            ("name", !self.name.is_empty() && is_valid_line(&self.name, Self::LINE_LENGTH)),
            ("place", is_valid_line(&self.place, Self::LINE_LENGTH)),
            ("venue", is_valid_line(&self.venue, Self::LINE_LENGTH)),
            ("description", is_valid_text(&self.description, Self::DESCRIPTION_LENGTH)),
            ("sponsors", is_valid_text(&self.sponsors, Self::SPONSORS_LENGTH)),
            ("starts_on", self.starts_on.iter().all(is_valid_date)),
            ("ends_on", self.ends_on.iter().all(is_valid_date)),
            ("time_zone", self.time_zone.is_empty() || self.time_zone.parse::<chrono_tz::Tz>().is_ok()),
        ])
    }
}

impl Player {
    pub fn check(&self) -> Result<(), &'static str> {
        let fits = |text: &String| is_valid_line(text, Self::TEXT_LENGTH);
        let is_place = |place: Option<u16>| place.is_none_or(|place| Self::PLACE.contains(&place));
        first_invalid([
            ("last_name", !self.name().is_empty() && fits(&self.last_name)),
            ("first_name", fits(&self.first_name)),
            ("club", fits(&self.club)),
            ("country", fits(&self.country)),
            ("team", fits(&self.team)),
            ("alias", fits(&self.alias)),
            ("fee_class", fits(&self.fee_class)),
            ("warnings", Self::WARNINGS.contains(&self.warnings)),
            (
                "federation",
                self.federation.len() <= 20 && self.federation.iter().all(|(key, id)| fits(key) && fits(id)),
            ),
            ("rating", self.rating.is_none_or(|rating| Self::RATING.contains(&rating))),
            ("correction", Self::CORRECTION.contains(&self.correction)),
            ("born", self.born.is_none_or(|year| Self::BORN.contains(&year))),
            ("board", is_place(self.board)),
            ("seed", is_place(self.seed)),
            ("number", is_place(self.number)),
            ("joined_after", self.joined_after <= MOST_ROUNDS),
            ("left_after", self.left_after <= Some(MOST_ROUNDS)),
            ("sits_out", self.sits_out.iter().all(|round| (1..=MOST_ROUNDS).contains(round))),
        ])
    }
}

fn is_prize(prize: &Prize) -> bool {
    let is_merit = match &prize.merit {
        PrizeBasis::Place | PrizeBasis::Ranks(..) | PrizeBasis::Wins(_) => true,
        PrizeBasis::BornFrom(year) => Player::BORN.contains(year),
        PrizeBasis::Country(country) => is_valid_line(country, Player::TEXT_LENGTH),
        PrizeBasis::Promotion(share) => *share <= 100,
        PrizeBasis::Clubs(counted) => (1..=100).contains(counted),
    };
    is_merit
        && prize.winners <= Tournament::MAX_PLAYERS
        && prize.grades <= *Prize::GRADES.end()
        && is_valid_line(&prize.name, Details::LINE_LENGTH)
}

impl Timetable {
    fn is_valid(&self) -> bool {
        self.starts
            .iter()
            .all(|(round, start)| (1..=MOST_ROUNDS).contains(round) && (1900..=9000).contains(&start.year()))
            && self
                .play_by
                .iter()
                .all(|(round, day)| (1..=MOST_ROUNDS).contains(round) && (1900..=9000).contains(&day.year()))
            && self.rooms.values().all(|room| is_valid_line(room, Player::TEXT_LENGTH))
            && [self.lateness, self.cut_off].iter().all(|minutes| Self::MINUTES.contains(minutes))
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), &'static str> {
        let Self { scoring, handicap, pairing, plan, .. } = self;
        let is_komi = |komi: Option<Points>| komi.is_none_or(|komi| Odds { handicap: 0, komi }.is_valid());
        let gifts = [scoring.bye.wins, scoring.bye.mcmahon, scoring.absence.wins, scoring.absence.mcmahon];
        let is_ranking = |criteria: &Vec<_>| (1..=Self::MAX_CRITERIA).contains(&criteria.len());
        first_invalid([
            (
                "rounds",
                Self::ROUNDS.contains(&self.rounds)
                    || (self.system.has_schedule() && (1..=MOST_ROUNDS).contains(&self.rounds)),
            ),
            ("conditions", self.conditions.is_valid()),
            ("komi", is_komi(self.komi)),
            ("handicap_komi", is_komi(self.handicap_komi)),
            ("scoring", gifts.iter().all(|gift| [Points::ZERO, Points::HALF, Points::ONE].contains(gift))),
            (
                "handicap",
                HandicapRule::REDUCTION.contains(&handicap.reduction)
                    && handicap.most <= MAX_HANDICAP
                    && handicap.tables.values().all(HandicapTable::is_valid),
            ),
            ("criteria", is_ranking(&self.criteria)),
            (
                "members",
                self.members.iter().all(|members| is_ranking(&members.criteria) && !members.system.has_schedule()),
            ),
            ("categories", self.categories.len() < Self::MAX_CATEGORIES && self.categories.is_sorted_by(|a, b| a > b)),
            (
                "pairing",
                [pairing.club_gap, pairing.country_gap].iter().flatten().all(|gap| PairingRules::GAP.contains(gap))
                    && pairing.early_rounds <= *Self::ROUNDS.end()
                    && pairing.club_groups.iter().flatten().all(|club| is_valid_line(club, Player::TEXT_LENGTH)),
            ),
            (
                "plan",
                Plan::GROUPS.contains(&plan.groups)
                    && plan.final_best_of.iter().chain([&plan.best_of]).all(|games| Plan::BEST_OF.contains(games)),
            ),
            ("teams", TeamRules::BOARDS.contains(&self.teams.boards)),
            ("tables_before", self.tables_before < <Game>::LAST_TABLE - Tournament::MAX_PLAYERS as u32),
            ("timetable", self.timetable.is_valid()),
            ("prizes", self.prizes.list.len() <= Prizes::MOST && self.prizes.list.iter().all(is_prize)),
        ])
    }
}
