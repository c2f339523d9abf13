//! What every drawn board shares: its grid, and its moves in the form that `static/goban.js` reads.

use askama::Template;

use crate::record::{self, BoardChange, Record};
use crate::rules::{Point, RuleSet, Size, fixed_points};
use crate::text::Keyword;

#[derive(Template)]
#[template(path = "game/goban.html")]
pub struct Grid {
    pub size: Size,
}

impl askama::filters::HtmlSafe for Grid {}

impl Grid {
    pub fn view_box(&self) -> String {
        format!("-1.5 -1.5 {}.3 {}.3", self.size.columns() + 1, self.size.rows() + 1)
    }

    fn lines(&self) -> String {
        let columns = self.size.columns();
        let rows = self.size.rows();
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
}

/// The start and each move. Each is the point played, then each changed point with `b`, `w` or `-`.
pub fn moves(record: &Record, rules: RuleSet) -> Vec<String> {
    let step = |change: &BoardChange| {
        let points = change
            .points
            .iter()
            .map(|(point, stone)| format!(" {}{}", point.to_sgf(), stone.map_or("-", |colour| &colour.key()[..1])));
        change.played.map(Point::to_sgf).into_iter().chain(points).collect::<String>()
    };
    record::changes(record, rules).iter().map(step).collect()
}
