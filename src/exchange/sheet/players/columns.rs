//! What a player list's columns mean, where only their cells can tell.

use std::collections::HashSet;

use super::{headings, typed};
use crate::exchange::sheet::cells::{Row, decimal, heading, is_country, is_number, whole_number};
use crate::exchange::sheet::table::Table;
use crate::rating::{Rank, RatingScale};
use crate::text::{FileError, excerpt, fold, keywords, msg};

keywords! {
    Column, "column" {
        LastName = "last-name",
        FirstName = "first-name",
        Rank = "rank",
        Rating = "rating",
        FfgRating = "ffg-rating",
        AgaRating = "aga-rating",
        Club = "club",
        Country = "country",
        Team = "team",
        Board = "board",
        Born = "born",
        EgfPin = "egf-pin",
        FfgLicence = "ffg-licence",
        AgaId = "aga-id",
        Handle = "handle",
        Group = "group",
        FeeClass = "fee-class",
        Private = "private",
        Other = "other",
    }
}

impl Column {
    pub fn scale(self) -> Option<RatingScale> {
        [RatingScale::Egf, RatingScale::Ffg, RatingScale::Aga]
            .into_iter()
            .find(|&scale| Self::of_ratings(scale) == self)
    }

    pub fn of_ratings(scale: RatingScale) -> Self {
        match scale {
            RatingScale::Egf => Self::Rating,
            RatingScale::Ffg => Self::FfgRating,
            RatingScale::Aga => Self::AgaRating,
        }
    }
}

fn has_rank_cell(row: &Row) -> bool {
    row.cells.iter().any(|cell| Rank::is_meant(cell))
}

fn has_rank_among_words(row: &Row) -> bool {
    !has_rank_cell(row) && row.cells.iter().take(3).any(|cell| typed::around_rank(cell).is_some())
}

/// Whether a row is read by the grammar of typed lines, and not by the columns.
pub fn is_typed(table: &Table<Column>, row: &Row) -> bool {
    let is_out_of_line = || {
        let rank = row.cells.iter().position(|cell| Rank::is_meant(cell));
        let is_short = row.cells.len() <= if table.is_comma_separated && rank.is_none() { 2 } else { 1 };
        is_short || has_rank_among_words(row) || rank.is_some_and(|at| table.columns.get(at) != Some(&Column::Rank))
    };
    table.columns.is_empty() || (table.header.is_none() && is_out_of_line())
}

pub fn guess(table: &mut Table<Column>) {
    match table.header.as_ref().map(|header| header.cells.clone()) {
        // Under a header such as “Players”, a list may be typed like any other.
        Some(header) if header.len() == 1 && table.is_comma_separated => table.columns.clear(),
        Some(header) => complete_header(table, &header),
        None => {
            leave_out_headings(table);
            // In `1. K., Jo` the number is the line's, though `1. K.` is also a way to write a rank.
            let first_cells = table.rows.iter_mut().filter(|_| table.is_comma_separated).map(|row| &mut row.cells[0]);
            first_cells.for_each(|cell| *cell = typed::without_mark(cell).to_owned());
            let in_cells: Vec<_> =
                table.rows.iter().filter(|row| row.cells.len() > 1 && !has_rank_among_words(row)).collect();
            let is_plain =
                |row: &&Row| row.cells.len() > 3 || has_rank_cell(row) || row.cells.iter().any(|cell| is_number(cell));
            if !table.is_comma_separated || in_cells.iter().any(is_plain) {
                (table.columns, table.doubtful) = by_content(&in_cells, table.is_comma_separated);
            }
        }
    }
    find_scale(table);
}

