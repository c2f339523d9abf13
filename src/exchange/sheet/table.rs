//! The one reader of tables. It finds each sheet's header, sets titles and totals aside, and chooses among sheets.

use std::collections::{HashMap, HashSet};

use super::cells::{self, Row, is_blank};
use super::notes::{Notes, located};
use super::source::{Sheet, Sheets};
use crate::text::{FileError, Keyword, Message, comma_list, excerpt, fold, msg};

/// The header is looked for in this many rows, since titles may come above it.
const HEADER_WITHIN: usize = 10;

/// A sheet is judged by this many lines, and read whole only if it is used.
const SAMPLE_LINES: usize = 200;

/// What one row of a table can be.
pub trait Contents: Sized {
    type Column: Keyword;
    const UNUSED: Self::Column;
    /// What a column that is unknown becomes, if such columns are to be kept.
    const KEPT: Option<Self::Column> = None;
    const MOST_ROWS: usize;

    /// Whether a person may give a column this meaning.
    fn offers(_column: Self::Column) -> bool {
        true
    }

    /// What each column means, if `rows[at]` is a header.
    fn header(rows: &[Row], at: usize) -> Option<Vec<Self::Column>>;

    /// Completes the columns from their cells. Returns whether the table seems to hold this kind of thing.
    fn guess(table: &mut Table<Self::Column>) -> bool;

    /// Whether a table only sums another up, and so is not the one to read.
    fn summarises(_table: &Table<Self::Column>, _other: &Table<Self::Column>) -> bool {
        false
    }

    /// Each row's line number, with what it holds or why it cannot be read.
    fn read(table: &Table<Self::Column>, notes: &mut Notes) -> Vec<(usize, Result<Self, Message>)>;
}

pub struct Table<C> {
    pub header: Option<Row>,
    pub columns: Vec<C>,
    pub rows: Vec<Row>,
    pub is_comma_separated: bool,
    /// What was set aside or filled in, by line.
    pub notes: Vec<FileError>,
    /// The columns whose meaning is a guess.
    pub doubtful: Vec<usize>,
    has_unused_columns: bool,
}

/// What a person has overruled.
#[derive(Default)]
pub struct Choices {
    pub sheets: HashMap<usize, bool>,
    /// A column's key, by its sheet and its position.
    pub columns: HashMap<(usize, usize), String>,
    /// The `Reading::layout` that they were made on. They are ignored once that is different.
    pub layout: Option<String>,
    /// Keeps the columns that would be left out, as `Contents::KEPT`.
    pub keeps_unused: bool,
    /// Keeps those with these headers in any case, unless `columns` says otherwise.
    pub kept_headers: HashSet<String>,
    /// Reads every sheet that seems to hold the right things, whatever `sheets` says.
    pub reads_every_sheet: bool,
}

pub struct Reading<T: Contents> {
    pub sheets: Vec<SheetReading<T::Column>>,
    pub rows: Vec<RowReading<T>>,
    /// What was assumed or left out. A reading with none is certain.
    pub notes: Vec<Message>,
    /// Stands for the sheets and the columns as they were guessed.
    pub layout: String,
    /// Whether a column that holds something is left out.
    pub has_unused_columns: bool,
}

pub struct SheetReading<C> {
    pub title: String,
    /// The two parts of the title. Either may be empty.
    pub file: String,
    pub name: String,
    pub is_used: bool,
    /// What each column means, with its header or else its first cell.
    pub columns: Vec<(C, String)>,
}

pub struct RowReading<T> {
    pub sheet: usize,
    pub line: usize,
    pub item: Result<T, Message>,
}

/// Whether a row is a total: a word such as "Total", and otherwise only numbers and what they count.
fn is_total(row: &Row) -> bool {
    const TOTALS: &str = "total totals summe gesamt toplam 合计 总计 合計 總計 共 共计 합계";
    const COUNTED: &str = "players player entries games game joueurs spieler oyuncu 人 名 局 명";
    let Some(first) = row.cells.iter().find(|cell| !cell.is_empty()).filter(|cell| cell.len() < 40) else {
        return false;
    };
    let is_among = |word: &str, words: &str| words.split(' ').any(|own| own == word);
    let words = |cell: &String| {
        let cell = cell.to_lowercase();
        cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect::<Vec<_>>()
    };
    words(first).first().is_some_and(|word| is_among(word, TOTALS))
        && row.cells.iter().flat_map(words).skip(1).all(|word| is_among(&word, COUNTED))
}

