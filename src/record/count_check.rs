//! Compares a result with the count of a played-out board.

use super::finding::Finding;
use super::recount::{Recount, SLACK, lead};
use crate::rules::{Colour, Outcome, Points};

/// A lead up to this does not prove who won, unless the margin bears it out.
const TOO_CLOSE: Points = Points::from_halves(3);
/// In a record that stops early, a lead up to this proves nothing even then: the count is often a point out.
const ONE_MOVE: Points = Points::ONE;
/// A margin that is out by no more than this is explained by the moves that a record leaves out.
const NEAR: Points = Points::whole(2);
/// The largest komi in use, by which a count can be out if the komi is not known.
const LARGEST_KOMI: Points = Points::whole(8);
/// The most doubtful groups that a verdict names.
const MOST_DOUBTS: usize = 8;

pub fn against_count(claimed: Outcome<Colour>, recount: &Recount, knows_komi: bool) -> Vec<Finding> {
    match (lead(claimed), claimed.winner()) {
        (None, None) => Vec::new(),
        (Some(_), _) if claimed == recount.outcome => with_the_same_margin(recount),
        (None, winner) if winner == recount.outcome.winner() => with_the_same_winner(recount),
        _ => with_a_difference(claimed, recount, knows_komi),
    }
}

/// Whether the count alone is enough to say who won.
pub fn is_sure_of_winner(recount: &Recount, knows_komi: bool) -> bool {
    let allowance = if recount.is_finished { Points::ZERO } else { TOO_CLOSE };
    recount.is_played_out && recount.wins_by_more_than(allowance + komi_allowance(knows_komi))
}

fn komi_allowance(knows_komi: bool) -> Points {
    if knows_komi { Points::ZERO } else { LARGEST_KOMI }
}

fn doubts(recount: &Recount) -> Option<Finding> {
    let named = recount.doubtful.iter().take(MOST_DOUBTS).copied().collect();
    (!recount.doubtful.is_empty()).then_some(Finding::InDoubt(named))
}

fn is_within(recount: &Recount, points: Points) -> bool {
    lead(recount.outcome).is_some_and(|lead| lead.abs() <= points)
}

/// The players came to the same figure, so they saw the groups and the open parts of the board as the count does.
fn with_the_same_margin(recount: &Recount) -> Vec<Finding> {
    let findings = [
        Some(Finding::CountAgrees(recount.outcome)),
        doubts(recount).filter(|_| recount.hangs_on_doubt()),
        (!recount.is_finished && is_within(recount, ONE_MOVE)).then_some(Finding::TooClose),
    ];
    findings.into_iter().flatten().collect()
}

/// The result has no margin, so nothing else vouches for the count.
fn with_the_same_winner(recount: &Recount) -> Vec<Finding> {
    let findings = [
        Some(Finding::CountAgrees(recount.outcome)),
        doubts(recount).filter(|_| recount.hangs_on_doubt()),
        (!recount.is_finished && is_within(recount, TOO_CLOSE)).then_some(Finding::TooClose),
        (!recount.wins_by_more_than(Points::ZERO)).then_some(Finding::LeftOpen),
    ];
    findings.into_iter().flatten().collect()
}

fn with_a_difference(claimed: Outcome<Colour>, recount: &Recount, knows_komi: bool) -> Vec<Finding> {
    let counted = recount.outcome;
    let possible = recount.possible();
    let is_possible = match (lead(claimed), claimed.winner()) {
        (Some(lead), _) => possible.contains(&lead),
        (None, Some(Colour::Black)) => *possible.end() > Points::ZERO,
        (None, _) => *possible.start() < Points::ZERO,
    };
    let is_out_by_at_most = |points| lead(claimed).zip(lead(counted)).is_some_and(|(a, b)| (a - b).abs() <= points);
    // A count that is further out has shown that it misses something, so it needs a larger lead.
    let allowance = if is_out_by_at_most(ONE_MOVE) { TOO_CLOSE } else { SLACK };
    let allowance = allowance + komi_allowance(knows_komi);
    // Players who came to nearly the same figure saw the groups and the open parts of the board as the count does.
    let is_lead_safe =
        if is_out_by_at_most(NEAR) { !is_within(recount, allowance) } else { recount.wins_by_more_than(allowance) };
    let is_winner_sure = claimed.winner() == counted.winner() && is_lead_safe;
    if !is_possible && knows_komi {
        return vec![Finding::CountContradicts { counted, is_winner_sure }];
    }
    if is_winner_sure && !recount.is_finished && is_out_by_at_most(NEAR) {
        return vec![Finding::MarginIsNear(counted)];
    }
    let differs = if is_winner_sure { Finding::MarginDiffers(counted) } else { Finding::CountDiffers(counted) };
    let unfinished = (!recount.is_finished).then_some(Finding::Unfinished);
    [differs].into_iter().chain(unfinished).chain(doubts(recount)).collect()
}
