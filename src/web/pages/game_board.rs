//! A record's board: the final position as SVG, its count in a referee's words, and its moves for replay.

use askama::Template;

use crate::app::Checked;
use crate::record::{self, Change, Recount};
use crate::rules::board::At;
use crate::rules::{Colour, Count, Counting, Outcome, Point, Points, Reason, RuleSet, Size, fixed_points};
use crate::text::{Keyword, Message, msg};
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "parts/game_board.html")]
pub struct BoardPanel<'a> {
    cx: &'a Request,
    size: Size,
    groups: Vec<Group>,
    territory: Vec<(Point, Colour)>,
    changes: Vec<Change>,
    sum: Vec<Message>,
    can_mark: bool,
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
    let (position, board) = (&recount.position, &recount.position.board);
    let dead: Vec<_> = board.heads().filter(|&head| position.dead[head]).collect();
    let group = |stones: Vec<At>| {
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

fn sum(recount: &Recount) -> Vec<Message> {
    let terms = recount.terms;
    let (rules, komi) = (terms.conditions.rules, terms.odds.komi);
    let given = komi + rules.compensation_for(terms.odds.handicap);
    let mut lines = match recount.score.count {
        Count::Territory { territory, prisoners } => {
            let total = |side: usize| Points::whole(i32::from(territory[side]) + i32::from(prisoners[side]));
            vec![
                msg!(
                    "sum-territory-black",
                    territory = territory[0],
                    prisoners = prisoners[0],
                    total = total(0).fraction()
                ),
                msg!(
                    "sum-territory-white",
                    territory = territory[1],
                    prisoners = prisoners[1],
                    komi = komi.fraction(),
                    total = (total(1) + komi).fraction()
                ),
            ]
        }
        Count::Area { black, white } => {
            let [black, white] = [black, white].map(|area| area.unwrap_or(Points::ZERO));
            vec![match rules.counting() {
                Counting::Zi => msg!("sum-zi", black = black.fraction(), level = (black + white + given).in_zi()),
                _ => msg!("sum-area", black = black.fraction(), white = white.fraction(), given = given.fraction()),
            }]
        }
    };
    lines.push(match recount.outcome {
        Outcome::Win(winner, Reason::Count(margin)) => {
            msg!("sum-winner", winner = winner.label(), margin = terms.amount(margin))
        }
        _ => msg!("outcome-draw"),
    });
    lines
}

impl<'a> BoardPanel<'a> {
    pub fn of(cx: &'a Request, Checked { record, report }: &Checked, rules: RuleSet, can_mark: bool) -> Self {
        let board = report.replay.game.board();
        let plain = |colour| {
            let stones = board.all().filter(|&at| board.has(at, colour)).map(|at| board.point(at)).collect();
            Group { colour, stones, dead: false, doubtful: false, tapped: None }
        };
        let recount = report.recount.as_ref();
        let owner =
            |at: At| Some((board.point(at), recount.filter(|recount| recount.position.is_open(at))?.score.owners[at]?));
        Self {
            cx,
            size: record.size,
            groups: recount.map_or_else(
                || [Colour::Black, Colour::White].map(plain).into(),
                |recount| marked_groups(recount, can_mark),
            ),
            territory: board.all().filter_map(owner).collect(),
            changes: record::changes(record, rules),
            sum: recount.map(sum).unwrap_or_default(),
            can_mark: can_mark && recount.is_some(),
        }
    }

    fn lines(&self) -> String {
        let (columns, rows) = (self.size.columns(), self.size.rows());
        let across = (0..rows).map(|row| format!("M0 {row}h{}", columns - 1));
        across.chain((0..columns).map(|column| format!("M{column} 0v{}", rows - 1))).collect()
    }

    fn stars(&self) -> Vec<Point> {
        fixed_points(self.size, if self.size == Size::FULL { 9 } else { 5 }).unwrap_or_default()
    }

    /// The letter above each column, and the number beside each row.
    fn labels(&self) -> Vec<(i16, i16, String)> {
        let name = |column, row| Point::new(column, row).name(self.size);
        let letters =
            (0..self.size.columns()).map(|column| (column.into(), -1, name(column, 0).replace(char::is_numeric, "")));
        let numbers = (0..self.size.rows()).map(|row| (-1, row.into(), name(0, row).replace(char::is_alphabetic, "")));
        letters.chain(numbers).collect()
    }

    /// The start and each move, between `;`. Each is the point played, then each changed point with `b`, `w` or `-`.
    fn moves(&self) -> String {
        let step = |change: &Change| {
            let points = change
                .points
                .iter()
                .map(|(point, stone)| format!(" {}{}", point.to_sgf(), stone.map_or("-", |colour| &colour.key()[..1])));
            change.played.map(Point::to_sgf).into_iter().chain(points).collect::<String>()
        };
        self.changes.iter().map(step).collect::<Vec<_>>().join(";")
    }
}
