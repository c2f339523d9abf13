//! A field as a graph: what each possible game, and each possible bye, costs under the pairing criteria.

use std::ops::Range;

use super::Field;
use super::chance::SeededRng;
use super::field::Entrant;
use super::geography::Geography;
use super::tiers::Tiers;
use crate::matching::{Cost, Graph};
use crate::rating::Rank;
use crate::tournament::{GroupPart, Seeding};

/// The worst seeding costs this much, so a miss of under a 32nd of the group is free. An ill-fitting pair of colours
/// costs a fifth of it.
const WORST_SEEDING: u64 = 32 * 32;
const SAME_COLOUR: u64 = WORST_SEEDING / 5;
/// The binary places of `Vertex::miss`.
const FRACTION_BITS: u32 = 40;
/// The cost of a draw from the wrong end of a group.
const WRONG_END: u64 = 100;

/// Unfairness, then the distance from the wanted part of the group.
type Drawing = (u64, u64);

struct Vertex {
    player: usize,
    category: usize,
    score: i32,
    group: usize,
    /// The colour balance, as far as it matters.
    owed: i32,
    /// The place that seeding goes by, which chance picks within a half if the seeding is random.
    seat: u64,
    size: u64,
    /// What missing the ideal opponent by one seat costs, as a binary fraction.
    miss: u64,
    down: Drawing,
    up: Drawing,
}

/// The vertices are in the order of group, colour owed and seat. In an odd field, a last one stands for the bye.
pub struct Criteria<'a> {
    field: &'a Field<'a>,
    pub(super) geography: Geography,
    vertices: Vec<Vertex>,
    seeding: Seeding,
    lowest_score: i32,
}

pub struct Span {
    first: usize,
    last: usize,
    least_up: Drawing,
}

impl<'a> Criteria<'a> {
    pub fn new(field: &'a Field) -> Self {
        let (rules, seeding) = (&field.event().settings.pairing, field.seeding());
        let unfairness = |same: u64, opposite: u64| 3 * same + u64::from(!(rules.repay_draws && opposite > same));
        let mut vertices = Vec::new();
        for (group, members) in field.groups.iter().enumerate() {
            let (mut seated, size) = (members.clone(), members.len() as u64);
            if seeding == Seeding::Random {
                for half in seated.chunks_mut(members.len().div_ceil(2)) {
                    half.sort_by_cached_key(|&player| field.chance(player, usize::MAX));
                }
            }
            vertices.extend((0..).zip(seated).map(|(seat, player)| {
                let Entrant { category, score, colour_balance, drawn_down, drawn_up, position, .. } =
                    field.entrants[player];
                let down = (unfairness(drawn_down, drawn_up), distance(position, size, rules.drawn_down_from));
                let up = (unfairness(drawn_up, drawn_down), distance(position, size, rules.drawn_up_from));
                let (owed, miss) =
                    (colour_balance.clamp(-2, 2), (WORST_SEEDING << FRACTION_BITS).div_ceil(size * size));
                Vertex { player, category, score, group, owed, seat, size, miss, down, up }
            }));
        }
        vertices.sort_unstable_by_key(|vertex| (vertex.group, vertex.owed, vertex.seat));
        let lowest_score = vertices.iter().map(|vertex| vertex.score).min().unwrap_or(0);
        Self { field, geography: Geography::new(field), vertices, seeding, lowest_score }
    }

    /// `None` for the bye.
    pub(super) fn player(&self, vertex: usize) -> Option<usize> {
        self.vertices.get(vertex).map(|vertex| vertex.player)
    }

    /// The bye goes to the lowest score, then the lowest rank, among those who have had the fewest.
    fn bye(&self, vertex: &Vertex) -> Tiers {
        const RANKS: u64 = 40;
        let entrant = &self.field.entrants[vertex.player];
        let rank = self.field.event().players[vertex.player].step().abs_diff(Rank::LOWEST.step());
        Tiers {
            earlier_byes: entrant.byes,
            bye_height: u64::from(vertex.score.abs_diff(self.lowest_score)) * RANKS + u64::from(rank),
            draw_position: distance(entrant.position, vertex.size, GroupPart::Bottom),
            ..Tiers::default()
        }
    }

    /// For `a < b`.
    #[inline]
    pub fn tiers(&self, a: usize, b: usize) -> Tiers {
        let upper = &self.vertices[a];
        let Some(lower) = self.vertices.get(b) else { return self.bye(upper) };
        let entrant = &self.field.entrants[upper.player];
        let mut tiers = Tiers {
            rematches: entrant.opponents.iter().filter(|&&opponent| opponent == lower.player).count() as u64,
            kept_apart: entrant.apart.contains(&lower.player).into(),
            gap_and_geography: self.geography.nearness(upper.player, lower.player),
            seeding_and_colour: colour(upper.owed, lower.owed),
            ..Tiers::default()
        };
        if upper.group == lower.group {
            tiers.seeding_and_colour += self.seeding(upper, lower.seat);
        } else {
            let (down, up) = if lower.score > upper.score { (lower.down, upper.up) } else { (upper.down, lower.up) };
            tiers.categories_crossed = crossing(upper, lower);
            tiers.gap_and_geography += self.geography.gap(upper.score.abs_diff(lower.score).into());
            (tiers.unfair_draws, tiers.draw_position) = (down.0 + up.0, down.1 + up.1);
        }
        tiers
    }

    fn seeding(&self, vertex: &Vertex, other: u64) -> u64 {
        let Vertex { seat, size, miss, .. } = *vertex;
        match self.seeding {
            Seeding::Fold => (miss * (seat + other).abs_diff(size - 1).pow(2)) >> FRACTION_BITS,
            Seeding::Slip => (miss * (2 * seat.abs_diff(other)).abs_diff(size).pow(2)) >> FRACTION_BITS,
            Seeding::Random => WORST_SEEDING * u64::from((2 * seat < size) == (2 * other < size)),
        }
    }

