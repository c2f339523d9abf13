//! All that the pairing needs to know about each player before a round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::Colour;
use crate::tournament::{Scores, Standings, Tournament, Turn};

pub struct Field<'a> {
    pub(super) scores: Scores<'a>,
    /// In the order of the event's list, and with those who sit this round out.
    pub(super) entrants: Vec<Entrant>,
    seed: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entrant {
    /// The whole part of the main score.
    pub score: i32,
    pub category: usize,
    /// In the order of place, then strength. 0 is the top.
    pub order: usize,
    /// In the same order, among those due to play in the same category and on the same score.
    pub position: usize,
    pub group_size: usize,
    pub opponents: Vec<usize>,
    pub byes: u64,
    pub drawn_up: u64,
    pub drawn_down: u64,
    /// Whites less Blacks, in even games.
    pub colour_balance: i32,
    pub last_colour: Option<Colour>,
}

impl<'a> Field<'a> {
    /// Later rounds in `event` are ignored. The same seed always gives the same pairing.
    pub fn before(event: &'a Tournament, round: usize, seed: u64) -> Self {
        let Standings { scores, mut lines, .. } = Standings::after(event, round - 1);
        let entrants = (0..event.players.len()).map(|player| entrant(&scores, player)).collect();
        let mut field = Self { scores, entrants, seed };

        // Ratings order the field only if everyone has one; else a rated beginner would outrank an unrated dan.
        let all_rated = event.players.iter().all(|player| player.rating.is_some() || !player.is_due(round));
        lines.sort_by_cached_key(|line| {
            let player = &event.players[line.player];
            let strength = (player.rating.filter(|_| all_rated), player.rank, player.rating);
            (line.place, Reverse(strength), field.chance(line.player, line.player))
        });
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for (order, line) in lines.iter().enumerate() {
            let entrant = &mut field.entrants[line.player];
            entrant.order = order;
            if event.players[line.player].is_due(round) {
                groups.entry((entrant.category, entrant.score)).or_default().push(line.player);
            }
        }
        for group in groups.values() {
            for (position, &player) in group.iter().enumerate() {
                (field.entrants[player].position, field.entrants[player].group_size) = (position, group.len());
            }
        }
        field
    }

    pub(super) fn event(&self) -> &'a Tournament {
        self.scores.event
    }

    pub(super) fn round(&self) -> usize {
        self.scores.rounds + 1
    }

    /// A number that looks random, but is fixed by the seed, the round and the pair (SplitMix64's mixing).
    pub(super) fn chance(&self, a: usize, b: usize) -> u64 {
        [self.round(), a.min(b), a.max(b)].into_iter().fold(self.seed, |state, part| {
            let mixed = (state ^ part as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        })
    }
}

fn entrant(scores: &Scores, player: usize) -> Entrant {
    let settings = &scores.event.settings;
    let group = |player, rounds: usize| scores.history(settings.system, player)[rounds].floor();
    let mut entrant = Entrant {
        score: group(player, scores.rounds),
        category: if settings.pairing.within_categories { scores.event.category(player) } else { 0 },
        ..Entrant::default()
    };
    for (before, &turn) in scores.turns(player).iter().enumerate() {
        entrant.byes += u64::from(turn == Turn::Bye);
        let Turn::Game(game, side) = turn else { continue };
        let opponent = game.player(!side);
        entrant.opponents.push(opponent);
        entrant.drawn_up += u64::from(group(opponent, before) > group(player, before));
        entrant.drawn_down += u64::from(group(opponent, before) < group(player, before));
        if let Some(colour) = game.colour(side).filter(|_| game.odds.handicap == 0) {
            entrant.colour_balance += if colour == Colour::White { 1 } else { -1 };
            entrant.last_colour = Some(colour);
        }
    }
    entrant
}
