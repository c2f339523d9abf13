//! What each cell of a player list means: by its header if there is one, else by how the cells look.

use super::cells::{Row, find_heading, heading, is_blank, is_country, is_number, whole_number};
use super::typed;
use crate::rating::Rank;
use crate::text::{fold, keywords};

/// The header is looked for in this many rows, since titles may come above it.
pub const HEADER_WITHIN: usize = 10;

keywords! {
    Column, "column" {
        LastName = "last-name",
        FirstName = "first-name",
        Rank = "rank",
        Rating = "rating",
        Club = "club",
        Country = "country",
        Team = "team",
        Born = "born",
        EgfPin = "egf-pin",
        FfgLicence = "ffg-licence",
        AgaId = "aga-id",
        Other = "other",
    }
}

/// The known headers of each column, folded and without spaces. If two headers mean one column, the word that is
/// earlier here wins.
const HEADERS: [(Column, &str); 11] = [
    (
        Column::LastName,
        "lastname surname familyname last nachname familienname nomdefamille soyad soyadi soyisim 姓 姓氏 name fullname \
         player playername participant nom nomprenom nometprenom nomcomplet joueur spieler teilnehmer adsoyad \
         adisoyadi adsoyadi isimsoyisim oyuncu sporcu 姓名 选手 棋手 选手姓名 이름",
    ),
    (Column::FirstName, "firstname givenname forename first vorname prenom ad adi isim 名 名字"),
    (
        Column::Rank,
        "grade rank level strength niveau rang grad spielstarke seviye derece seviyesi 段位 级别 段级位 级位 段级 等级 棋力",
    ),
    (Column::Rating, "rating gor elo classement echelle wertung puan reyting 等级分 积分"),
    (Column::Club, "club school ecole verein klub schule kulup kulubu okul 俱乐部 单位 学校 道场 棋院"),
    (Column::Country, "country nation nationality pays land ulke 国家 国籍 国家地区"),
    (Column::Team, "team pair teamorpair equipe mannschaft takim 队 队伍 队名"),
    (Column::Born, "born yearofbirth birthyear anneedenaissance geburtsjahr jahrgang dogumyili 出生年份"),
    (Column::EgfPin, "egfpin egdpin pin egfid egd"),
    (Column::FfgLicence, "ffglicence licenceffg licence"),
    (Column::AgaId, "agaid"),
];

/// The detected header and columns of a list.
pub struct Layout {
    pub header: Option<Vec<String>>,
    pub columns: Vec<Column>,
    /// The rows that hold a player. A row that was typed as free text comes with its own columns.
    pub rows: Vec<(Row, Option<Vec<Column>>)>,
}

pub fn is_header(cell: &str) -> bool {
    let word = heading(cell);
    HEADERS.iter().any(|(_, names)| names.split(' ').any(|name| name == word))
}

pub fn understand(mut rows: Vec<Row>) -> Layout {
    if let Some((at, mut columns)) =
        rows.iter().take(HEADER_WITHIN).enumerate().find_map(|(at, row)| Some((at, header(row, at)?)))
    {
        let header = rows[at].cells.clone();
        // A column of ranks is recognised by its content, whatever its header. Another column headed “Rank” then holds
        // places.
        let seen = by_content(&rows[at + 1..].iter().collect::<Vec<_>>())
            .into_iter()
            .position(|column| column == Column::Rank);
        if let Some(at) = seen.filter(|&at| matches!(columns.get(at), Some(Column::Other | Column::Rating))) {
            columns.iter_mut().filter(|column| **column == Column::Rank).for_each(|column| *column = Column::Other);
            columns[at] = Column::Rank;
        }
        mark_repeats(&header, &rows[at + 1..], &mut columns);
        let rows = rows.drain(at + 1..).filter(|row| row.cells != header).map(|row| (row, None)).collect();
        return Layout { header: Some(header), columns, rows };
    }
    // Drop headings such as "Saturday:" and lines of dashes.
    rows.retain(|row| {
        row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric) && !cell.ends_with([':', '：']))
    });
    let in_cells = |row: &&Row| row.cells.len() > 1 && typed::ranked(row).is_none();
    let columns = by_content(&rows.iter().filter(in_cells).collect::<Vec<_>>());
    let understood = |row: Row| match typed::ranked(&row) {
        Some(typed) => {
            let columns = by_content(&[&typed]);
            (typed, Some(columns))
        }
        None if row.cells.len() == 1 => (typed::unranked(&row), Some(vec![Column::LastName, Column::Rating])),
        None => (row, None),
    };
    Layout { header: None, columns, rows: rows.into_iter().map(understood).collect() }
}

