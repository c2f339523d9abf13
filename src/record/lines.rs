//! Helpers for the formats that have one move a line: GIB, NGF and UGF.

use std::ops::RangeInclusive;

use super::game_record::{Action, MAX_ACTIONS, Record};
use crate::rules::{Colour, Point, Size, fixed_points};
use crate::text::{FileError, Message, excerpt, msg, number, one_line};

/// A trimmed line of a file, or a part of a line, with its line number.
#[derive(Clone, Copy)]
pub struct SourceLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

pub fn lines(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    text.lines().zip(1..).map(|(text, number)| SourceLine { number, text: text.trim() })
}

/// An error at the last line that is not blank.
pub fn at_end(text: &str, cause: Message) -> FileError {
    FileError::at(text.trim_end().lines().count().max(1), cause)
}

impl SourceLine<'_> {
    pub fn part(self, text: &str) -> SourceLine<'_> {
        SourceLine { number: self.number, text: text.trim() }
    }

    pub fn fault(self, cause: Message) -> FileError {
        FileError::at(self.number, cause)
    }

    pub fn no_move(self) -> FileError {
        self.fault(msg!("error-record-move", text = excerpt(self.text)))
    }

    pub fn out_of_order(self, expected: usize) -> FileError {
        self.fault(msg!("error-record-move-order", n = expected))
    }

    pub fn size(self) -> Result<Size, FileError> {
        let size = self.text.parse().ok().and_then(Size::new);
        size.ok_or_else(|| self.fault(msg!("error-sgf-size", text = excerpt(self.text))))
    }

    pub fn stones(self, range: RangeInclusive<u8>) -> Result<u8, FileError> {
        number(self.text, range).map_err(|cause| self.fault(cause))
    }

    /// Adds this line's move to the record.
    pub fn play(self, record: &mut Record, colour: Colour, point: Option<Point>) -> Result<(), FileError> {
        if record.setup.len() + record.actions.len() >= MAX_ACTIONS {
            return Err(self.fault(msg!("error-sgf-too-many-moves", most = MAX_ACTIONS)));
        }
        record.actions.push(Action::Move(colour, point));
        Ok(())
    }

    /// Refuses a record that ends here with fewer moves than its header states.
    pub fn expect_moves(self, record: &Record, stated: usize) -> Result<(), FileError> {
        match record.actions.len() {
            found if found < stated => Err(self.fault(msg!("error-record-too-few", found = found, stated = stated))),
            _ => Ok(()),
        }
    }
}

pub fn name(text: &str) -> Option<String> {
    Some(one_line(text)).filter(|name| !name.is_empty())
}

/// Places a handicap as Korean servers do: the third stone is top left.
pub fn place_korean_handicap(record: &mut Record, handicap: u8) {
    let points = match (handicap, fixed_points(record.size, 4).as_deref()) {
        (3, Some(&[top_right, bottom_left, _, top_left])) => vec![top_right, bottom_left, top_left],
        _ => fixed_points(record.size, handicap).unwrap_or_default(),
    };
    record.handicap = Some(handicap);
    record.setup = points.into_iter().map(|point| (point, Colour::Black)).collect();
}

/// Summarises the set-up stones and the moves for a test, as in `pd dp; Wdd B`.
#[cfg(test)]
pub fn play_in_short(record: &Record) -> String {
    let stones: Vec<_> = record.setup.iter().map(|(point, _)| point.to_sgf()).collect();
    let moves = record
        .moves()
        .map(|(colour, point)| format!(" {}{}", colour.letter(), point.map(Point::to_sgf).unwrap_or_default()));
    format!("{};{}", stones.join(" "), moves.collect::<String>())
}
