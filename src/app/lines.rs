//! A line of text that must be given.

use super::{Error, Result};
use crate::text::{msg, one_line};

/// Normalises a line of text, and refuses it if it is empty or longer than `most` characters.
pub fn required_line(field: &'static str, text: &str, most: usize) -> Result<String> {
    match one_line(text) {
        line if line.is_empty() => Err(Error::invalid(field, msg!("error-required"))),
        line if line.chars().count() > most => Err(Error::invalid(field, msg!("error-too-long", most = most))),
        line => Ok(line),
    }
}
