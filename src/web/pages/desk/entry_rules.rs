//! Opening public entry, and asking for check-in.

use askama::Template;

use crate::app::{Event, Result};
use crate::text::msg;
use crate::tournament::{Details, EntryRules, Tournament};
use crate::web::form::Form;
use crate::web::qr::Qr;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "desk/entry_rules.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    link: String,
}

pub fn bind(form: &mut Form, rules: &mut EntryRules) {
    let mut questions = rules.questions.join("\n");
    form.check("entry_open", &mut rules.open);
    form.date("closes_on", &mut rules.closes_on);
    form.optional_number("cap", &mut rules.cap, 1..=Tournament::MAX_PLAYERS);
    form.line("fee", &mut rules.fee, Details::LINE_LENGTH);
    form.paragraphs("questions", &mut questions, EntryRules::MOST_QUESTIONS * Details::LINE_LENGTH);
    form.check("check_in", &mut rules.check_in);
    rules.questions = questions.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect();
    if rules.questions.len() > EntryRules::MOST_QUESTIONS {
        form.refuse("questions", msg!("error-too-many-questions", most = EntryRules::MOST_QUESTIONS));
    }
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?.directed()?, cx.form());
    let competition = &event.access.competition;
    let (version, mut rules) = (form.version(competition.version), competition.listing.entry.clone());
    bind(&mut form, &mut rules);
    match form.submit(|| cx.app.set_entry_rules(&cx.actor, cx.slug(), version, rules))? {
        Some(()) => Ok(Reply::notice(&format!("{}/desk/entry", competition.path()), "saved")),
        None => form.reply(&Page {
            cx,
            event: &event,
            form: &form,
            link: cx.link(&format!("{}/enter", competition.path())),
        }),
    }
}
