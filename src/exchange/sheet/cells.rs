//! Text, cut into rows and cells.

use crate::text::{FileError, fold, half_width, msg, one_line};

pub const MAX_COLUMNS: usize = 200;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// The rows that hold anything. The separator is a tab unless tabs are rare, and then the commonest of `;`, `,` and `|`.
pub fn rows(text: &str, most: usize) -> Result<Vec<Row>, FileError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('，', ",");
    let lines_with = |separator: u8| text.lines().filter(|line| line.as_bytes().contains(&separator)).count();
    let commonest = [b',', b'|', b';'].into_iter().max_by_key(|&separator| lines_with(separator));
    let commonest = commonest.unwrap_or(b',');
    let separator =
        if 2 * lines_with(b'\t') >= lines_with(commonest) && text.contains('\t') { b'\t' } else { commonest };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quotes_enclose_cells(&text, separator))
        .from_reader(text.as_bytes());

    let mut rows = Vec::new();
    for record in reader.records().map_while(Result::ok) {
        // The reader's position stands before any empty lines that it skipped.
        let (line, start) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let line = line + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        let cells: Vec<_> = record.iter().take(MAX_COLUMNS).map(one_line).collect();
        if rows.len() == most {
            return Err(FileError::at(line, msg!("error-too-many-rows", most = most)));
        }
        if !cells.iter().all(|cell| is_blank(cell)) {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// False when a quotation mark opens a cell as mere text, as a nickname's does, and would swallow what follows.
fn quotes_enclose_cells(text: &str, separator: u8) -> bool {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == separator || byte == b'\n');
    let bytes = text.as_bytes();
    let (mut at, mut inside) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        match (byte, inside) {
            (b'"', false) => inside = is_edge(bytes[..at].last()),
            (b'"', true) if bytes.get(at + 1) == Some(&b'"') => at += 1,
            (b'"', true) if is_edge(bytes.get(at + 1)) => inside = false,
            (b'"', true) => return false,
            _ => {}
        }
        at += 1;
    }
    !inside
}

pub fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "?", "n/a", "#n/a"].iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

/// A number without its thousands separator or its decimals: `1,810` and `1810.4` are both `1810`.
pub fn whole_number(cell: &str) -> String {
    let text = half_width(cell).replace([' ', '\'', '’'], "");
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    match text.split(['.', ',']).collect::<Vec<_>>()[..] {
        [thousands, rest] | [thousands, rest, _] if thousands.len() == 1 && rest.len() == 3 => {
            format!("{thousands}{rest}")
        }
        [whole, decimals] if digits(decimals) => whole.to_owned(),
        _ => text,
    }
}

pub fn is_number(cell: &str) -> bool {
    whole_number(cell).parse::<i64>().is_ok()
}

pub fn is_country(cell: &str) -> bool {
    cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// A header's cell as it is compared: its letters alone, folded.
pub fn heading(cell: &str) -> String {
    fold(cell).chars().filter(|c| c.is_alphabetic()).collect()
}

/// The column of the first of `names`, which stand between spaces, that is among the headings.
pub fn find_heading(headings: &[String], names: &str) -> Option<usize> {
    names.split(' ').find_map(|name| headings.iter().position(|heading| heading == name))
}
