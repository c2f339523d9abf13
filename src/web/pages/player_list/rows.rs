//! What loading a list would do with each of its rows, and what the director chose instead.

use std::collections::HashMap;

use crate::app::{ListPlan, LoadSummary, PlayerElsewhere, PlayerId, Result, RowChoice};
use crate::exchange::office::Office;
use crate::exchange::sheet::{EntryRow, RowAction};
use crate::text::{Keyword, Message, fold, msg};
use crate::tournament::Player;
use crate::web::extract::Context;

/// A line's number, with what it holds or why it cannot be read.
pub type ReadRow = (usize, std::result::Result<EntryRow, Message>);

pub struct Row {
    pub line: usize,
    pub entry: Option<EntryRow>,
    /// As it stands in the text, if it cannot be read.
    pub typed: String,
    pub words: Message,
    /// The first is what happens unless another is chosen.
    pub choices: &'static [RowChoice],
    pub chosen: Option<RowChoice>,
    /// The player of another section whom it seems to name.
    pub elsewhere: Option<PlayerId>,
}

impl Row {
    /// `lines` are those of the whole text.
    pub fn new(
        (line, read): &ReadRow,
        lines: &[&str],
        words: Message,
        choices: &'static [RowChoice],
        chosen: Option<RowChoice>,
    ) -> Self {
        let typed = lines.get(line - 1).filter(|_| read.is_err()).map(|text| text.chars().take(100).collect());
        let chosen = chosen.filter(|choice| choices.contains(choice)).or(choices.first().copied());
        Self {
            line: *line,
            entry: read.clone().ok(),
            typed: typed.unwrap_or_default(),
            words,
            choices,
            chosen,
            elsewhere: None,
        }
    }

    /// Whether it can go in with no look from the director.
    pub fn is_plain(&self) -> bool {
        self.elsewhere.is_none() && self.choices.first().is_none_or(|usual| *usual == RowChoice::Namesake)
    }

    /// A repeated row that is let in is new like any other, and so keeps its place in the list.
    fn action(&self) -> Option<RowChoice> {
        self.chosen
            .filter(|&chosen| chosen != RowChoice::Namesake || self.choices[0] != chosen || self.elsewhere.is_some())
    }
}

/// What the list changes, as `3k → 2k, Lund → Oslo`.
pub fn changes(old: &Player, new: &Player) -> String {
    let cells = |player: &Player| {
        let rank = player.rank.map(String::from).unwrap_or_default();
        let [rating, born, board] = [player.rating, player.born, player.board.map(i32::from)]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        let own = [
            format!("{}, {}", player.last_name, player.first_name),
            rank,
            rating,
            player.club.clone(),
            player.country.clone(),
            player.team.clone(),
            player.fee_class.clone(),
            born,
            board,
        ];
        own.into_iter().chain(Office::ALL.iter().map(|office| office.id_of(player).to_owned())).collect::<Vec<_>>()
    };
    let changed = cells(old).into_iter().zip(cells(new)).filter(|(old, new)| old != new);
    changed
        .map(
            |(old, new)| {
                if old.is_empty() { format!("+ {new}") } else { format!("{} → {new}", old.trim_end_matches(", ")) }
            },
        )
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Playing in two sections is only the usual choice for someone who was never moved, and whom the row fits in full.
fn in_another_section(
    row: &Player,
    PlayerElsewhere { stored, section, was_moved }: &PlayerElsewhere,
) -> (Message, &'static [RowChoice]) {
    let known = &stored.player;
    if *was_moved {
        (msg!("row-moved", section = section), &[RowChoice::Skip, RowChoice::AlsoHere, RowChoice::Namesake])
    } else if (row.rank, fold(&row.club)) == (known.rank, fold(&known.club)) {
        (msg!("row-elsewhere", section = section), &[RowChoice::AlsoHere, RowChoice::Namesake, RowChoice::Skip])
    } else {
        (
            msg!("row-namesake-elsewhere", section = section),
            &[RowChoice::Namesake, RowChoice::AlsoHere, RowChoice::Skip],
        )
    }
}

pub fn of(
    cx: &Context,
    slug: &str,
    read: &[ReadRow],
    lines: &[&str],
    chosen: &HashMap<usize, RowChoice>,
) -> Result<Vec<Row>> {
    let sound: Vec<_> = read.iter().filter_map(|(_, entry)| Some(entry.as_ref().ok()?.player.clone())).collect();
    let ListPlan { entered, row_actions, elsewhere } = cx.app.preview_list(&cx.actor, slug, &sound)?;
    let mut row_actions = row_actions.into_iter().zip(elsewhere);
    let mut first_lines = HashMap::new();
    let row = |own: &ReadRow| {
        let (line, read) = (own.0, &own.1);
        let (row_action, elsewhere) = read.as_ref().ok().and_then(|_| row_actions.next()).unzip();
        let elsewhere = elsewhere.flatten();
        let (words, choices): (_, &[_]) = match read.as_ref().map(|entry| (&entry.player, row_action)) {
            Err(cause) => (cause.clone(), &[RowChoice::Mend, RowChoice::Skip]),
            Ok((player, _)) if let Some(found) = &elsewhere => in_another_section(player, found),
            Ok((_, Some(RowAction::Same(_)))) => (msg!("row-same"), &[]),
            Ok((_, Some(RowAction::Changed(at, new)))) => (
                Message::plain(changes(&entered[at].player, &new)),
                &[RowChoice::Update, RowChoice::Namesake, RowChoice::Skip],
            ),
            Ok((player, Some(RowAction::Unclear))) => (
                msg!("error-which-namesake", name = player.name()),
                &[RowChoice::Mend, RowChoice::Namesake, RowChoice::Skip],
            ),
            Ok((player, _)) => {
                match *first_lines.entry((player.name(), player.rank, player.club.clone())).or_insert(line) {
                    first if first < line => {
                        (msg!("row-repeated", line = first), &[RowChoice::Namesake, RowChoice::Skip])
                    }
                    _ => (msg!("row-new"), &[]),
                }
            }
        };
        let elsewhere = elsewhere.map(|found| found.stored.seat.player);
        Row { elsewhere, ..Row::new(own, lines, words, choices, chosen.get(&line).copied()) }
    };
    Ok(read.iter().map(row).collect())
}

pub fn load(cx: &Context, slug: &str, rows: &[Row]) -> Result<LoadSummary> {
    let those = |actions: &[Option<RowChoice>]| -> Vec<_> {
        rows.iter().filter(|row| actions.contains(&row.action())).filter_map(|row| row.entry.clone()).collect()
    };
    let also_here = rows.iter().filter(|row| row.chosen == Some(RowChoice::AlsoHere));
    let also_here: Vec<_> = also_here.filter_map(|row| row.elsewhere.zip(row.entry.clone())).collect();
    let (listed, namesakes) = (those(&[None, Some(RowChoice::Update)]), those(&[Some(RowChoice::Namesake)]));
    cx.app.load_list(&cx.actor, slug, &listed, &namesakes, &also_here)
}
