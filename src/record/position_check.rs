//! Checks a counted position against its game's result, and against the game's record.

use serde::{Deserialize, Serialize};

use super::finding::Verdict;
use super::position::{Position, PositionCount, Prisoners};
use super::recount::lead;
use super::verify::Verification;
use crate::rules::{Colour, Outcome, Point, Reason, RuleSet};
use crate::terms::Terms;
use crate::text::{Message, msg};

/// A record and a photo are of different games if more than one in this many of the record's living stones differ.
const ONE_IN: usize = 10;
/// The same for a record that stops early, since many of its stones may have been captured later.
const ONE_IN_IF_UNFINISHED: usize = 2;
/// The most differing points that are named.
const MOST_NAMED: usize = 8;

/// A position, as the person who counted it left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountedPosition {
    pub position: Position,
    pub prisoners: Option<Prisoners>,
    /// The position as Teai marks it, if it is sure that the person was wrong about a group.
    pub second_opinion: Option<Position>,
    #[serde(default)]
    pub doubts: OpenDoubts,
}

/// The ringed points that nobody answered for, as lists of SGF points. The next person to look sees them ringed too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenDoubts {
    pub unchecked: String,
    pub undecided: String,
}

/// What a check found. The worst of the verdicts is that of the whole check.
pub struct PositionCheck(Vec<(Verdict, Message)>);

impl PositionCheck {
    pub fn verdict(&self) -> Verdict {
        self.0.iter().map(|(verdict, _)| *verdict).max().unwrap_or(Verdict::Verified)
    }

    pub fn describe(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().map(|(_, words)| words)
    }
}

impl CountedPosition {
    /// For a referee's count, which Teai does not question.
    pub fn trusted(position: Position, prisoners: Option<Prisoners>) -> Self {
        Self { position, prisoners, second_opinion: None, doubts: OpenDoubts::default() }
    }

    /// For a player's count. This judges life and death, which is the slow part of a check.
    pub fn judged(position: Position, prisoners: Option<Prisoners>, rules: RuleSet) -> Self {
        let (judged, doubtful) = position.judged(rules);
        let is_dead = |point: &Point| if doubtful.contains(point) { &position } else { &judged }.is_dead(*point);
        let opinion = position.with_dead(position.stones().map(|(point, _)| point).filter(is_dead));
        Self { second_opinion: (opinion != position).then_some(opinion), ..Self::trusted(position, prisoners) }
    }

    /// `result` is the game's, and `record` the check of its record.
    pub fn check(&self, terms: Terms, result: Option<Outcome<Colour>>, record: Option<&Verification>) -> PositionCheck {
        let mut findings = Vec::new();
        match self.position.count(terms, self.prisoners) {
            Ok(PositionCount { outcome, .. }) => {
                findings.push(against_result(outcome, result));
                findings.extend(self.against_second_opinion(terms, outcome));
            }
            Err(cause) => findings.push((Verdict::Unconfirmed, cause.describe())),
        }
        let record = record.filter(|record| has_stones(record));
        findings.extend(record.map(|record| against_record(&self.position, record)));
        PositionCheck(findings)
    }

    fn against_second_opinion(&self, terms: Terms, counted: Outcome<Colour>) -> Option<(Verdict, Message)> {
        let own = self.second_opinion.as_ref()?.count(terms, self.prisoners).ok()?.outcome;
        let verdict = if own.winner() == counted.winner() { Verdict::Verified } else { Verdict::Unconfirmed };
        (own != counted).then(|| (verdict, msg!("position-second-opinion", counted = own.to_string())))
    }
}

fn against_result(counted: Outcome<Colour>, result: Option<Outcome<Colour>>) -> (Verdict, Message) {
    let Some(result) = result else { return (Verdict::Unconfirmed, msg!("position-no-result")) };
    let is_winner_alone = matches!(result, Outcome::Win(_, Reason::Unknown));
    if lead(result).is_none() && !is_winner_alone {
        (Verdict::Verified, msg!("position-not-by-count"))
    } else if result.winner() != counted.winner() {
        (Verdict::Mismatch, msg!("position-other-winner", counted = counted.to_string()))
    } else if result == counted || is_winner_alone {
        (Verdict::Verified, msg!("position-agrees"))
    } else {
        (Verdict::Verified, msg!("position-other-margin", counted = counted.to_string()))
    }
}

