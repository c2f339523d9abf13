//! Splits text into rows and cells.

use crate::text::{FileError, Message, excerpt, fold, half_width, msg, one_line};

pub const MAX_COLUMNS: usize = 200;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// `None` if it is blank.
    pub fn cell(&self, at: usize) -> Option<&str> {
        self.cells.get(at).map(String::as_str).filter(|cell| !is_blank(cell))
    }

    /// The cells that are not empty, as they would be typed.
    pub fn text(&self) -> String {
        self.cells.iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect::<Vec<_>>().join(", ")
    }
}

/// The rows that are not blank, and the separator. That is a tab unless tabs are rare, and otherwise the commonest of `;`, `,`
/// and `|`.
pub fn rows(text: &str, most: usize) -> Result<(Vec<Row>, u8), FileError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('，', ",");
    let lines_with = |separator: u8| text.lines().filter(|line| line.as_bytes().contains(&separator)).count();
    let commonest = [b',', b'|', b';'].into_iter().max_by_key(|&separator| lines_with(separator));
    let commonest = commonest.filter(|&separator| lines_with(separator) > 0).unwrap_or(b',');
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
        // The reader reports a position before any empty lines that it skipped, so add those.
        let (line, start) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let line = line + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        let cells: Vec<_> = record.iter().take(MAX_COLUMNS).map(one_line).collect();
        if cells.iter().all(|cell| is_blank(cell)) || is_code_fence(&cells) {
            continue;
        }
        if rows.len() == most {
            return Err(FileError::at(line, msg!("error-too-many-rows", most = most)));
        }
        rows.push(Row { line, cells });
    }
    Ok((rows, separator))
}

/// Such a line comes with text that is copied from a chat.
fn is_code_fence(cells: &[String]) -> bool {
    matches!(cells, [only] if only.starts_with("```") && !only.contains(' '))
}

/// Whether quotation marks are CSV quoting. They are not if one starts a cell as plain text, as in a nickname, where
/// the CSV reader would swallow the following cells.
fn quotes_enclose_cells(text: &str, separator: u8) -> bool {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == separator || byte == b'\n');
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut inside = false;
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

/// Converts a number to ASCII, and removes the spaces or apostrophes that group its digits.
fn compact(cell: &str) -> String {
    half_width(cell).replace([' ', '\'', '’'], "")
}

/// A number such as `9.00E+02` in plain digits, and whether the cell shows every one of them.
fn scientific(text: &str) -> Option<(String, bool)> {
    let (mantissa, _) = text.split_once("E+").or_else(|| text.split_once("e+"))?;
    let whole = (text.replace(',', ".").parse::<f64>().ok().filter(|value| value.abs() < 1e15)? as i64).to_string();
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let is_exact = digits(mantissa) >= digits(&whole);
    Some((whole, is_exact))
}

/// A number without its thousands separator or its decimals: `1,810`, `1810.4` and `1.81E+03` are all `1810`.
pub fn whole_number(cell: &str) -> String {
    let text = compact(cell);
    if let Some((whole, _)) = scientific(&text) {
        return whole;
    }
    match text.split(['.', ',']).collect::<Vec<_>>()[..] {
        [thousands, rest] | [thousands, rest, _] if thousands.trim_start_matches('-').len() == 1 && rest.len() == 3 => {
            format!("{thousands}{rest}")
        }
        [whole, decimals] if decimals.bytes().all(|byte| byte.is_ascii_digit()) => whole.to_owned(),
        _ => text,
    }
}

/// The digits of an id or a year that a spreadsheet may have formatted, as in `10,000,001` or `1990.0`. A value that
/// was rounded is refused, and any other text is returned unchanged.
pub fn exact_digits(cell: &str) -> Result<String, Message> {
    let text = compact(cell);
    if let Some((whole, is_exact)) = scientific(&text) {
        return if is_exact { Ok(whole) } else { Err(msg!("error-digits-lost", text = excerpt(cell))) };
    }
    let mut groups: Vec<_> = text.split(['.', ',']).collect();
    if groups.len() > 1 {
        groups.pop_if(|last| ["0", "00"].contains(last));
    }
    let digits = groups.concat();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    Ok(if is_grouped && digits.parse::<u64>().is_ok() { digits } else { cell.to_owned() })
}

/// A number with its decimals. Three digits after the only point or comma are thousands, as `whole_number` has it.
pub fn decimal(cell: &str) -> Option<f64> {
    let text = compact(cell).replace(',', ".");
    let has_decimals = text.split_once('.').is_some_and(|(_, rest)| rest.len() != 3 && !rest.contains(['.', 'E', 'e']));
    if has_decimals { text } else { whole_number(cell) }.parse().ok().filter(|value: &f64| value.is_finite())
}

pub fn is_number(cell: &str) -> bool {
    whole_number(cell).parse::<i64>().is_ok()
}

pub fn is_country(cell: &str) -> bool {
    cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Normalises a header for comparison, by folding it and keeping only its letters. Initials such as “A. D.” are none.
pub fn heading(cell: &str) -> String {
    let folded = fold(cell);
    let is_initials = folded.matches('.').count() > 0 && folded.split(['.', ' ', '-']).all(|word| word.len() <= 1);
    folded.chars().filter(|c| c.is_alphabetic() && !is_initials).collect()
}

/// Gives each column the meaning that its heading has in `known`, whose words are separated by spaces. Of two columns
/// with one meaning, the one whose word comes first there gets it.
pub fn by_heading<C: Copy>(row: &Row, known: &[(C, &str)], unused: C) -> Vec<C> {
    let headings: Vec<_> = row.cells.iter().map(|cell| heading(cell)).collect();
    // Such as “PIN (if you have one)”.
    let shortened: Vec<_> =
        row.cells.iter().map(|cell| heading(cell.split(['(', '（']).next().unwrap_or(cell))).collect();
    let find = |words: &str, headings: &[String]| {
        words.split(' ').find_map(|word| headings.iter().position(|heading| heading == word))
    };
    let mut columns = vec![unused; headings.len()];
    for &(column, words) in known.iter().filter(|(_, words)| find(words, &headings).is_none()) {
        find(words, &shortened).into_iter().for_each(|at| columns[at] = column);
    }
    for &(column, words) in known {
        if let Some(at) = find(words, &headings) {
            columns[at] = column;
        }
    }
    columns
}
