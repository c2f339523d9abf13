//! The FFG's `.tou`: headers such as `;komi=7.5`, then a wall list in fixed columns, in ISO-8859-15.

use std::collections::{BTreeSet, HashMap};

use chrono::Datelike;

use super::report::Submission;
use super::{NO_CLUB, Office, wall_list};
use crate::exchange::ForeignEvent;
use crate::exchange::dates::DateOrder;
use crate::rules::{Preset, Size};
use crate::terms::{Odds, TimeKind, TimeSystem};
use crate::text::{FileError, number, one_line, slug};
use crate::tournament::{Details, Format, Settings};

fn headers(text: &str) -> HashMap<&str, String> {
    let found = text.lines().filter_map(|line| line.trim().strip_prefix(';')?.split_once('='));
    found.map(|(key, value)| (key.trim(), one_line(value))).collect()
}

pub fn recognises(text: &str) -> bool {
    let is_ffg_cell = |word: &str| word.contains(['b', 'w']) && !word.contains(['/', '!']);
    headers(text).keys().any(|key| ["name", "date", "vill"].contains(key))
        || wall_list::last_results(text).filter(|word| is_ffg_cell(word)).count() >= 2
}

pub fn read(text: &str) -> Result<ForeignEvent, FileError> {
    let headers = headers(text);
    let mut notes = BTreeSet::new();
    let mut rows = wall_list::rows(text)?;
    let header = |key| headers.get(key).map_or("", String::as_str);
    for row in &mut rows {
        if row.middle.first().is_some_and(|word| word.len() == 7) {
            Office::Ffg.set_id(&mut row.player, &one_line(row.middle.remove(0).trim_matches('-')));
        }
        row.player.club =
            Some(one_line(&row.middle.join(" ").replace('_', " "))).filter(|club| club != NO_CLUB).unwrap_or_default();
    }
    let mut settings =
        Settings { komi: Odds::parse_komi(header("komi")).ok(), ..Settings::new(Format::Swiss, Preset::Aga) };
    settings.conditions.size = header("size").parse().ok().and_then(Size::new).unwrap_or(Size::FULL);
    if let Ok(main_minutes) = number(header("time").split('+').next().unwrap_or_default(), TimeSystem::MINUTES) {
        let kind = if header("time").contains('+') { TimeKind::ByoYomi } else { TimeKind::SuddenDeath };
        settings.conditions.time = TimeSystem { kind, main_minutes, ..TimeSystem::default() };
    }
    // Programs put a short name in `name`, and the event's own in `comm`.
    let is_from_a_program = ["OpenGotha", "Pairgoth", "Teai"].iter().any(|program| header("prog").starts_with(program));
    let name = if is_from_a_program && !header("comm").is_empty() { header("comm") } else { header("name") };
    let starts_on = DateOrder::DAY_FIRST.read(header("date")).ok();
    let details = Details { name: name.to_owned(), place: header("vill").to_owned(), starts_on, ..Details::default() };
    let event = wall_list::tournament(&rows, settings, None, &mut notes)?;
    let places = wall_list::places(&rows);
    Ok(ForeignEvent { details, event, notes, places })
}

/// The FFG knows an event as `YYMMDD-town`. One with no date or no place keeps its own name.
fn short_name(report: &Submission) -> String {
    let (details, town) = (report.details, slug(report.details.place.split(',').next().unwrap_or_default()));
    match details.starts_on.filter(|_| !town.is_empty()) {
        Some(day) => format!("{:02}{:02}{:02}-{town}", day.year() % 100, day.month(), day.day()),
        None => report.heading(&details.name),
    }
}

pub fn write(report: &Submission) -> String {
    let details = report.details;
    let settings = report.settings();
    let time = settings.conditions.time;
    let headers = [
        ("name", short_name(report)),
        (
            "date",
            details
                .starts_on
                .map(|day| format!("{:02}/{:02}/{}", day.day(), day.month(), day.year()))
                .unwrap_or_default(),
        ),
        ("vill", report.heading(&details.place)),
        ("comm", report.heading(&details.name)),
        ("prog", format!("Teai {}", env!("CARGO_PKG_VERSION"))),
        ("size", settings.conditions.size.lines().to_string()),
        ("time", format!("{}{}", time.main_minutes, if time.kind == TimeKind::SuddenDeath { "" } else { "+b" })),
        ("ta", time.adjusted_minutes().to_string()),
        ("komi", settings.odds(0).komi.to_string()),
    ];
    let mut text: String = headers.iter().map(|(key, value)| format!(";{key}={value}\n")).collect();
    text += ";Num Nom Prenom               Niv Licence Club";
    for (number, line) in (1..).zip(&report.lines) {
        let name = format!("{} {}", line.last_name, line.first_name);
        text += &format!(
            "\n{number:4} {:<25}{:>3} {:>7} {:>4}",
            name.trim_end(),
            line.grade.to_string().to_uppercase(),
            line.id,
            report.club(line)
        );
        text.extend(report.cells(line, "").map(|cell| format!(" {cell:>7}")));
    }
    text + "\n"
}
