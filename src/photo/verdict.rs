//! Turns a settled survey into a reading, or says why it cannot be trusted.

use super::grid::{Cell, Grid, is_clockwise};
use super::picture::Picture;
use super::projection::Projection;
use super::survey::{Holds, Sight, Survey};
use super::{MOST_DOUBTFUL, PhotoError, Reading};
use crate::rules::{Colour, Point};

/// Unless this share of the points in the picture look like a board's, there is none.
const LEAST_SEEN: f32 = 0.5;
/// A grid that fits has its crossings no more cells than this from where they are seen, on average.
const MOST_MISFIT: f32 = 0.15;
/// Fewer covered points than this are only doubtful.
const LEAST_COVERED: usize = 3;
/// A point is shown as doubtful if it is at least this likely to be wrong.
const DOUBTFUL: f32 = 0.03;
/// A point this likely to be wrong must be shown, or the reading is refused.
const GRAVE: f32 = 0.1;

/// Checks that a grid which nobody vouches for ends where the board does, on every side.
pub fn check_whole(survey: &Survey) -> Result<(), PhotoError> {
    check_board(survey)?;
    let last = survey.grid.lines() - 1;
    for (axis, line, beyond) in [(0, 0, -1), (0, last, last + 1), (1, 0, -1), (1, last, last + 1)] {
        let along =
            |line: i32| (0..=last).filter_map(move |at| survey.at(if axis == 0 { [line, at] } else { [at, line] }));
        if mean(along(line).map(|sight| sight.edge)) < 0.5 {
            let runs_out = along(beyond).any(|sight| !sight.in_picture);
            return Err(if runs_out { PhotoError::CutOff } else { PhotoError::Unclear });
        }
    }
    Ok(())
}

pub fn read(picture: &Picture, survey: &Survey) -> Result<Reading, PhotoError> {
    check_board(survey)?;
    let grid = Grid { size: survey.grid.size, to_picture: survey.fit(|sight| sight.crossing) };
    let mut stones = Vec::new();
    let mut doubts = Vec::new();
    for (cell, holds) in second_look(picture, survey, grid) {
        let point = Point::new(cell[0] as u8, cell[1] as u8);
        let (stone, chance) = likeliest(holds);
        stones.extend(stone.map(|colour| (point, colour)));
        doubts.push((point, 1.0 - chance));
    }
    doubts.sort_by(|one, other| other.1.total_cmp(&one.1));
    if doubts.get(MOST_DOUBTFUL).is_some_and(|&(_, doubt)| doubt > GRAVE) {
        return Err(PhotoError::Unclear);
    }
    let doubtful = doubts.into_iter().take(MOST_DOUBTFUL).filter(|&(_, doubt)| doubt > DOUBTFUL);
    Ok(Reading {
        size: grid.size,
        corners: grid.corners().map(|corner| corner.map(|part| part as f32)),
        stones,
        doubtful: doubtful.map(|(point, _)| point).collect(),
        to_stones: survey.fit(|sight| sight.centre),
    })
}

/// Checks that there is a board under the grid, all in the picture, sharp and in plain view.
fn check_board(survey: &Survey) -> Result<(), PhotoError> {
    let in_picture = || survey.points().filter(|sight| sight.in_picture);
    let seen = || survey.points().filter(|sight| sight.is_seen());
    if seen().count() as f32 <= LEAST_SEEN * in_picture().count() as f32 || !is_clockwise(survey.grid.corners()) {
        Err(PhotoError::NoBoard)
    } else if mean(seen().map(|sight| sight.blurred)) > 0.5 {
        Err(PhotoError::Blurred)
    } else if mean(seen().map(|sight| sight.misfit() as f32)) > MOST_MISFIT {
        Err(PhotoError::NoBoard)
    } else if survey.points().any(|sight| !sight.in_picture) {
        Err(PhotoError::CutOff)
    } else if survey.points().filter(|sight| sight.holds.covered > 0.5).count() >= LEAST_COVERED {
        Err(PhotoError::Covered)
    } else {
        Ok(())
    }
}

/// What each point holds, averaged with a survey of the board turned and mirrored, where the reader errs differently.
fn second_look(picture: &Picture, survey: &Survey, grid: Grid) -> Vec<(Cell, Holds)> {
    let last = grid.lines() - 1;
    let mirror = Projection::affine([f64::from(last); 2], [0.0, -1.0], [-1.0, 0.0]);
    let mirrored = Survey::new(picture, Grid { size: grid.size, to_picture: grid.to_picture.after(mirror) });
    let average = |sight: &Sight| {
        let [column, row] = sight.cell;
        Some((sight.cell, sight.holds.averaged(mirrored.at([last - row, last - column])?.holds)))
    };
    survey.points().filter_map(average).collect()
}

fn likeliest(holds: Holds) -> (Option<Colour>, f32) {
    let stone = if holds.black > holds.white { (Colour::Black, holds.black) } else { (Colour::White, holds.white) };
    // A bare point at the edge can look like the table, so that counts against a stone.
    if stone.1 > holds.empty + holds.off_board { (Some(stone.0), stone.1) } else { (None, holds.empty) }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (total, count) = values.fold((0.0, 0.0), |(total, count), value| (total + value, count + 1.0));
    total / count
}
