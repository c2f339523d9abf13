//! The slow part of a count: deciding life and death in the final position, and finding the moves that finish it.

use super::game_record::Record;
use super::replay::replay;
use crate::rules::board::CellIndex;
use crate::rules::life::{self, ChainStatus};
use crate::rules::score::MarkedBoard;
use crate::rules::settle;
use crate::rules::{Colour, Game, Point, RuleSet};

/// The dead and doubtful chains of a final position. Each chain is given by one of its stones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The hash of the position that was judged.
    pub position: u64,
    pub dead: Vec<Point>,
    pub doubtful: Vec<Point>,
    /// What the players would still have played. After two passes, only the stones that close open borders.
    pub finishing: Vec<(Point, Colour)>,
}

fn marked(game: &Game, dead: &[Point]) -> MarkedBoard {
    MarkedBoard::new(game.board(), dead.iter().filter_map(|&point| game.board().find(point)))
}

impl Judgement {
    pub fn of(record: &Record, rules: RuleSet) -> Self {
        Self::of_game(record, &replay(record, rules).game)
    }

    pub(super) fn of_game(record: &Record, game: &Game) -> Self {
        let board = game.board();
        let last = record.moves().next_back().and_then(|(_, point)| board.find(point?));
        let statuses = life::judge(board, last);
        let chains = |wanted: fn(&&ChainStatus) -> bool| {
            statuses.iter().filter(wanted).map(|status| board.point(status.chain)).collect()
        };
        Self::given(record, game, chains(|status| status.dead), chains(|status| !status.is_sure()))
    }

    pub(super) fn given(record: &Record, game: &Game, dead: Vec<Point>, doubtful: Vec<Point>) -> Self {
        let moves = match record.moves().next() {
            None => Vec::new(),
            Some(_) if record.ends_in_passes() => settle::after_passes(&marked(game, &dead)),
            Some(_) => settle::finish(&marked(game, &dead), game.turn()),
        };
        let finishing = moves.into_iter().map(|(at, colour)| (game.board().point(at), colour)).collect();
        Self { position: game.board().hash(), dead, doubtful, finishing }
    }

    pub(super) fn holds_for(&self, game: &Game) -> bool {
        self.position == game.board().hash()
    }

    /// Applies the rule set to any bent four in the corner. The group is dead where the rules say so, and otherwise
    /// doubtful, since it depends on a ko that was never played.
    pub(super) fn under(mut self, rules: RuleSet, record: &Record, game: &Game) -> Self {
        let board = game.board();
        let position = marked(game, &self.dead);
        let points = |chains: &[CellIndex]| chains.iter().map(|&at| board.point(at)).collect::<Vec<_>>();
        for corner in life::bent_fours(&position) {
            let group = points(&corner.group);
            let inside = points(&corner.inside);
            self.doubtful.retain(|point| !group.contains(point) && !inside.contains(point));
            if rules.bent_four_is_dead() {
                self.dead.retain(|point| !group.contains(point) && !inside.contains(point));
                self = Self::given(record, game, [self.dead, group].concat(), self.doubtful);
            } else {
                self.doubtful.extend(group);
            }
        }
        self
    }
}
