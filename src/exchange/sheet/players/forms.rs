//! The habits of a table that is filled in by hand, such as a school's entry form.

use super::columns::Column;
use crate::exchange::sheet::cells::{Row, heading, is_blank, is_number};
use crate::exchange::sheet::table::Table;
use crate::text::{msg, numeral};

/// For a table with a header.
pub fn tidy(table: &mut Table<Column>) {
    add_units_to_ranks(table);
    let used: Vec<_> = (0..table.columns.len()).filter(|&at| table.columns[at] != Column::Other).collect();
    let is_only_numbered = |row: &Row| used.iter().all(|&at| row.cell(at).is_none()) && is_number(&row.text());
    table.rows.retain(|row| !is_only_numbered(row));
    let is_footer = |row: &Row| row.cells.iter().all(|cell| is_blank(cell) || cell.contains([':', '：']));
    table.leave_out(is_footer, |text| msg!("note-remark", text = text));

    // A team or a group that is named only once is named above all its players.
    for at in [Column::Team, Column::Group].map(|column| table.position(column)).into_iter().flatten() {
        let names: Vec<_> = table.cells(at).collect();
        if names.windows(2).all(|two| two[0] != two[1]) && 2 * names.len() <= table.rows.len() {
            table.fill_down(at);
        }
    }
}

/// Under a header such as 段位 or “kyu”, a bare number is a rank.
fn add_units_to_ranks(table: &mut Table<Column>) {
    for at in 0..table.columns.len() {
        let unit = match heading(table.label(at)).as_str() {
            "段位" | "dan" => "段",
            "级位" | "級位" | "kyu" => "级",
            _ => continue,
        };
        let is_bare = |cell: &&mut String| cell.parse::<u8>().is_ok() || numeral(cell).is_some();
        table.rows.iter_mut().filter_map(|row| row.cells.get_mut(at)).filter(is_bare).for_each(|cell| *cell += unit);
        table.columns[at] = Column::Rank;
    }
}
