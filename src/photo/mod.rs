//! Reads the position from a photo of a board. `docs/photo-reader.md` has the method and its limits.
//!
//! `spots` marks crossings and stones anywhere in the `picture`, and `lattice` fits a `grid` to them. A `survey` looks
//! at each point of that grid from above, `settle` moves the grid to where the survey sees it, and `verdict` says
//! whether the result can be trusted.

mod emblem;
mod grid;
mod lattice;
mod network;
mod picture;
mod projection;
mod settle;
mod spots;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

use crate::rules::{Colour, Point, Size};
pub use emblem::{MAX_EMBLEM_BYTES, as_emblem};
use grid::Grid;
use lattice::Lattice;
use picture::Picture;
pub use picture::dimensions_of;
use projection::Projection;

pub const MAX_BYTES: usize = 20 * 1024 * 1024;
/// Refused from the header, before decoding.
pub const MAX_PIXELS: u64 = 50_000_000;
/// As many points as a person will check.
pub const MOST_DOUBTFUL: usize = 12;

/// The picture is searched with its longer side at each of these lengths, until a board shows. They suit a large board
/// that fills most of it, a small board that does, and a board that is far away.
const SEARCH_SIDES: [f64; 3] = [512.0, 256.0, 960.0];
const BOARD_PICTURE_SIDE: usize = 720;

/// Pixels (x, y) of the four corner points in the upright picture at its full size, clockwise. The first is the start
/// of the first row.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels,
    NotAPicture,
    /// They are not finite, far outside the picture, anticlockwise or not convex.
    BadCorners,
    NoBoard,
    CutOff,
    Blurred,
    /// A hand or some other thing hides points.
    Covered,
    /// There is a board, but too much of it is in doubt.
    Unclear,
    /// The board is of this size, and another was asked for.
    OtherSize(Size),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub size: Size,
    pub corners: Corners,
    pub stones: Vec<(Point, Colour)>,
    /// The points that a person should check, the most doubtful first.
    pub doubtful: Vec<Point>,
    /// From a column and row to where its stone shows, which at an angle is beyond its crossing.
    to_stones: Projection,
}

/// A decoded photo, upright, and shrunk as far as reading allows.
pub struct Photo {
    picture: Picture,
}

impl Photo {
    pub fn decode(bytes: &[u8]) -> Result<Photo, PhotoError> {
        Picture::decode(bytes).map(|picture| Photo { picture })
    }

    /// Upright, at full size.
    pub fn dimensions(&self) -> [u32; 2] {
        self.picture.dimensions()
    }

    /// Finds the corners and the size where they are not given. Given corners may be a third of a cell out.
    pub fn read(&self, corners: Option<Corners>, size: Option<Size>) -> Result<Reading, PhotoError> {
        let reading = match corners {
            Some(corners) => self.read_within(corners, size)?,
            None => self.search()?,
        };
        match size {
            Some(size) if size != reading.size => Err(PhotoError::OtherSize(reading.size)),
            _ => Ok(reading),
        }
    }

    /// The board alone from above, as a square JPEG with no metadata. Each point is in the middle of its cell.
    pub fn board_picture(&self, reading: &Reading) -> Vec<u8> {
        let cell = BOARD_PICTURE_SIDE as f64 / f64::from(reading.size.lines());
        let to_picture = reading.to_stones.after(Projection::shrinking(cell, 0.0));
        picture::encode(&self.picture.view(to_picture, [BOARD_PICTURE_SIDE; 2]))
    }

    /// This picture encoded again, as a JPEG of at most 760 pixels a side with no metadata.
    pub fn to_jpeg(&self) -> Vec<u8> {
        picture::encode(&self.picture.small())
    }

    fn read_within(&self, corners: Corners, size: Option<Size>) -> Result<Reading, PhotoError> {
        let outline = grid::outline(corners, self.dimensions()).ok_or(PhotoError::BadCorners)?;
        let read_as = |size| verdict::read(&self.picture, &settle::align(&self.picture, Grid::filling(outline, size)));
        let seen_size =
            || Lattice::find(&spots::within(&self.picture, outline)).map(|lattice| lattice.size_in_square());
        let Some(size) = size else { return read_as(seen_size().ok_or(PhotoError::NoBoard)?) };
        // Where the given size fails, a reading at another size says why.
        read_as(size)
            .or_else(|error| seen_size().filter(|&seen| seen != size).and_then(|seen| read_as(seen).ok()).ok_or(error))
    }

    fn search(&self) -> Result<Reading, PhotoError> {
        let mut best: Option<Lattice> = None;
        for side in SEARCH_SIDES {
            let found = Lattice::find(&spots::everywhere(&self.picture, side));
            best = best.into_iter().chain(found).max_by(Lattice::compare);
            if best.as_ref().is_some_and(Lattice::is_full) {
                break;
            }
        }
        let survey = settle::frame(&self.picture, best.ok_or(PhotoError::NoBoard)?.grid);
        verdict::check_whole(&survey)?;
        verdict::read(&self.picture, &survey)
    }
}
