//! Merging, parting, hiding and erasing a person.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Error, Person, PersonId, Result};
use crate::season::PageSetting;
use crate::text::msg;
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

const MOST_FOUND: usize = 20;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/edit").get(serve).post(serve)).service(resource("/hide").post(hide));
}

#[derive(Template)]
#[template(path = "people/edit.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    person: &'a Person,
    /// Those with the name that was searched for, or else with the person's own.
    others: Vec<Person>,
}

/// Returns the key of the notice.
fn act(
    Context { app, actor, .. }: &Context,
    id: PersonId,
    fields: &Fields,
    setting: PageSetting,
) -> Result<&'static str> {
    match (fields.get("do"), fields.parsed("merge")) {
        (_, Some(other)) => app.merge_people(actor, other, id).map(|()| "people-merged"),
        (Some("part"), _) => app.part_person(actor, id, &fields.all_parsed("entry")).map(|()| "person-parted"),
        (Some("page"), _) => app.set_person_page(actor, id, setting).map(|()| "saved"),
        (Some("erase"), _) => app.erase_person(actor, id).map(|()| "person-erased"),
        _ => Err(Error::Conflict(msg!("error-choose"))),
    }
}

async fn serve(cx: Context, id: Path<PersonId>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        cx.actor.require_administrator()?;
        let person = cx.app.person(&cx.actor, *id)?;
        let mut setting = person.setting;
        form.keyword("person_page", &mut setting).radios();
        let posted = form.posted();
        if let Some(done) = form.submit(|| act(cx, person.id, &posted.fields, setting))? {
            return Ok(Reply::notice(&cx.app.person(&cx.actor, person.id)?.path(), done));
        }
        let typed = cx.query.get("q").map_or_else(|| person.name(), str::to_owned);
        let mut others = cx.app.find_people(&cx.actor, &typed, MOST_FOUND)?;
        others.retain(|other| other.id != person.id);
        form.reply(&Page { cx, form: &form, person: &person, others })
    })
    .await
}

async fn hide(cx: Context, id: Path<PersonId>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.app.set_person_page(&cx.actor, *id, PageSetting::Hidden)?;
        Ok(Reply::notice(&paths::person(*id), "saved"))
    })
    .await
}