fn has_stones(record: &Verification) -> bool {
    let board = record.replay.game.board();
    board.all().any(|at| board.stone(at).is_some())
}

/// A photo may be taken from any side. It may have more stones than the record, which often stops before the neutral
/// points, and may lack the dead ones. So only the record's living stones are looked for.
fn against_record(position: &Position, record: &Verification) -> (Verdict, Message) {
    let board = record.replay.game.board();
    if board.size() != position.size() {
        return (Verdict::Mismatch, msg!("position-not-the-record"));
    }
    let dead: Vec<_> = record.recount.iter().flat_map(|recount| recount.dead()).collect();
    let stones = board.all().filter_map(|at| Some((board.point(at), board.stone(at)?)));
    let living: Vec<_> = stones.filter(|(point, _)| !dead.contains(point)).collect();
    let last = position.size().lines() - 1;
    let missing = |quarters: u8| {
        let turned = |point| (0..quarters).fold(point, |Point { column, row }, _| Point::new(last - row, column));
        let stones = living.iter().map(|&(point, colour)| (turned(point), colour));
        stones.filter(|&(point, colour)| position.stone(point) != Some(colour)).map(|(point, _)| point).collect()
    };
    let missing: Vec<_> = (0..4).map(missing).min_by_key(Vec::len).unwrap_or_default();
    let names = missing.iter().map(|point| Message::plain(point.name(position.size())));
    let one_in = if record.counted_result().is_some() { ONE_IN } else { ONE_IN_IF_UNFINISHED };
    match Message::list(names, MOST_NAMED) {
        None => (Verdict::Verified, msg!("position-is-the-record")),
        Some(_) if missing.len() * one_in > living.len() => (Verdict::Mismatch, msg!("position-not-the-record")),
        Some(points) => (Verdict::Verified, msg!("position-near-the-record", points = points)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::position::tests::{WALLS, terms};
    use crate::record::{Marking, read, verify};
    use crate::rules::Preset;

    fn verdict(counted: &CountedPosition, result: &str, record: Option<&Verification>) -> Verdict {
        counted.check(terms(Preset::Chinese), Outcome::parse(result), record).verdict()
    }

    #[test]
    fn only_another_winner_by_count_contradicts_a_position() {
        let counted = CountedPosition::trusted(Position::parse(WALLS).unwrap(), None);
        for result in ["W+15.5", "W+14.5", "W+", "B+R", "B+T"] {
            assert_eq!(verdict(&counted, result, None), Verdict::Verified, "{result}");
        }
        assert_eq!(["B+", "B+0.5", "Draw"].map(|result| verdict(&counted, result, None)), [Verdict::Mismatch; 3]);
        assert_eq!(verdict(&counted, "", None), Verdict::Unconfirmed);
    }

    #[test]
    fn players_who_mark_a_living_group_dead_are_questioned_and_a_referee_is_not() {
        let rows = [".X.Xo.o.o", "XXXXooooo"].repeat(5)[..9].join("/");
        let position = Position::parse(&rows).unwrap();
        let by_players = CountedPosition::judged(position.clone(), None, Preset::Chinese.into());
        assert_eq!(verdict(&by_players, "B+", None), Verdict::Unconfirmed);
        assert_eq!(verdict(&CountedPosition::trusted(position, None), "B+", None), Verdict::Verified);
    }

    #[test]
    fn a_record_is_compared_from_whichever_side_fits() {
        let counted = CountedPosition::trusted(Position::parse(WALLS).unwrap(), None);
        let with_walls = |black: char, white: char| {
            let moves: String = ('a'..='i').map(|column| format!(";B[{column}{black}];W[{column}{white}]")).collect();
            let record = read(format!("(;SZ[9]{moves})").as_bytes()).unwrap().remove(0);
            verdict(&counted, "W+", Some(&verify(&record, Preset::Chinese.into(), None, Marking::NoCount)))
        };
        assert_eq!([with_walls('d', 'e'), with_walls('f', 'e')], [Verdict::Verified; 2]);
        assert_eq!(with_walls('e', 'f'), Verdict::Mismatch);
    }
}
