//! How values are spelled in text columns. What a release wrote must read the same for ever.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, Result};
use crate::rules::{Outcome, Side};
use crate::text::Keyword;
use crate::tournament::GameResult;

/// A field added to a stored type needs a serde default. Any other change needs a new version, and a reader for the
/// old.
#[derive(Serialize, Deserialize)]
enum Versioned<T> {
    #[serde(rename = "v1")]
    One(T),
}

fn unreadable(what: impl ToString) -> Error {
    Error::Unreadable(what.to_string())
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(&Versioned::One(value)).map_err(unreadable)
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map(|Versioned::One(value)| value).map_err(unreadable)
}

pub fn keyword<K: Keyword>(key: &str) -> Result<K> {
    K::from_key(key).ok_or_else(|| unreadable(key))
}

pub fn optional_keyword<K: Keyword>(key: Option<String>) -> Result<Option<K>> {
    key.as_deref().map(keyword).transpose()
}

fn outcome_from_text(text: &str) -> Result<Outcome<Side>> {
    Outcome::from_text(text).ok_or_else(|| unreadable(text))
}

pub fn result(outcome: &str, played: bool) -> Result<GameResult> {
    Ok(GameResult::new(outcome_from_text(outcome)?, played))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Clock, Forfeit, Points, Preset, Reason};
    use crate::tournament::{Format, Settings};

    #[test]
    fn stored_outcomes_keep_their_spelling() {
        for (text, outcome) in [
            ("1+3.5", Outcome::Win(Side::First, Reason::Count(Points::from_halves(7)))),
            ("2+T byo-yomi", Outcome::Win(Side::Second, Reason::Time(Some(Clock::ByoYomi)))),
            ("1+F illegal-move", Outcome::Win(Side::First, Reason::Forfeit(Some(Forfeit::IllegalMove)))),
            ("2+", Outcome::Win(Side::Second, Reason::Unknown)),
            ("BothLose", Outcome::BothLose),
        ] {
            assert_eq!((outcome.to_text().as_str(), outcome_from_text(text).unwrap()), (text, outcome));
        }
    }

    #[test]
    fn settings_of_version_1_still_read() {
        let stored: Settings = from_json(include_str!("../../tests/fixtures/settings-v1.json")).unwrap();
        let mut usual = Settings::new(Format::McMahon, Preset::Japanese);
        usual.handicap.even_from_bar = false;
        assert_eq!(stored, usual);
    }
}
