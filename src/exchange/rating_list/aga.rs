//! The AGA's list. It is published with tabs, so people open it in a spreadsheet and save it in any form.

use super::{FOOT_OF_FIRST_DAN, ListedPlayer, MAX_NAMES, ParsedLine, is_number, line};
use crate::exchange::dates::DateOrder;
use crate::exchange::names::around_comma;
use crate::exchange::office::aga::strength;
use crate::exchange::sheet::cells::{self, exact_digits, is_blank};
use crate::text::{FileError, excerpt, half_width};

/// The number of columns after the name in the AGA's longer list, TDListA.
const COLUMNS: usize = 8;

struct Member<'a> {
    name: String,
    id: String,
    kind: &'a str,
    rating: String,
    last_day: &'a str,
    chapter: &'a str,
}

impl<'a> Member<'a> {
    /// Reads a row of name, id, kind of membership, rating, expiry date and chapter. Further cells are ignored.
    fn of(cells: &'a [String]) -> Option<Self> {
        // In a CSV file without quotation marks, “Last, First” has become two cells.
        let (at, id) =
            (1..=3).find_map(|at| Some((at, exact_digits(cells.get(at)?).ok().filter(|id| is_number(id))?)))?;
        let (name, [_, kind, rating, last_day, rest @ ..]) = cells.split_at(at) else { return None };
        let member = Self {
            name: name.join(", "),
            id,
            kind,
            rating: if is_blank(rating) { String::new() } else { half_width(rating).replace(',', ".") },
            last_day,
            chapter: rest.first().map_or("", String::as_str),
        };
        (cells.len() - at == COLUMNS || member.is_dated()).then_some(member)
    }

    fn is_dated(&self) -> bool {
        self.last_day.matches('/').count() == 2 || DateOrder::MONTH_FIRST.read(self.last_day).is_ok()
    }

    /// Converts the member. The AGA's scale skips from −1 to 1, so that gap is closed.
    fn listed(self) -> Option<ListedPlayer> {
        let value = match self.rating.as_str() {
            "" => 0.0,
            rating => rating.parse().ok().filter(|value: &f64| value.abs() < 100.0)?,
        };
        let (last_name, first_name) = around_comma(&self.name);
        Some(ListedPlayer {
            last_name,
            first_name,
            rank: strength(&self.rating).ok(),
            rating: (value.abs() >= 1.0).then(|| (100.0 * (value - value.signum())).floor() as i32 + FOOT_OF_FIRST_DAN),
            club: self.chapter.to_owned(),
            country: String::new(),
            id: self.id,
            status: self.last_day.to_owned(),
        })
    }
}

/// Whether the text looks like the AGA's list. A club's list can have numbers and dates too, but seldom a kind of
/// membership and a rating with decimals.
pub fn is_likely(start: &str) -> bool {
    let is_typical = |member: Member| {
        member.kind.starts_with(char::is_alphabetic) && member.is_dated() && member.rating.contains('.')
    };
    cells::rows(start, MAX_NAMES).iter().flatten().filter_map(|row| Member::of(&row.cells)).any(is_typical)
}

pub fn lines(text: &str) -> Result<Vec<ParsedLine>, FileError> {
    let rows = cells::rows(text, MAX_NAMES)?.into_iter().filter(|row| !row.cells[0].starts_with('#'));
    let read = |row: cells::Row| {
        line(row.line, Member::of(&row.cells).and_then(Member::listed), || excerpt(&row.cells.join(" ")))
    };
    Ok(rows.map(read).collect())
}
