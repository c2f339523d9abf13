//! What loading a list would do with each of its rows, and what the director chose instead.

use std::collections::HashMap;

use crate::app::{Loaded, Result};
use crate::exchange::office::Office;
use crate::exchange::sheet::{Fate, List};
use crate::text::{Keyword, Message, keywords, msg};
use crate::tournament::Player;
use crate::web::request::Request;

keywords! {
    /// What to do with a row that is in question.
    Choice, "row" {
        Mend = "mend",
        Update = "update",
        Namesake = "namesake",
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
}

impl Row {
    /// Whether it can go in with no look from the director.
    pub fn is_plain(&self) -> bool {
        self.choices.first().is_none_or(|usual| *usual == Choice::Namesake)
    }

    /// A repeated row that is let in is new like any other, and so keeps its place in the list.
    fn deed(&self) -> Option<Choice> {
        self.chosen.filter(|&chosen| chosen != Choice::Namesake || self.choices[0] != chosen)
    }
}

/// What the list changes, as `3k → 2k, Lund → Oslo`.
pub fn changes(old: &Player, new: &Player) -> String {
    let cells = |player: &Player| {
        let (rank, [rating, born]) = (
            player.rank.map(String::from).unwrap_or_default(),
            [player.rating, player.born].map(|number| number.map(|number| number.to_string()).unwrap_or_default()),
        );
        let own = [
            format!("{}, {}", player.last_name, player.first_name),
            rank,
            rating,
            player.club.clone(),
            player.country.clone(),
            player.team.clone(),
            born,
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

pub fn of(cx: &Request, text: &str, list: List, chosen: impl Fn(usize) -> Option<Choice>) -> Result<Vec<Row>> {
    let sound: Vec<_> = list.rows.iter().filter_map(|(_, row)| row.clone().ok()).collect();
    let (entered, fates) = cx.app.preview_list(&cx.actor, cx.slug(), &sound)?;
    let (mut fates, lines, mut first_lines) = (fates.into_iter(), text.lines().collect::<Vec<_>>(), HashMap::new());
    let row = |(line, read): (usize, std::result::Result<Player, Message>)| {
        let (words, choices): (_, &[_]) = match read.as_ref().map(|player| (player, fates.next())) {
            Err(cause) => (cause.clone(), &[Choice::Mend, Choice::Skip]),
            Ok((_, Some(Fate::Same))) => (msg!("row-same"), &[]),
            Ok((_, Some(Fate::Changed(at, new)))) => (
                msg!("as-it-is", text = changes(&entered[at].player, &new)),
                &[Choice::Update, Choice::Namesake, Choice::Skip],
            ),
            Ok((player, Some(Fate::Unclear))) => {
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
        Row { line, typed: typed.unwrap_or_default(), player: read.ok(), words, choices, chosen }
    };
    Ok(list.rows.into_iter().map(row).collect())
}

pub fn load(cx: &Request, rows: &[Row]) -> Result<Loaded> {
    let those = |deeds: &[Option<Choice>]| -> Vec<_> {
        rows.iter().filter(|row| deeds.contains(&row.deed())).filter_map(|row| row.player.clone()).collect()
    };
    cx.app.load_list(&cx.actor, cx.slug(), &those(&[None, Some(Choice::Update)]), &those(&[Some(Choice::Namesake)]))
}
