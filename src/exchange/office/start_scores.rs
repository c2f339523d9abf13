//! Reconstructs McMahon's bar, floor and corrections from the final scores in a wall list.

use super::commonest;
use crate::rating::Rank;
use crate::rules::Points;
use crate::tournament::{HandicapBasis, Player, Scores, System, Tournament};

/// `finals` holds the whole part of each player's main score. If those are just the wins, the event stays a Swiss.
pub fn infer(event: &mut Tournament, finals: &[i32]) {
    let scores = Scores::after(event, event.rounds.len());
    let starts: Vec<_> =
        finals.iter().enumerate().map(|(at, last)| last - scores.score(System::Swiss, at).floor()).collect();
    if starts.iter().all(|start| start.unsigned_abs() as usize <= event.rounds.len().div_ceil(2)) {
        return;
    }
    // Programs differ in the rank whose score is 0. Most players start at their own rank.
    let offsets = || starts.iter().zip(&event.players).map(|(start, player)| start - player.ordinal());
    let usual = -Rank::LOWEST.ordinal();
    let offset = offsets().find(|&offset| offset == usual).or_else(|| commonest(offsets())).unwrap_or(usual);
    let levels = || starts.iter().map(|start| Rank::from_ordinal(start - offset));
    let floor = levels().min().unwrap_or(Rank::LOWEST);
    let bar = levels().max().unwrap_or(Rank::HIGHEST);
    for (player, start) in event.players.iter_mut().zip(&starts) {
        let correction = start - offset - player.ordinal().clamp(floor.ordinal(), bar.ordinal());
        player.correction = correction.clamp(*Player::CORRECTION.start(), *Player::CORRECTION.end());
    }
    let settings = &mut event.settings;
    settings.scoring.floor = floor;
    settings.scoring.bar = Some(bar);
    settings.scoring.zero = Rank::from_ordinal(-offset);
    settings.scoring.absence.wins = Points::ZERO;
    settings.switch_to(System::McMahon);
    if settings.handicap.basis == HandicapBasis::Rank {
        settings.handicap.basis = HandicapBasis::Score;
    }
}