impl<C: Keyword> Table<C> {
    fn of<T: Contents<Column = C>>(sheet: &Sheet, text: &str) -> Found<C> {
        let (mut rows, separator) = cells::rows(text, T::MOST_ROWS + HEADER_WITHIN)?;
        rows.iter_mut().for_each(|row| row.line += sheet.lines_above.unwrap_or(0));
        let found = (0..rows.len().min(HEADER_WITHIN)).find_map(|at| Some((at, T::header(&rows, at)?)));
        let is_comma_separated = separator == b',';
        let mut table = Self {
            header: None,
            columns: Vec::new(),
            rows,
            is_comma_separated,
            notes: Vec::new(),
            doubtful: Vec::new(),
            has_unused_columns: false,
        };
        if let Some((at, columns)) = found {
            table.take_header(at);
            table.columns = columns;
        }
        table.leave_out(is_total, |text| msg!("note-total", text = text));
        let fits = T::guess(&mut table);
        let width = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if table.header.is_some() && table.columns.len() < width {
            table.columns.resize(width, T::UNUSED);
        }
        Ok((table, fits))
    }

    /// Makes a row the header. Those above it are titles, and it may be repeated further down.
    pub fn take_header(&mut self, at: usize) {
        let header = self.rows.remove(at);
        self.leave_out(|row| row.line < header.line, |text| msg!("note-title", text = text));
        // A header of two rows repeats its merged cells.
        let repeated = |row: &Row| {
            (0..row.cells.len()).filter(|&at| row.cell(at).is_some() && row.cell(at) == header.cell(at)).count()
        };
        self.rows.retain(|row| row.cells != header.cells && repeated(row) < 2);
        self.header = Some(header);
    }

    pub fn leave_out(&mut self, is_meant: impl Fn(&Row) -> bool, note: impl Fn(String) -> Message) {
        let rows = self.rows.extract_if(.., |row| is_meant(row));
        self.notes.extend(rows.map(|row| FileError::at(row.line, note(excerpt(&row.text())))));
    }

    pub fn position(&self, column: C) -> Option<usize> {
        self.columns.iter().position(|&own| own == column)
    }

    /// The cells of a column that are not blank.
    pub fn cells(&self, at: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().filter_map(move |row| row.cell(at))
    }

    /// A column's header, or else its first cell.
    pub fn label(&self, at: usize) -> &str {
        let header = self.header.as_ref().and_then(|header| header.cells.get(at)).filter(|cell| !is_blank(cell));
        header.map(String::as_str).or(self.cells(at).next()).unwrap_or_default()
    }

    /// Gives each blank cell of a column the value above it, with a note.
    pub fn fill_down(&mut self, at: usize) {
        let mut above = None;
        for row in &mut self.rows {
            match (row.cell(at), &above) {
                (Some(cell), _) => above = Some(cell.to_owned()),
                (None, Some(value)) => {
                    self.notes.push(FileError::at(row.line, msg!("note-from-above", text = excerpt(value))));
                    row.cells.resize(row.cells.len().max(at + 1), String::new());
                    row.cells[at] = value.clone();
                }
                (None, None) => {}
            }
        }
    }

    /// Whether a column is empty, or is the first and only numbers the rows.
    fn says_nothing(&self, at: usize) -> bool {
        let numbers = self.cells(at).map(|cell| cell.trim_end_matches('.').parse::<u32>().ok());
        let is_first = (0..at).all(|before| self.cells(before).next().is_none());
        (1..).zip(numbers).all(|(place, number)| is_first && number.is_some_and(|own| own == 1 || own == place))
    }

    /// Applies the choices for this sheet, and notes what is still a guess and what is left out.
    fn settle(&mut self, chosen: impl Fn(usize) -> Option<C>, unused: C, kept: Option<C>, notes: &mut Notes) {
        for (at, column) in self.columns.iter_mut().enumerate() {
            if let Some(other) = chosen(at).filter(|other| other != column) {
                *column = other;
                self.doubtful.retain(|&own| own != at);
            }
        }
        self.notes.sort_by_key(|note| note.line);
        self.notes.drain(..).for_each(|note| notes.push(note));
        for &at in &self.doubtful {
            notes.add(msg!("note-column", label = excerpt(self.label(at)), column = self.columns[at].label()));
        }
        let unread = (0..self.columns.len()).filter(|&at| self.columns[at] == unused && !self.says_nothing(at));
        let unread: Vec<_> = unread.collect();
        let labels = comma_list(unread.iter().map(|&at| format!("“{}”", excerpt(self.label(at)))), 12);
        if let Some(kept) = kept {
            unread.into_iter().for_each(|at| self.columns[at] = kept);
        } else if !labels.is_empty() {
            self.has_unused_columns = true;
            notes.add(msg!("note-columns-unused", labels = labels));
        }
    }
}

type Found<C> = Result<(Table<C>, bool), FileError>;

fn sample(text: &str) -> &str {
    let ends = text.match_indices('\n').map(|(at, _)| at);
    let end = ends.filter(|&at| !text[..at].ends_with('\n')).nth(SAMPLE_LINES);
    &text[..end.unwrap_or(text.len())]
}

