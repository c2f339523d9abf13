//! A McMahon or Swiss round: the pinned games, and the cheapest matching of everyone else.

use super::{CostGraph, Pairing, PairingContext, PairingReason, look_ahead};
use crate::matching;
use crate::tournament::Wish;

/// Pairs the round. A rematch or a second bye is chosen only if nothing else fits.
pub fn pair(context: &PairingContext) -> Pairing {
    let criteria = CostGraph::new(context);
    let cheapest: Vec<_> = matching::pairs(&matching::cheapest(&criteria)).collect();
    let safer = look_ahead::safer_than(context, &criteria, &cheapest);
    let mut pairing = Pairing::default();
    let mut pairs = Vec::new();
    for &(a, b) in safer.as_ref().unwrap_or(&cheapest) {
        match (criteria.player(a), criteria.player(b)) {
            (Some(a), Some(b)) => pairs.push([a, b]),
            (player, _) => pairing.byes.extend(player),
        }
    }
    for [a, b] in pairs {
        let game = context.game(0, a, b);
        pairing.games.push((game, context.explain(&criteria.geography, &game, &pairing.byes, safer.is_some())));
    }
    for pin in context.pins(context.round()) {
        match *pin {
            Wish::Game { players: [a, b], .. } => pairing.games.push((context.game(0, a, b), PairingReason::Pinned)),
            _ => pairing.byes.extend(pin.players()),
        }
    }
    pairing.games.sort_by_key(|(game, _)| game.players.map(|player| context.entrants[player].order).into_iter().min());
    pairing
}
