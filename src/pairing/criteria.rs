//! The graph that is matched to pair a round: the cost of each possible game and each possible bye.

use std::ops::Range;

use super::PairingContext;
use super::context::Entrant;
use super::geography::Geography;
use super::random::SeededRng;
use super::tiers::Tiers;
use crate::matching::{Cost, Graph};
use crate::rating::Rank;
use crate::tournament::{GroupPart, Seeding};

/// The cost of the worst seeding. A miss of under a 32nd of the group rounds down to 0. Two players who are owed the
/// same colour cost a fifth of this.
const WORST_SEEDING: u64 = 32 * 32;
const SAME_COLOUR: u64 = WORST_SEEDING / 5;
/// The number of fractional bits in `Vertex::miss`.
const FRACTION_BITS: u32 = 40;
/// The cost of drawing a player up or down from the wrong end of a score group.
const WRONG_END: u64 = 100;

/// The cost of drawing a player up or down: the unfairness, then the distance from the wanted part of the group.
type DrawUpDownCost = (u64, u64);

struct Vertex {
    player: usize,
    category: usize,
    score: i32,
    group: usize,
    /// The colour balance, clamped to ±2.
    owed: i32,
    /// The position in the group that seeding uses. Random seeding shuffles it within each half of the group.
    seat: u64,
    size: u64,
    /// The cost of missing the ideal opponent by one seat, in fixed point.
    miss: u64,
    down: DrawUpDownCost,
    up: DrawUpDownCost,
}

/// The cost of every possible game. Vertices are sorted by group, colour owed and seat. If the number of players is
/// odd, one more vertex at the end stands for the bye.
pub struct CostGraph<'a> {
    context: &'a PairingContext<'a>,
    pub(super) geography: Geography,
    vertices: Vec<Vertex>,
    seeding: Seeding,
    lowest_score: i32,
}

pub struct Span {
    first: usize,
    last: usize,
    least_up: DrawUpDownCost,
}

impl<'a> CostGraph<'a> {
    pub fn new(context: &'a PairingContext) -> Self {
        let rules = &context.event().settings.pairing;
        let seeding = context.seeding();
        let unfairness = |same: u64, opposite: u64| 3 * same + u64::from(!(rules.repay_draws && opposite > same));
        let mut vertices = Vec::new();
        for (group, members) in context.groups.iter().enumerate() {
            let mut seated = members.clone();
            let size = members.len() as u64;
            if seeding == Seeding::Random {
                for half in seated.chunks_mut(members.len().div_ceil(2)) {
                    half.sort_by_cached_key(|&player| context.chance(player, usize::MAX));
                }
            }
            vertices.extend((0..).zip(seated).map(|(seat, player)| {
                let Entrant { category, score, colour_balance, drawn_down, drawn_up, position, .. } =
                    context.entrants[player];
                let down = (unfairness(drawn_down, drawn_up), distance(position, size, rules.drawn_down_from));
                let up = (unfairness(drawn_up, drawn_down), distance(position, size, rules.drawn_up_from));
                let owed = colour_balance.clamp(-2, 2);
                let miss = (WORST_SEEDING << FRACTION_BITS).div_ceil(size * size);
                Vertex { player, category, score, group, owed, seat, size, miss, down, up }
            }));
        }
        vertices.sort_unstable_by_key(|vertex| (vertex.group, vertex.owed, vertex.seat));
        let lowest_score = vertices.iter().map(|vertex| vertex.score).min().unwrap_or(0);
        Self { context, geography: Geography::new(context), vertices, seeding, lowest_score }
    }

    /// The player at a vertex, or `None` for the bye.
    pub(super) fn player(&self, vertex: usize) -> Option<usize> {
        self.vertices.get(vertex).map(|vertex| vertex.player)
    }

    /// The cost of giving a player the bye. It prefers the fewest earlier byes, then the lowest score, then the lowest
    /// rank.
    fn bye(&self, vertex: &Vertex) -> Tiers {
        const RANKS: u64 = 40;
        let entrant = &self.context.entrants[vertex.player];
        let rank = self.context.event().players[vertex.player].ordinal().abs_diff(Rank::LOWEST.ordinal());
        Tiers {
            earlier_byes: entrant.byes,
            bye_height: u64::from(vertex.score.abs_diff(self.lowest_score)) * RANKS + u64::from(rank),
            draw_position: distance(entrant.position, vertex.size, GroupPart::Bottom),
            ..Tiers::default()
        }
    }

