//! Reconstructs McMahon's bar, floor and corrections from the final scores in a wall list.

use super::commonest;
use crate::rating::Rank;
use crate::rules::Points;
use crate::tournament::{HandicapBasis, Player, Rounding, Scores, Scoring, System, Tournament};

/// What is left of each final score without what the rounds gave.
fn starts(event: &Tournament, finals: &[Points]) -> Vec<Points> {
    let scores = Scores::after(event, event.rounds.len());
    finals.iter().enumerate().map(|(at, &last)| last - scores.score(System::Swiss, at)).collect()
}

/// Chooses the rounding under which the most players start on a whole number.
fn infer_rounding(event: &mut Tournament, finals: &[Points]) {
    let ways = [(true, Rounding::Unplayed), (false, Rounding::Unplayed), (true, Rounding::Score)];
    let mut halves = |&(round_down, rounding): &(bool, Rounding)| {
        event.settings.scoring = Scoring { round_down, rounding, ..event.settings.scoring };
        starts(event, finals).iter().filter(|start| !start.is_whole()).count()
    };
    let (round_down, rounding) = ways.into_iter().min_by_key(&mut halves).unwrap_or(ways[0]);
    event.settings.scoring = Scoring { round_down, rounding, ..event.settings.scoring };
}

/// `finals` holds each player's main score. If those are just the wins, the event stays a Swiss.
pub fn infer(event: &mut Tournament, finals: &[Points]) {
    infer_rounding(event, finals);
    let starts: Vec<_> = starts(event, finals).into_iter().map(Points::floor).collect();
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
