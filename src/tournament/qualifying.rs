//! Who goes on from one stage to the next.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::{Standings, System, with_places};

/// How many players qualify for the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quota {
    pub count: usize,
    /// Whether `count` is for each group of a round robin, and not the total.
    pub per_group: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Qualifier {
    pub player: usize,
    pub group: usize,
    /// The place in the standings of the player's group.
    pub place_in_group: usize,
    /// The place among all candidates. Tied players share a place.
    pub place: usize,
    pub is_above_cut: bool,
    /// Whether the player ties with someone on the other side of the cut, so that a director must choose.
    pub is_tied: bool,
}

/// Sets `is_tied` for each set of players with the same `level` that spans the cut, or that includes a tied player.
fn mark_ties<K: Eq + Hash>(all: &mut [Qualifier], level: impl Fn(&Qualifier) -> K) {
    let mut sides = HashMap::<K, [bool; 2]>::new();
    for qualifier in all.iter() {
        let [above, below] = sides.entry(level(qualifier)).or_default();
        *above |= qualifier.is_above_cut || qualifier.is_tied;
        *below |= !qualifier.is_above_cut || qualifier.is_tied;
    }
    all.iter_mut().for_each(|qualifier| qualifier.is_tied = sides[&level(qualifier)] == [true; 2]);
}

impl Standings<'_> {
    /// The players who have not withdrawn, in order of qualification: all the group winners by their figures, then all
    /// the runners-up, and so on. Players who tie within a group each take one such position.
    pub fn qualifiers(&self, quota: Quota) -> Vec<Qualifier> {
        let event = self.scores.event;
        let is_grouped = event.settings.system == System::RoundRobin;
        let groups = if is_grouped {
            self.by_category().into_iter().take(event.groups(self.scores.rounds).len()).collect()
        } else {
            vec![self.lines.clone()]
        };
        let keys = self.keys_across_groups();
        let mut rows = Vec::new();
        for (group, mut lines) in groups.into_iter().enumerate() {
            lines.retain(|line| event.players[line.player].left_after.is_none());
            rows.extend(
                lines.into_iter().enumerate().map(|(rank, line)| ((rank, Reverse(&keys[line.player])), group, line)),
            );
        }
        rows.sort_by_key(|row| row.0);
        let mut shared_places = HashMap::new();
        let mut all = Vec::new();
        let mut across = HashMap::new();
        for (at, (place, &((rank, _), group, line))) in with_places(&rows, |a, b| a.0 == b.0).enumerate() {
            across.insert(line.player, place);
            all.push(Qualifier {
                player: line.player,
                group,
                place_in_group: line.place,
                place: *shared_places.entry((group, line.place)).or_insert(place),
                is_above_cut: (if quota.per_group { rank } else { at }) < quota.count,
                is_tied: false,
            });
        }
        if !quota.per_group {
            mark_ties(&mut all, |qualifier| across[&qualifier.player]);
        }
        mark_ties(&mut all, |qualifier| (qualifier.group, qualifier.place_in_group));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    /// In the first group 0, 3 and 4 beat each other in a ring. The second ends 1, 2, 5.
    fn cut(count: usize, per_group: bool) -> [Vec<usize>; 2] {
        let mut event = Tournament::of(Format::RoundRobin, "6d 5d 4d 3d 2d 1d")
            .with_round(&[[0, 3], [1, 2]], &[4, 5])
            .with_round(&[[3, 4], [2, 5]], &[0, 1])
            .with_round(&[[4, 0], [1, 5]], &[3, 2]);
        event.settings.plan.groups = 2;
        let all = Standings::after(&event, 3).qualifiers(Quota { count, per_group });
        let players_where = |wanted: fn(&&Qualifier) -> bool| {
            let mut players: Vec<_> = all.iter().filter(wanted).map(|qualifier| qualifier.player).collect();
            players.sort_unstable();
            players
        };
        [
            players_where(|qualifier| qualifier.is_above_cut && !qualifier.is_tied),
            players_where(|qualifier| qualifier.is_tied),
        ]
    }

    #[test]
    fn a_tie_in_one_group_takes_no_place_from_another() {
        assert_eq!(cut(2, true), [vec![1, 2], vec![0, 3, 4]]);
        assert_eq!(cut(4, false), [vec![1, 2], vec![0, 3, 4]]);
    }

    #[test]
    fn a_tie_that_is_wholly_above_the_cut_needs_no_choice() {
        assert_eq!(cut(3, true), [vec![0, 1, 2, 3, 4, 5], vec![]]);
        assert_eq!(cut(5, false), [vec![0, 1, 2, 3, 4], vec![]]);
    }
}
