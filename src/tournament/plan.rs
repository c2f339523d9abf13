//! What round robins and knockouts share: a seeding that is fixed once, and the schedule that follows from it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bracket, Player, System, Tournament};
use crate::terms::SeriesColours;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub groups: usize,
    /// Everyone meets twice, with colours reversed.
    pub double: bool,
    /// Every round is published at once, and the games are played in any order.
    pub league: bool,
    pub third_place: bool,
    pub best_of: u16,
    /// The length of the final. `None` means the same as `best_of`.
    pub final_best_of: Option<u16>,
    /// How colours are decided in a matchup of more than one game.
    pub colours: SeriesColours,
    /// In double elimination, the unbeaten finalist must be beaten twice.
    pub second_final: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            groups: 1,
            double: false,
            league: false,
            third_place: false,
            best_of: 1,
            final_best_of: None,
            colours: SeriesColours::Alternate,
            second_final: true,
        }
    }
}

impl Plan {
    pub const GROUPS: RangeInclusive<usize> = 1..=2_500;
    pub const LARGEST_GROUP: usize = 50;
    pub const BEST_OF: RangeInclusive<u16> = 1..=9;
}

/// One round of the Berger table, as `[black, white]` pairs. Numbers and rounds count from 0. In an odd group, the
/// player who meets number `size` has the bye.
pub fn berger(size: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = Tournament::cycle(size);
    let pivot = round * last.div_ceil(2) % last;
    let first = if round.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
    std::iter::once(first).chain((1..=last / 2).map(move |k| [(pivot + k) % last, (pivot + last - k) % last]))
}

impl Tournament {
    /// The players in the schedule, top seed first. If `rounds` is above 0, this is the order that was fixed for round
    /// 1.
    pub fn seeded(&self, rounds: usize) -> Vec<usize> {
        let is_fixed = rounds > 0 && self.players.iter().any(|player| player.number.is_some());
        let is_in = |player: &Player| match is_fixed {
            true => player.number.is_some(),
            false => !player.provisional && !player.awaited && player.joined_after == 0 && player.left_after != Some(0),
        };
        let strength = self.strength(is_in);
        let mut order: Vec<_> = (0..self.players.len()).filter(|&at| is_in(&self.players[at])).collect();
        order.sort_by_key(|&at| {
            let Player { number, seed, .. } = self.players[at];
            (number.filter(|_| is_fixed), seed.unwrap_or(u16::MAX), Reverse(strength(at)))
        });
        order
    }

    /// A round robin's groups. The seeds are dealt out to them forwards, then backwards.
    pub fn groups(&self, rounds: usize) -> Vec<Vec<usize>> {
        let seeded = self.seeded(rounds);
        let count = self.settings.plan.groups.min(seeded.len() / 2).max(1);
        let mut groups = vec![Vec::new(); count];
        for (place, player) in seeded.into_iter().enumerate() {
            let offset = place % (2 * count);
            groups[offset.min(2 * count - 1 - offset)].push(player);
        }
        groups
    }

    /// The rounds that a group of this size needs for everyone to meet once.
    pub fn cycle(size: usize) -> usize {
        size.next_multiple_of(2).max(2) - 1
    }

    /// The number of rounds that the event will have. For a knockout, it is the fewest in which the event can still
    /// end.
    pub fn planned_rounds(&self) -> usize {
        let played = self.rounds.len();
        let planned = match self.settings.system {
            System::McMahon | System::Swiss => self.settings.rounds,
            System::RoundRobin => {
                let largest = self.groups(played).iter().map(Vec::len).max().unwrap_or(0);
                Self::cycle(largest.min(Plan::LARGEST_GROUP)) * (1 + usize::from(self.settings.plan.double))
            }
            System::Knockout | System::DoubleElimination => played + Bracket::after(self, played).rounds_to_come(),
        };
        planned.max(played).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::Format;

    #[test]
    fn the_tables_are_bergers() {
        let table = |size: usize| {
            let round =
                |round| berger(size, round).map(|[a, b]| format!("{}-{}", a + 1, b + 1)).collect::<Vec<_>>().join(" ");
            (0..Tournament::cycle(size)).map(round).collect::<Vec<_>>().join("; ")
        };
        assert_eq!(table(4), "1-4 2-3; 4-3 1-2; 2-4 3-1");
        assert_eq!(table(6), "1-6 2-5 3-4; 6-4 5-3 1-2; 2-6 3-1 4-5; 6-5 1-4 2-3; 3-6 4-2 5-1");
        assert_eq!(table(5), table(6));
    }

    #[test]
    fn seeds_snake_through_the_groups_and_a_fixed_draw_outlasts_a_promotion() {
        let mut event = Tournament::of(Format::RoundRobin, "7d 6d 5d 4d 3d 2d 1d");
        event.settings.plan.groups = 2;
        assert_eq!(event.groups(0), [vec![0, 3, 4], vec![1, 2, 5, 6]]);
        event.players[6].seed = Some(1);
        assert_eq!(event.seeded(0)[..2], [6, 0]);
        event.players[5].number = Some(1);
        event.players[2].number = Some(2);
        assert_eq!(event.seeded(1), [5, 2]);
    }
}
