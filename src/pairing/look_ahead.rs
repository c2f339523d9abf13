//! Keeps a small event from running out of opponents in later rounds, and finds the players who have run out.
//!
//! A round always exists while everyone has half the players still to meet, so an event with twice as many players as
//! rounds is safe.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::random::SeededRng;
use super::{CostGraph, PairingContext};
use crate::matching::{self, Cost, Graph, Small};

/// A bit set of players. The highest bit stands for the bye.
type Set = u128;
const BYE: usize = Set::BITS as usize - 1;

/// A search for a schedule gives up after trying this many games. It is restarted up to `STARTS` times.
const MAX_TRIES: usize = 3_000;
const STARTS: u64 = 8;
/// The most matchings that are solved in the search for the next cheapest round.
const MATCHINGS: usize = 600;

type Pairs = Vec<(usize, usize)>;

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(next)
    })
}

/// Who may still meet whom, and who plays in this round and each later one.
#[derive(Clone)]
struct RemainingRounds {
    open: [Set; BYE + 1],
    rounds: Vec<Set>,
    /// The bit that stands for each vertex of the cost graph.
    bits: Vec<usize>,
}

impl RemainingRounds {
    /// Returns `None` if there are too many players for a bit set. So many players need no look-ahead.
    fn of(context: &PairingContext, criteria: &CostGraph) -> Option<Self> {
        if criteria.vertices() > BYE {
            return None;
        }
        let numbers = context.round()..=context.event().settings.rounds.max(context.round());
        let free: Vec<_> = numbers.clone().map(|round| context.free_in(round)).collect();
        let players: Vec<_> =
            (0..context.entrants.len()).filter(|&player| free.iter().any(|free| free[player])).collect();
        if players.len() > BYE {
            return None;
        }
        let bit = |player: usize| players.binary_search(&player).ok();
        let set =
            |players: &mut dyn Iterator<Item = usize>| players.filter_map(bit).fold(0, |set: Set, bit| set | 1 << bit);
        let with_bye = |set: Set| set | Set::from(set.count_ones() % 2) << BYE;
        let rounds =
            free.iter().map(|free| with_bye(set(&mut (0..free.len()).filter(|&player| free[player])))).collect();
        let mut remaining = Self { open: std::array::from_fn(|member| !(1 << member)), rounds, bits: Vec::new() };
        for (member, entrant) in players.iter().map(|&player| &context.entrants[player]).enumerate() {
            let met =
                entrant.opponents.iter().filter_map(|&opponent| bit(opponent)).chain((entrant.byes > 0).then_some(BYE));
            met.for_each(|other| remaining.close(member, other));
        }
        for pin in numbers.flat_map(|round| context.pins(round)) {
            if let (Some(a), Some(b)) = (bit(pin.players()[0]), pin.players().get(1).map_or(Some(BYE), |&b| bit(b))) {
                remaining.close(a, b);
            }
        }
        remaining.bits =
            (0..criteria.vertices()).map(|vertex| criteria.player(vertex).and_then(bit).unwrap_or(BYE)).collect();
        Some(remaining)
    }

    fn close(&mut self, a: usize, b: usize) {
        self.open[a] &= !(1 << b);
        self.open[b] &= !(1 << a);
    }

    fn allows(&self, a: usize, b: usize) -> bool {
        self.open[self.bits[a]] >> self.bits[b] & 1 == 1
    }

    /// Searches for a way to play all these rounds, and returns the games in order of round.
    fn schedule(&self, rounds: &[Set]) -> Option<Pairs> {
        let all = rounds.iter().fold(0, |all, round| all | round);
        let has_enough = |member: usize| {
            (self.open[member] & all).count_ones() as usize
                >= rounds.iter().filter(|round| *round >> member & 1 == 1).count()
        };
        if !members(all).all(has_enough) {
            return None;
        }
        for start in 0..STARTS {
            let mut search =
                Search { open: self.open, games: Vec::new(), tries_left: MAX_TRIES, rng: SeededRng(start) };
            if search.fill(0, rounds) {
                return Some(search.games);
            } else if search.tries_left > 0 {
                break;
            }
        }
        None
    }

    /// Whether the rounds up to `horizon` can follow these games.
    fn survives(&self, pairs: &Pairs, horizon: usize) -> bool {
        let mut after = self.clone();
        pairs.iter().for_each(|&(a, b)| after.close(self.bits[a], self.bits[b]));
        after.schedule(&self.rounds[1..horizon]).is_some()
    }
}

struct Search {
    open: [Set; BYE + 1],
    games: Pairs,
    tries_left: usize,
    rng: SeededRng,
}

impl Search {
    fn toggle(&mut self, a: usize, b: usize) {
        self.open[a] ^= 1 << b;
        self.open[b] ^= 1 << a;
    }

