//! A small board of a game that is being recorded. `static/live_boards.js` keeps it up to date.

use askama::Template;
use askama::filters::HtmlSafe;

use super::goban::Grid;
use super::row::GameRow;
use crate::app::Access;
use crate::rules::{Colour, Point};
use crate::text::Keyword;
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "game/live_board.html")]
pub struct LiveBoard<'a> {
    row: GameRow<'a>,
    grid: Grid,
    stones: Vec<(Point, Colour)>,
}

impl HtmlSafe for LiveBoard<'_> {}

impl<'a> LiveBoard<'a> {
    /// `None` if the recording has just ended.
    pub fn of(cx: &Context, access: &Access, row: GameRow<'a>) -> Option<Self> {
        let recording = cx.app.recording(&cx.actor, &access.competition.address(), row.stored.id).ok()?;
        let board = recording.board();
        let stones = board.all().filter_map(|at| Some((board.point(at), board.stone(at)?))).collect();
        Some(Self { row, grid: Grid { size: recording.record.size }, stones })
    }
}
