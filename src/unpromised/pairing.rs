//! Events for the pairing benchmark, and their edge weights for another solver to match.

use std::collections::HashSet;

use crate::matching::Graph;
use crate::pairing::{CostGraph, PairingContext, Simulator};
use crate::rules::Preset;
use crate::text::Keyword;
use crate::tournament::{Format, Settings, Tournament};
use crate::{exchange, matching, pairing};

pub struct Event(Tournament);

impl Event {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        exchange::read(bytes).ok().map(|imported| Self(imported.event()))
    }

    /// An event of nine rounds, with `played` of them played.
    pub fn simulated(format: &str, players: usize, played: usize) -> Option<Self> {
        let settings = Settings { rounds: 9, ..Settings::new(Format::from_key(format)?, Preset::Japanese) };
        let mut simulator = Simulator::new(settings, players, 1);
        (0..played).all(|_| simulator.play()).then_some(Self(simulator.event))
    }

    /// Does all that pairing a round does, and returns the number of games.
    pub fn pair(&self, round: usize) -> usize {
        pairing::pair(&self.0, round, 0, &HashSet::new()).games.len()
    }

    /// Returns the complete graph's number of vertices, the weight of each edge `(a, b)` with `a < b` in order of `b`
    /// and then `a`, and the weight of Teai's matching. Each tier gets only the range that this event needs, so that a
    /// weight fits one integer.
    pub fn weights(&self, round: usize) -> Option<(usize, Vec<i128>, i128)> {
        let field = PairingContext::before(&self.0, round, 0);
        let criteria = CostGraph::new(&field);
        let vertices = criteria.vertices();
        let tiers = |(a, b)| criteria.tiers(a, b).listed();
        let edges = || (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
        let most = edges().map(tiers).reduce(|most, costs| std::array::from_fn(|tier| most[tier].max(costs[tier])))?;
        let rooms = most.map(|most| i128::from(most) * (vertices as i128 / 2) + 1);
        rooms.iter().try_fold(16_i128, |all, &room| all.checked_mul(room))?;
        let weight =
            |edge| tiers(edge).into_iter().zip(rooms).fold(0, |weight, (cost, room)| weight * room + i128::from(cost));
        Some((
            vertices,
            edges().map(weight).collect(),
            matching::pairs(&matching::cheapest(&criteria)).map(weight).sum(),
        ))
    }
}
