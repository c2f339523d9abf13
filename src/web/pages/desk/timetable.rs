//! Start times, rooms and the lateness allowed.

use std::collections::BTreeMap;

use askama::Template;
use chrono::{Datelike, NaiveDateTime};

use crate::app::{Event, Result, fingerprint};
use crate::text::{Message, excerpt, msg, number, one_line};
use crate::tournament::{Game, Player, Timetable};
use crate::web::form::{Control, Form};
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "desk/timetable.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
}

fn parse_start(text: &str) -> std::result::Result<Option<NaiveDateTime>, Message> {
    let read = || {
        NaiveDateTime::parse_from_str(&text.trim().replace(' ', "T"), "%Y-%m-%dT%H:%M")
            .ok()
            .filter(|start| (1900..=9000).contains(&start.year()))
    };
    (!text.trim().is_empty()).then(|| read().ok_or_else(|| msg!("error-start", text = excerpt(text)))).transpose()
}

fn parse_rooms(text: &str) -> std::result::Result<BTreeMap<u32, String>, Message> {
    let room = |line: String| {
        let named = line.split_once(' ').filter(|(_, name)| name.chars().count() <= Player::TEXT_LENGTH);
        let (table, name) = named.ok_or_else(|| msg!("error-room", text = excerpt(&line)))?;
        Ok((number(table, 1..=<Game>::LAST_TABLE)?, name.to_owned()))
    };
    text.lines().map(one_line).filter(|line| !line.is_empty()).map(room).collect()
}

pub fn bind(form: &mut Form, timetable: &mut Timetable, rounds: usize) {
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
    form.section("more");
    form.number("lateness", &mut timetable.lateness, Timetable::MINUTES);
    form.number("cut_off", &mut timetable.cut_off, Timetable::MINUTES);
    let shown = timetable.rooms.iter().map(|(table, name)| format!("{table} {name}\n")).collect();
    form.bind("rooms", Control::Area(3), &mut timetable.rooms, shown, parse_rooms);
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.whole_event()?.directed()?.event, cx.form());
    let mut timetable = event.settings().timetable.clone();
    let seen = form.version(fingerprint(&timetable));
    bind(&mut form, &mut timetable, event.settings().rounds);
    match form.submit(|| cx.app.set_timetable(&cx.actor, cx.slug(), seen, timetable))? {
        Some(()) => Ok(Reply::notice(&format!("{}/desk", event.access.competition.path()), "saved")),
        None => form.reply(&Page { cx, event: &event, form: &form }),
    }
}
