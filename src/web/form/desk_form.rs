//! The fields for an event's entry rules and its timetable.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDateTime};

use super::{Control, Form, Parsed};
use crate::text::{excerpt, msg, number, one_line};
use crate::tournament::{Details, EntryRules, FeeClass, Game, Player, Timetable, Tournament};

pub fn bind_entry_rules(form: &mut Form, rules: &mut EntryRules) {
    let mut questions = rules.questions.join("\n");
    form.check("entry_open", &mut rules.open);
    form.date("closes_on", &mut rules.closes_on);
    form.optional_number("cap", &mut rules.cap, 1..=Tournament::MAX_PLAYERS);
    form.line("fee", &mut rules.fee, Details::LINE_LENGTH);
    form.paragraphs("questions", &mut questions, EntryRules::MOST_QUESTIONS * Details::LINE_LENGTH);
    form.check("check_in", &mut rules.check_in);
    form.section("fees");
    let classes = rules.fee_classes.iter().map(|class| format!("{class}\n")).collect();
    form.bind("fee_classes", Control::Area(3), &mut rules.fee_classes, classes, FeeClass::parse_all);
    form.line("pay_link", &mut rules.pay_link, usize::MAX).attribute("inputmode", "url");
    if !rules.pay_link.is_empty() && !EntryRules::is_pay_link(&rules.pay_link) {
        form.refuse("pay_link", msg!("error-pay-link"));
    }
    rules.questions = questions.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect();
    if rules.questions.len() > EntryRules::MOST_QUESTIONS {
        form.refuse("questions", msg!("error-too-many-questions", most = EntryRules::MOST_QUESTIONS));
    }
}

fn parse_start(text: &str) -> Parsed<Option<NaiveDateTime>> {
    let read = || {
        NaiveDateTime::parse_from_str(&text.trim().replace(' ', "T"), "%Y-%m-%dT%H:%M")
            .ok()
            .filter(|start| (1900..=9000).contains(&start.year()))
    };
    (!text.trim().is_empty()).then(|| read().ok_or_else(|| msg!("error-start", text = excerpt(text)))).transpose()
}

fn parse_rooms(text: &str) -> Parsed<BTreeMap<u32, String>> {
    let room = |line: String| {
        let named = line.split_once(' ').filter(|(_, name)| name.chars().count() <= Player::TEXT_LENGTH);
        let (table, name) = named.ok_or_else(|| msg!("error-room", text = excerpt(&line)))?;
        Ok((number(table, 1..=<Game>::LAST_TABLE)?, name.to_owned()))
    };
    text.lines().map(one_line).filter(|line| !line.is_empty()).map(room).collect()
}

pub fn bind_timetable(form: &mut Form, timetable: &mut Timetable, rounds: usize) {
    for round in 1..=rounds {
        let mut start = timetable.starts.remove(&round);
        let shown = start.and_then(|start| Some(start.to_string().get(..16)?.replace(' ', "T"))).unwrap_or_default();
        form.bind(&format!("start_{round}"), Control::Input("datetime-local"), &mut start, shown, parse_start)
            .label(msg!("round-n", n = round));
        let before = timetable.starts.range(..round).next_back();
        if let Some((earlier, _)) = before.filter(|&(_, &before)| start.is_some_and(|start| start < before)) {
            form.refuse(&format!("start_{round}"), msg!("error-starts-earlier", n = earlier));
        }
        timetable.starts.extend(start.map(|start| (round, start)));
    }
    form.section("play-by");
    for round in 1..=rounds {
        let (name, mut last_day) = (format!("play_by_{round}"), timetable.play_by.remove(&round));
        form.date(&name, &mut last_day).label(msg!("field-play_by", n = round));
        if let Some(day) = last_day.filter(|day| !(1900..=9000).contains(&day.year())) {
            form.refuse(&name, msg!("error-date", text = day.to_string()));
        }
        let before = timetable.play_by.range(..round).next_back();
        if let Some((earlier, _)) = before.filter(|&(_, &before)| last_day.is_some_and(|day| day < before)) {
            form.refuse(&name, msg!("error-due-earlier", n = earlier));
        }
        timetable.play_by.extend(last_day.map(|day| (round, day)));
    }
    form.section("more");
    form.number("lateness", &mut timetable.lateness, Timetable::MINUTES);
    form.number("cut_off", &mut timetable.cut_off, Timetable::MINUTES);
    let shown = timetable.rooms.iter().map(|(table, name)| format!("{table} {name}\n")).collect();
    form.bind("rooms", Control::Area(3), &mut timetable.rooms, shown, parse_rooms);
}
