//! How one plane looks from another: a homography.

use ndarray::Array2;

/// An x and a y. A pixel's place is its middle.
pub type Pixel = [f64; 2];

/// The corners of the unit square, clockwise.
pub const SQUARE: [Pixel; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

pub fn between(from: Pixel, to: Pixel) -> Pixel {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn distance(from: Pixel, to: Pixel) -> f64 {
    let [x, y] = between(from, to);
    (x * x + y * y).sqrt()
}

/// Positive if `second` points clockwise of `first`.
pub fn cross(first: Pixel, second: Pixel) -> f64 {
    first[0] * second[1] - first[1] * second[0]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection([[f64; 3]; 3]);

impl Projection {
    /// Takes (0, 0) to `origin`, and a step along each axis to `across` and `down`.
    pub fn affine(origin: Pixel, across: Pixel, down: Pixel) -> Self {
        Self([[across[0], down[0], origin[0]], [across[1], down[1], origin[1]], [0.0, 0.0, 1.0]])
    }

    pub fn scaling(factor: f64, origin: Pixel) -> Self {
        Self::affine(origin, [factor, 0.0], [0.0, factor])
    }

    /// From pixels to squares of `side` pixels. The first square's middle is (`first`, `first`).
    pub fn shrinking(side: f64, first: f64) -> Self {
        Self::scaling(1.0 / side, [first + 0.5 / side - 0.5; 2])
    }

    /// The least-squares fit to pairs of a place and its image, if they determine one.
    pub fn fit(pairs: &[(Pixel, Pixel)]) -> Option<Self> {
        let mut terms = Vec::with_capacity(pairs.len() * 18);
        for &([x, y], [u, v]) in pairs {
            terms.extend_from_slice(&[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u]);
            terms.extend_from_slice(&[0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]);
        }
        let equations = Array2::from_shape_vec((pairs.len() * 2, 9), terms).ok()?;
        let normal = equations.t().dot(&equations);
        let [a, b, c, d, e, f, g, h] = solve(std::array::from_fn(|row| std::array::from_fn(|at| normal[[row, at]])))?;
        Some(Self([[a, b, c], [d, e, f], [g, h, 1.0]]))
    }

    pub fn apply(&self, [x, y]: Pixel) -> Pixel {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        let depth = g * x + h * y + i;
        [(a * x + b * y + c) / depth, (d * x + e * y + f) / depth]
    }

    /// Applies `first`, then this.
    pub fn after(self, first: Self) -> Self {
        Self(self.0.map(|row| [0, 1, 2].map(|column| (0..3).map(|at| row[at] * first.0[at][column]).sum())))
    }

    pub fn inverse(self) -> Self {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        // Scale does not matter, so the adjugate serves.
        Self([
            [e * i - f * h, c * h - b * i, b * f - c * e],
            [f * g - d * i, a * i - c * g, c * d - a * f],
            [d * h - e * g, b * g - a * h, a * e - b * d],
        ])
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for at in 0..8 {
        let pivot = rows[at].map(|term| term / rows[at][at]);
        for row in &mut rows {
            let share = row[at];
            row.iter_mut().zip(pivot).for_each(|(term, part)| *term -= share * part);
        }
        rows[at] = pivot;
    }
    let solution = rows.map(|row| row[8]);
    solution.iter().all(|term| term.is_finite()).then_some(solution)
}
