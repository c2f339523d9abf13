//! A komi, a margin or a count as people write it, with or without its unit.

use std::fmt;

use super::Points;
use crate::text::{half_width, keywords, numeral};

keywords! {
    Unit, "unit" {
        Points = "points",
        Zi = "zi",
    }
}

const UNITS: [(&str, Unit); 10] = [
    ("子", Unit::Zi),
    ("zi", Unit::Zi),
    ("目", Unit::Points),
    ("点", Unit::Points),
    ("點", Unit::Points),
    ("집", Unit::Points),
    ("points", Unit::Points),
    ("point", Unit::Points),
    ("pts", Unit::Points),
    ("moku", Unit::Points),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub figure: Points,
    /// `None` if the text names no unit.
    pub unit: Option<Unit>,
}

impl Amount {
    /// Reads `6.5`, `45子`, `1又1/4`, `六目半` or `半目`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = half_width(text).to_lowercase();
        let named = UNITS.into_iter().find(|(word, _)| text.contains(word));
        let text = named.map_or(text.clone(), |(word, _)| text.replacen(word, " ", 1)).replace('又', " ");
        let (text, half) = match text.trim().strip_suffix(['半', '반']) {
            Some(whole) => (whole.trim(), Points::HALF),
            None => (text.trim(), Points::ZERO),
        };
        let whole = match text {
            "" if half > Points::ZERO => Points::ZERO,
            _ if text.is_ascii() => Points::parse(text)?,
            _ => Points::parse(text).or_else(|| numeral(text).map(Points::whole))?,
        };
        let figure = if whole < Points::ZERO { whole - half } else { whole + half };
        Some(Self { figure, unit: named.map(|(_, unit)| unit) })
    }

    /// `usual` is the unit of an amount that names none.
    pub fn in_points(self, usual: Unit) -> Points {
        if self.unit.unwrap_or(usual) == Unit::Zi { self.figure * 2 } else { self.figure }
    }
}

impl From<Points> for Amount {
    fn from(figure: Points) -> Self {
        Self { figure, unit: None }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unit = self.unit.map_or("", |unit| if unit == Unit::Zi { " zi" } else { " points" });
        write!(f, "{}{unit}", self.figure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_read_with_its_unit() {
        let texts =
            ["45子", "1又1/4", "3又3/4子", "6目半", "六目半", "半目", "6집반", "2 zi", "-5目半", "１．５ points"];
        let points = texts.map(|text| Amount::parse(text).unwrap().in_points(Unit::Points).to_string());
        assert_eq!(points, ["90", "1.25", "7.5", "6.5", "6.5", "0.5", "6.5", "4", "-5.5", "1.5"]);
        assert_eq!(Amount::parse("3目").unwrap().in_points(Unit::Zi), Points::whole(3));
    }

    #[test]
    fn words_are_no_amount() {
        assert!(["", "子", "many", "2子3目", "1子1", "9999999999"].iter().all(|text| Amount::parse(text).is_none()));
    }
}
