//! Moves a rough grid onto the board, by surveying it again and again.

use super::grid::{Frame, Grid};
use super::picture::Picture;
use super::projection::distance;
use super::survey::{Sight, Survey};

/// Enough to grow from the smallest board to the largest, and then line up.
const MOST_SURVEYS: usize = 6;
/// A grid has settled when no corner would move by more cells than this.
const SETTLED: f64 = 0.15;
/// No frame that overlaps a survey reaches farther from its first cell.
const REACH: i32 = 36;
/// What a cell that cannot be seen is worth to a board: a little less than nothing, so that the smaller wins a tie.
const UNSEEN: f32 = -0.02;

/// Lines the grid up with the crossings.
pub fn align(picture: &Picture, grid: Grid) -> Survey {
    settle(picture, grid, aligned)
}

/// Also shifts the grid by whole cells and changes its size, until it takes in the board and nothing else.
pub fn frame(picture: &Picture, grid: Grid) -> Survey {
    settle(picture, grid.upright(), |survey| {
        let (frame, _) =
            Frame::best(REACH, |cell| survey.at(cell).filter(|sight| sight.in_picture).map_or(UNSEEN, worth));
        Grid::framed(aligned(survey).to_picture, frame).upright()
    })
}

fn settle(picture: &Picture, grid: Grid, improve: impl Fn(&Survey) -> Grid) -> Survey {
    let mut survey = Survey::new(picture, grid);
    for _ in 1..MOST_SURVEYS {
        let better = improve(&survey);
        if is_settled(survey.grid, better) {
            break;
        }
        survey = Survey::new(picture, better);
    }
    survey
}

fn aligned(survey: &Survey) -> Grid {
    Grid { size: survey.grid.size, to_picture: survey.fit(|sight| sight.crossing) }
}

/// From 1 for a point of a board to -1 for the table. What is covered could be either.
fn worth(sight: &Sight) -> f32 {
    1.0 - 2.0 * sight.holds.off_board - sight.holds.covered
}

fn is_settled(before: Grid, after: Grid) -> bool {
    let to_cells = before.to_picture.inverse();
    let mut moves = before.corners().into_iter().zip(after.corners());
    before.size == after.size && moves.all(|(from, to)| distance(to_cells.apply(from), to_cells.apply(to)) < SETTLED)
}
