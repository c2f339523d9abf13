//! A row of an event's entry list: a player, with their group and any private fields.

use super::columns::Column;
use crate::exchange::sheet::cells::{self, Row, by_heading};
use crate::exchange::sheet::notes::Notes;
use crate::exchange::sheet::table::{Contents, Table};
use crate::exchange::sheet::write::as_entered;
use crate::text::{Message, msg};
use crate::tournament::{Contact, Details, Player};

const KNOWN: [(Column, &str); 2] = [
    (
        Column::Group,
        "参赛组别 參賽組別 报名组别 報名組別 比赛组别 比賽組別 分組 报考组别 组别 組別 分组 section division group agegroup gruppe groupe grup \
         bolum kategori クラス 部門 부문",
    ),
    (Column::FeeClass, "feeclass 收费类别 收費類別 缴费类别 费用类别 ucretsinifi"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EntryRow {
    pub player: Player,
    /// The name of their section. Empty if the list gives none.
    pub group: String,
    /// Each private column's header, with its cell.
    pub private: Vec<(String, String)>,
}

impl From<Player> for EntryRow {
    fn from(player: Player) -> Self {
        Self { player, ..Self::default() }
    }
}

impl Contents for EntryRow {
    type Column = Column;
    const UNUSED: Column = Column::Other;
    const KEPT: Option<Column> = Some(Column::Private);
    const MOST_ROWS: usize = Player::MOST_ROWS;

    fn header(rows: &[Row], at: usize) -> Option<Vec<Column>> {
        let own = by_heading(&rows[at], &KNOWN, Column::Other);
        // A name and a group alone make a header too.
        let mut columns = Player::header(rows, at).or_else(|| {
            let has_group = own.contains(&Column::Group);
            Some(super::headings::exact(&rows[at])).filter(|known| has_group && known.contains(&Column::LastName))
        })?;
        columns.iter_mut().zip(own).filter(|(_, own)| *own != Column::Other).for_each(|(column, own)| *column = own);
        Some(columns)
    }

    fn guess(table: &mut Table<Column>) -> bool {
        Player::guess(table)
    }

    fn summarises(table: &Table<Column>, other: &Table<Column>) -> bool {
        Player::summarises(table, other)
    }

    fn read(table: &Table<Column>, notes: &mut Notes) -> Vec<(usize, Result<Self, Message>)> {
        let players = Player::read(table, notes).into_iter().zip(&table.rows);
        players
            .map(|((line, player), row)| (line, player.and_then(|player| entry(table, row, player, notes))))
            .collect()
    }
}

/// A column's header. One that is missing, or that an earlier column has, gets the column's number.
fn label(table: &Table<Column>, at: usize) -> String {
    let header = |at| table.header.as_ref().and_then(|header| header.cell(at));
    match header(at) {
        None => (at + 1).to_string(),
        Some(own) if (0..at).any(|other| header(other) == Some(own)) => format!("{} ({})", as_entered(own), at + 1),
        Some(own) => as_entered(own),
    }
}

fn entry(table: &Table<Column>, row: &Row, player: Player, notes: &mut Notes) -> Result<EntryRow, Message> {
    let mut entry = EntryRow::from(player);
    for (at, column) in table.columns.iter().enumerate() {
        let Some(cell) = row.cell(at).map(as_entered) else { continue };
        let most = match column {
            Column::Group => Details::LINE_LENGTH / 2,
            Column::Private => Contact::LONGEST_ANSWER,
            _ => continue,
        };
        let label = label(table, at);
        if cell.chars().count().max(label.chars().count()) > most {
            return Err(msg!("error-too-long", most = most));
        }
        if *column == Column::Group {
            entry.group = cell;
            continue;
        }
        // A spreadsheet rounds a long identity number that was typed as a number.
        cells::exact_digits(&cell).err().into_iter().for_each(|cause| notes.at(row.line, cause));
        entry.private.push((label, cell));
    }
    Ok(entry)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exchange::sheet::{Choices, Sheets, read};

    const LIST: &str = "序号,姓名,性别,参赛组别,家长电话\n1,王小明,男,10级组,13800000000\n2,李娜,女,5级组,\n";

    fn rows(keeps_unused: bool) -> (Vec<EntryRow>, usize) {
        let reading =
            read::<EntryRow>(&Sheets::of_text(LIST), &Choices { keeps_unused, ..Choices::default() }).unwrap();
        let notes = reading.notes.len();
        (reading.into_items().unwrap(), notes)
    }

    #[test]
    fn a_group_is_read_and_unknown_columns_are_kept_only_when_asked() {
        let (plain, notes) = rows(false);
        assert_eq!(
            (&plain[0].group[..], &plain[1].group[..], plain[0].private.len(), notes),
            ("10级组", "5级组", 0, 1)
        );
        let (kept, notes) = rows(true);
        assert_eq!(kept[0].private, [("性别".into(), "男".into()), ("家长电话".into(), "13800000000".into())]);
        assert_eq!((kept[1].private.len(), notes), (1, 0));
    }
}
