//! An error in a user's file, with its line number.

use super::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct FileError {
    /// Counted from 1. `None` if the error concerns the whole file.
    pub line: Option<usize>,
    pub cause: Message,
}

impl FileError {
    pub fn at(line: usize, cause: Message) -> Self {
        Self { line: Some(line), cause }
    }

    pub fn whole(cause: Message) -> Self {
        Self { line: None, cause }
    }

    pub fn message(&self) -> Message {
        match self.line {
            Some(line) => msg!("error-at-line", line = line, cause = self.cause),
            None => self.cause.clone(),
        }
    }

    pub fn in_file(&self, file: &str) -> Message {
        match self.line {
            Some(line) => msg!("error-in-file-at-line", file = file, line = line, cause = self.cause),
            None => msg!("error-in-file", file = file, cause = self.cause),
        }
    }
}

/// The line that holds byte `offset`, counted from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
