//! A circuit's rules, and the table that its events' results add up to.

use std::cmp::Reverse;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Points;
use crate::text::keywords;
use crate::tournament::with_places;

keywords! {
    CircuitBasis, "circuit-basis" {
        Place = "place",
        Wins = "wins",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CircuitRules {
    pub basis: CircuitBasis,
    /// The points for first place, second place and so on.
    pub by_place: Vec<u16>,
    pub per_win: u16,
    /// Only so many of a player's results count.
    pub best: Option<u16>,
    /// The further tables, as lines that `GroupRules` reads.
    pub categories: String,
}

impl Default for CircuitRules {
    fn default() -> Self {
        Self {
            basis: CircuitBasis::Place,
            by_place: vec![25, 18, 15, 12, 10, 8, 6, 4, 2, 1],
            per_win: 1,
            best: None,
            categories: String::new(),
        }
    }
}

impl CircuitRules {
    pub const MOST_EVENTS: usize = 100;
    pub const MOST_PLACES: usize = 200;
    pub const POINTS: RangeInclusive<u16> = 0..=10_000;
    /// In percent.
    pub const WEIGHT: RangeInclusive<u16> = 1..=1_000;

    /// What a result is worth before its event's weight. Those who share a place each get its points.
    fn points(&self, result: &EventResult) -> Points {
        match (self.basis, result.place) {
            (_, None) => Points::ZERO,
            (CircuitBasis::Place, Some(place)) => {
                Points::whole(self.by_place.get(place - 1).map_or(0, |&own| own.into()))
            }
            (CircuitBasis::Wins, _) => result.wins * i32::from(self.per_win),
        }
    }
}

/// Quarter-points times percent, which is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CircuitScore(i64);

impl CircuitScore {
    pub fn as_number(self) -> f64 {
        self.0 as f64 / 400.0
    }
}

impl fmt::Display for CircuitScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_number().fmt(f)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct EventResult {
    /// The event's place in the circuit's list.
    pub event: usize,
    /// In percent.
    pub weight: u16,
    /// `None` for someone who is disqualified, and so gets nothing.
    pub place: Option<usize>,
    pub wins: Points,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoredResult {
    pub result: EventResult,
    /// Before the weight.
    pub points: Points,
    pub score: CircuitScore,
    /// False if it is not among the player's best.
    pub counts: bool,
}

pub struct CircuitLine {
    /// The player's place in the list that was given.
    pub player: usize,
    pub place: usize,
    pub total: CircuitScore,
    /// In the order of the events.
    pub results: Vec<ScoredResult>,
}

fn line(rules: &CircuitRules, player: usize, results: &[EventResult]) -> CircuitLine {
    let scored = |&result: &EventResult| {
        let points = rules.points(&result);
        let score = CircuitScore(i64::from(points.quarters()) * i64::from(result.weight));
        ScoredResult { result, points, score, counts: true }
    };
    let mut results: Vec<_> = results.iter().map(scored).collect();
    // Someone who played in two sections of an event has the better result.
    results.sort_by_key(|own| (own.result.event, Reverse(own.score)));
    results.dedup_by_key(|own| own.result.event);
    results.sort_by_key(|own| Reverse(own.score));
    results.iter_mut().skip(rules.best.map_or(usize::MAX, usize::from)).for_each(|own| own.counts = false);
    let total = CircuitScore(results.iter().filter(|own| own.counts).map(|own| own.score.0).sum());
    results.sort_by_key(|own| own.result.event);
    CircuitLine { player, place: 0, total, results }
}

/// Best first. Equal totals share a place, and keep the order in which they were given.
pub fn circuit_table<'a>(
    rules: &CircuitRules,
    players: impl Iterator<Item = (usize, &'a [EventResult])>,
) -> Vec<CircuitLine> {
    let mut lines: Vec<_> = players.map(|(player, results)| line(rules, player, results)).collect();
    lines.sort_by_key(|line| Reverse(line.total));
    let places: Vec<_> = with_places(&lines, |a, b| a.total == b.total).map(|(place, _)| place).collect();
    lines.iter_mut().zip(places).for_each(|(line, place)| line.place = place);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each result is its event, its weight and its place. Every one has one and a half wins.
    fn totals(rules: &CircuitRules, players: &[&[(usize, u16, usize)]]) -> Vec<String> {
        let wins = Points::from_halves(3);
        let result = |&(event, weight, place): &_| EventResult { event, weight, place: Some(place), wins };
        let players: Vec<Vec<_>> = players.iter().map(|own| own.iter().map(result).collect()).collect();
        let table = circuit_table(rules, players.iter().map(Vec::as_slice).enumerate());
        table.iter().map(|line| format!("{}. {} {}", line.place, line.player, line.total)).collect()
    }

    #[test]
    fn the_best_results_are_chosen_after_their_weights() {
        let rules = CircuitRules { best: Some(2), ..CircuitRules::default() };
        let players: [&[_]; 3] = [&[(0, 100, 11)], &[(0, 100, 1), (1, 100, 2), (2, 150, 3)], &[(2, 150, 12)]];
        assert_eq!(totals(&rules, &players), ["1. 1 47.5", "2. 0 0", "2. 2 0"]);
    }

    #[test]
    fn an_event_counts_once_for_someone_in_two_of_its_sections() {
        assert_eq!(totals(&CircuitRules::default(), &[&[(0, 100, 3), (0, 100, 1)]]), ["1. 0 25"]);
    }

    #[test]
    fn half_a_win_keeps_its_fraction_under_any_weight() {
        let rules = CircuitRules { basis: CircuitBasis::Wins, per_win: 3, ..CircuitRules::default() };
        assert_eq!(totals(&rules, &[&[(0, 133, 9)]]), ["1. 0 5.985"]);
    }
}
