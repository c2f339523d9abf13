//! Looks at a grid from above, and has the reader say what is at each point, and just outside.

use std::sync::LazyLock;

use super::grid::{Cell, Grid, cells, place};
use super::network::{Network, sigmoid};
use super::picture::Picture;
use super::projection::{Pixel, Projection, distance};

static READER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("reader.weights")));

/// The reader sees a cell as so many pixels, and answers once for each.
const CELL: usize = 16;
/// How many cells beyond the grid are surveyed.
const MARGIN: i32 = 2;

/// The chances of what a point holds, which add up to 1.
#[derive(Clone, Copy)]
pub struct Holds {
    pub empty: f32,
    pub black: f32,
    pub white: f32,
    pub off_board: f32,
    pub covered: f32,
}

impl Holds {
    pub fn averaged(self, other: Self) -> Self {
        Self {
            empty: self.empty.midpoint(other.empty),
            black: self.black.midpoint(other.black),
            white: self.white.midpoint(other.white),
            off_board: self.off_board.midpoint(other.off_board),
            covered: self.covered.midpoint(other.covered),
        }
    }
}

/// What the reader makes of one point.
#[derive(Clone, Copy)]
pub struct Sight {
    pub cell: Cell,
    pub in_picture: bool,
    pub holds: Holds,
    /// The chance that it is on the board's outermost line.
    pub edge: f32,
    /// The chance that it is too blurred to read.
    pub blurred: f32,
    /// Where the lines cross, in cells.
    pub crossing: Pixel,
    /// Where the stone's middle is, or else the crossing.
    pub centre: Pixel,
}

impl Sight {
    fn new(cell: Cell, in_picture: bool, outputs: &[f32]) -> Self {
        let highest = outputs[..5].iter().copied().fold(f32::MIN, f32::max);
        let odds = [0, 1, 2, 3, 4].map(|at| (outputs[at] - highest).exp());
        let [empty, black, white, off_board, covered] = odds.map(|one| one / odds.iter().sum::<f32>());
        let offset = |first: usize| [0, 1].map(|axis| f64::from(cell[axis]) + f64::from(outputs[first + axis]));
        Self {
            cell,
            in_picture,
            holds: Holds { empty, black, white, off_board, covered },
            edge: sigmoid(outputs[5]),
            blurred: sigmoid(outputs[6]),
            crossing: offset(7),
            centre: offset(9),
        }
    }

    /// Whether it is a point of a board, in plain view.
    pub fn is_seen(&self) -> bool {
        self.in_picture && self.holds.off_board + self.holds.covered < 0.5
    }

    /// How far the crossing is from where the grid has it, in cells.
    pub fn misfit(&self) -> f64 {
        distance(place(self.cell), self.crossing)
    }
}

pub struct Survey {
    pub grid: Grid,
    /// Row by row, with the margin.
    sights: Vec<Sight>,
}

impl Survey {
    pub fn new(picture: &Picture, grid: Grid) -> Self {
        let side = (grid.lines() + 2 * MARGIN) as usize * CELL;
        let to_picture = grid.to_picture.after(Projection::shrinking(CELL as f64, f64::from(-MARGIN)));
        let map = READER.run(&picture.view(to_picture, [side; 2]));
        let sight = |cell: Cell| {
            let [x, y] = cell.map(|part| (part + MARGIN) as usize);
            Sight::new(cell, picture.holds(grid.to_picture.apply(place(cell))), map.at(x, y))
        };
        Self { grid, sights: cells(-MARGIN, grid.lines() - 1 + MARGIN).map(sight).collect() }
    }

    pub fn at(&self, cell: Cell) -> Option<&Sight> {
        let side = self.grid.lines() + 2 * MARGIN;
        let [x, y] = cell.map(|part| part + MARGIN);
        ((0..side).contains(&x) && (0..side).contains(&y)).then(|| &self.sights[(y * side + x) as usize])
    }

    /// The board's own points, row by row.
    pub fn points(&self) -> impl Iterator<Item = &Sight> {
        cells(0, self.grid.lines() - 1).filter_map(|cell| self.at(cell))
    }

    /// The projection that takes each point in plain view nearest to one of its places, such as its crossing.
    pub fn fit(&self, target: impl Fn(&Sight) -> Pixel) -> Projection {
        let seen = self.points().filter(|sight| sight.is_seen());
        let pairs: Vec<_> = seen.map(|sight| (place(sight.cell), target(sight))).collect();
        Projection::fit(&pairs).map_or(self.grid.to_picture, |correction| self.grid.to_picture.after(correction))
    }
}