    /// The cost of an edge, by tier. Requires `a < b`.
    #[inline]
    pub fn tiers(&self, a: usize, b: usize) -> Tiers {
        let upper = &self.vertices[a];
        let Some(lower) = self.vertices.get(b) else { return self.bye(upper) };
        let entrant = &self.context.entrants[upper.player];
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
            tiers.unfair_draws = down.0 + up.0;
            tiers.draw_position = down.1 + up.1;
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

    /// The seats of the ideal opponent. Slip seeding has a candidate on each side, and the one that falls outside the
    /// group is clamped to the group's end.
    fn ideals(&self, vertex: &Vertex) -> [u64; 2] {
        let half = vertex.size.div_ceil(2);
        match self.seeding {
            Seeding::Fold => [vertex.size - 1 - vertex.seat; 2],
            _ if vertex.seat < half => [vertex.seat + half, 0],
            _ => [vertex.seat - half, vertex.size - 1],
        }
    }

    /// Splits a range of vertices into runs with equal `key`.
    fn runs<K: PartialEq>(&self, within: Range<usize>, key: impl Fn(&Vertex) -> K) -> Vec<Range<usize>> {
        let mut end = within.start;
        let place = |run: &[Vertex]| {
            end += run.len();
            end - run.len()..end
        };
        self.vertices[within].chunk_by(|a, b| key(a) == key(b)).map(place).collect()
    }
}

impl Graph for CostGraph<'_> {
    type Span = Span;

    fn vertices(&self) -> usize {
        self.vertices.len().next_multiple_of(2)
    }

    #[inline]
    fn cost(&self, a: usize, b: usize) -> Cost {
        self.tiers(a, b).packed()
    }

    /// For each colour owed, the players near the ideal opponent. Also the best candidates to draw up or down, and for
    /// the bye.
    fn likely(&self) -> Vec<(usize, usize)> {
        const SPREAD: usize = 24;
        const FITTEST: usize = 4;
        let all = &self.vertices;
        let mut edges = Vec::new();
        let mut rng = SeededRng(0);
        let fittest = |run: &Range<usize>, cost: &dyn Fn(usize) -> Cost| {
            let mut run: Vec<_> = run.clone().collect();
            run.sort_by_cached_key(|&at| cost(at));
            run.into_iter().take(FITTEST).collect::<Vec<_>>()
        };
        let drawing = |(unfair, distance): DrawUpDownCost| Cost(unfair.into(), distance.into());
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
        let vertex = &self.vertices[a];
        let first = &self.vertices[span.first];
        let mut tiers = Tiers::default();
        if first.category != vertex.category {
            tiers.categories_crossed = crossing(vertex, first);
        } else if first.group != vertex.group {
            tiers.gap_and_geography = self.geography.gap(vertex.score.abs_diff(first.score).into());
            tiers.unfair_draws = vertex.down.0 + span.least_up.0;
            tiers.draw_position = vertex.down.1 + span.least_up.1;
        } else if (last.group, last.owed) == (vertex.group, first.owed) {
            let [near, far] = self.ideals(vertex).map(|ideal| self.seeding(vertex, ideal.clamp(first.seat, last.seat)));
            tiers.seeding_and_colour = colour(vertex.owed, first.owed) + near.min(far);
        }
        tiers.packed()
    }
}

/// The cost of a game across categories. It is convex, like the cost of a score gap.
fn crossing(upper: &Vertex, lower: &Vertex) -> u64 {
    let categories = (lower.category - upper.category) as u64;
    categories * (categories + 8)
}

/// The cost of a position's distance from the wanted part of its score group.
fn distance(position: usize, size: u64, part: GroupPart) -> u64 {
    let position = position as u64;
    let last = size - 1;
    let away = match part {
        GroupPart::Top => position,
        GroupPart::Middle => (2 * position).abs_diff(last),
        GroupPart::Bottom => last - position,
    };
    (WRONG_END * away).div_ceil(last.max(1))
}

/// The cost of two colour balances: 0 if the players are owed opposite colours, and highest if they are owed the same.
fn colour(a: i32, b: i32) -> u64 {
    match (a * b).signum() {
        -1 => 0,
        0 if a.abs().max(b.abs()) >= 2 => SAME_COLOUR / 4,
        0 => SAME_COLOUR / 2,
        _ => SAME_COLOUR,
    }
}
