//! Fits a grid to spots, by growing a lattice outwards from one of them.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::grid::{Cell, Frame, Grid, place};
use super::projection::{Pixel, Projection, between, cross, distance};
use crate::rules::Size;

/// How many spots a lattice is grown from. A few may lie off the board, or among badly placed stones.
const SEEDS: usize = 16;
/// The lattice is fitted again each time that it reaches this many cells from its seed.
const REACHES: [i32; 9] = [1, 2, 3, 4, 6, 9, 13, 18, 18];
/// How far from its point a spot may be, in cells.
const TOLERANCE: f64 = 0.3;
/// The sine of the least angle between rows and columns. A diagonal makes less.
const LEAST_SINE: f64 = 0.8;
/// A point with a spot is worth 1 to a board. One without may be hidden or faint, so it costs less.
const MISSING: f32 = -0.4;
/// A quarter of the smallest board.
const LEAST_WORTH: f32 = 20.0;
/// A lattice that is worth this share of its points needs no rival.
const FULL: f32 = 0.75;

pub struct Lattice {
    pub grid: Grid,
    worth: f32,
}

impl Lattice {
    pub fn find(spots: &[Pixel]) -> Option<Self> {
        // About one spot in three sprouts, so this spreads the seeds over them all.
        let tried = spots.iter().step_by((spots.len() / SEEDS / 3).max(1));
        let seeds = tried.filter_map(|&spot| sprout(spots, spot)).take(SEEDS);
        seeds.filter_map(|seed| grow(spots, seed)).max_by(Self::compare).filter(|best| best.worth >= LEAST_WORTH)
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        self.worth.total_cmp(&other.worth)
    }

    pub fn is_full(&self) -> bool {
        self.worth >= FULL * self.grid.lines().pow(2) as f32
    }

    /// The size of the board that fills the unit square with cells like these.
    pub fn size_in_square(&self) -> Size {
        let [a, b, c, d] = self.grid.corners();
        let area = cross(between(a, c), between(b, d)) / 2.0;
        let cells = f64::from(self.grid.lines() - 1) / area.sqrt();
        let misfit = |size: &Size| (f64::from(size.lines() - 1) / cells).ln().abs();
        Size::USUAL.into_iter().min_by(|one, other| misfit(one).total_cmp(&misfit(other))).unwrap_or(Size::FULL)
    }
}

/// The lattice that a spot's nearest neighbours suggest, if six of the eight around it agree.
fn sprout(spots: &[Pixel], seed: Pixel) -> Option<Projection> {
    let length = |step: &Pixel| distance([0.0; 2], *step);
    let shortest = |one: &Pixel, other: &Pixel| length(one).total_cmp(&length(other));
    let steps = spots.iter().filter(|&&spot| spot != seed).map(|&spot| between(seed, spot));
    let across = steps.clone().min_by(shortest)?;
    let down =
        steps.filter(|step| cross(across, *step) > LEAST_SINE * length(&across) * length(step)).min_by(shortest)?;
    let lattice = Projection::affine(seed, across, down);
    (matches(spots, lattice, 1).len() >= 7).then_some(lattice)
}

fn grow(spots: &[Pixel], mut lattice: Projection) -> Option<Lattice> {
    let mut matched = BTreeMap::new();
    for reach in REACHES {
        matched = matches(spots, lattice, reach);
        lattice = Projection::fit(&matched.iter().map(|(&cell, &spot)| (place(cell), spot)).collect::<Vec<_>>())?;
    }
    let worth = |cell| if matched.contains_key(&cell) { 1.0 } else { MISSING };
    let (frame, worth) = Frame::best(i32::from(Size::FULL.lines()), worth);
    Some(Lattice { grid: Grid::framed(lattice, frame), worth })
}

/// The clearest spot at each point within reach.
fn matches(spots: &[Pixel], lattice: Projection, reach: i32) -> BTreeMap<Cell, Pixel> {
    let to_lattice = lattice.inverse();
    let mut matched = BTreeMap::new();
    for &spot in spots {
        let [x, y] = to_lattice.apply(spot);
        let nearest = [x.round(), y.round()];
        if nearest[0].abs().max(nearest[1].abs()) <= f64::from(reach) && distance([x, y], nearest) < TOLERANCE {
            matched.entry([nearest[0] as i32, nearest[1] as i32]).or_insert(spot);
        }
    }
    matched
}
