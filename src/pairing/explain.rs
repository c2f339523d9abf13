//! Finding the reason for a game of a McMahon or Swiss round. Each states only what is true of the field.

use super::geography::Geography;
use super::why::{Cause, Choice, Detour};
use super::{Field, Why};
use crate::tournament::{Game, Seeding};

impl Field<'_> {
    /// `looked_ahead` says that the cheapest round was passed over for the sake of a later one.
    pub(super) fn explain(&self, geography: &Geography, game: &Game, byes: &[usize], looked_ahead: bool) -> Why {
        let [a, b] = game.players;
        let (upper, lower) = if self.entrants[a].order < self.entrants[b].order { (a, b) } else { (b, a) };
        let (own, other) = (&self.entrants[upper], &self.entrants[lower]);
        let group = &self.groups[own.group];
        if own.opponents.contains(&lower) {
            return Why::Rematch;
        } else if own.category != other.category {
            return Why::Categories;
        } else if own.group == other.group {
            let places = game.players.map(|player| self.entrants[player].position + 1);
            let detour = self.detour(geography, upper, lower);
            return Why::Group { score: own.score, size: group.len(), places, seeding: self.seeding(), detour };
        }
        let mates = || group.iter().filter(|&&mate| mate != upper && !byes.contains(&mate));
        let rested = byes.iter().filter(|&&player| self.entrants[player].group <= own.group).count();
        let down_to_here = self.groups[..=own.group].iter().map(Vec::len).sum::<usize>() - rested;
        let cause = match () {
            () if mates().next().is_none() => Cause::Alone,
            () if mates().all(|mate| own.opponents.contains(mate)) => Cause::MetAll,
            () if down_to_here % 2 == 1 => Cause::Odd,
            () if looked_ahead => Cause::Later,
            () => Cause::Others,
        };
        let choice = match () {
            () if matches!(cause, Cause::Alone | Cause::MetAll) => Choice::Only,
            () if mates().all(|&mate| self.entrants[mate].drawn_down > own.drawn_down) => Choice::OthersDrawn,
            () if own.drawn_up > own.drawn_down && self.event().settings.pairing.repay_draws => Choice::Repays,
            () => Choice::Fits,
        };
        Why::Drawn { scores: game.players.map(|player| self.entrants[player].score), cause, choice }
    }

    fn detour(&self, geography: &Geography, upper: usize, lower: usize) -> Detour {
        let (own, other) = (&self.entrants[upper], &self.entrants[lower]);
        let group = &self.groups[own.group];
        let (size, high, low) = (group.len(), own.position, other.position);
        // In an odd group, the one who leaves it shifts the others by a place.
        let (ideal, slack) = match self.seeding() {
            Seeding::Random => return if 2 * high < size && 2 * low >= size { Detour::None } else { Detour::Others },
            Seeding::Fold => (size - 1 - high, size % 2),
            Seeding::Slip => (high + size / 2, size % 2),
        };
        let shares_debt = |player: usize| own.colour_balance * self.entrants[player].colour_balance > 0;
        match group.get(ideal).filter(|&&wanted| wanted != upper) {
            _ if low.abs_diff(ideal) <= slack => Detour::None,
            Some(wanted) if own.opponents.contains(wanted) => Detour::Met,
            Some(wanted) if own.apart.contains(wanted) => Detour::Wish,
            Some(&wanted) if geography.nearness(upper, wanted) > geography.nearness(upper, lower) => Detour::Near,
            Some(&wanted) if shares_debt(wanted) && !shares_debt(lower) => Detour::Colours,
            _ => Detour::Others,
        }
    }
}
