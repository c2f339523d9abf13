//! The games to propose for an evening, given who has come.

use super::{MemberId, State};
use crate::matching::{self, Cost, Small};

/// Open challenges first, then those who have met least lately, then those nearest in strength.
/// `recent` lists the latest games, newest first. In an odd party, the one left over is returned too.
pub fn propose(
    state: &State,
    present: &[MemberId],
    recent: &[[MemberId; 2]],
) -> (Vec<[MemberId; 2]>, Option<MemberId>) {
    /// Meeting again straight away costs as much as a gap of this many ranks.
    const REMATCH_RANKS: u64 = 10;
    let freshness = |at: Option<usize>| at.map_or(0, |at| (recent.len() - at) as u64 * 100 / recent.len() as u64);
    let cost = |a: usize, b: usize| {
        let (a, other) = (present[a], present.get(b).copied());
        let last_played = recent.iter().position(|game| game.contains(&a) && other.is_none_or(|b| game.contains(&b)));
        // Whoever played most lately waits.
        let Some(b) = other else { return Cost((100 - freshness(last_played)).into(), 0) };
        let gap = u64::from(state.standing(a).rating.whole().abs_diff(state.standing(b).rating.whole()));
        let misfit = gap.pow(2) + (freshness(last_played) * REMATCH_RANKS).pow(2);
        Cost(if state.open_between(a, b).is_some() { 0 } else { 101 }, misfit.into())
    };
    let mates = matching::cheapest(&Small(present.len().next_multiple_of(2), cost));
    let pairs = matching::pairs(&mates).filter(|&(_, b)| b < present.len()).map(|(a, b)| [present[a], present[b]]);
    (pairs.collect(), mates.get(present.len()).map(|&odd| present[odd]))
}