/// Gives a repeated header the meaning of its first occurrence, unless it is a “Rank” column that holds no ranks.
fn mark_repeats(header: &[String], rows: &[Row], columns: &mut [Column]) {
    let headings: Vec<_> = header.iter().map(|cell| heading(cell)).collect();
    for (at, heading) in headings.iter().enumerate().filter(|(_, heading)| !heading.is_empty()) {
        let Some(first) = headings[..at].iter().position(|other| other == heading) else { continue };
        let has_ranks = || rows.iter().filter_map(|row| row.cells.get(at)).any(|cell| Rank::is_meant(cell));
        if columns[at] == Column::Other && (columns[first] != Column::Rank || has_ranks()) {
            columns[at] = columns[first];
        }
    }
}

fn header(row: &Row, rows_above: usize) -> Option<Vec<Column>> {
    let words: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
    let mut columns = vec![Column::Other; words.len()];
    for (column, names) in HEADERS {
        if let Some(at) = find_heading(&words, names) {
            columns[at] = column;
        }
    }
    let exact = columns.iter().any(|&column| column != Column::Other);
    // Next match longer headers, such as "Your rank (e.g. 5k)". Names are tried last, since "Club name" is a club.
    for (column, names) in HEADERS.into_iter().rev() {
        let holds = |cell: &String| {
            fold(cell)
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word.len() > 3 && names.split(' ').any(|name| name == word))
        };
        let found = row.cells.iter().zip(&columns).position(|(cell, &known)| known == Column::Other && holds(cell));
        if let Some(at) = found.filter(|_| !columns.contains(&column)) {
            columns[at] = column;
        }
    }
    // Beside a surname, a plain "Name" is the given name.
    if let Some(at) = words.iter().position(|word| word == "name").filter(|&at| columns[at] == Column::Other)
        && !columns.contains(&Column::FirstName)
    {
        columns[at] = Column::FirstName;
    }
    let known = columns.iter().filter(|&&column| column != Column::Other).count();
    let named = columns.contains(&Column::LastName) || columns.contains(&Column::FirstName);
    let is_player = row.cells.iter().any(|cell| Rank::is_meant(cell));
    (named && !is_player && (known >= 2 || (rows_above == 0 && exact))).then_some(columns)
}

/// Guesses the columns from their cells. Names come first, up to the rank. After that, a number is the rating and two
/// capitals are the country.
fn by_content(rows: &[&Row]) -> Vec<Column> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns = Vec::new();
    let mut names_open = true;
    let mut whole_names = false;
    for at in 0..width {
        let cells: Vec<_> = rows.iter().filter_map(|row| row.cells.get(at)).filter(|cell| !is_blank(cell)).collect();
        let mostly = |test: &dyn Fn(&str) -> bool| 2 * cells.iter().filter(|cell| test(cell)).count() >= cells.len();
        let named = columns.contains(&Column::LastName);
        let column = if cells.is_empty() || mostly(&|cell| cell.contains('@')) {
            Column::Other
        } else if mostly(&Rank::is_meant) {
            Column::Rank
        } else if mostly(&is_number) {
            if named && mostly(&|cell| whole_number(cell).trim_start_matches('-').len() <= 4) {
                Column::Rating
            } else {
                Column::Other
            }
        } else if !named {
            whole_names = cells.iter().all(|cell| cell.contains(' '));
            Column::LastName
        } else if cells.iter().all(|cell| is_country(cell)) {
            Column::Country
        } else if names_open && !whole_names && !columns.contains(&Column::FirstName) {
            Column::FirstName
        } else if columns.contains(&Column::Club) {
            Column::Country
        } else {
            Column::Club
        };
        names_open &= !named || matches!(column, Column::Other | Column::FirstName);
        columns.push(if columns.contains(&column) { Column::Other } else { column });
    }
    columns
}
