//! Spreadsheets: lists of players, from a file, pasted or typed one to a line, and tables of games.

pub(super) mod cells;
mod columns;
mod file;
mod games;
mod merge;
mod typed;
mod workbook;
mod write;

use std::collections::HashMap;

use cells::Row;
pub use columns::Column;
pub(super) use file::is_workbook;
pub use file::{ENCODINGS, text};
pub use games::{MemberName, PastGame, games};
pub use merge::{RowAction, merge, recognise};
pub use write::{csv, text_cell};
pub(super) use write::{table_as_csv, xlsx};

use super::names::around_comma;
use super::office::Office;
use crate::rating::Rank;
use crate::text::{FileError, Keyword, Message, excerpt, msg, number};
use crate::tournament::{Player, Tournament};

/// A parsed list of players.
pub struct List {
    /// What each column means, and its header or else its first cell.
    pub columns: Vec<(Column, String)>,
    /// Each row's line number, with its player or its error.
    pub rows: Vec<(usize, Result<Player, Message>)>,
}

/// Whether a row is a total under the list: a word such as "Total", and otherwise only numbers.
fn is_total(row: &Row) -> bool {
    let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
    let words = ["total", "totals", "summe", "gesamt", "toplam", "合计", "总计"];
    filled.next().is_some_and(|cell| words.contains(&cell.to_lowercase().trim_end_matches([':', '：'])))
        && filled.all(|cell| !cell.contains(char::is_alphabetic))
}

/// Parses a list. `chosen` gives a column's meaning if the user has overruled the guess.
pub fn list(text: &str, chosen: impl Fn(usize) -> Option<Column>) -> Result<List, FileError> {
    let mut rows = cells::rows(text, Tournament::MAX_PLAYERS + columns::HEADER_WITHIN)?;
    rows.pop_if(|row| is_total(row));
    let layout = columns::understand(rows);
    let columns: Vec<_> = layout.columns.iter().enumerate().map(|(at, &column)| chosen(at).unwrap_or(column)).collect();
    let in_cells = layout.rows.iter().filter(|(_, row_columns)| row_columns.is_none()).map(|(row, _)| &row.cells);
    let name = |at: usize| {
        layout
            .header
            .iter()
            .chain(in_cells.clone())
            .filter_map(|cells| cells.get(at))
            .find(|cell| !cell.is_empty())
            .cloned()
    };
    Ok(List {
        rows: layout
            .rows
            .iter()
            .map(|(row, row_columns)| (row.line, player(row, row_columns.as_ref().unwrap_or(&columns))))
            .collect(),
        columns: columns.into_iter().enumerate().map(|(at, column)| (column, name(at).unwrap_or_default())).collect(),
    })
}

/// Reads every player in the text, or returns an error for each bad row.
pub fn players(text: &str) -> Result<Vec<Player>, Vec<FileError>> {
    let mut players = Vec::new();
    let mut faults = Vec::new();
    for (line, row) in list(text, |_| None).map_err(|error| vec![error])?.rows {
        match row {
            Ok(player) => players.push(player),
            Err(cause) => faults.push(FileError::at(line, cause)),
        }
    }
    if faults.is_empty() { Ok(players) } else { Err(faults) }
}

