//! Compares a record with the terms and the players' names of the game that it is attached to.

use super::finding::Finding;
use super::game_record::Record;
use crate::rules::{Colour, Outcome, Placement, Points, Side, is_fixed_pattern};
use crate::terms::Terms;
use crate::text::name_words;

/// What the competition has stored about the game that a record is attached to.
pub struct ExpectedGame {
    pub terms: Terms,
    /// The first side's name, then the second's.
    pub names: [String; 2],
    pub black: Option<Side>,
    pub outcome: Option<Outcome<Side>>,
    pub played: bool,
}

pub fn against_terms(record: &Record, agreed: &ExpectedGame) -> impl Iterator<Item = Finding> {
    let Terms { conditions, odds, .. } = agreed.terms;
    let stones = if odds.handicap >= 2 { odds.handicap } else { 0 };
    let placed = record.stones_set_up(Colour::Black);
    let points: Vec<_> = record.setup.iter().map(|&(point, _)| point).collect();
    let is_off_fixed_points =
        conditions.rules.placement() == Placement::Fixed && stones > 0 && !is_fixed_pattern(record.size, &points);
    let swapped = agreed.black.is_some_and(|black| black_by_name(record, agreed) == Some(!black));
    [
        (record.size != conditions.size).then_some(Finding::Size { agreed: conditions.size }),
        (placed != usize::from(stones)).then_some(Finding::Stones { placed, agreed: stones }),
        (record.stones_set_up(Colour::White) > 0).then_some(Finding::StonesOfBothColours),
        record
            .komi
            .filter(|&komi| !is_agreed_komi(komi, agreed.terms))
            .map(|recorded| Finding::Komi { recorded, agreed: odds.komi }),
        is_off_fixed_points.then_some(Finding::StonesOffFixedPoints),
        swapped.then_some(Finding::ColoursSwapped),
        is_unknown_name(record.black.as_deref(), agreed).then_some(Finding::UnknownName(Colour::Black)),
        is_unknown_name(record.white.as_deref(), agreed).then_some(Finding::UnknownName(Colour::White)),
    ]
    .into_iter()
    .flatten()
}

/// A record may add White's compensation for the stones to its komi, or add half a point to show who wins a tie.
fn is_agreed_komi(recorded: Points, Terms { conditions, odds, .. }: Terms) -> bool {
    let with_tie = match conditions.rules.tie_winner(odds.handicap) {
        Some(Colour::Black) => odds.komi - Points::HALF,
        Some(Colour::White) => odds.komi + Points::HALF,
        None => odds.komi,
    };
    [odds.komi, with_tie, odds.komi + conditions.rules.compensation_for(odds.handicap)].contains(&recorded)
}

/// Whether the record gives a name that is neither player's.
fn is_unknown_name(written: Option<&str>, agreed: &ExpectedGame) -> bool {
    written.is_some_and(|written| agreed.names.iter().all(|name| name_words(name) != name_words(written)))
}

/// The side that has Black according to the names in the record, if the names settle that.
fn black_by_name(record: &Record, agreed: &ExpectedGame) -> Option<Side> {
    let is = |written: &Option<String>, side: Side| {
        written.as_deref().map(name_words) == Some(name_words(&agreed.names[side.index()]))
    };
    match Side::BOTH.map(|side| is(&record.black, side) || is(&record.white, !side)) {
        [true, false] => Some(Side::First),
        [false, true] => Some(Side::Second),
        _ => None,
    }
}

/// The competition's result, with the winner as a colour.
pub fn reported(record: &Record, agreed: &ExpectedGame) -> Result<Outcome<Colour>, Finding> {
    let outcome = agreed.outcome.ok_or(Finding::NoResult)?;
    if !agreed.played && record.moves().next().is_some() {
        return Err(Finding::NotPlayed);
    }
    let black = agreed.black.or_else(|| black_by_name(record, agreed));
    outcome.try_map(|side| Some(side.colour(black?))).ok_or(Finding::NoColours)
}
