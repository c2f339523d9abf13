//! A position from a photo as SVG: its grid, its stones and, if it can be counted, its territory.

use askama::Template;

use super::goban::Grid;
use super::sum::sum;
use crate::record::{NoCount, Position, PositionCount, Prisoners};
use crate::rules::{Colour, Point};
use crate::terms::Terms;
use crate::text::{Keyword, Message};

/// Displays as the stones and the territory.
#[derive(Template)]
#[template(path = "game/position.html")]
pub struct DrawnPosition<'a> {
    position: &'a Position,
    terms: Terms,
    pub grid: Grid,
    pub count: Result<PositionCount, NoCount>,
}

impl askama::filters::HtmlSafe for DrawnPosition<'_> {}

impl<'a> DrawnPosition<'a> {
    pub fn new(position: &'a Position, terms: Terms, prisoners: Option<Prisoners>) -> Self {
        Self { position, terms, grid: Grid { size: position.size() }, count: position.count(terms, prisoners) }
    }

    pub fn sum(&self) -> Vec<Message> {
        self.count.as_ref().map_or(Vec::new(), |count| sum(self.terms, count.score.count, count.outcome))
    }

    /// It does not depend on the prisoners, so it is shown before they are known.
    fn territory(&self) -> Vec<(Point, Colour)> {
        let Ok(count) = self.position.count(self.terms, Some(Prisoners::default())) else { return Vec::new() };
        let marked = self.position.marked();
        let open = marked.board.all().filter(|&at| marked.is_open(at));
        open.filter_map(|at| Some((marked.board.point(at), count.score.owners[at]?))).collect()
    }
}
