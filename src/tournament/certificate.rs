//! What a director decides about certificates, and the fields that their wording can hold.

use serde::{Deserialize, Serialize};

use super::{Details, first_invalid, is_valid_line, is_valid_text};
use crate::text::{Keyword, Locale, Message, excerpt, keywords, msg};

/// An empty title or wording means the usual one, in the language of whoever prints.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CertificateDesign {
    pub title: String,
    /// For prizes and places.
    pub wording: String,
    pub promotion_wording: String,
    pub issuer: String,
    /// The first certificate's number, such as `2027-0001`. Its last digits count up. If it is empty, none has a number.
    pub first_number: String,
}

keywords! {
    /// A picture that belongs to an event.
    Emblem, "emblem" {
        Logo = "logo",
        /// The sponsors' logos, as one picture.
        Sponsors = "sponsors",
        Seal = "seal",
        /// The organiser's QR code for paying the fee.
        PayCode = "pay-code",
    }
}

keywords! {
    /// In a wording, a field is written in braces, as its label in any language: `{name}` or `{姓名}`.
    WordingField, "wording" {
        Name = "name",
        Club = "club",
        Event = "event",
        Group = "group",
        Place = "place",
        Grade = "grade",
        Award = "award",
    }
}

/// A stretch of one line of a wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordingPart<'a> {
    Text(&'a str),
    Field(WordingField),
}

impl WordingField {
    pub fn in_braces(self, locale: Locale) -> String {
        format!("{{{}}}", locale.format(&self.label()))
    }

    fn named(name: &str) -> Option<Self> {
        let is_named = |field: &Self| Locale::ALL.iter().any(|locale| locale.format(&field.label()) == name);
        Self::ALL.iter().copied().find(is_named)
    }
}

impl CertificateDesign {
    pub const WORDING_LENGTH: usize = 500;

    /// Splits a wording into lines, and those into text and fields. A field that is unknown or unclosed is refused.
    pub fn parse(wording: &str) -> Result<Vec<Vec<WordingPart<'_>>>, Message> {
        wording.lines().map(parse_line).collect()
    }

    /// The number of the certificate that comes `later` places after the first.
    pub fn number(&self, later: usize) -> Option<String> {
        let end = self.first_number.rfind(|c: char| c.is_ascii_digit())? + 1;
        let (counted, suffix) = self.first_number.split_at(end);
        let prefix = counted.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &counted[prefix.len()..];
        let number = digits.parse::<u128>().ok()?.checked_add(later as u128)?;
        Some(format!("{prefix}{number:0width$}{suffix}", width = digits.len()))
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let is_wording = |text| is_valid_text(text, Self::WORDING_LENGTH) && Self::parse(text).is_ok();
        let is_line = |text| is_valid_line(text, Details::LINE_LENGTH);
        first_invalid([
            ("title", is_line(&self.title)),
            ("wording", is_wording(&self.wording)),
            ("promotion_wording", is_wording(&self.promotion_wording)),
            ("issuer", is_line(&self.issuer)),
            ("first_number", is_line(&self.first_number) && (self.first_number.is_empty() || self.number(0).is_some())),
        ])
    }
}

fn parse_line(line: &str) -> Result<Vec<WordingPart<'_>>, Message> {
    let mut pieces = line.split(['{', '｛']);
    let mut parts: Vec<_> = pieces.next().map(WordingPart::Text).into_iter().collect();
    for piece in pieces {
        let (name, text) = piece.split_once(['}', '｝']).unwrap_or(("", piece));
        let field = WordingField::named(&name.trim().to_lowercase());
        let unknown = || msg!("error-wording-field", text = excerpt(if name.is_empty() { text } else { name }));
        parts.extend([WordingPart::Field(field.ok_or_else(unknown)?), WordingPart::Text(text)]);
    }
    parts.retain(|part| *part != WordingPart::Text(""));
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::WordingField::{Grade, Name};
    use super::WordingPart::{Field, Text};
    use super::*;

    #[test]
    fn a_field_is_known_in_any_language() {
        let lines = CertificateDesign::parse("{Name}\n授予｛段级位｝称号").unwrap();
        assert_eq!(lines, [vec![Field(Name)], vec![Text("授予"), Field(Grade), Text("称号")]]);
        assert!(["{nmae}", "{name", "{}"].iter().all(|wording| CertificateDesign::parse(wording).is_err()));
    }

    #[test]
    fn the_last_digits_of_the_first_number_count_up() {
        let tenth = |first: &str| CertificateDesign { first_number: first.into(), ..Default::default() }.number(9);
        assert_eq!(["2027-001", "第95号", "A"].map(tenth), [Some("2027-010".into()), Some("第104号".into()), None]);
    }
}
