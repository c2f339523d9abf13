//! Works out the reason for each game of a McMahon or Swiss round. A reason states only facts about the players.

use super::geography::Geography;
use super::reason::{Cause, Choice, Detour};
use super::{PairingContext, PairingReason};
use crate::tournament::{Game, Seeding};

impl PairingContext<'_> {
    /// The reason for one game. `looked_ahead` is true if the cheapest round was rejected to keep a later round
    /// possible.
    pub(super) fn explain(
        &self,
        geography: &Geography,
        game: &Game,
        byes: &[usize],
        looked_ahead: bool,
    ) -> PairingReason {
        let [a, b] = game.players;
        let (upper, lower) = if self.entrants[a].order < self.entrants[b].order { (a, b) } else { (b, a) };
        let higher = &self.entrants[upper];
        let other = &self.entrants[lower];
        let group = &self.groups[higher.group];
        if higher.opponents.contains(&lower) {
            return PairingReason::Rematch;
        } else if higher.category != other.category {
            return PairingReason::Categories;
        } else if higher.group == other.group {
            let places = game.players.map(|player| self.entrants[player].position + 1);
            let detour = self.detour(geography, upper, lower);
            return PairingReason::Group {
                score: higher.score,
                size: group.len(),
                places,
                seeding: self.seeding(),
                detour,
            };
        }
        let mates = || group.iter().filter(|&&mate| mate != upper && !byes.contains(&mate));
        let rested = byes.iter().filter(|&&player| self.entrants[player].group <= higher.group).count();
        let down_to_here = self.groups[..=higher.group].iter().map(Vec::len).sum::<usize>() - rested;
        let cause = if mates().next().is_none() {
            Cause::Alone
        } else if mates().all(|mate| higher.opponents.contains(mate)) {
            Cause::MetAll
        } else if down_to_here % 2 == 1 {
            Cause::Odd
        } else if looked_ahead {
            Cause::Later
        } else {
            Cause::Others
        };
        let choice = if matches!(cause, Cause::Alone | Cause::MetAll) {
            Choice::Only
        } else if mates().all(|&mate| self.entrants[mate].drawn_down > higher.drawn_down) {
            Choice::OthersDrawn
        } else if higher.drawn_up > higher.drawn_down && self.event().settings.pairing.repay_draws {
            Choice::Repays
        } else {
            Choice::Fits
        };
        PairingReason::Drawn { scores: game.players.map(|player| self.entrants[player].score), cause, choice }
    }

    fn detour(&self, geography: &Geography, upper: usize, lower: usize) -> Detour {
        let higher = &self.entrants[upper];
        let other = &self.entrants[lower];
        let group = &self.groups[higher.group];
        let size = group.len();
        let high = higher.position;
        let low = other.position;
        // In an odd group one player leaves, which shifts the others by up to one position.
        let (ideal, slack) = match self.seeding() {
            Seeding::Random => return if 2 * high < size && 2 * low >= size { Detour::None } else { Detour::Others },
            Seeding::Fold => (size - 1 - high, size % 2),
            Seeding::Slip => (high + size / 2, size % 2),
        };
        let shares_debt = |player: usize| higher.colour_balance * self.entrants[player].colour_balance > 0;
        match group.get(ideal).filter(|&&wanted| wanted != upper) {
            _ if low.abs_diff(ideal) <= slack => Detour::None,
            Some(wanted) if higher.opponents.contains(wanted) => Detour::Met,
            Some(wanted) if higher.apart.contains(wanted) => Detour::Wish,
            Some(&wanted) if geography.nearness(upper, wanted) > geography.nearness(upper, lower) => Detour::Near,
            Some(&wanted) if shares_debt(wanted) && !shares_debt(lower) => Detour::Colours,
            _ => Detour::Others,
        }
    }
}
