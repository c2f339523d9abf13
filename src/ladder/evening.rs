//! The games to propose for an evening, given who has come.

use std::collections::HashMap;

use super::{LadderState, MemberId};
use crate::matching::{self, Cost, Small};

/// Open challenges first, then those who have met least lately, then those nearest in strength.
/// `recent` lists the latest games, newest first. In an odd party, the one left over is returned too.
pub fn propose(
    state: &LadderState,
    present: &[MemberId],
    recent: &[[MemberId; 2]],
) -> (Vec<[MemberId; 2]>, Option<MemberId>) {
    /// Meeting again straight away costs as much as a gap of this many ranks.
    const REMATCH_RANKS: u64 = 10;
    // From 100 for the latest game down to 0: for each two who met, and with `None` for each player's last game.
    let mut freshness = HashMap::new();
    for (count, &[a, b]) in (1..).zip(recent.iter().rev()) {
        let keys = [(a, Some(b)), (b, Some(a)), (a, None), (b, None)];
        freshness.extend(keys.map(|key| (key, count * 100 / recent.len() as u64)));
    }
    let cost = |a: usize, b: usize| {
        let a = present[a];
        let other = present.get(b).copied();
        let freshness = freshness.get(&(a, other)).copied().unwrap_or(0);
        // Whoever played most lately waits.
        let Some(b) = other else { return Cost((100 - freshness).into(), 0) };
        let gap = u64::from(state.standing(a).rating.whole().abs_diff(state.standing(b).rating.whole()));
        let misfit = gap.pow(2) + (freshness * REMATCH_RANKS).pow(2);
        Cost(if state.open_between(a, b).is_some() { 0 } else { 101 }, misfit.into())
    };
    let mates = matching::cheapest(&Small(present.len().next_multiple_of(2), cost));
    let pairs = matching::pairs(&mates).filter(|&(_, b)| b < present.len()).map(|(a, b)| [present[a], present[b]]);
    (pairs.collect(), mates.get(present.len()).map(|&odd| present[odd]))
}
