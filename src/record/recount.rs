//! The count of a record's final position, and how far that count can be trusted.

use std::ops::RangeInclusive;

use super::fill::BoardFill;
use super::game_record::Record;
use super::judgement::Judgement;
use crate::rules::score::{MarkedBoard, Score};
use crate::rules::{Colour, Game, Outcome, Point, Points, Reason};
use crate::terms::Terms;

/// The allowance for what records leave out: a last ko, reinforcements, or a stone or two added during the count.
pub const SLACK: Points = Points::whole(5);

pub struct Recount {
    /// The board as the record leaves it.
    pub position: MarkedBoard,
    /// The score after the finishing moves.
    pub score: Score,
    pub terms: Terms,
    pub outcome: Outcome<Colour>,
    /// Whether both players passed.
    pub is_finished: bool,
    /// Whether the board is near enough to its end for the count to mean anything.
    pub is_played_out: bool,
    /// One stone of each chain whose life or death is in doubt.
    pub doubtful: Vec<Point>,
    /// How many points the unplayed parts of the board could move the count by.
    unplayed: Points,
    /// The leads for Black, after komi, as the doubtful chains go one way or the other.
    leads: RangeInclusive<Points>,
}

/// Black's lead, if the result has a margin.
pub fn lead(outcome: Outcome<Colour>) -> Option<Points> {
    match outcome {
        Outcome::Win(Colour::Black, Reason::Count(margin)) => Some(margin),
        Outcome::Win(Colour::White, Reason::Count(margin)) => Some(-margin),
        Outcome::Draw => Some(Points::ZERO),
        _ => None,
    }
}

/// Counts the final position. Returns `None` if the number of prisoners is impossibly large.
pub fn recount(
    record: &Record,
    game: &Game,
    terms: Terms,
    Judgement { dead, doubtful, finishing, .. }: Judgement,
) -> Option<Recount> {
    let board = game.board();
    let counting = terms.conditions.rules.counting();
    let on_board = |point: &Point| board.find(*point);
    let position = MarkedBoard::new(board, dead.iter().filter_map(on_board));
    let captures = Colour::BOTH.map(|colour| game.captures(colour));
    let as_it_stands = |position: &MarkedBoard| lead(terms.count(position.score(counting, captures).count).ok()?);
    let as_marked = as_it_stands(&position)?;
    // What the colour gains if every chain in doubt goes its way.
    let at_best_for = |colour: Colour| {
        let sure = dead.iter().filter(|point| !doubtful.contains(point)).filter_map(on_board);
        let hoped = MarkedBoard::new(
            board,
            sure.chain(doubtful.iter().filter_map(on_board).filter(|&at| board.has(at, !colour))),
        );
        Some((as_it_stands(&hoped)? - as_marked).abs())
    };

    let is_finished = record.ends_in_passes();
    let mut finished = position.clone();
    let mut taken = captures;
    for (at, colour) in finishing.iter().filter_map(|(point, colour)| Some((on_board(point)?, *colour))) {
        taken[colour as usize] += finished.play(at, colour);
    }
    let score = finished.score(counting, taken);
    let outcome = terms.count(score.count).ok()?;
    let fill = BoardFill::of(&position);
    // A record with no moves is a diagram of the final position.
    let is_diagram = record.moves().next().is_none();
    let unplayed = Points::whole(2) * i32::try_from(fill.unplayed).ok()?;
    let least = lead(outcome)? - at_best_for(Colour::White)?;
    let most = lead(outcome)? + at_best_for(Colour::Black)?;
    Some(Recount {
        position,
        score,
        terms,
        outcome,
        is_finished,
        is_played_out: if is_diagram { fill.has_stones() } else { fill.is_played_out(is_finished) },
        unplayed,
        doubtful,
        leads: least..=most,
    })
}

impl Recount {
    /// Whether the doubtful chains could change the winner.
    pub(super) fn hangs_on_doubt(&self) -> bool {
        self.leads.start() < self.leads.end() && self.leads.contains(&Points::ZERO)
    }

    /// Whether the winner keeps a lead above `points` if all the doubtful chains and unplayed parts go the other way.
    pub(super) fn wins_by_more_than(&self, points: Points) -> bool {
        *self.leads.start() - self.unplayed > points || *self.leads.end() + self.unplayed < -points
    }

    /// The leads for Black, after komi, that the position leaves possible.
    pub(super) fn possible(&self) -> RangeInclusive<Points> {
        let slack = SLACK + self.unplayed;
        *self.leads.start() - slack..=*self.leads.end() + slack
    }

    pub fn dead(&self) -> impl Iterator<Item = Point> {
        let MarkedBoard { board, dead } = &self.position;
        board.all().filter(|&at| dead[at]).map(|at| board.point(at))
    }
}
