//! A record, compared with the terms and the names of the game that it is said to show.

use super::finding::Finding;
use super::game_record::Record;
use crate::rules::{Colour, Outcome, Placement, Points, Side, is_fixed_pattern};
use crate::terms::Terms;
use crate::text::name_words;

/// What a competition knows of the game.
pub struct Agreed {
    pub terms: Terms,
    /// The first side's name, then the second's.
    pub names: [String; 2],
    pub black: Option<Side>,
    pub outcome: Option<Outcome<Side>>,
    pub played: bool,
}

pub fn against_terms(record: &Record, agreed: &Agreed) -> impl Iterator<Item = Finding> {
    let Terms { conditions, odds, .. } = agreed.terms;
    let stones = if odds.handicap >= 2 { odds.handicap } else { 0 };
    let placed = record.stones_set_up(Colour::Black);
    // A record may fold White's points for the stones into its komi, or say outright who wins a tie.
    let same_komi = |recorded| {
        let with_tie = match conditions.rules.tie_winner(odds.handicap) {
            Some(Colour::Black) => odds.komi - Points::HALF,
            Some(Colour::White) => odds.komi + Points::HALF,
            None => odds.komi,
        };
        [odds.komi, with_tie, odds.komi + conditions.rules.compensation_for(odds.handicap)].contains(&recorded)
    };
    let points: Vec<_> = record.setup.iter().map(|&(point, _)| point).collect();
    let astray =
        conditions.rules.placement() == Placement::Fixed && stones > 0 && !is_fixed_pattern(record.size, &points);
    let stranger = |written: &Option<String>| {
        written
            .as_deref()
            .is_some_and(|written| agreed.names.iter().all(|name| name_words(name) != name_words(written)))
    };
    let swapped = agreed.black.is_some_and(|black| black_by_name(record, agreed) == Some(!black));
    [
        (record.size != conditions.size).then_some(Finding::Size { agreed: conditions.size }),
        (placed != usize::from(stones)).then_some(Finding::Stones { placed, agreed: stones }),
        (record.stones_set_up(Colour::White) > 0).then_some(Finding::StonesOfBothColours),
        record.komi.filter(|&komi| !same_komi(komi)).map(|recorded| Finding::Komi { recorded, agreed: odds.komi }),
        astray.then_some(Finding::StonesOffFixedPoints),
        swapped.then_some(Finding::ColoursSwapped),
        stranger(&record.black).then_some(Finding::UnknownName(Colour::Black)),
        stranger(&record.white).then_some(Finding::UnknownName(Colour::White)),
    ]
    .into_iter()
    .flatten()
}

/// The side that the record's names give Black to, if they tell.
fn black_by_name(record: &Record, agreed: &Agreed) -> Option<Side> {
    let is = |written: &Option<String>, side: Side| {
        written.as_deref().map(name_words) == Some(name_words(&agreed.names[side.index()]))
    };
    match Side::BOTH.map(|side| is(&record.black, side) || is(&record.white, !side)) {
        [true, false] => Some(Side::First),
        [false, true] => Some(Side::Second),
        _ => None,
    }
}

/// The competition's result, in the record's colours.
pub fn reported(record: &Record, agreed: &Agreed) -> Result<Outcome<Colour>, Finding> {
    let outcome = agreed.outcome.ok_or(Finding::NoResult)?;
    if !agreed.played && record.moves().next().is_some() {
        return Err(Finding::NotPlayed);
    }
    let black = agreed.black.or_else(|| black_by_name(record, agreed));
    outcome.rename(|side| Some(side.colour(black?))).ok_or(Finding::NoColours)
}
