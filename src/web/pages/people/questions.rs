//! Where the staff say which known people their players are.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Access, Doubt, Person, PersonAnswer, PersonEntry, PlayerId, Question, Result};
use crate::exchange::office::Office;
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/people").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "people/questions.html")]
struct Page<'a> {
    cx: &'a Context,
    access: &'a Access,
    form: &'a Form,
    questions: Vec<Question>,
    answered: Vec<(PersonEntry, Person)>,
}

impl Question {
    fn cause(&self) -> Message {
        match self.doubt {
            Doubt::SharedId => msg!("doubt-shared-id"),
            Doubt::TypedId => msg!("doubt-typed-id"),
            Doubt::OtherName => msg!("doubt-other-name"),
            Doubt::Namesake => msg!("doubt-namesake"),
        }
    }

    fn denial(&self) -> Message {
        if self.doubt == Doubt::Namesake { msg!("doubt-someone-else") } else { msg!("doubt-id-is-wrong") }
    }

    fn ids(&self) -> Vec<(Message, &str)> {
        let ids = Office::ALL.iter().map(|office| (office.id_label(), office.id_of(&self.entry.player)));
        ids.filter(|(_, id)| !id.is_empty()).collect()
    }
}

impl Page<'_> {
    /// What a refused form had chosen.
    fn is_chosen(&self, question: &Question, value: impl ToString) -> bool {
        self.form.posted().fields.get(&format!("is_{}", question.entry.id)) == Some(&value.to_string())
    }
}

impl Context {
    /// How many questions a director has yet to answer. `None` if there is nothing to ask or to take back.
    pub fn open_questions(&self, access: &Access) -> Result<Option<usize>> {
        if !access.is_director() {
            return Ok(None);
        }
        let (questions, answered) = self.app.person_questions(&self.actor, access)?;
        Ok((!questions.is_empty() || !answered.is_empty()).then_some(questions.len()))
    }
}

fn answers(fields: &Fields) -> Vec<(PlayerId, Option<PersonAnswer>)> {
    let answer = |(name, value): &(String, String)| {
        let answer = match value.as_str() {
            "nobody" => PersonAnswer::Nobody,
            "new" => PersonAnswer::IdIsRight,
            person => PersonAnswer::Is(person.parse().ok()?),
        };
        Some((name.strip_prefix("is_")?.parse().ok()?, Some(answer)))
    };
    let taken_back = fields.all_parsed("take_back").into_iter().map(|id| (id, None));
    fields.pairs().iter().filter_map(answer).chain(taken_back).collect()
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let access = &cx.access(&slug)?;
        let answers = answers(&form.posted().fields);
        if form.submit(|| cx.app.answer_for_entries(&cx.actor, &slug, &answers))?.is_some() {
            return Ok(Reply::notice(&format!("{}/people", access.competition.players_path()), "saved"));
        }
        let (questions, answered) = cx.app.person_questions(&cx.actor, access)?;
        form.reply(&Page { cx, access, form: &form, questions, answered })
    })
    .await
}