    /// The seats that seeding likes best. Slip has one on each side, of which one is beyond the group.
    fn ideals(&self, vertex: &Vertex) -> [u64; 2] {
        let half = vertex.size.div_ceil(2);
        match self.seeding {
            Seeding::Fold => [vertex.size - 1 - vertex.seat; 2],
            _ if vertex.seat < half => [vertex.seat + half, 0],
            _ => [vertex.seat - half, vertex.size - 1],
        }
    }

    /// The runs of vertices that are alike in `key`.
    fn runs<K: PartialEq>(&self, within: Range<usize>, key: impl Fn(&Vertex) -> K) -> Vec<Range<usize>> {
        let mut end = within.start;
        let place = |run: &[Vertex]| {
            end += run.len();
            end - run.len()..end
        };
        self.vertices[within].chunk_by(|a, b| key(a) == key(b)).map(place).collect()
    }
}

impl Graph for Criteria<'_> {
    type Span = Span;

    fn vertices(&self) -> usize {
        self.vertices.len().next_multiple_of(2)
    }

    #[inline]
    fn cost(&self, a: usize, b: usize) -> Cost {
        self.tiers(a, b).packed()
    }

    /// Those near the ideal opponent among each colour owed, and the fittest to be drawn up and down.
    fn likely(&self) -> Vec<(usize, usize)> {
        const SPREAD: usize = 24;
        const FITTEST: usize = 4;
        let (all, mut edges, mut rng) = (&self.vertices, Vec::new(), SeededRng(0));
        let fittest = |run: &Range<usize>, cost: &dyn Fn(usize) -> Cost| {
            let mut run: Vec<_> = run.clone().collect();
            run.sort_by_cached_key(|&at| cost(at));
            run.into_iter().take(FITTEST).collect::<Vec<_>>()
        };
        let drawing = |(unfair, distance): Drawing| Cost(unfair.into(), distance.into());
        let groups = self.runs(0..all.len(), |vertex| vertex.group);
        for (index, group) in groups.iter().enumerate() {
            let kinds = self.runs(group.clone(), |vertex| vertex.owed);
            for (a, kind) in group.clone().flat_map(|a| kinds.iter().map(move |kind| (a, kind))) {
                let ideal = self.ideals(&all[a])[0];
                let at = kind.start + all[kind.clone()].partition_point(|vertex| vertex.seat < ideal);
                let far = 1 + rng.below(1 + kind.len() / SPREAD);
                let near = [Some(at), at.checked_sub(1), Some(at + far), at.checked_sub(1 + far)];
                let near = near.into_iter().flatten().filter(|b| kind.contains(b));
                edges.extend(near.filter(|_| all[a].owed * all[kind.start].owed <= 0).map(|b| (a, b)));
            }
            let down = fittest(group, &|at| drawing(all[at].down));
            for b in groups.iter().skip(index + 1).take(2).flat_map(|lower| fittest(lower, &|at| drawing(all[at].up))) {
                edges.extend(down.iter().map(|&a| (a, b)));
            }
        }
        if all.len() % 2 == 1 {
            edges.extend(fittest(&(0..all.len()), &|at| self.cost(at, all.len())).into_iter().map(|a| (a, all.len())));
        }
        edges
    }

    fn span(&self, vertices: Range<usize>) -> Span {
        let least_up = vertices.clone().filter_map(|at| Some(self.vertices.get(at)?.up)).min().unwrap_or_default();
        Span { first: vertices.start, last: vertices.end - 1, least_up }
    }

    #[inline]
    fn floor(&self, a: usize, span: &Span) -> Cost {
        let Some(last) = self.vertices.get(span.last) else { return Cost::ZERO };
        let (own, first, mut tiers) = (&self.vertices[a], &self.vertices[span.first], Tiers::default());
        if first.category != own.category {
            tiers.categories_crossed = crossing(own, first);
        } else if first.group != own.group {
            tiers.gap_and_geography = self.geography.gap(own.score.abs_diff(first.score).into());
            (tiers.unfair_draws, tiers.draw_position) = (own.down.0 + span.least_up.0, own.down.1 + span.least_up.1);
        } else if (last.group, last.owed) == (own.group, first.owed) {
            let [near, far] = self.ideals(own).map(|ideal| self.seeding(own, ideal.clamp(first.seat, last.seat)));
            tiers.seeding_and_colour = colour(own.owed, first.owed) + near.min(far);
        }
        tiers.packed()
    }
}

/// Convex, like the cost of a gap.
fn crossing(upper: &Vertex, lower: &Vertex) -> u64 {
    let categories = (lower.category - upper.category) as u64;
    categories * (categories + 8)
}

/// How far a place is from a part of its score group.
fn distance(position: usize, size: u64, part: GroupPart) -> u64 {
    let (position, last) = (position as u64, size - 1);
    let away = match part {
        GroupPart::Top => position,
        GroupPart::Middle => (2 * position).abs_diff(last),
        GroupPart::Bottom => last - position,
    };
    (WRONG_END * away).div_ceil(last.max(1))
}

/// Nothing when the two are owed opposite colours, and most when they are owed the same.
fn colour(a: i32, b: i32) -> u64 {
    match (a * b).signum() {
        -1 => 0,
        0 if a.abs().max(b.abs()) >= 2 => SAME_COLOUR / 4,
        0 => SAME_COLOUR / 2,
        _ => SAME_COLOUR,
    }
}