/// Of each file, the first sheet that seems to hold the right things, or else its first.
fn usual_sheets<T: Contents>(sheets: &[Sheet], tables: &[Found<T::Column>]) -> Vec<usize> {
    let fits = |at: &usize| match &tables[*at] {
        Ok((table, fits)) => {
            let next = tables.get(at + 1).and_then(|next| next.as_ref().ok());
            *fits && !next.is_some_and(|(other, _)| T::summarises(table, other))
        }
        // It is too long, which must be told.
        Err(_) => true,
    };
    let all: Vec<_> = (0..sheets.len()).collect();
    let files = all.chunk_by(|&a, &b| sheets[a].file == sheets[b].file && sheets[a].title() != sheets[b].title());
    files.map(|own| own.iter().copied().find(fits).unwrap_or(own[0])).collect()
}

/// Reads the sheets. It refuses only what is past a limit, and every other fault is some row's.
pub fn read<T: Contents>(source: &Sheets, choices: &Choices) -> Result<Reading<T>, Message> {
    let tables: Vec<_> = source.sheets.iter().map(|sheet| Table::of::<T>(sheet, sample(&sheet.text))).collect();
    let guessed = source.sheets.iter().zip(&tables).flat_map(|(sheet, table)| {
        let columns = table.iter().flat_map(|(table, _)| &table.columns).map(|column| column.key().to_owned());
        [fold(&sheet.title())].into_iter().chain(columns)
    });
    let layout = guessed.collect::<Vec<_>>().join(" ");
    let Choices { keeps_unused, reads_every_sheet, ref kept_headers, .. } = *choices;
    let choices = Some(choices).filter(|choices| choices.layout.as_ref().is_none_or(|own| *own == layout));
    let usual = usual_sheets::<T>(&source.sheets, &tables);

    let mut reading = Reading {
        sheets: Vec::new(),
        rows: Vec::new(),
        notes: source.notes.clone(),
        layout,
        has_unused_columns: false,
    };
    let mut notes = Notes::default();
    for (index, sheet) in source.sheets.iter().enumerate() {
        let is_used = choices.and_then(|choices| choices.sheets.get(&index).copied()).unwrap_or(usual.contains(&index))
            || (reads_every_sheet && matches!(tables[index], Ok((_, true))));
        let mut columns = Vec::new();
        notes.place = sheet.title();
        notes.lines_above = sheet.lines_above.unwrap_or(0);
        if is_used {
            let (mut table, _) = Table::of::<T>(sheet, &sheet.text).map_err(|error| located(&notes.place, &error))?;
            for at in 0..table.columns.len() {
                if table.columns[at] == T::UNUSED && kept_headers.contains(table.label(at)) {
                    table.columns[at] = T::KEPT.unwrap_or(T::UNUSED);
                }
            }
            let chosen = |at| T::Column::from_key(choices?.columns.get(&(index, at))?).filter(|&own| T::offers(own));
            table.settle(chosen, T::UNUSED, T::KEPT.filter(|_| keeps_unused), &mut notes);
            reading.has_unused_columns |= table.has_unused_columns;
            let rows = T::read(&table, &mut notes).into_iter();
            reading.rows.extend(rows.map(|(line, item)| RowReading { sheet: index, line, item }));
            columns.extend(table.columns.iter().enumerate().map(|(at, &column)| (column, table.label(at).to_owned())));
        }
        if reading.rows.len() > T::MOST_ROWS {
            return Err(msg!("error-too-many-rows", most = T::MOST_ROWS));
        }
        let (file, name) = (sheet.file.clone(), sheet.name.clone());
        reading.sheets.push(SheetReading { title: sheet.title(), file, name, is_used, columns });
    }
    let unused = reading.sheets.iter().filter(|sheet| !sheet.is_used).map(|sheet| format!("“{}”", sheet.title));
    let titles = comma_list(unused, 20);
    reading.notes.extend((!titles.is_empty()).then(|| msg!("note-sheets-unused", titles = titles)));
    reading.notes.extend(notes.into_messages());
    Ok(reading)
}

/// Everything in a text, or its first fault.
pub fn read_text<T: Contents>(text: &str) -> Result<Vec<T>, Message> {
    read(&Sheets::of_text(text), &Choices::default())?.into_items().map_err(|mut faults| faults.swap_remove(0))
}

impl<T: Contents> Reading<T> {
    /// Words what is wrong with a row, with where it is.
    pub fn locate(&self, row: &RowReading<T>, cause: Message) -> Message {
        located(&self.sheets[row.sheet].title, &FileError::at(row.line, cause))
    }

    /// What every row holds, or else the fault of each that cannot be read.
    pub fn into_items(self) -> Result<Vec<T>, Vec<Message>> {
        let faults: Vec<_> =
            self.rows.iter().filter_map(|row| Some(self.locate(row, row.item.as_ref().err()?.clone()))).collect();
        if faults.is_empty() {
            Ok(self.rows.into_iter().filter_map(|row| row.item.ok()).collect())
        } else {
            Err(faults)
        }
    }
}
