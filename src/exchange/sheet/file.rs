//! Converts a spreadsheet file of any kind to text.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};

use super::{cells, columns, workbook};
use crate::exchange::{MAX_BYTES, check_size};
use crate::rating::Rank;
use crate::text::{FileError, decode, msg};

/// The encodings that a user can choose from, each with some languages that use it.
pub const ENCODINGS: [(&Encoding, &str); 9] = [
    (UTF_8, "Unicode"),
    (WINDOWS_1252, "English, Français, Deutsch"),
    (WINDOWS_1254, "Türkçe"),
    (WINDOWS_1250, "Polski, Čeština, Română"),
    (WINDOWS_1251, "Русский"),
    (GBK, "简体中文"),
    (BIG5, "繁體中文"),
    (SHIFT_JIS, "日本語"),
    (EUC_KR, "한국어"),
];

/// How many cells of the first rows are known headers or ranks.
fn known_cells(text: &str) -> usize {
    let start: String = text.lines().take(40).flat_map(|line| [line, "\n"]).collect();
    let cells = cells::rows(&start, usize::MAX).into_iter().flatten().flat_map(|row| row.cells);
    cells.filter(|cell| Rank::is_meant(cell) || columns::is_header(cell)).count()
}

/// Decodes a text file. Detection often fails on short text, so an encoding that yields more known cells overrules it.
fn plain(bytes: &[u8]) -> String {
    let guessed = decode(bytes, None);
    if std::str::from_utf8(bytes).is_ok() {
        return guessed;
    }
    let start = &bytes[..bytes.len().min(8 << 10)];
    let scores = ENCODINGS[1..].iter().rev().map(|&(encoding, _)| (known_cells(&encoding.decode(start).0), encoding));
    let best = scores.max_by_key(|found| found.0).filter(|found| found.0 > known_cells(&guessed));
    best.map_or(guessed, |(_, encoding)| encoding.decode(bytes).0.into_owned())
}

/// Both xlsx and ods are zips.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The file's text. For a workbook, that is the first sheet with a header or a rank, or else the first that is not
/// empty.
pub fn text(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, FileError> {
    check_size(bytes, MAX_BYTES)?;
    match bytes {
        _ if is_workbook(bytes) => {
            let mut sheets = workbook::sheets(bytes)?;
            let first = sheets.next().unwrap_or_default();
            let is_known = |sheet: &String| known_cells(sheet) > 0;
            Ok(if is_known(&first) { first } else { sheets.find(is_known).unwrap_or(first) })
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(FileError::whole(msg!("error-old-workbook"))),
        _ => {
            let text = encoding.map_or_else(|| plain(bytes), |encoding| encoding.decode(bytes).0.into_owned());
            if text.contains('\0') || text.starts_with("%PDF") {
                Err(FileError::whole(msg!("error-not-a-sheet")))
            } else {
                Ok(text)
            }
        }
    }
}
