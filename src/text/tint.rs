//! An organiser's colour, and the shades of it in which text can be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Message, excerpt, msg};

/// Text of at most this luminance can be read on every background of the light pages.
const DARK_ENOUGH: f64 = 0.11;
/// And of at least this, on those of the dark pages.
const LIGHT_ENOUGH: f64 = 0.36;

/// Red, green and blue. Its text is as in CSS: `#1f6f54`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Tint([u8; 3]);

impl Tint {
    /// Takes six or three hexadecimal digits, with or without the `#`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let six =
            if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.to_owned() };
        hex::FromHex::from_hex(six).map(Self).map_err(|_| msg!("error-tint", text = excerpt(text)))
    }

    pub fn digits(self) -> String {
        hex::encode(self.0)
    }

    /// As WCAG 2 defines it.
    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The first shade on the way to black or white whose luminance will do.
    fn towards(self, end: u8, will_do: fn(f64) -> bool) -> Self {
        let mix = |own: u8, percent: u16| ((u16::from(own) * (100 - percent) + u16::from(end) * percent) / 100) as u8;
        let mut shades = (0..100).map(|percent| Self(self.0.map(|own| mix(own, percent))));
        shades.find(|shade| will_do(shade.luminance())).unwrap_or(Self([end; 3]))
    }

    pub fn on_light(self) -> Self {
        self.towards(u8::MIN, |luminance| luminance <= DARK_ENOUGH)
    }

    pub fn on_dark(self) -> Self {
        self.towards(u8::MAX, |luminance| luminance >= LIGHT_ENOUGH)
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.digits())
    }
}

impl From<Tint> for String {
    fn from(tint: Tint) -> Self {
        tint.to_string()
    }
}

impl TryFrom<String> for Tint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).or(Err("a colour is written as #1f6f54"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Tint, b: Tint) -> f64 {
        let [a, b] = [a, b].map(|tint| tint.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn any_colour_can_be_read_on_every_background_of_the_style_sheet() {
        let variables = include_str!("../../static/teai.css").lines().filter_map(|line| line.trim().split_once(": "));
        let is_background = |name: &str| ["--paper", "--card"].contains(&name) || name.ends_with("-wash");
        let backgrounds: Vec<_> = variables
            .filter(|(name, _)| is_background(name))
            .map(|(_, value)| Tint::parse(&value[..7]).unwrap())
            .collect();
        assert_eq!(backgrounds.len(), 12);
        for tint in (0..0x1000).step_by(3).map(|number| Tint::parse(&format!("{number:03x}")).unwrap()) {
            for &background in &backgrounds {
                let text = if background.luminance() > 0.5 { tint.on_light() } else { tint.on_dark() };
                assert!(contrast(text, background) >= 4.5, "{tint} as {text} on {background}");
            }
        }
    }

    #[test]
    fn a_colour_that_can_be_read_is_kept() {
        assert_eq!(Tint::parse("036").unwrap().on_light().to_string(), "#003366");
        assert!(["red", "#12345", "éa", "#1f6f54;"].iter().all(|text| Tint::parse(text).is_err()));
    }
}
