//! Finds spots: crossings, and stones on a board. The finder sees them where a cell is from 9 to 26 pixels wide.

use std::sync::LazyLock;

use super::network::{Map, Network, sigmoid};
use super::picture::Picture;
use super::projection::{Pixel, Projection};

static FINDER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("finder.weights")));

/// The finder answers once for a square of so many pixels: how near a spot is, and the offset to it.
const STRIDE: usize = 4;
const LEAST_NEARNESS: f32 = 0.25;
/// Twice a full board, which bounds the work on a patterned cloth.
const MOST_SPOTS: usize = 722;
/// A board this many pixels wide has cells that the finder sees, at every size.
const OUTLINE_SIDE: usize = 192;
const OUTLINE_MARGIN: usize = 16;

/// The spots in the whole picture, clearest first, when its longer side is seen as `side` pixels.
pub fn everywhere(picture: &Picture, side: f64) -> Vec<Pixel> {
    let dimensions = picture.dimensions().map(f64::from);
    let step = dimensions[0].max(dimensions[1]) / side;
    let to_picture = Projection::shrinking(1.0 / step, 0.0);
    let dimensions = dimensions.map(|length| ((length / step) as usize).max(1).next_multiple_of(STRIDE));
    in_view(picture, to_picture, dimensions).into_iter().map(|spot| to_picture.apply(spot)).collect()
}

/// The spots in and around an outline, clearest first, in the unit square that it projects.
pub fn within(picture: &Picture, outline: Projection) -> Vec<Pixel> {
    let side = OUTLINE_SIDE as f64;
    let to_square = Projection::scaling(1.0 / side, [-(OUTLINE_MARGIN as f64) / side; 2]);
    let spots = in_view(picture, outline.after(to_square), [OUTLINE_SIDE + 2 * OUTLINE_MARGIN; 2]);
    spots.into_iter().map(|spot| to_square.apply(spot)).collect()
}

/// In the view's own pixels.
fn in_view(picture: &Picture, to_picture: Projection, dimensions: [usize; 2]) -> Vec<Pixel> {
    let map = FINDER.run(&picture.view(to_picture, dimensions));
    let to_view = Projection::shrinking(1.0 / STRIDE as f64, 0.0);
    let mut spots = Vec::new();
    for (y, x) in ndarray::indices((map.height, map.width)) {
        if let &[nearness, right, below] = map.at(x, y)
            && sigmoid(nearness) > LEAST_NEARNESS
            && is_peak(&map, x, y)
        {
            spots.push((nearness, to_view.apply([x as f64 + f64::from(right), y as f64 + f64::from(below)])));
        }
    }
    spots.sort_by(|one, other| other.0.total_cmp(&one.0));
    spots.into_iter().take(MOST_SPOTS).map(|(_, spot)| spot).collect()
}

fn is_peak(map: &Map, x: usize, y: usize) -> bool {
    let around = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
    around(y, map.height).all(|row| around(x, map.width).all(|column| map.at(column, row)[0] <= map.at(x, y)[0]))
}
