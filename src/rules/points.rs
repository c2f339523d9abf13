//! Exact amounts: komi, margins and scores.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::text::half_width;

/// The largest amount that is parsed. It is far above any real amount, and keeps sums from overflowing.
const LARGEST: i64 = 100_000;

/// A whole number of quarter-points, which is also how it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(i32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(2);
    pub const ONE: Self = Self(4);

    pub const fn whole(points: i32) -> Self {
        Self(4 * points)
    }

    pub const fn from_halves(halves: i32) -> Self {
        Self(2 * halves)
    }

    pub const fn from_quarters(quarters: i32) -> Self {
        Self(quarters)
    }

    pub fn quarters(self) -> i32 {
        self.0
    }

    pub fn floor(self) -> i32 {
        self.0.div_euclid(4)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn is_whole(self) -> bool {
        self.0 % 4 == 0
    }

    pub fn is_in_halves(self) -> bool {
        self.0 % 2 == 0
    }

    /// Multiplies two amounts. The product is exact if both are multiples of a half, as scores are.
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / 4)
    }

    /// Reads `6.5`, `6,5`, `-5`, `184½` or `3 3/4`. `None` unless it is a whole number of quarters.
    pub fn parse(text: &str) -> Option<Self> {
        let text = half_width(text).replace('¼', " 1/4").replace('½', " 1/2").replace('¾', " 3/4").replace(',', ".");
        let text = text.trim();
        let (sign, text) = match text.strip_prefix('-') {
            Some(rest) => (-1, rest),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let quarters = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [fraction] if fraction.contains('/') => fraction_in_quarters(fraction)?,
            [decimal] => decimal_in_quarters(decimal)?,
            [whole, fraction] => 4 * digits(whole)? + fraction_in_quarters(fraction)?,
            _ => return None,
        };
        (quarters <= 4 * LARGEST).then(|| Self(sign * quarters as i32))
    }

    /// As printed in a table: `6½`, `¾`, `−2`.
    pub fn fraction(self) -> String {
        let sign = if self.0 < 0 { "−" } else { "" };
        let part = ["", "¼", "½", "¾"][self.0.unsigned_abs() as usize % 4];
        match self.0.abs() / 4 {
            0 if self.0 != 0 => format!("{sign}{part}"),
            whole => format!("{sign}{whole}{part}"),
        }
    }

    /// This amount in zi, each worth two points.
    pub fn in_zi(self) -> String {
        if self.is_in_halves() { Self(self.0 / 2).fraction() } else { (f64::from(self.0) / 8.0).to_string() }
    }
}

fn digits(text: &str) -> Option<i64> {
    (text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().ok())?
}

fn fraction_in_quarters(text: &str) -> Option<i64> {
    let (above, below) = text.split_once('/')?;
    let above = 4 * digits(above)?;
    let below = digits(below)?;
    (below != 0 && above % below == 0).then(|| above / below)
}

fn decimal_in_quarters(text: &str) -> Option<i64> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let part = ["", "25", "5", "75"].iter().position(|&known| known == decimals.trim_end_matches('0'))?;
    let whole = if whole.is_empty() && !decimals.is_empty() { 0 } else { digits(whole)? };
    Some(4 * whole + part as i64)
}

/// A plain decimal: `6.5`, `7`, `-0.25`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let part = ["", ".25", ".5", ".75"][self.0.unsigned_abs() as usize % 4];
        write!(f, "{sign}{}{part}", self.0.abs() / 4)
    }
}

impl From<Points> for serde_json::Number {
    fn from(points: Points) -> Self {
        let fractional = (!points.is_whole()).then(|| Self::from_f64(f64::from(points.0) / 4.0)).flatten();
        fractional.unwrap_or_else(|| points.floor().into())
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Points {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Points {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_type_them() {
        for text in ["6.5", "6,5", "6½", "6 1/2", "+6.500000", "６。５", " 13/2 "] {
            assert_eq!(Points::parse(text), Some(Points(26)), "{text}");
        }
        assert_eq!(Points::parse("-.5"), Some(Points(-2)));
        assert_eq!(Points::parse("¾"), Some(Points(3)));
    }

    #[test]
    fn what_is_not_exact_is_not_read() {
        for text in ["", ".", "-", "6.3", "1e3", "NaN", "1/0", "1/3", "--1", "99999999999", "6 5", "100001"] {
            assert_eq!(Points::parse(text), None, "{text}");
        }
    }

    #[test]
    fn amounts_are_written_exactly() {
        assert_eq!(Points(-2).to_string(), "-0.5");
        assert_eq!(Points(-2).fraction(), "−½");
        assert_eq!(Points(0).fraction(), "0");
        assert_eq!(Points(30).in_zi(), "3¾");
    }
}