fn player(row: &Row, columns: &[Column]) -> Result<Player, Message> {
    let mut player = Player::default();
    let mut filled = HashMap::new();
    for (cell, column) in row.cells.iter().zip(columns).filter(|(cell, _)| !cells::is_blank(cell)) {
        if let Some(other) = filled.insert(column, cell).filter(|&other| other != cell && *column != Column::Other) {
            return Err(msg!(
                "error-column-twice",
                first = excerpt(other),
                second = excerpt(cell),
                column = column.label()
            ));
        }
        let text = || match cell.chars().count() {
            ..=Player::TEXT_LENGTH => Ok(write::as_entered(cell).trim_end_matches([',', ' ']).to_owned()),
            _ => Err(msg!("error-too-long", most = Player::TEXT_LENGTH)),
        };
        let in_column = |cause: Message| msg!("error-in-field", field = column.label(), cause = cause);
        let digits = || cells::exact_digits(&text()?).map_err(in_column);
        match column {
            Column::LastName => player.last_name = text()?,
            Column::FirstName => player.first_name = text()?,
            Column::Club => player.club = text()?,
            Column::Country => player.country = text()?,
            Column::Team => player.team = text()?,
            Column::Rank => player.rank = Some(Rank::parse(cell)?),
            Column::Rating => {
                player.rating = Some(number(&cells::whole_number(cell), Player::RATING).map_err(in_column)?)
            }
            Column::Born => player.born = Some(number(&digits()?, Player::BORN).map_err(in_column)?),
            Column::EgfPin => Office::Egf.set_id(&mut player, &digits()?),
            Column::FfgLicence => {
                // A spreadsheet drops leading zeros, so restore them.
                let id = digits()?;
                Office::Ffg.set_id(&mut player, &id.parse().map_or(id.clone(), |number: u32| format!("{number:07}")));
            }
            Column::AgaId => Office::Aga.set_id(&mut player, &digits()?),
            Column::Other => {}
        }
    }
    if player.last_name.is_empty() {
        player.last_name = std::mem::take(&mut player.first_name);
    }
    if !columns.contains(&Column::FirstName) && player.last_name.matches(',').count() == 1 {
        (player.last_name, player.first_name) = around_comma(&player.last_name);
    }
    if player.last_name.is_empty() { Err(msg!("error-row-without-name")) } else { Ok(player) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let line = |p: Player| {
            let rank = p.rank.map(String::from);
            let rating = p.rating.map(|rating| rating.to_string());
            [p.name(), rank.unwrap_or_default(), rating.unwrap_or_default(), p.club, p.country].join("|")
        };
        players(text).unwrap().into_iter().map(line).collect()
    }

    #[test]
    fn one_list_reads_the_same_however_it_is_laid_out() {
        for text in [
            "Ash Zoë\t3k\t1810\tNew York\tUS\n王芳\t\t\t\tCN",
            "1\tAsh\tZoë\t3 kyu\tNew York\tUS\t1810\n2\t王芳\t\t\t\tCN\t",
            "Spring Cup;;\r\n\r\nCountry;First name;Surname;E-mail;Grade;Club;GoR\r\n\
             US;Zoë;Ash;z@x;3K;New York;1.810\r\n;;;\r\nCN;;王芳;;?;;",
            "name,first name,rank,rating,club,country\nAsh,Zoë,3k,\"1,810\",New York,US\n王芳,,,,,CN",
            "Ash Zoë 3 kyu 1810 New York US\n王芳\t\t\t\tCN",
            "Ash, Zoë, 3k, New York, US, 1810.0\n王芳,,,,CN",
        ] {
            assert_eq!(read(text), ["Ash Zoë|3k|1810|New York|US", "王芳||||CN"], "{text}");
        }
    }

    #[test]
    fn a_typed_list_needs_only_names() {
        assert_eq!(
            read("1. Ash Zoë (3k)\nBirch, Bo 1d Lund\nDan Kim\n王芳5段"),
            ["Ash Zoë|3k|||", "Birch Bo|1d||Lund|", "Dan Kim||||", "王芳|5d|||"]
        );
        assert_eq!(read("Zoë Ash\tLund\nBo Birch\tOslo"), ["Zoë Ash|||Lund|", "Bo Birch|||Oslo|"]);
        assert_eq!(read("3k\tZoë Ash\tLund"), ["Zoë Ash|3k||Lund|"]);
        assert_eq!(read("\"Ace\" O'Neil 2k\nBo 1k"), ["\"Ace\" O'Neil|2k|||", "Bo|1k|||"]);
    }

    #[test]
    fn the_punctuation_of_a_typed_list_is_not_part_of_it() {
        let list = "```\nSaturday entries:\n3) Cy - 5 kyu - Lund\n• Di 15k? Lund\n- Bo ~10k\n\
            Anna 3k (only Saturday)\nJo Poe 1850\n----";
        assert_eq!(read(list), ["Cy|5k||Lund|", "Di|15k||Lund|", "Bo|10k|||", "Anna|3k|||", "Jo Poe||1850||"]);
    }

    #[test]
    fn a_header_may_say_more_than_its_word() {
        for header in ["Timestamp,Your name,Your rank (e.g. 5k),Name of your club", "When,Name,How strong?,Go club"] {
            assert_eq!(
                read(&format!("{header}\n9:30,Anna\tBerg,3k,Lund\n9:40,Bo,1d,")),
                ["Anna Berg|3k||Lund|", "Bo|1d|||"]
            );
        }
    }

    #[test]
    fn a_number_reads_the_same_however_a_spreadsheet_shows_it() {
        for (cell, rating) in [("9.00E+02", 900), ("1,81E+03", 1810), ("-4.5e+02", -450), ("-1,810", -1810)] {
            assert_eq!(read(&format!("Name;Rank;Rating\nAsh;3k;{cell}")), [format!("Ash|3k|{rating}||")]);
            assert_eq!(read(&format!("Ash\t3k\t{cell}")), [format!("Ash|3k|{rating}||")]);
        }
        let with_pin = |cell: &str| players(&format!("Name;PIN\nAsh;{cell}"));
        for cell in ["10,000,001", "10.000.001", "10 000 001", "10000001.0", "1.0000001E+07"] {
            assert_eq!(Office::Egf.id_of(&with_pin(cell).unwrap()[0]), "10000001");
        }
        assert!(
            with_pin("1.23E+07").unwrap_err()[0].to_string().starts_with("Line 2: EGF PIN: “1.23E+07” was rounded")
        );
    }

    #[test]
    fn of_two_columns_with_one_meaning_neither_is_dropped_unsaid() {
        let chosen = list("Name,Rank,Last year\nAsh,3k,5k", |at| (at == 2).then_some(Column::Rank)).unwrap();
        assert!(chosen.rows[0].1.as_ref().unwrap_err().to_string().starts_with("“3k” and “5k” are in two columns"));
        for text in ["Name,Rank,Rank\nAsh,3k,5k", "Name 1,Name 2,Rank\nAsh,Birch,3k"] {
            assert!(players(text).unwrap_err()[0].to_string().contains("two columns"), "{text}");
        }
        // A place in a table is not a second rank.
        for text in ["Rank,Name,Rank\n1,Ash,3k", "Name,Rank,Rank\nAsh,3k,1", "Name,Rank,Rank\nAsh,3k,3k"] {
            assert_eq!(read(text), ["Ash|3k|||"]);
        }
    }

    #[test]
    fn a_typed_line_has_no_more_cells_than_a_sheet() {
        let row = Row { line: 1, cells: vec![format!("3k{}", " 1".repeat(1_000))] };
        assert_eq!(typed::ranked(&row).unwrap().cells.len(), cells::MAX_COLUMNS);
    }

    #[test]
    fn every_bad_row_is_named() {
        let faults = players("Ash\t3k\n\nBirch\t35k\nCole\t2k\n\t1d\nDunn\tstrong").unwrap_err();
        assert_eq!(faults.iter().map(|fault| fault.line.unwrap()).collect::<Vec<_>>(), [3, 5, 6]);
        assert_eq!(faults[0].to_string(), "Line 3: “35k” is not a rank. Use 30k–1k, 1d–9d or 1p–9p.");
    }
}