    /// Backtracking search. Pairs the players `left` in this round, those with the fewest choices first, then the later
    /// rounds.
    fn fill(&mut self, left: Set, later: &[Set]) -> bool {
        let Some(a) = members(left).min_by_key(|&member| (self.open[member] & left).count_ones()) else {
            return later.split_first().is_none_or(|(&next, rest)| self.fill(next, rest));
        };
        let mut choices: Vec<_> = members(self.open[a] & left).collect();
        while !choices.is_empty() && self.tries_left > 0 {
            self.tries_left -= 1;
            let b = choices.swap_remove(self.rng.below(choices.len()));
            self.toggle(a, b);
            self.games.push((a, b));
            if self.fill(left & !(1 << a | 1 << b), later) {
                return true;
            }
            self.games.pop();
            self.toggle(a, b);
        }
        false
    }
}

/// The cheapest matching that includes the `kept` games, and has no `banned` game and no rematch.
fn cheapest_with(
    criteria: &CostGraph,
    remaining: &RemainingRounds,
    kept: &[(usize, usize)],
    banned: &Pairs,
) -> Option<(Cost, Pairs)> {
    let rest: Vec<_> = (0..criteria.vertices()).filter(|&at| kept.iter().all(|&(a, b)| a != at && b != at)).collect();
    let is_allowed = |a: usize, b: usize| remaining.allows(a, b) && !banned.contains(&(a, b));
    let cost = |a: usize, b: usize| {
        if is_allowed(rest[a], rest[b]) { criteria.cost(rest[a], rest[b]) } else { Cost(1 << 110, 0) }
    };
    let mates = matching::cheapest(&Small(rest.len(), cost));
    let pairs: Pairs = kept.iter().copied().chain(matching::pairs(&mates).map(|(a, b)| (rest[a], rest[b]))).collect();
    pairs.iter().all(|&(a, b)| is_allowed(a, b)).then(|| (pairs.iter().map(|&(a, b)| criteria.cost(a, b)).sum(), pairs))
}

/// A replacement for the cheapest round, if that round would force a rematch or a second bye sooner than necessary.
/// Murty's method tries rounds in order of cost. If that takes too long, any safe round is returned.
pub fn safer_than(context: &PairingContext, criteria: &CostGraph, cheapest: &Pairs) -> Option<Pairs> {
    let remaining = RemainingRounds::of(context, criteria)
        .filter(|remaining| !remaining.survives(cheapest, remaining.rounds.len()))?;
    let (horizon, games) = (2..=remaining.rounds.len())
        .rev()
        .find_map(|horizon| Some((horizon, remaining.schedule(&remaining.rounds[..horizon])?)))?;
    let mut waiting = BinaryHeap::from([(Reverse(Cost::ZERO), cheapest.clone(), 0, Pairs::new())]);
    let mut solved = 0;
    while let Some((_, pairs, fixed, banned)) = waiting.pop().filter(|_| solved < MATCHINGS) {
        if remaining.survives(&pairs, horizon) {
            return Some(pairs).filter(|pairs| pairs != cheapest);
        }
        for changed in fixed..pairs.len() {
            let banned = [&banned[..], &[pairs[changed]]].concat();
            let found = cheapest_with(criteria, &remaining, &pairs[..changed], &banned);
            waiting.extend(found.map(|(cost, pairs)| (Reverse(cost), pairs, changed, banned)));
            solved += 1;
        }
    }
    let vertex = |bit: usize| remaining.bits.iter().position(|&member| member == bit);
    let pair = |&(a, b): &(usize, usize)| Some((vertex(a)?.min(vertex(b)?), vertex(a)?.max(vertex(b)?)));
    games.iter().take(cheapest.len()).map(pair).collect()
}

impl PairingContext<'_> {
    /// If every possible round has a rematch or a second bye, the players who cause that. A player is listed if
    /// allowing them any opponent would reduce the number of such faults.
    pub fn blockers(&self) -> Vec<usize> {
        let criteria = CostGraph::new(self);
        let Some(remaining) = RemainingRounds::of(self, &criteria) else { return Vec::new() };
        let faults = |spared: Option<usize>| {
            let is_fault = |a: usize, b: usize| !remaining.allows(a, b) && spared != Some(a) && spared != Some(b);
            let mates = matching::cheapest(&Small(criteria.vertices(), |a, b| Cost(is_fault(a, b).into(), 0)));
            matching::pairs(&mates).filter(|&(a, b)| is_fault(a, b)).count()
        };
        let fewest = faults(None);
        (0..criteria.vertices())
            .filter(|&at| fewest > 0 && faults(Some(at)) < fewest)
            .filter_map(|at| criteria.player(at))
            .collect()
    }
}
