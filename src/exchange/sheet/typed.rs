//! Splits a line of free text about a player into cells.

use super::cells::{MAX_COLUMNS, Row, is_country, is_number};
use crate::rating::Rank;

/// Whether a character is punctuation that people type between the parts of a line, or around a rank.
fn is_filler(c: char) -> bool {
    " ()[]（）,:;~?-–—*•·".contains(c)
}

/// Strips a list's number or bullet, and any punctuation at the ends.
fn bare(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = rest.strip_prefix(['.', ')', '、']).filter(|_| rest.len() < text.len()).unwrap_or(text);
    text.trim_start_matches(|c| is_filler(c) && c != '(').trim_end_matches(|c| is_filler(c) && c != ')')
}

/// A row whose rank stands among other words, such as `Ash Zoë 3k Lund SE`, cut into cells around the rank.
pub fn ranked(row: &Row) -> Option<Row> {
    if row.cells.iter().any(|cell| Rank::is_meant(cell)) {
        return None;
    }
    let (at, (before, rank, after)) =
        row.cells.iter().take(2).enumerate().find_map(|(at, cell)| Some((at, around_rank(cell)?)))?;
    let mut details = Vec::new();
    let mut words = after.split(' ').filter(|word| !word.chars().all(is_filler)).collect::<Vec<_>>();
    details.extend(words.extract_if(.., |word| is_number(word)).map(str::to_owned));
    let country = words.pop_if(|word| is_country(word));
    details.extend([words.join(" "), country.unwrap_or_default().to_owned()]);
    let names = row.cells[..at].iter().map(String::as_str).chain([before]).map(|name| bare(name).to_owned());
    let cells = names.chain([rank.to_owned()]).chain(details).chain(row.cells[at + 1..].iter().cloned());
    Some(Row { line: row.line, cells: cells.take(MAX_COLUMNS).collect() })
}

/// Splits a row that has one cell and no rank into a name and an optional rating.
pub fn unranked(row: &Row) -> Row {
    let text = bare(&row.cells[0]);
    let (name, rating) =
        text.rsplit_once(' ').filter(|(_, last)| last.len() >= 3 && is_number(last)).unwrap_or((text, ""));
    Row { line: row.line, cells: vec![bare(name).to_owned(), rating.to_owned()] }
}

fn around_rank(cell: &str) -> Option<(&str, &str, &str)> {
    const LONGEST_RANK: usize = 12;
    let starts = cell.match_indices(char::is_numeric).map(|(at, _)| at);
    starts.filter(|&at| !cell[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c.is_numeric())).find_map(
        |start| {
            let ends = cell[start..].char_indices().take(LONGEST_RANK).map(|(at, c)| start + at + c.len_utf8());
            let end = ends
                .filter(|&end| cell[end..].chars().next().is_none_or(is_filler))
                .find(|&end| Rank::is_meant(&cell[start..end]))?;
            // Drop a remark in brackets after the rank.
            let after = cell[end..].split(['(', '（']).next().unwrap_or_default().trim_matches(is_filler);
            Some((cell[..start].trim_end_matches("业余"), &cell[start..end], after))
        },
    )
}
