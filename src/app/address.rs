//! Parses the part of a URL that names a competition, and optionally one of its stages.

use super::{Error, Result};

/// `cup` names an event, and `cup.2` its second stage in the order of creation, across all sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<'a> {
    pub slug: &'a str,
    /// Counted from 0.
    pub stage_position: Option<usize>,
}

impl<'a> Address<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let Some((slug, number)) = text.split_once('.') else { return Ok(Self { slug: text, stage_position: None }) };
        let position = number.parse::<u16>().ok().and_then(|number| number.checked_sub(1)).ok_or(Error::NotFound)?;
        Ok(Self { slug, stage_position: Some(position.into()) })
    }
}
