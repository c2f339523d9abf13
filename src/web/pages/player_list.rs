//! A list of players for an event or a club. One that only adds sound rows goes straight in. Any other is shown first.

use std::collections::HashMap;

use askama::Template;

use super::event::players;
use crate::app::{Access, Error, Result, fingerprint};
use crate::exchange::office::Office;
use crate::exchange::sheet;
use crate::exchange::sheet::{Column, Fate, List};
use crate::store::competitions::Kind;
use crate::text::{FileError, Keyword, Message, excerpt, keywords, msg};
use crate::tournament::Player;
use crate::web::form::{Control, Form};
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

/// The endings that a browser should offer.
pub const SHEETS: &str = ".csv,.tsv,.txt,.xlsx,.ods";
const FAULTS_SHOWN: usize = 20;

keywords! {
    /// What to do with a row that is in question.
    Choice, "row" {
        Mend = "mend",
        Update = "update",
        Namesake = "namesake",
        Skip = "skip",
    }
}

#[derive(Template)]
#[template(path = "player_list.html")]
struct Page<'a> {
    cx: &'a Request,
    access: &'a Access,
    form: &'a Form,
    rows: &'a [Row],
    /// Stands for the text and the columns that the rows were read by.
    seen: String,
}

struct Row {
    line: usize,
    player: Option<Player>,
    /// As it stands in the text, if it cannot be read.
    typed: String,
    words: Message,
    /// The first is what happens unless another is chosen.
    choices: &'static [Choice],
    chosen: Option<Choice>,
}

impl Row {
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

pub fn bind_text(form: &mut Form, mut text: String) -> String {
    form.section("list");
    let shown = text.clone();
    form.bind("list", Control::Area(7), &mut text, shown, |text| Ok(text.to_owned()))
        .attribute("spellcheck", "false")
        .attribute("wrap", "off");
    text
}

/// The file's text, if one was sent and can be read.
pub fn bind_file(form: &mut Form, cx: &Request) -> Option<String> {
    form.section("sheet");
    let (upload, mut encoding) = (form.optional_file("sheet_file", cx, SHEETS), None);
    let known = sheet::ENCODINGS.map(|(encoding, languages)| {
        (
            Some(encoding),
            encoding.name().to_owned(),
            msg!("as-it-is", text = format!("{} · {languages}", encoding.name())),
        )
    });
    form.select(
        "encoding",
        &mut encoding,
        std::iter::once((None, String::new(), msg!("encoding-guessed"))).chain(known).collect(),
    );
    let upload = upload?;
    sheet::text(&upload.bytes, encoding)
        .map_err(|error| form.refuse("sheet_file", error.in_file(&upload.file_name)))
        .ok()
}

/// Back on the list of players, with the refusal.
fn refused(cx: &Request, access: &Access, form: Form) -> Result<Reply> {
    if access.competition.kind == Kind::Club { super::club::members::page(cx, form) } else { players::page(cx, form) }
}

fn rows(cx: &Request, text: &str, list: List, chosen: impl Fn(usize) -> Option<Choice>) -> Result<Vec<Row>> {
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

pub fn submit(cx: &Request) -> Result<Reply> {
    let (access, mut form, sent) = (cx.access()?.directed()?, cx.form(), |name: &str| cx.body.fields.get(name));
    let from_file = bind_file(&mut form, cx);
    let text = from_file.clone().unwrap_or_else(|| sent("list").unwrap_or_default().to_owned());
    let list = match sheet::list(&text, |at| sent(&format!("column_{at}")).and_then(Column::from_key)) {
        Ok(list) if !list.rows.is_empty() && !form.is_refused() => list,
        other => {
            bind_text(&mut form, String::new());
            if !form.is_refused() {
                form.refuse(
                    if sent("list").is_some() { "list" } else { "sheet_file" },
                    other.map_or_else(|error| error.message(), |_| msg!("error-list-empty")),
                );
            }
            return refused(cx, &access, form);
        }
    };
    let mut form = Form::new(cx.locale, None);
    form.section("columns");
    for (at, (column, name)) in list.columns.iter().enumerate().filter(|(_, (_, name))| !name.is_empty()) {
        form.keyword(&format!("column_{at}"), &mut column.clone()).label(msg!("as-it-is", text = excerpt(name)));
    }
    let of_text = format!("{} ", fingerprint(&text.lines().map(str::trim_end).collect::<Vec<_>>()));
    let seen = format!("{of_text}{}", fingerprint(&list.columns));
    let was_seen = sent("seen") == Some(&seen);
    let choices: HashMap<usize, _> = cx
        .body
        .fields
        .pairs()
        .iter()
        .filter(|_| sent("seen").is_some_and(|seen| seen.starts_with(&of_text)))
        .filter_map(|(name, value)| Some((name.strip_prefix("row_")?.parse().ok()?, Choice::from_key(value)?)))
        .collect();
    let rows = rows(cx, &text, list, |line: usize| choices.get(&line).copied())?;
    let bad: Vec<_> = rows.iter().filter(|row| row.chosen == Some(Choice::Mend)).collect();
    let is_plain =
        was_seen || rows.iter().all(|row| row.choices.first().is_none_or(|usual| *usual == Choice::Namesake));
    if bad.is_empty() && is_plain && from_file.is_none() && sent("preview").is_none() {
        let those = |choices: &[Option<Choice>]| {
            rows.iter()
                .filter(|row| choices.contains(&row.deed()))
                .filter_map(|row| row.player.clone())
                .collect::<Vec<_>>()
        };
        match cx.app.load_list(
            &cx.actor,
            cx.slug(),
            &those(&[None, Some(Choice::Update)]),
            &those(&[Some(Choice::Namesake)]),
        ) {
            Ok(loaded) => return players::loaded(cx, &access, loaded),
            Err(Error::Conflict(cause) | Error::Invalid { cause, .. }) => form.complain(cause),
            Err(error) => return Err(error),
        }
    }
    if !bad.is_empty() {
        form.complain(msg!("error-list", rows = bad.len()));
        bad.iter()
            .take(FAULTS_SHOWN)
            .for_each(|row| form.complain(FileError::at(row.line, row.words.clone()).message()));
    }
    bind_text(&mut form, text);
    form.reply(&Page { cx, access: &access, form: &form, rows: &rows, seen })
}
