//! Named values from a form or a query.

use std::str::FromStr;

use actix_web::web::Bytes;

use crate::text::Keyword;

/// In the order sent.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(pairs: Vec<(String, String)>) -> Self {
        Self(pairs)
    }

    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// The last of that name, so that a ticked box overrides the hidden field before it.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last()
    }

    /// `None` if it is missing, or is not a `T`.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name), Some("1" | "true"))
    }

    pub fn all_parsed<T: FromStr>(&self, name: &str) -> Vec<T> {
        self.all(name).filter_map(|text| text.parse().ok()).collect()
    }

    pub fn keyword<K: Keyword>(&self, name: &str) -> Option<K> {
        K::from_key(self.get(name)?)
    }
}

/// All that a form sent.
#[derive(Debug, Default)]
pub struct Posted {
    pub fields: Fields,
    pub uploads: Vec<Upload>,
    pub is_multipart: bool,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub field: String,
    pub file_name: String,
    pub bytes: Bytes,
}

impl From<Fields> for Posted {
    fn from(fields: Fields) -> Self {
        Self { fields, ..Self::default() }
    }
}
