//! Fits a grid to spots, by growing a lattice outwards from one of them.

use std::collections::BTreeMap;

use super::grid::{Cell, Frame, Grid, place};
use super::projection::{Place, Projection, between, cross, distance};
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

pub fn find(spots: &[Place]) -> Option<Grid> {
    let seeds = spots.iter().step_by((spots.len() / SEEDS / 3).max(1)).filter_map(|&spot| sprout(spots, spot));
    let grown = seeds.take(SEEDS).filter_map(|seed| grow(spots, seed));
    let (grid, worth) = grown.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (worth >= LEAST_WORTH).then_some(grid)
}

/// The lattice that a spot's nearest neighbours suggest, if nearly all eight around it agree.
fn sprout(spots: &[Place], seed: Place) -> Option<Projection> {
    let length = |step: &Place| distance([0.0; 2], *step);
    let shortest = |one: &Place, other: &Place| length(one).total_cmp(&length(other));
    let steps = spots.iter().filter(|&&spot| spot != seed).map(|&spot| between(seed, spot));
    let across = steps.clone().min_by(shortest)?;
    let down =
        steps.filter(|step| cross(across, *step) > LEAST_SINE * length(&across) * length(step)).min_by(shortest)?;
    let lattice = Projection::affine(seed, across, down);
    (matches(spots, lattice, 1).len() >= 7).then_some(lattice)
}

/// The board that the lattice grows into, and its worth.
fn grow(spots: &[Place], mut lattice: Projection) -> Option<(Grid, f32)> {
    let mut matched = BTreeMap::new();
    for reach in REACHES {
        matched = matches(spots, lattice, reach);
        lattice = Projection::fit(&matched.iter().map(|(&cell, &spot)| (place(cell), spot)).collect::<Vec<_>>())?;
    }
    let worth = |cell| if matched.contains_key(&cell) { 1.0 } else { MISSING };
    let (frame, worth) = Frame::best(i32::from(Size::FULL.lines()), worth);
    Some((Grid::framed(lattice, frame), worth))
}

/// The clearest spot at each point within reach.
fn matches(spots: &[Place], lattice: Projection, reach: i32) -> BTreeMap<Cell, Place> {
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
