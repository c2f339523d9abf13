//! All that the pairing needs to know about each player before a round.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::random::mix;
use crate::rules::Colour;
use crate::tournament::{Participation, RankedPlayer, Scores, Seeding, Standings, Tournament, Wish};

pub struct PairingContext<'a> {
    pub(super) scores: Scores<'a>,
    /// Every player, in the order of the event's list, including those who sit this round out.
    pub(super) entrants: Vec<Entrant>,
    /// The players to be matched, in groups of equal category and score, best first.
    pub(super) groups: Vec<Vec<usize>>,
    seed: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entrant {
    /// The whole part of the main score.
    pub score: i32,
    pub category: usize,
    /// The player's index when all are sorted by category, score, place and strength. 0 is the top.
    pub order: usize,
    /// The index of the player's score group in `groups`.
    pub group: usize,
    /// The player's index within that group.
    pub position: usize,
    pub opponents: Vec<usize>,
    /// The players whom a wish keeps apart from this player.
    pub apart: Vec<usize>,
    pub byes: u64,
    pub drawn_up: u64,
    pub drawn_down: u64,
    /// Games as White minus games as Black, counting only even games.
    pub colour_balance: i32,
    pub last_colour: Option<Colour>,
}

impl<'a> PairingContext<'a> {
    /// The state before `round`. That round and later ones in `event` are ignored.
    pub fn before(event: &'a Tournament, round: usize, seed: u64) -> Self {
        let Standings { scores, mut lines, rows, .. } = Standings::after(event, round - 1);
        // A disqualified player who plays on is seeded last among the players on the same score.
        let unplaced = rows.iter().filter(|row| row.place.is_none());
        lines.extend(unplaced.map(|row| RankedPlayer { player: row.player, place: usize::MAX }));
        let entrants = (0..event.players.len()).map(|player| entrant(&scores, player)).collect();
        let mut context = Self { scores, entrants, groups: Vec::new(), seed };
        for wish in &event.wishes {
            // Two who are pinned to a later round must not meet before it.
            if matches!(wish, Wish::Apart(_)) || wish.round() > Some(round) {
                wish.players().iter().for_each(|&player| context.entrants[player].apart.extend(wish.players()));
            }
        }

        let strength = event.strength(|player| player.is_due(round));
        let group = |player: usize| (context.entrants[player].category, -context.entrants[player].score);
        lines.sort_by_cached_key(|line| {
            let seed = event.players[line.player].seed.unwrap_or(u16::MAX);
            (
                group(line.player),
                line.place,
                seed,
                Reverse(strength(line.player)),
                context.chance(line.player, line.player),
            )
        });
        let free = context.free_in(round);
        let order: Vec<_> = lines.iter().map(|line| line.player).filter(|&player| free[player]).collect();
        context.groups = order.chunk_by(|&a, &b| group(a) == group(b)).map(Vec::from).collect();
        for (order, line) in lines.iter().enumerate() {
            context.entrants[line.player].order = order;
        }
        for (group, members) in context.groups.iter().enumerate() {
            for (position, &player) in members.iter().enumerate() {
                context.entrants[player].group = group;
                context.entrants[player].position = position;
            }
        }
        context
    }

    pub(super) fn event(&self) -> &'a Tournament {
        self.scores.event
    }

    pub(super) fn round(&self) -> usize {
        self.scores.rounds + 1
    }

    pub(super) fn seeding(&self) -> Seeding {
        let rules = &self.event().settings.pairing;
        if self.round() <= rules.early_rounds { rules.early_seeding } else { rules.late_seeding }
    }

    /// The games and byes pinned in a round. A pin lapses if one of its players is away, or has an earlier pin.
    pub(super) fn pins(&self, round: usize) -> Vec<&'a Wish> {
        let event = self.event();
        let mut pinned = HashSet::new();
        let mut holds = |pin: &Wish| {
            pin.players().iter().all(|&player| event.players[player].is_due(round) && pinned.insert(player))
        };
        event.wishes.iter().filter(|wish| wish.round() == Some(round) && holds(wish)).collect()
    }

    /// For each player, whether the matching pairs them: they are due and not pinned. A stand-by is paired only to make
    /// the number even.
    pub(super) fn free_in(&self, round: usize) -> Vec<bool> {
        let event = self.event();
        let mut free: Vec<_> = event.players.iter().map(|player| player.is_due(round)).collect();
        self.pins(round).into_iter().flat_map(Wish::players).for_each(|&player| free[player] = false);
        let stand_bys = event.wishes.iter().filter(|wish| matches!(wish, Wish::StandBy(_))).flat_map(Wish::players);
        let waiting: Vec<_> = stand_bys.filter(|&&player| std::mem::take(&mut free[player])).collect();
        if let Some(&&first) = waiting.first() {
            free[first] = free.iter().filter(|&&free| free).count() % 2 == 1;
        }
        free
    }

    /// A random number that depends only on the seed, the round and the two players.
    pub(super) fn chance(&self, a: usize, b: usize) -> u64 {
        [self.round(), a.min(b), a.max(b)].into_iter().fold(self.seed, mix)
    }
}

/// What a game with this colour adds to a colour balance.
pub fn balance(colour: Colour) -> i32 {
    if colour == Colour::White { 1 } else { -1 }
}

fn entrant(scores: &Scores, player: usize) -> Entrant {
    let settings = &scores.event.settings;
    let score = |player, rounds: usize| (scores.history(settings.system, player)[rounds] * settings.win()).floor();
    let mut entrant = Entrant {
        score: score(player, scores.rounds),
        category: if settings.pairing.within_categories { scores.categories[player] } else { 0 },
        ..Entrant::default()
    };
    for (before, &turn) in scores.turns(player).iter().enumerate() {
        entrant.byes += u64::from(turn == Participation::Bye);
        let Participation::Game(game, side) = turn else { continue };
        let opponent = game.player(!side);
        entrant.opponents.push(opponent);
        entrant.drawn_up += u64::from(score(opponent, before) > score(player, before));
        entrant.drawn_down += u64::from(score(opponent, before) < score(player, before));
        if let Some(colour) = game.colour(side).filter(|_| game.odds.handicap == 0) {
            entrant.colour_balance += balance(colour);
            entrant.last_colour = Some(colour);
        }
    }
    entrant
}
