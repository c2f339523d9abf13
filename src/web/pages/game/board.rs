//! A record's board: the final position as SVG, its count in a referee's words, and its moves for replay.

use askama::Template;

use super::goban::{self, Grid};
use super::sum::sum;
use crate::app::CheckedRecord;
use crate::record::{Record, Recording, Recount};
use crate::rules::board::{Board, CellIndex};
use crate::rules::{Colour, Point, RuleSet};
use crate::text::{Keyword, Message};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "game/board.html")]
pub struct BoardPanel<'a> {
    cx: &'a Context,
    grid: Grid,
    groups: Vec<Group>,
    territory: Vec<(Point, Colour)>,
    moves: Vec<String>,
    sum: Vec<Message>,
    can_mark: bool,
    /// The page that a tap on a group loads. After a refused form, the browser is at another address.
    game_path: String,
    /// Where to ask for the moves of a game that is still being played.
    live: Option<String>,
}

impl askama::filters::HtmlSafe for BoardPanel<'_> {}

struct Group {
    colour: Colour,
    stones: Vec<Point>,
    dead: bool,
    doubtful: bool,
    /// For a referee: the dead stones once this group has been tapped.
    tapped: Option<String>,
}

fn marked_groups(recount: &Recount, can_mark: bool) -> Vec<Group> {
    let position = &recount.position;
    let board = &recount.position.board;
    let dead: Vec<_> = board.heads().filter(|&head| position.dead[head]).collect();
    let group = |stones: Vec<CellIndex>| {
        let others = dead.iter().filter(|head| !stones.contains(head));
        let own = stones.iter().filter(|&&at| board.head(at) == at && !position.dead[at]);
        Some(Group {
            colour: board.stone(stones[0])?,
            dead: position.dead[stones[0]],
            doubtful: recount.doubtful.iter().any(|&point| stones.contains(&board.at(point))),
            tapped: can_mark.then(|| Point::write_list(others.chain(own).map(|&at| board.point(at)))),
            stones: stones.iter().map(|&at| board.point(at)).collect(),
        })
    };
    position.groups().into_iter().filter_map(group).collect()
}

impl<'a> BoardPanel<'a> {
    fn plain(cx: &'a Context, record: &Record, board: &Board, rules: RuleSet) -> Self {
        let group = |colour| {
            let stones = board.all().filter(|&at| board.has(at, colour)).map(|at| board.point(at)).collect();
            Group { colour, stones, dead: false, doubtful: false, tapped: None }
        };
        Self {
            cx,
            grid: Grid { size: record.size },
            groups: Colour::BOTH.map(group).into(),
            territory: Vec::new(),
            moves: goban::moves(record, rules),
            sum: Vec::new(),
            can_mark: false,
            game_path: String::new(),
            live: None,
        }
    }

    pub fn of(
        cx: &'a Context,
        CheckedRecord { record, report }: &CheckedRecord,
        rules: RuleSet,
        game_path: &str,
        can_mark: bool,
    ) -> Self {
        let board = report.replay.game.board();
        let plain = Self::plain(cx, record, board, rules);
        // A referee may find dead stones that Teai missed, and with them that the board is played out after all.
        let Some(recount) = report.recount.as_ref().filter(|recount| recount.is_played_out || can_mark) else {
            return plain;
        };
        let marked =
            Self { groups: marked_groups(recount, can_mark), can_mark, game_path: game_path.to_owned(), ..plain };
        if !recount.is_played_out {
            return marked;
        }
        let owner =
            |at: CellIndex| Some((board.point(at), recount.score.owners[at].filter(|_| recount.position.is_open(at))?));
        let sum = sum(recount.terms, recount.score.count, recount.outcome);
        Self { territory: board.all().filter_map(owner).collect(), sum, ..marked }
    }

    pub fn live(cx: &'a Context, recording: &Recording, game_path: &str) -> Self {
        let plain = Self::plain(cx, &recording.record, recording.board(), recording.rules);
        Self { live: Some(format!("{game_path}/moves")), ..plain }
    }
}
