//! Reads the sheets of an xlsx or ods file as tab-separated text. Empty cells take no memory.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::{Data, Reader, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::cells::MAX_COLUMNS;
use crate::exchange::xml;
use crate::text::{FileError, excerpt, msg, one_line};

pub const MAX_UNPACKED: usize = 64 << 20;
pub const MAX_SHEETS: usize = 500;
pub const MAX_ROWS: usize = 200_000;
/// Cells are truncated to this length, which is far more than Teai keeps of any field.
const LONGEST_CELL: usize = 1_000;
/// The serial numbers that a spreadsheet shows as dates. Calamine panics on values far below this range.
const DAYS: Range<f64> = 0.0..2_958_466.0;

type Result<T> = std::result::Result<T, FileError>;

fn damaged(error: impl ToString) -> FileError {
    FileError::whole(msg!("error-workbook", detail = error.to_string().chars().take(200).collect::<String>()))
}

pub fn too_large() -> FileError {
    FileError::whole(msg!("error-zip-too-large", megabytes = MAX_UNPACKED >> 20))
}

/// By row and column, from 0.
type Cells = BTreeMap<(usize, usize), String>;

#[derive(Default)]
struct Book {
    /// Each with its name.
    sheets: Vec<(String, Cells)>,
    size: usize,
}

impl Book {
    fn add_sheet(&mut self, name: &str) -> Result<()> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(FileError::whole(msg!("error-too-many-sheets", most = MAX_SHEETS)));
        }
        self.sheets.push((excerpt(name), BTreeMap::new()));
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        // Count an overhead for each cell, since a short cell can be repeated many times.
        self.size += 50 + text.len();
        match self.sheets.last_mut() {
            _ if row >= MAX_ROWS => {
                Err(FileError::at(row.saturating_add(1), msg!("error-too-many-rows", most = MAX_ROWS)))
            }
            _ if self.size > 2 * MAX_UNPACKED => Err(too_large()),
            Some((_, cells)) if column < MAX_COLUMNS => {
                cells.insert((row, column), text.to_owned());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Repeats a cell of the last sheet that is merged down over `rows`, in each of those that has something in it.
    fn spread(&mut self, rows: Range<usize>, column: usize) -> Result<()> {
        let Some((_, cells)) = self.sheets.last() else { return Ok(()) };
        let Some(text) = cells.get(&(rows.start, column)).filter(|_| rows.len() > 1).cloned() else { return Ok(()) };
        let below: Vec<_> = cells.range((rows.start + 1, 0)..(rows.end, 0)).map(|(&(row, _), _)| row).collect();
        below.into_iter().try_for_each(|row| self.put(row, column, &text))
    }
}

fn tidy(text: &str) -> String {
    one_line(&text.chars().take(LONGEST_CELL).collect::<String>())
}

/// Writes a sheet as text in which each row's line number is its row number.
fn as_text(cells: &BTreeMap<(usize, usize), String>) -> String {
    let mut text = String::new();
    let mut at = (0, 0);
    let width = cells.keys().map(|&(_, column)| column).max().unwrap_or(0);
    for (&(row, column), cell) in cells {
        if row > at.0 {
            // Give every line a tab, so that the tab is detected as the separator.
            text += &"\t".repeat(usize::from(at.1 == 0 && width > 0 && !text.is_empty()));
            text += &"\n".repeat(row - at.0);
            at = (row, 0);
        }
        text += &"\t".repeat(column - at.1);
        text += &if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() };
        at.1 = column;
    }
    text
}

fn xlsx(bytes: &[u8]) -> Result<Book> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut book = Book::default();
    let mut sheets = file.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    // A hidden sheet comes last, and so is read only if no other will do.
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    for sheet in sheets {
        book.add_sheet(&sheet.name)?;
        let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text = match Data::from(cell.get_value().clone()) {
                Data::DateTime(days) if DAYS.contains(&days.as_f64()) => {
                    days.as_datetime().map(|time| time.date().to_string()).unwrap_or_default()
                }
                other => tidy(&other.to_string()),
            };
            if !text.is_empty() {
                book.put(cell.get_position().0 as usize, cell.get_position().1 as usize, &text)?;
            }
        }
        drop(cells);
        for merged in file.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)? {
            book.spread(merged.start.0 as usize..merged.end.0 as usize + 1, merged.start.1 as usize)?;
        }
    }
    Ok(book)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.to_string())
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// Reads an ods file's content. Calamine is not used, since it expands every repeated cell, and a file of a few bytes
/// could then take gigabytes.
fn ods(content: &str) -> Result<Book> {
    let mut reader = quick_xml::Reader::from_str(content);
    let mut book = Book::default();
    reader.config_mut().expand_empty_elements = true;
    let mut rows = 0_usize..0;
    let mut columns = 0_usize..0;
    let mut text = String::new();
    let mut value = None;
    let mut merged = Vec::new();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(book),
            Event::Start(tag) => match tag.name().into_inner() {
                "table:table" => {
                    book.add_sheet(&attribute(&tag, "table:name").unwrap_or_default())?;
                    rows = 0..0;
                }
                "table:table-row" => {
                    rows = rows.end..rows.end.saturating_add(repeats(&tag, "table:number-rows-repeated"));
                    columns = 0..0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = columns.end..columns.end.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                    let spanned = repeats(&tag, "table:number-rows-spanned");
                    merged
                        .extend((spanned > 1).then(|| (rows.start..rows.start.saturating_add(spanned), columns.start)));
                    let day = attribute(&tag, "office:date-value").map(|date| date.chars().take(10).collect());
                    text = String::new();
                    value = day.or_else(|| attribute(&tag, "office:value").map(|number| excerpt(&number)));
                }
                "office:annotation" => reader.read_to_end(tag.name()).map(|_| ()).map_err(damaged)?,
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if tag.name().into_inner() == "table:table" => {
                merged.drain(..).try_for_each(|(rows, column)| book.spread(rows, column))?;
            }
            Event::End(tag) if tag.name().into_inner() == "table:table-cell" => {
                let cell = value.take().unwrap_or_else(|| tidy(&text));
                for row in rows.clone().take_while(|_| !cell.is_empty()) {
                    columns
                        .clone()
                        .take(MAX_COLUMNS)
                        .chain(columns.is_empty().then_some(MAX_COLUMNS))
                        .try_for_each(|column| book.put(row, column, &cell))?;
                }
            }
            other => text += &xml::content(other).map_err(damaged)?,
        }
    }
}

/// The name and the text of each sheet that is not empty. Sheets are converted lazily, since tabs before distant
/// columns take memory.
pub fn sheets(bytes: &[u8]) -> Result<impl ExactSizeIterator<Item = (String, String)>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNPACKED as u64;
    let mut content = None;
    // The stated sizes allow a quick refusal. They may be false, so the real sizes are measured too.
    if zip.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(too_large());
    }
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        let mut unpacked = Vec::new();
        let is_content = entry.name_raw() == b"content.xml";
        room = room
            .checked_sub(entry.take(room + 1).read_to_end(&mut unpacked).map_err(damaged)? as u64)
            .ok_or_else(too_large)?;
        content = content.or(is_content.then_some(unpacked));
    }
    let mut book = match content {
        Some(content) => ods(&String::from_utf8_lossy(&content))?,
        None if zip.index_for_name("_rels/.rels").is_some() => xlsx(bytes)?,
        None => return Err(FileError::whole(msg!("error-zip-not-a-sheet"))),
    };
    book.sheets.retain(|(_, cells)| !cells.is_empty());
    Ok(book.sheets.into_iter().map(|(name, cells)| (name, as_text(&cells))))
}
