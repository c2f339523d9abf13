//! Where a board's points are in the picture.

use super::Corners;
use super::projection::{Pixel, Projection, SQUARE, between, cross, distance};
use crate::rules::Size;

/// A column and a row, which may be off the board.
pub type Cell = [i32; 2];

/// How far outside the picture a given corner may be, as a share of the picture's side.
const FARTHEST_OUTSIDE: f64 = 0.25;

#[derive(Clone, Copy)]
pub struct Grid {
    pub size: Size,
    /// From a column and row to a pixel.
    pub to_picture: Projection,
}

impl Grid {
    pub fn filling(outline: Projection, size: Size) -> Self {
        Self { size, to_picture: outline.after(Projection::scaling(1.0 / f64::from(size.lines() - 1), [0.0; 2])) }
    }

    pub fn lines(&self) -> i32 {
        self.size.lines().into()
    }

    pub fn corners(&self) -> [Pixel; 4] {
        SQUARE.map(|corner| self.to_picture.apply(corner.map(|part| part * f64::from(self.lines() - 1))))
    }

    /// The board that a frame marks out on a lattice.
    pub fn framed(lattice: Projection, frame: Frame) -> Self {
        Self { size: frame.size, to_picture: lattice.after(Projection::scaling(1.0, place(frame.first))) }
    }

    /// Turned by quarters, so that the first corner is the one nearest the picture's top left.
    pub fn upright(self) -> Self {
        let quarter = Projection::affine([f64::from(self.lines() - 1), 0.0], [0.0, 1.0], [-1.0, 0.0]);
        let turns = std::iter::successors(Some(self.to_picture), |turn| Some(turn.after(quarter))).take(4);
        let remoteness = |turn: &Projection| distance([0.0; 2], turn.apply([0.0; 2]));
        let nearest = turns.min_by(|one, other| remoteness(one).total_cmp(&remoteness(other)));
        Self { to_picture: nearest.unwrap_or(self.to_picture), ..self }
    }
}

pub fn place(cell: Cell) -> Pixel {
    [f64::from(cell[0]), f64::from(cell[1])]
}

/// The square of cells from (`first`, `first`) to (`last`, `last`), row by row.
pub fn cells(first: i32, last: i32) -> impl Iterator<Item = Cell> {
    (first..=last).flat_map(move |row| (first..=last).map(move |column| [column, row]))
}

/// From the unit square to the corners, if a board could have them.
pub fn outline(corners: Corners, dimensions: [u32; 2]) -> Option<Projection> {
    let corners = corners.map(|corner| corner.map(f64::from));
    let is_near = |corner: &Pixel| {
        (0..2).all(|axis| (corner[axis] / f64::from(dimensions[axis]) - 0.5).abs() <= 0.5 + FARTHEST_OUTSIDE)
    };
    if !corners.iter().all(is_near) || !is_clockwise(corners) {
        return None;
    }
    Projection::fit(&[0, 1, 2, 3].map(|at| (SQUARE[at], corners[at])))
}

/// Whether it turns right at every corner, which also makes it convex.
pub fn is_clockwise(corners: [Pixel; 4]) -> bool {
    let side = |from: usize| between(corners[from % 4], corners[(from + 1) % 4]);
    (0..4).all(|at| cross(side(at), side(at + 1)) > 0.0)
}

/// The part of a lattice that a board takes up.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub size: Size,
    pub first: Cell,
}

impl Frame {
    /// The frame of a usual size within `reach` of cell (0, 0) whose cells are worth most, and what they are worth.
    pub fn best(reach: i32, worth: impl Fn(Cell) -> f32) -> (Self, f32) {
        // The worth of all the cells above and to the left of each.
        let side = 2 * reach as usize + 1;
        let mut sums = vec![vec![0.0; side + 1]; side + 1];
        for cell in cells(-reach, reach) {
            let [x, y] = cell.map(|part| (part + reach) as usize);
            sums[y + 1][x + 1] = worth(cell) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
        }
        let mut best = (Self { size: Size::FULL, first: [0, 0] }, f32::MIN);
        for size in Size::USUAL {
            let lines = usize::from(size.lines());
            for first in cells(-reach, reach + 1 - lines as i32) {
                let [x, y] = first.map(|part| (part + reach) as usize);
                let total = sums[y + lines][x + lines] - sums[y][x + lines] - sums[y + lines][x] + sums[y][x];
                if total > best.1 {
                    best = (Self { size, first }, total);
                }
            }
        }
        best
    }
}
