//! Parses JSON files, with errors that give the line and the field.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::text::{FileError, msg};

/// The top-level fields that show which program wrote a file.
#[derive(Deserialize)]
pub struct FileSignature {
    pub format: Option<String>,
    #[serde(default)]
    pub version: serde_json::Value,
    pub pairing: Option<IgnoredAny>,
}

fn fault(error: &serde_json::Error, words: &str) -> FileError {
    let detail: String = words.split(" at line ").next().unwrap_or_default().chars().take(300).collect();
    let cause = if error.is_eof() { msg!("error-xml-cut-short") } else { msg!("error-json-file", detail = detail) };
    FileError::at(error.line().max(1), cause)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value =
        serde_path_to_error::deserialize(&mut reader).map_err(|error| fault(error.inner(), &error.to_string()))?;
    reader.end().map(|()| value).map_err(|error| fault(&error, &error.to_string()))
}

/// Deserialises a list, and fails as soon as it is too long. In memory an item can be a hundred times the size of `{}`.
pub fn at_most<'de, const MOST: usize, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    struct List<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a sequence")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == self.0 {
                    return Err(Error::custom(format!("more than {} items", self.0)));
                }
                list.push(item);
            }
            Ok(list)
        }
    }

    from.deserialize_seq(List(MOST, PhantomData))
}
