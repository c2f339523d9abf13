//! Puts the costs of score gaps and of shared clubs or countries on one scale.

use std::collections::HashMap;

use super::PairingContext;
use crate::text::fold;
use crate::tournament::System;

/// One point of score, in the units of this scale.
const POINT: u64 = 20;

pub struct Geography {
    homes: Vec<Home>,
    /// The cost of a game, indexed by what its players share: nothing, a group of clubs or a club; then no country or a
    /// country.
    shared_cost: [[u64; 2]; 3],
    /// The range of possible scores, which sets how convex the cost of a gap is.
    span: u64,
}

/// A player's club, group of clubs and country, as numbers. `None` is a blank, which matches nothing.
struct Home {
    club: Option<usize>,
    group: Option<usize>,
    country: Option<usize>,
    at_top: bool,
}

impl Geography {
    pub fn new(context: &PairingContext) -> Self {
        let event = context.event();
        let settings = &event.settings;
        let rules = &event.settings.pairing;
        let bar = event.bar().ordinal();
        let groups: HashMap<_, _> = (0..)
            .zip(&rules.club_groups)
            .flat_map(|(group, clubs)| clubs.iter().map(move |club| (fold(club), group)))
            .collect();
        let mut numbers = HashMap::new();
        let mut number = |name: &str| {
            let next = numbers.len();
            (!name.is_empty()).then(|| *numbers.entry(fold(name)).or_insert(next))
        };
        let best = context.entrants.iter().map(|entrant| entrant.score).max();
        let homes = event.players.iter().zip(&context.entrants).map(|(player, entrant)| Home {
            club: number(&player.club),
            group: groups.get(&fold(&player.club)).copied(),
            country: number(&player.country),
            at_top: rules.exempts_the_top()
                && match settings.system {
                    System::McMahon => player.ordinal() >= bar,
                    _ => context.round() > 1 && Some(entrant.score) == best,
                },
        });
        let starts = match settings.system {
            System::McMahon => u64::from(bar.abs_diff(settings.scoring.floor.ordinal())) + 3,
            _ => 0,
        };
        let (club, country) = settings.geography();
        let span = (context.round() as u64 + starts) * (settings.categories.len() as u64 + 1) * POINT;
        // The club's gap is raised by a fifth, so that a club outweighs a country with the same setting.
        let club = u64::from(club) * POINT * 6 / 5;
        let club = if rules.keep_clubs_apart { club } else { span.min(club) };
        let country = span.min(u64::from(country) * POINT);
        let earned = |club, country| gap_cost(worthwhile_gap(club, country), span);
        let shared_cost =
            [club, club / 2, 0].map(|kept| [country, 0].map(|apart| earned(club, country) - earned(kept, apart)));
        Self { homes: homes.collect(), shared_cost, span }
    }

    /// The cost of a game across this many points of score.
    pub fn gap(&self, gap: u64) -> u64 {
        gap_cost(gap * POINT, self.span)
    }

    pub fn share_club(&self, a: usize, b: usize) -> bool {
        share(self.homes[a].club, self.homes[b].club)
    }

    /// The cost of a game for the club or country that its players share.
    #[inline]
    pub fn nearness(&self, a: usize, b: usize) -> u64 {
        let (a, b) = (&self.homes[a], &self.homes[b]);
        let club = if share(a.club, b.club) { 2 } else { usize::from(share(a.group, b.group)) };
        if a.at_top && b.at_top { 0 } else { self.shared_cost[club][usize::from(share(a.country, b.country))] }
    }
}

fn share(a: Option<usize>, b: Option<usize>) -> bool {
    a.is_some() && a == b
}

/// The cost of a gap. It is convex, so that two gaps of 1 cost less than one gap of 2.
fn gap_cost(gap: u64, span: u64) -> u64 {
    gap * span + gap * gap
}

/// The score gap that is worth accepting to keep two players apart. It is the larger reason plus half the smaller, plus
/// half a point so that the stated gap is accepted and the next is not.
fn worthwhile_gap(club: u64, country: u64) -> u64 {
    match (club.max(country), club.min(country)) {
        (0, _) => 0,
        (larger, smaller) => larger + smaller / 2 + POINT / 2,
    }
}
