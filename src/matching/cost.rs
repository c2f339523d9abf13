//! An exact cost, wide enough for many tiers over a large graph.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

/// A two-part cost, compared lexicographically: no amount of the second part outweighs one unit of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub i128, pub i128);

impl Cost {
    pub const ZERO: Self = Self(0, 0);

    pub(super) fn doubled(self) -> Self {
        self + self
    }

    /// Halves the cost, which is exact only if both parts are even.
    pub(super) fn halved(self) -> Self {
        Self(self.0 >> 1, self.1 >> 1)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}