/// Sets aside a typed list's title, headings such as “Saturday:”, and rules of dashes.
fn leave_out_headings(table: &mut Table<Column>) {
    const TITLE_WORDS: &str = "entries entrants players participants list tournament championship turnier tournoi \
                               teilnehmer inscrits turnuva turnuvasi listesi 名单 名單 报名 比赛 大会 参加者 명단";
    table.rows.retain(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    let is_marked =
        |text: String| text.ends_with([':', '：']) || ["==", "--", "#"].iter().any(|mark| text.starts_with(mark));
    let is_heading = |row: &Row| !typed::has_rank(row) && is_marked(row.text());
    table.leave_out(is_heading, |text| msg!("note-title", text = text));

    let [first, second, rest @ ..] = &table.rows[..] else { return };
    let words = fold(&first.text());
    let is_title_word =
        |word: &str| if word.is_ascii() { words.split(' ').any(|own| own == word) } else { words.contains(word) };
    let is_set_apart = second.line > first.line + 1 && rest.first().is_none_or(|third| third.line == second.line + 1);
    let line = first.line;
    if typed::has_rank(first) {
        return;
    }
    if TITLE_WORDS.split(' ').any(is_title_word) || (is_set_apart && typed::has_rank(second)) {
        table.leave_out(|row| row.line == line, |text| msg!("note-title", text = text));
    } else if is_set_apart {
        table.notes.push(FileError::at(line, msg!("note-may-be-title", text = excerpt(&first.text()))));
    }
}

fn complete_header(table: &mut Table<Column>, header: &[String]) {
    // A column of ranks is known by its cells, whatever its header. Another column headed “Rank” then holds places.
    let holds_ranks = |at: &usize| is_mostly(&table.cells(*at).collect::<Vec<_>>(), Rank::is_meant);
    let may_hold_ranks = |at: &usize| table.columns[*at] == Column::Other || table.columns[*at].scale().is_some();
    if !table.position(Column::Rank).is_some_and(|at| holds_ranks(&at))
        && let Some(at) = (0..header.len()).filter(may_hold_ranks).find(holds_ranks)
    {
        table.columns.iter_mut().filter(|column| **column == Column::Rank).for_each(|column| *column = Column::Other);
        table.columns[at] = Column::Rank;
    }
    mark_repeats(table, header);
    find_second_name(table, header);
}

/// Gives a repeated header the meaning of its first occurrence, unless it is a “Rank” column that holds no ranks.
fn mark_repeats(table: &mut Table<Column>, header: &[String]) {
    let headings: Vec<_> = header.iter().map(|cell| heading(cell)).collect();
    for (at, heading) in headings.iter().enumerate().filter(|(_, heading)| !heading.is_empty()) {
        let Some(first) = headings[..at].iter().position(|other| other == heading) else { continue };
        if table.columns[at] == Column::Other
            && (table.columns[first] != Column::Rank || table.cells(at).any(Rank::is_meant))
        {
            table.columns[at] = table.columns[first];
        }
    }
}

/// Where two headers speak of a name and neither says which, the names that vary more are taken as family names.
fn find_second_name(table: &mut Table<Column>, header: &[String]) {
    let [family, given] = [Column::LastName, Column::FirstName].map(|column| table.position(column));
    let is_other_name = |&at: &usize| table.columns[at] == Column::Other && headings::is_own_name(&header[at]);
    let Some((known, other)) = family.xor(given).zip((0..header.len()).find(is_other_name)) else { return };
    if is_mostly(&table.cells(known).collect::<Vec<_>>(), |name| {
        typed::is_whole_name(name) || !name.is_ascii() && name.len() >= 6 && name.chars().all(typed::is_east_asian)
    }) {
        return;
    }
    let variety = |at| table.cells(at).collect::<HashSet<_>>().len();
    let is_family = family.is_some()
        && (!headings::is_own_name(&header[known])
            || ["last", "family", "sur"].iter().any(|word| heading(&header[known]).contains(word))
            || variety(known) > variety(other));
    (table.columns[known], table.columns[other]) =
        if is_family { (Column::LastName, Column::FirstName) } else { (Column::FirstName, Column::LastName) };
    table.doubtful.extend([known, other]);
}

/// Ratings are the EGF's if their header says so, or if they fit. Any other scale is a guess.
fn find_scale(table: &mut Table<Column>) {
    let Some(at) = table.position(Column::Rating) else { return };
    if table.header.is_some() && headings::names_the_egf(table.label(at)) {
        return;
    }
    let ranks = table.position(Column::Rank);
    let rated = |row: &Row| Some((decimal(row.cell(at)?)?, ranks.and_then(|ranks| Rank::parse(row.cell(ranks)?).ok())));
    let scale = RatingScale::of(&table.rows.iter().filter_map(rated).collect::<Vec<_>>());
    table.columns[at] = Column::of_ratings(scale.unwrap_or(RatingScale::Egf));
    table.doubtful.extend((scale != Some(RatingScale::Egf)).then_some(at));
}

fn is_mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    !cells.is_empty() && 2 * cells.iter().filter(|cell| test(cell)).count() >= cells.len()
}

/// The columns of a list with no header, and those among them that are a guess. As in a typed line, the name comes
/// first, and after the rank a number is the rating, words are the club and two capitals are the country.
fn by_content(rows: &[&Row], is_comma_separated: bool) -> (Vec<Column>, Vec<usize>) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let (mut columns, mut doubtful) = (Vec::new(), Vec::new());
    let mut names_open = true;
    let mut has_whole_names = false;
    for at in 0..width {
        let cells: Vec<_> = rows.iter().filter_map(|row| row.cell(at)).collect();
        let is_named = columns.contains(&Column::LastName);
        let column = if cells.is_empty() || is_mostly(&cells, |cell| cell.contains('@')) {
            Column::Other
        } else if is_mostly(&cells, Rank::is_meant) {
            Column::Rank
        } else if is_mostly(&cells, is_number) {
            let is_short = is_mostly(&cells, |cell| whole_number(cell).trim_start_matches('-').len() <= 4);
            if is_named && is_short { Column::Rating } else { Column::Other }
        } else if !is_named {
            let is_east_asian = |cell: &str| cell.chars().count() > 1 && cell.chars().all(typed::is_east_asian);
            has_whole_names =
                cells.iter().all(|cell| typed::is_whole_name(cell)) || !is_mostly(&cells, |cell| !is_east_asian(cell));
            Column::LastName
        } else if cells.iter().all(|cell| is_country(cell)) {
            Column::Country
        } else if names_open && !has_whole_names && !columns.contains(&Column::FirstName) {
            Column::FirstName
        } else if columns.contains(&Column::Club) {
            Column::Country
        } else {
            Column::Club
        };
        let is_guess = match column {
            Column::FirstName => !is_comma_separated,
            Column::Club => !columns.contains(&Column::Rank),
            Column::Country => !cells.iter().all(|cell| is_country(cell)),
            // It may as well be a year of birth.
            Column::Rating => !columns.contains(&Column::Rank),
            _ => false,
        };
        names_open &= !is_named || matches!(column, Column::Other | Column::FirstName);
        let is_repeat = columns.contains(&column);
        doubtful.extend((is_guess && !is_repeat).then_some(at));
        columns.push(if is_repeat { Column::Other } else { column });
    }
    (columns, doubtful)
}
