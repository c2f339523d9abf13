//! A list of players, for an event or a club's roster.

mod columns;
mod doubts;
mod entry_row;
mod forms;
mod headings;
#[cfg(test)]
mod tests;
pub(super) mod typed;

use std::collections::HashMap;

use chrono::Datelike;
use columns::Column;
pub use entry_row::EntryRow;
use typed::TypedLine;

use super::cells::{self, Row, is_blank};
use super::notes::Notes;
use super::table::{Contents, Table};
use super::write::as_entered;
use crate::exchange::dates::read_in_either_order;
use crate::exchange::names::around_comma;
use crate::exchange::office::Office;
use crate::rating::{Rank, RatingScale};
use crate::text::{Keyword, Message, excerpt, fold, half_width, msg, number, numeral};
use crate::tournament::{Player, Tournament};

impl Contents for Player {
    type Column = Column;
    const UNUSED: Column = Column::Other;
    const MOST_ROWS: usize = Tournament::MAX_PLAYERS;

    fn offers(column: Column) -> bool {
        !matches!(column, Column::Group | Column::FeeClass | Column::Private)
    }

    fn header(rows: &[Row], at: usize) -> Option<Vec<Column>> {
        headings::header(rows, at)
    }

    fn guess(table: &mut Table<Column>) -> bool {
        columns::guess(table);
        if table.header.is_some() && !table.columns.is_empty() {
            forms::tidy(table);
        }
        table.header.is_some() || table.rows.iter().take(40).any(typed::has_rank)
    }

    /// A table of teams, whose members are on the next sheet.
    fn summarises(table: &Table<Column>, other: &Table<Column>) -> bool {
        let Some((names, teams)) = table.position(Column::LastName).zip(other.position(Column::Team)) else {
            return false;
        };
        let teams: std::collections::HashSet<_> = other.cells(teams).map(fold).collect();
        table.cells(names).take(3).all(|name| teams.contains(&fold(name)))
    }

    fn read(table: &Table<Column>, notes: &mut Notes) -> Vec<(usize, Result<Self, Message>)> {
        let typed: Vec<_> =
            table.rows.iter().map(|row| columns::is_typed(table, row).then(|| TypedLine::of(&row.text()))).collect();
        let typed_columns = typed_columns(&typed, notes);
        let read = |(row, typed): (&Row, Option<TypedLine>)| {
            let mut note = |note| notes.at(row.line, note);
            let player = match typed {
                Some(line) => {
                    line.notes().for_each(&mut note);
                    player(&line.into_cells(), &typed_columns, note)
                }
                None => player(&row.cells, &table.columns, note),
            };
            (row.line, player)
        };
        let rows: Vec<_> = table.rows.iter().zip(typed).map(read).collect();
        let players = rows.iter().filter_map(|(line, player)| Some((*line, player.as_ref().ok()?)));
        doubts::note(&players.collect::<Vec<_>>(), notes);
        rows
    }
}

/// The meaning of `TypedLine::into_cells`, with the scale that the typed ratings are on.
fn typed_columns(lines: &[Option<TypedLine>], notes: &mut Notes) -> [Column; 6] {
    let rated =
        lines.iter().flatten().filter_map(|line| Some((cells::decimal(&line.rating)?, Rank::parse(&line.rank).ok())));
    let scale = RatingScale::of(&rated.collect::<Vec<_>>());
    let ratings = Column::of_ratings(scale.unwrap_or(RatingScale::Egf));
    if scale != Some(RatingScale::Egf) {
        notes.add(msg!("note-typed-ratings", column = ratings.label()));
    }
    [Column::LastName, Column::FirstName, Column::Rank, ratings, Column::Club, Column::Country]
}

/// A cell with no figure in it, such as “unranked”, leaves its player without a rank.
fn rank(cell: &str, mut note: impl FnMut(Message)) -> Result<Option<Rank>, Message> {
    if Rank::is_meant(cell) {
        return Rank::parse(cell).map(Some);
    }
    let has_figure = |text: &str| text.contains(char::is_numeric) || numeral(text).is_some();
    match typed::around_rank(cell).filter(|(before, _, after)| !has_figure(before) && !has_figure(after)) {
        Some((_, rank, _)) => {
            note(msg!("note-rank-among-words", text = excerpt(cell), rank = rank));
            Rank::parse(rank).map(Some)
        }
        None if has_figure(cell) => Rank::parse(cell).map(Some),
        None => {
            note(msg!("note-no-rank", text = excerpt(cell)));
            Ok(None)
        }
    }
}

