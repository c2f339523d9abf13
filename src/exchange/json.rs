//! JSON files, with faults that name their line and their member.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::text::{FileError, msg};

/// The members by which a file's maker is known.
#[derive(Deserialize)]
pub struct Marks {
    pub format: Option<String>,
    #[serde(default)]
    pub version: serde_json::Value,
    pub pairing: Option<IgnoredAny>,
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|error| {
        let (line, words) = (error.inner().line(), error.to_string());
        let detail: String = words.split(" at line ").next().unwrap_or_default().chars().take(300).collect();
        let cause =
            if error.inner().is_eof() { msg!("error-xml-cut-short") } else { msg!("error-json-file", detail = detail) };
        FileError::at(line.max(1), cause)
    })
}
