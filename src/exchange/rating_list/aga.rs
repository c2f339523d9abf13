//! The AGA's list. It is published in fixed columns, and with tabs, which people save again from a spreadsheet.

use super::{ListedPlayer, MAX_NAMES, ParsedLine, is_number, line};
use crate::exchange::dates::DateOrder;
use crate::exchange::names::around_comma;
use crate::exchange::office::aga::strength;
use crate::exchange::sheet::cells::{self, exact_digits, is_blank};
use crate::rating::RatingScale;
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
            rating: RatingScale::Aga.to_egf(value),
            club: self.chapter.to_owned(),
            country: String::new(),
            id: self.id,
            status: self.last_day.to_owned(),
        })
    }
}

/// The cells of a line in fixed columns. They are found from its date, since a rating or a chapter may be blank.
fn fixed_columns(line: &str) -> Option<Vec<String>> {
    let words: Vec<_> = line.split(' ').take(40).collect();
    let date = words.iter().position(|word| word.matches('/').count() == 2)?;
    let mut before = words[..date].to_vec();
    let rating = before.pop_if(|word| word.parse::<f64>().is_ok() && word.contains('.')).unwrap_or_default();
    let kind = before.pop_if(|word| !word.ends_with(char::is_numeric)).unwrap_or_default();
    // A long name runs into the id.
    let start = before.join(" ");
    let name = start.trim_end_matches(|c: char| c.is_ascii_digit());
    // Two letters alone are the state.
    let chapter = words.get(date + 1).filter(|word| word.len() > 2 && **word != "none").unwrap_or(&"");
    Some([name.trim(), &start[name.len()..], kind, rating, words[date], chapter].map(str::to_owned).into())
}

fn rows(text: &str) -> Result<Vec<cells::Row>, FileError> {
    let (mut rows, _) = cells::rows(text, MAX_NAMES)?;
    rows.retain(|row| !row.cells[0].starts_with('#'));
    for row in rows.iter_mut().filter(|row| row.cells.len() <= 3) {
        row.cells = fixed_columns(&row.text()).unwrap_or(std::mem::take(&mut row.cells));
    }
    Ok(rows)
}

/// Whether the text looks like the AGA's list. A club's list can have numbers and dates too, but seldom a kind of
/// membership and a rating with decimals.
pub fn is_likely(start: &str) -> bool {
    let is_typical = |member: Member| {
        member.kind.starts_with(char::is_alphabetic) && member.is_dated() && member.rating.contains('.')
    };
    rows(start).iter().flatten().filter_map(|row| Member::of(&row.cells)).any(is_typical)
}

pub fn lines(text: &str) -> Result<Vec<ParsedLine>, FileError> {
    let read = |row: cells::Row| {
        line(row.line, Member::of(&row.cells).and_then(Member::listed), || excerpt(&row.cells.join(" ")))
    };
    Ok(rows(text)?.into_iter().map(read).collect())
}