fn rating(cell: &str, scale: RatingScale) -> Result<Option<i32>, Message> {
    if scale != RatingScale::Aga {
        return Ok(scale.to_egf(number::<i32>(&cells::whole_number(cell), Player::RATING)?.into()));
    }
    match half_width(cell).replace(',', ".").parse::<f64>() {
        Ok(0.0) => Ok(None),
        value => value
            .ok()
            .and_then(|value| scale.to_egf(value))
            .map(Some)
            .ok_or(msg!("error-aga-rating", text = excerpt(cell))),
    }
}

/// A year, or the year of a date.
fn year(cell: &str) -> Result<i32, Message> {
    number(&cells::exact_digits(cell)?, Player::BORN).or_else(|refusal| {
        let date = read_in_either_order(cell);
        let in_part =
            || half_width(cell).split(|c: char| !c.is_ascii_digit()).find_map(|year| number(year, Player::BORN).ok());
        date.map(|date| date.year()).filter(|year| Player::BORN.contains(year)).or_else(in_part).ok_or(refusal)
    })
}

/// A board's number. A reserve has none, and so comes last.
fn board(cell: &str) -> Result<Option<u16>, Message> {
    const RESERVES: [&str; 10] = ["r", "res", "reserve", "sub", "substitute", "yedek", "替补", "替補", "候補", "補欠"];
    if RESERVES.contains(&cells::heading(cell).as_str()) {
        return Ok(None);
    }
    let figure = half_width(cell).trim_matches(['第', '台', ' ']).to_owned();
    number(&numeral(&figure).map_or(cells::whole_number(&figure), |board| board.to_string()), Player::PLACE).map(Some)
}

fn player(row: &[String], columns: &[Column], mut note: impl FnMut(Message)) -> Result<Player, Message> {
    let mut player = Player::default();
    let mut filled = HashMap::new();
    for (cell, &column) in row.iter().zip(columns).filter(|(cell, _)| !is_blank(cell)) {
        let kind = if column.scale().is_some() { Column::Rating } else { column };
        let may_repeat = matches!(column, Column::Other | Column::Private);
        if let Some(other) = filled.insert(kind, cell).filter(|&other| other != cell && !may_repeat) {
            return Err(msg!(
                "error-column-twice",
                first = excerpt(other),
                second = excerpt(cell),
                column = kind.label()
            ));
        }
        let text = || match cell.chars().count() {
            ..=Player::TEXT_LENGTH => Ok(as_entered(cell).trim_end_matches([',', ' ']).to_owned()),
            _ => Err(msg!("error-too-long", most = Player::TEXT_LENGTH)),
        };
        let in_column = |cause: Message| msg!("error-in-field", field = column.label(), cause = cause);
        let digits = || cells::exact_digits(&text()?).map_err(in_column);
        match column {
            Column::EgfPin | Column::FfgLicence | Column::AgaId
                if !cell.contains(|c: char| c.is_numeric() && c != '0') =>
            {
                note(msg!("note-remark", text = excerpt(cell)));
            }
            Column::LastName => player.last_name = typed::without_mark(&text()?).to_owned(),
            Column::FirstName => player.first_name = text()?,
            Column::Club => player.club = text()?,
            Column::Country => player.country = text()?,
            Column::Team => player.team = text()?,
            Column::Board => player.board = board(cell).map_err(in_column)?,
            Column::Rank => player.rank = rank(cell, &mut note)?,
            Column::Rating | Column::FfgRating | Column::AgaRating => {
                player.rating = rating(cell, column.scale().unwrap_or(RatingScale::Egf)).map_err(in_column)?;
            }
            Column::Born => player.born = Some(year(cell).map_err(in_column)?),
            Column::EgfPin => Office::Egf.set_id(&mut player, &digits()?),
            Column::FfgLicence => {
                // A spreadsheet drops leading zeros, so restore them.
                let id = digits()?;
                Office::Ffg.set_id(&mut player, &id.parse().map_or(id.clone(), |number: u32| format!("{number:07}")));
            }
            Column::AgaId => Office::Aga.set_id(&mut player, &digits()?),
            Column::Handle => player.set_handle(&text()?),
            Column::FeeClass => player.fee_class = text()?,
            Column::Group | Column::Private | Column::Other => {}
        }
    }
    if player.last_name.is_empty() {
        player.last_name = std::mem::take(&mut player.first_name);
    }
    if !columns.contains(&Column::Rank)
        && let (name, Some(rank)) = typed::name_and_rank(&player.last_name)
    {
        player.last_name = name.to_owned();
        player.rank = Some(rank);
    }
    if !columns.contains(&Column::FirstName) && player.last_name.matches(',').count() == 1 {
        (player.last_name, player.first_name) = around_comma(&player.last_name);
    }
    if player.last_name.is_empty() { Err(msg!("error-row-without-name")) } else { Ok(player) }
}
