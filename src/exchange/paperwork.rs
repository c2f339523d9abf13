//! The sheets that an organiser hands in or keeps: the entries with their private fields, and who is promoted.

use super::Archive;
use super::archive::Entry;
use super::export::failure;
use super::sheet::xlsx;
use super::tables::{Cell, Table, points, rank, stage_name, text};
use crate::rating::Rank;
use crate::text::{Locale, Message, msg};
use crate::tournament::{ClubTable, Contact, Player};

/// One line of the list of promotions.
pub struct PromotionLine<'a> {
    pub section: Message,
    pub place: usize,
    pub player: &'a Player,
    pub to: Option<Rank>,
    pub grades: u8,
    pub contact: Option<&'a Contact>,
}

fn count(count: usize) -> Cell {
    Cell::Number(count as f64)
}

/// Adds a column for the address and for each question that anyone has answered.
fn add_private_columns(table: &mut Table, contacts: &[Option<&Contact>]) {
    table.text_column("contact", msg!("field-contact"), |at| {
        contacts[at].map(|contact| contact.address.clone()).unwrap_or_default()
    });
    let mut questions = Vec::new();
    for (question, _) in contacts.iter().flatten().flat_map(|contact| &contact.answers) {
        if !questions.contains(&question) {
            questions.push(question);
        }
    }
    for question in questions {
        let answer = |contact: &Contact| Some(contact.answers.iter().find(|(own, _)| own == question)?.1.clone());
        table.column(question, Message::plain(question), |at| text(contacts[at].and_then(answer).unwrap_or_default()));
    }
}

/// Everyone entered, with their fee and private fields. `None` if the event has neither.
pub(super) fn entries(archive: &Archive) -> Option<Table> {
    let sections = archive.stages.iter().enumerate().filter(|(_, stage)| stage.follows.is_none());
    let rows: Vec<(usize, &Entry)> =
        sections.flat_map(|(at, stage)| stage.players.iter().map(move |entry| (at, entry))).collect();
    let contacts: Vec<_> = rows.iter().map(|(_, entry)| entry.contact.as_ref()).collect();
    if !archive.entry.has_fee() && contacts.iter().all(Option::is_none) {
        return None;
    }
    let player = |at: usize| &rows[at].1.player;
    let mut table = Table::new(msg!("entries-sheet"), rows.len());
    table.column("name", msg!("name"), |at| text(player(at).name()));
    if archive.stages.len() > 1 {
        table.column("group", msg!("column-group"), |at| Cell::Words(stage_name(archive, rows[at].0)));
    }
    table.column("rank", msg!("field-rank"), |at| rank(player(at).rank));
    table.column("club", msg!("field-club"), |at| text(&player(at).club));
    table.text_column("born", msg!("column-born"), |at| {
        player(at).born.map(|year| year.to_string()).unwrap_or_default()
    });
    table.text_column("fee_class", msg!("column-fee-class"), |at| {
        archive.entry.class_of(player(at)).map_or(&player(at).fee_class, |class| &class.name).clone()
    });
    if archive.entry.has_fee() {
        table.column("paid", msg!("paid"), |at| text(if rows[at].1.paid { "✓" } else { "" }));
    }
    add_private_columns(&mut table, &contacts);
    Some(table)
}

fn clubs(ClubTable { rows, counted }: &ClubTable, sections: &[Message]) -> Table {
    let mut table = Table::new(msg!("clubs-table"), rows.len());
    table.column("place", msg!("place"), |at| count(rows[at].place));
    table.column("club", msg!("field-club"), |at| text(&rows[at].name));
    table.column("wins", msg!("clubs-wins-of-best", n = counted), |at| points(rows[at].total()));
    table.column("places", msg!("clubs-places"), |at| count(rows[at].places));
    table.column("players", msg!("players"), |at| count(rows[at].players));
    for (section, name) in sections.iter().enumerate().filter(|_| sections.len() > 1) {
        table.column("section", name.clone(), |at| rows[at].wins[section].map_or(text(""), points));
    }
    table
}

/// A workbook of the promotions, and of the clubs' table over these sections.
pub fn promotions(
    lines: &[PromotionLine],
    club_table: &ClubTable,
    sections: &[Message],
    locale: Locale,
) -> Result<Vec<u8>, Message> {
    let mut table = Table::new(msg!("promotions"), lines.len());
    if sections.len() > 1 {
        table.column("group", msg!("column-group"), |at| Cell::Words(lines[at].section.clone()));
    }
    table.column("place", msg!("place"), |at| count(lines[at].place));
    table.column("name", msg!("name"), |at| text(lines[at].player.name()));
    table.column("club", msg!("field-club"), |at| text(&lines[at].player.club));
    table.column("from", msg!("promoted-from"), |at| rank(lines[at].player.rank));
    table.column("to", msg!("promoted-to"), |at| rank(lines[at].to));
    table.column("grades", msg!("field-grades"), |at| count(lines[at].grades.into()));
    add_private_columns(&mut table, &lines.iter().map(|line| line.contact).collect::<Vec<_>>());
    xlsx(&[table, clubs(club_table, sections)], locale).map_err(failure)
}
