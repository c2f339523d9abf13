//! Score gaps and shared clubs or countries, on one scale.

use std::collections::HashMap;

use super::Field;
use crate::text::fold;
use crate::tournament::System;

/// The unit of this scale is a twentieth of a point of score.
const POINT: u64 = 20;

pub struct Geography {
    homes: Vec<Home>,
    /// The gaps worth accepting to keep a club, and a country, apart.
    club: u64,
    country: u64,
    /// The range of scores, against which a gap is large or small.
    span: u64,
}

/// Clubs, groups of clubs and countries, by number. A blank matches nothing.
struct Home {
    club: Option<usize>,
    group: Option<usize>,
    country: Option<usize>,
    at_top: bool,
}

impl Geography {
    pub fn new(field: &Field) -> Self {
        let event = field.event();
        let (settings, rules, bar) = (&event.settings, &event.settings.pairing, event.bar().step());
        let groups: HashMap<_, _> = (0..)
            .zip(&rules.club_groups)
            .flat_map(|(group, clubs)| clubs.iter().map(move |club| (fold(club), group)))
            .collect();
        let mut numbers = HashMap::new();
        let mut number = |name: &str| {
            let next = numbers.len();
            (!name.is_empty()).then(|| *numbers.entry(fold(name)).or_insert(next))
        };
        let best = field.entrants.iter().map(|entrant| entrant.score).max();
        let homes = event.players.iter().zip(&field.entrants).map(|(player, entrant)| Home {
            club: number(&player.club),
            group: groups.get(&fold(&player.club)).copied(),
            country: number(&player.country),
            at_top: rules.ignore_geography_at_top
                && match settings.system {
                    System::McMahon => player.step() >= bar,
                    System::Swiss => field.round() > 1 && Some(entrant.score) == best,
                },
        });
        let starts = match settings.system {
            System::McMahon => u64::from(bar.abs_diff(settings.scoring.floor.step())) + 3,
            System::Swiss => 0,
        };
        let (club, country) = settings.system.usual_geography();
        let span = (field.round() as u64 + starts) * (settings.categories.len() as u64 + 1) * POINT;
        Self {
            homes: homes.collect(),
            // A fifth more, so that a club outweighs a country that is given the same figure.
            club: span.min(u64::from(rules.club_gap.unwrap_or(club)) * POINT * 6 / 5),
            country: span.min(u64::from(rules.country_gap.unwrap_or(country)) * POINT),
            span,
        }
    }

    /// The cost of a game between two players whose scores are `gap` apart.
    pub fn cost(&self, a: usize, b: usize, gap: u64) -> u64 {
        let (a, b) = (&self.homes[a], &self.homes[b]);
        let share = |a: Option<usize>, b| a.is_some() && a == b;
        let club = match (share(a.club, b.club), share(a.group, b.group)) {
            (true, _) => 0,
            (false, true) => self.club / 2,
            (false, false) => self.club,
        };
        let country = if share(a.country, b.country) { 0 } else { self.country };
        let forgone = self.loss(self.merit(self.club, self.country)) - self.loss(self.merit(club, country));
        self.loss(gap * POINT) + if a.at_top && b.at_top { 0 } else { forgone }
    }

    /// Convex, so that two gaps of 1 beat one gap of 2.
    fn loss(&self, gap: u64) -> u64 {
        gap * self.span + gap * gap
    }

    /// The gap that keeping a pair apart is worth: the larger reason in full, half of the other,
    /// and half a point so that the stated gap is accepted and one more is not.
    fn merit(&self, club: u64, country: u64) -> u64 {
        match (club.max(country), club.min(country)) {
            (0, _) => 0,
            (larger, smaller) => larger + smaller / 2 + POINT / 2,
        }
    }
}
