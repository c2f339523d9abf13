//! What loading a list would do with each of its rows, and what the director chose instead.

use std::collections::HashMap;

use crate::app::{ListPlan, LoadSummary, PlayerElsewhere, PlayerId, Result};
use crate::exchange::office::Office;
use crate::exchange::sheet::RowAction;
use crate::text::{Keyword, Message, fold, keywords, msg};
use crate::tournament::Player;
use crate::web::extract::Context;
use crate::web::pages::table_form::SentTable;

keywords! {
    /// What to do with a row that is in question.
    Choice, "row" {
        Mend = "mend",
        Update = "update",
        Namesake = "namesake",
        AlsoHere = "also-here",
        Skip = "skip",
    }
}

pub struct Row {
    pub line: usize,
    pub player: Option<Player>,
    /// As it stands in the text, if it cannot be read.
    pub typed: String,
    pub words: Message,
    /// The first is what happens unless another is chosen.
    pub choices: &'static [Choice],
    pub chosen: Option<Choice>,
    /// The player of another section whom it seems to name.
    elsewhere: Option<PlayerId>,
}

impl Row {
    /// Whether it can go in with no look from the director.
    pub fn is_plain(&self) -> bool {
        self.elsewhere.is_none() && self.choices.first().is_none_or(|usual| *usual == Choice::Namesake)
    }

    /// A repeated row that is let in is new like any other, and so keeps its place in the list.
    fn action(&self) -> Option<Choice> {
        self.chosen
            .filter(|&chosen| chosen != Choice::Namesake || self.choices[0] != chosen || self.elsewhere.is_some())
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
) -> (Message, &'static [Choice]) {
    let known = &stored.player;
    if *was_moved {
        (msg!("row-moved", section = section), &[Choice::Skip, Choice::AlsoHere, Choice::Namesake])
    } else if (row.rank, fold(&row.club)) == (known.rank, fold(&known.club)) {
        (msg!("row-elsewhere", section = section), &[Choice::AlsoHere, Choice::Namesake, Choice::Skip])
    } else {
        (msg!("row-namesake-elsewhere", section = section), &[Choice::Namesake, Choice::AlsoHere, Choice::Skip])
    }
}

pub fn of(
    cx: &Context,
    slug: &str,
    table: &SentTable<Player>,
    chosen: impl Fn(usize) -> Option<Choice>,
) -> Result<Vec<Row>> {
    let sound: Vec<_> = table.reading.rows.iter().filter_map(|row| row.item.clone().ok()).collect();
    let ListPlan { entered, row_actions, elsewhere } = cx.app.preview_list(&cx.actor, slug, &sound)?;
    let mut row_actions = row_actions.into_iter().zip(elsewhere);
    let lines = table.text.lines().collect::<Vec<_>>();
    let mut first_lines = HashMap::new();
    let row = |(line, read): (usize, std::result::Result<Player, Message>)| {
        let (row_action, elsewhere) = read.as_ref().ok().and_then(|_| row_actions.next()).unzip();
        let elsewhere = elsewhere.flatten();
        let (words, choices): (_, &[_]) = match read.as_ref().map(|player| (player, row_action)) {
            Err(cause) => (cause.clone(), &[Choice::Mend, Choice::Skip]),
            Ok((player, _)) if let Some(found) = &elsewhere => in_another_section(player, found),
            Ok((_, Some(RowAction::Same))) => (msg!("row-same"), &[]),
            Ok((_, Some(RowAction::Changed(at, new)))) => {
                (Message::plain(changes(&entered[at].player, &new)), &[Choice::Update, Choice::Namesake, Choice::Skip])
            }
            Ok((player, Some(RowAction::Unclear))) => {
                (msg!("error-which-namesake", name = player.name()), &[Choice::Mend, Choice::Namesake, Choice::Skip])
            }
            Ok((player, _)) => {
                match *first_lines.entry((player.name(), player.rank, player.club.clone())).or_insert(line) {
                    first if first < line => (msg!("row-repeated", line = first), &[Choice::Namesake, Choice::Skip]),
                    _ => (msg!("row-new"), &[]),
                }
            }
        };
        let chosen = chosen(line).filter(|choice| choices.contains(choice)).or(choices.first().copied());
        let typed = lines.get(line - 1).filter(|_| read.is_err()).map(|text| text.chars().take(100).collect());
        Row {
            line,
            typed: typed.unwrap_or_default(),
            player: read.ok(),
            words,
            choices,
            chosen,
            elsewhere: elsewhere.map(|found| found.stored.seat.player),
        }
    };
    Ok(table.reading.rows.iter().map(|row| (row.line, row.item.clone())).map(row).collect())
}

pub fn load(cx: &Context, slug: &str, rows: &[Row]) -> Result<LoadSummary> {
    let those = |actions: &[Option<Choice>]| -> Vec<_> {
        rows.iter().filter(|row| actions.contains(&row.action())).filter_map(|row| row.player.clone()).collect()
    };
    let also_here: Vec<_> =
        rows.iter().filter(|row| row.chosen == Some(Choice::AlsoHere)).filter_map(|row| row.elsewhere).collect();
    cx.app.load_list(
        &cx.actor,
        slug,
        &those(&[None, Some(Choice::Update)]),
        &those(&[Some(Choice::Namesake)]),
        &also_here,
    )
}
