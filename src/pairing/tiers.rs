//! The costs of a game by tier, and their packing into one number in which no tier can outweigh a stronger one.

use crate::matching::Cost;

/// The cost of a game or a bye in each tier, the most important first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tiers {
    pub rematches: u64,
    pub earlier_byes: u64,
    pub kept_apart: u64,
    pub categories_crossed: u64,
    /// How far from the bottom of the field the bye goes.
    pub bye_height: u64,
    pub gap_and_geography: u64,
    pub unfair_draws: u64,
    pub draw_position: u64,
    pub seeding_and_colour: u64,
}

/// The number of bits that each tier has for its total over a whole round.
const BITS: [u32; 9] = [18, 6, 13, 22, 15, 45, 25, 25, 25];
/// The number of tiers that are packed into the first part of a `Cost`.
const MAJOR: usize = 6;

impl Tiers {
    pub fn listed(self) -> [u64; 9] {
        [
            self.rematches,
            self.earlier_byes,
            self.kept_apart,
            self.categories_crossed,
            self.bye_height,
            self.gap_and_geography,
            self.unfair_draws,
            self.draw_position,
            self.seeding_and_colour,
        ]
    }

    #[inline]
    pub fn packed(self) -> Cost {
        let listed = self.listed();
        let pack = |tiers: std::ops::Range<usize>| {
            tiers.fold(0, |packed, tier| (packed << BITS[tier]) + i128::from(listed[tier]))
        };
        Cost(pack(0..MAJOR), pack(MAJOR..BITS.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairing::{CostGraph, PairingContext};
    use crate::rating::Rank;
    use crate::tournament::{Format, Player, Settings, Tournament};

    #[test]
    fn the_largest_field_of_the_worst_games_fits_every_tier() {
        let rounds = *Settings::ROUNDS.end();
        let mut event = Tournament::of(Format::McMahon, "9d 30k 30k 30k");
        let settings = &mut event.settings;
        settings.scoring.bar = Some(Rank::HIGHEST);
        settings.scoring.floor = Rank::LOWEST;
        settings.scoring.doubled = true;
        settings.pairing.club_gap = Some(40);
        settings.pairing.country_gap = Some(40);
        settings.categories = (1..Settings::MAX_CATEGORIES as i32).map(|step| Rank::from_ordinal(-step)).collect();
        event.players[0].correction = *Player::CORRECTION.end();
        event.players[1].correction = *Player::CORRECTION.start();
        event.players.iter_mut().for_each(|player| (player.club, player.country) = ("A".into(), "B".into()));
        event.players.push(event.players[3].clone());
        event = (1..rounds).fold(event, |event, _| event.with_round(&[[0, 1]], &[2]));
        let context = PairingContext::before(&event, rounds, 0);
        let criteria = CostGraph::new(&context);
        let games = Tournament::MAX_PLAYERS as u64 / 2;
        for (a, b) in (0..6).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let times = if b == 5 { 1 } else { games };
            let totals = criteria.tiers(a, b).listed().map(|cost| cost * times);
            assert!(totals.iter().zip(BITS).all(|(total, bits)| total >> bits == 0), "{totals:?}");
        }
    }
}
