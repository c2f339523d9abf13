//! Sorting a list's rows into sections: the fields that say how, and the preview of who goes where.

use std::collections::HashMap;

use super::Part;
use super::rows::{ReadRow, Row};
use crate::app::{GroupList, Result, RowChoice};
use crate::exchange::sheet::{EntryRow, SheetReading};
use crate::text::{Message, keywords, msg};
use crate::tournament::{GroupRules, Player, Tournament};
use crate::web::extract::Context;
use crate::web::form::{Control, Form};

keywords! {
    GroupBy, "group-by" {
        Column = "column",
        Sheet = "sheet",
        Rules = "rules",
        Nothing = "nothing",
    }
}

pub struct Grouping {
    pub by: GroupBy,
    rules: GroupRules,
    largest: Option<usize>,
    /// A row with no club takes its file's name.
    club_from_file: bool,
    /// Or else this.
    club: String,
}

impl Grouping {
    pub fn bind(form: &mut Form, has_several_files: bool) -> Self {
        let mut own = Self {
            by: GroupBy::Column,
            rules: GroupRules::default(),
            largest: None,
            club_from_file: false,
            club: String::new(),
        };
        form.section("grouping");
        form.keyword("group_by", &mut own.by);
        // Rules that are not in use are kept as they were typed.
        let is_by_rules = own.by == GroupBy::Rules;
        let parse = |text: &str| match text.trim() {
            _ if !is_by_rules => Ok(GroupRules::default()),
            "" => Err(msg!("error-required")),
            _ => GroupRules::parse(text),
        };
        form.bind("group_rules", Control::Area(4), &mut own.rules, String::new(), parse);
        form.optional_number("largest_group", &mut own.largest, 2..=Tournament::MAX_PLAYERS);
        if has_several_files {
            form.check("club_from_file", &mut own.club_from_file);
        }
        form.line("list_club", &mut own.club, Player::TEXT_LENGTH);
        own
    }

    /// Gives a row its group and its club, as the fields say.
    pub fn apply<C>(&self, entry: &mut EntryRow, sheet: &SheetReading<C>) {
        let stem = sheet.file.rsplit_once('.').map_or(sheet.file.as_str(), |(stem, _)| stem);
        let stem = || stem.chars().take(Player::TEXT_LENGTH).collect::<String>().trim().to_owned();
        if entry.player.club.is_empty() {
            entry.player.club = if self.club_from_file { stem() } else { self.club.clone() };
        }
        match self.by {
            GroupBy::Column => {}
            GroupBy::Sheet if sheet.name.is_empty() => entry.group = stem(),
            GroupBy::Sheet => entry.group = sheet.name.chars().take(Player::TEXT_LENGTH).collect(),
            GroupBy::Rules => entry.group = self.rules.group_of(&entry.player).unwrap_or_default().to_owned(),
            GroupBy::Nothing => entry.group.clear(),
        }
    }

    /// `None` if the list all goes into the section in view. `chosen` is by line.
    pub fn list(&self, cx: &Context, read: &[ReadRow], chosen: &HashMap<usize, RowChoice>) -> Option<GroupList> {
        let (lines, mut rows): (Vec<_>, Vec<_>) =
            read.iter().filter_map(|(line, own)| Some((line, own.clone().ok()?))).unzip();
        if matches!(self.by, GroupBy::Column | GroupBy::Nothing) && rows.iter().all(|row| row.group.is_empty()) {
            self.largest.filter(|&largest| rows.len() > largest)?;
            rows.iter_mut().for_each(|row| row.group = cx.locale.format(&msg!("column-group")));
        }
        let chosen = lines.into_iter().enumerate().filter_map(|(at, line)| Some((at, *chosen.get(line)?))).collect();
        Some(GroupList { rows, largest: self.largest, chosen })
    }
}

/// The rows that are in question come first, and then each section with its own. Also returns the plan's notes.
pub fn preview(
    cx: &Context,
    slug: &str,
    list: &GroupList,
    (read, lines): (&[ReadRow], &[&str]),
    chosen: &HashMap<usize, RowChoice>,
) -> Result<(Vec<Part>, Vec<Message>)> {
    let plan = cx.app.preview_groups(&cx.actor, slug, list)?;
    let (sound, unread): (Vec<_>, Vec<_>) = read.iter().partition(|(_, entry)| entry.is_ok());
    let row = |at: usize| {
        let planned = &plan.rows[at];
        Row::new(sound[at], lines, planned.words.clone(), planned.choices, planned.chosen)
    };
    let unread = unread.into_iter().filter_map(|own| {
        let cause = own.1.clone().err()?;
        Some(Row::new(own, lines, cause, &[RowChoice::Mend, RowChoice::Skip], chosen.get(&own.0).copied()))
    });
    let in_question = (0..sound.len()).filter(|&at| plan.rows[at].chosen.is_some()).map(row);
    let mut parts = vec![Part { heading: None, rows: unread.chain(in_question).collect() }];
    for section in &plan.sections {
        let heading = if section.stage.is_some() { msg!("group-known") } else { msg!("group-new") };
        let rows = section.rows.iter().map(|&at| Row { choices: &[], chosen: None, ..row(at) }).collect();
        parts.push(Part { heading: Some(heading.with("name", &section.name).with("n", section.players)), rows });
    }
    Ok((parts, plan.notes))
}
