//! The two colours, and the two sides that take them.

use std::ops::Not;

use crate::text::keywords;

keywords! {
    Colour, "colour" {
        Black = "black",
        White = "white",
    }
}

keywords! {
    /// One of the two parties to a game. Sides are known before colours are drawn.
    Side, "side" {
        First = "first",
        Second = "second",
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    /// This side's colour, in a game where `black` has Black.
    pub fn colour(self, black: Self) -> Colour {
        if self == black { Colour::Black } else { Colour::White }
    }
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// `B` or `W`, as in results and records.
    pub fn letter(self) -> char {
        if self == Self::Black { 'B' } else { 'W' }
    }

    /// The side with this colour, in a game where `black` has Black.
    pub fn side(self, black: Side) -> Side {
        if self == Self::Black { black } else { !black }
    }
}
