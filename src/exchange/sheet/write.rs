//! Writes CSV and xlsx files.

use std::collections::HashSet;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::exchange::tables::{Cell, Table};
use crate::text::Locale;

/// Excel's limit for the name of a sheet, less room for a number.
const SHEET_NAME: usize = 26;

/// A spreadsheet treats a cell that starts with one of these characters as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Escapes a user's text so that a spreadsheet does not run it as a formula, even one that splits cells at semicolons.
pub fn text_cell(text: &str) -> String {
    let escape = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    text.split(';').map(escape).collect::<Vec<_>>().join(";")
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS)
}

/// Writes CSV in UTF-8 with a byte-order mark, without which Excel guesses another encoding.
pub fn csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>, csv::Error> {
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(header)?;
    rows.into_iter().try_for_each(|row| writer.write_record(row))?;
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// The reverse of `text_cell`.
pub(super) fn as_entered(cell: &str) -> String {
    let parts = cell.split(';').map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part));
    parts.collect::<Vec<_>>().join(";")
}

pub(in crate::exchange) fn table_as_csv(table: &Table) -> Result<Vec<u8>, csv::Error> {
    let cell = |cell: &Cell| if let Cell::Text(text) = cell { text_cell(text) } else { cell.to_string() };
    csv(
        &table.columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(),
        table.rows.iter().map(|row| row.iter().map(cell).collect()),
    )
}

/// Writes a workbook with a sheet for each table. Text cells are typed as text, so they need no escaping.
pub(in crate::exchange) fn xlsx(tables: &[Table], locale: Locale) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let mut names = HashSet::from(["history".to_owned()]);
    let bold = Format::new().set_bold();
    for (number, table) in (1..).zip(tables) {
        let title: Vec<_> =
            locale.format(&table.title).chars().filter(|&c| !"[]:：*?/\\'".contains(c) && c.len_utf16() == 1).collect();
        // Keep the end of a long title, since that is what differs between a section's sheets.
        let mut name = String::from_iter(&title[title.len().saturating_sub(SHEET_NAME)..]).trim().to_owned();
        if !names.insert(name.to_lowercase()) {
            name += &format!("#{number}");
        }
        let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        for (column, (_, label)) in (0..).zip(&table.columns) {
            sheet.write_string_with_format(0, column, locale.format(label), &bold)?;
        }
        for (row, cells) in (1..).zip(&table.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                    _ => sheet.write_string(row, column, cell.in_language(&locale))?,
                };
            }
        }
        sheet.autofit();
    }
    book.save_to_buffer()
}
