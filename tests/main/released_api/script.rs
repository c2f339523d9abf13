//! Reads the script of calls. The head of the script describes its format.

use std::fmt;

use serde_json::Value;
use sha2::{Digest, Sha256};

#[derive(Default)]
pub struct Call {
    pub line_number: usize,
    /// The line from its method on.
    pub text: String,
    /// What the release answered.
    pub status: u16,
    pub caller: String,
    pub method: String,
    pub path: String,
    pub body: String,
    pub headers: Vec<(String, String)>,
    /// The name of a variable, and a JSON pointer or a header's name that gives its value.
    pub kept: Vec<(String, String)>,
    /// Members whose values depend on chance or on the day.
    pub masked: Vec<String>,
}

pub fn parse(script: &str) -> Vec<Call> {
    let lines = (1..).zip(script.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| Call::parse(number, line)).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

impl Call {
    fn parse(line_number: usize, line: &str) -> Self {
        let (status, rest) = first_word(line);
        let (caller, text) = first_word(rest);
        let mut pieces = text.split(" | ");
        let (method, rest) = first_word(pieces.next().unwrap());
        let (path, body) = first_word(rest);
        let mut call = Self {
            line_number,
            text: text.to_owned(),
            status: status.parse().unwrap_or_else(|_| panic!("line {line_number} has no status")),
            caller: caller.to_owned(),
            method: method.to_owned(),
            path: if path.starts_with('/') { path.to_owned() } else { format!("/api/v1/{path}") },
            body: body.to_owned(),
            ..Self::default()
        };
        for option in pieces {
            match first_word(option) {
                ("keep", rest) => {
                    let (name, source) = first_word(rest);
                    call.kept.push((name.to_owned(), source.to_owned()));
                }
                ("mask", names) => call.masked.extend(names.split(' ').map(str::to_owned)),
                (name, value) => {
                    let name = name.strip_suffix(':').unwrap_or_else(|| panic!("line {line_number}: {option}"));
                    call.headers.push((name.to_owned(), value.to_owned()));
                }
            }
        }
        call
    }

    /// Ties a recorded answer to its call.
    pub fn checksum(&self) -> Value {
        hex::encode(&Sha256::digest(format!("{} {}", self.caller, self.text))[..3]).into()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {} {}", self.line_number, self.caller, self.text)
    }
}
