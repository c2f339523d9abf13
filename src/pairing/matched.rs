//! A McMahon or Swiss round: the pinned games, and the cheapest matching of everyone else.

use super::{Criteria, Draw, Field, Why, look_ahead};
use crate::matching;
use crate::tournament::Wish;

/// Pairs the round. A rematch or a second bye is chosen only if nothing else fits.
pub fn pair(field: &Field) -> Draw {
    let criteria = Criteria::new(field);
    let cheapest: Vec<_> = matching::pairs(&matching::cheapest(&criteria)).collect();
    let safer = look_ahead::safer_than(field, &criteria, &cheapest);
    let mut draw = Draw::default();
    let mut pairs = Vec::new();
    for &(a, b) in safer.as_ref().unwrap_or(&cheapest) {
        match (criteria.player(a), criteria.player(b)) {
            (Some(a), Some(b)) => pairs.push([a, b]),
            (player, _) => draw.byes.extend(player),
        }
    }
    for [a, b] in pairs {
        let game = field.game(0, a, b);
        draw.games.push((game, field.explain(&criteria.geography, &game, &draw.byes, safer.is_some())));
    }
    for pin in field.pins(field.round()) {
        match *pin {
            Wish::Game { players: [a, b], .. } => draw.games.push((field.game(0, a, b), Why::Pinned)),
            _ => draw.byes.extend(pin.players()),
        }
    }
    draw.games.sort_by_key(|(game, _)| game.players.map(|player| field.entrants[player].order).into_iter().min());
    draw
}
