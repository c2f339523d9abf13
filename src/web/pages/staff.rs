//! Who runs a competition, and archiving or deleting it.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::frame::tab;
use crate::app::{Access, Account, AccountId, Duty, Kind, Result, Role};
use crate::text::{Keyword, msg};
use crate::tournament::TableRange;
use crate::web::extract::{Context, ItemPath};
use crate::web::form::Form;
use crate::web::pages::qr::Qr;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    let staff = tab("/staff")
        .service(resource("").get(show).post(add))
        .service(resource("/invite").post(invite))
        .service(resource("/{id}/remove").post(remove));
    config
        .service(staff)
        .service(tab("/archive").service(resource("").post(archive)))
        .service(tab("/delete").service(resource("").post(delete)));
}

#[derive(Template)]
#[template(path = "staff.html")]
struct Page<'a> {
    cx: &'a Context,
    access: Access,
    form: &'a Form,
    staff: Vec<(Account, Duty)>,
    /// An invitation that was just made.
    link: Option<String>,
}

fn bind_duty(form: &mut Form, access: &Access) -> Duty {
    let mut duty = Duty::from(Role::Referee);
    form.select(
        "role",
        &mut duty.role,
        Role::ALL.iter().map(|role| (*role, role.key().to_owned(), access.competition.role_name(role))).collect(),
    );
    if access.competition.kind == Kind::Event {
        form.optional("tables", &mut duty.tables, TableRange::parse);
    }
    duty
}

fn bind_member(form: &mut Form, access: &Access) -> (String, Duty) {
    let mut name = String::new();
    // An invitation is sent by the same form, and names nobody.
    form.line("username", &mut name, 200)
        .hint(msg!("hint-staff-name"))
        .attribute("autocomplete", "off")
        .attribute("required", "");
    (name, bind_duty(form, access))
}

fn bind_sure(form: &mut Form) -> bool {
    let mut sure = false;
    form.section("delete");
    form.check("sure", &mut sure);
    sure
}

fn page(cx: &Context, slug: &str, mut form: Form, link: Option<String>) -> Result<Reply> {
    let staff = cx.app.staff(&cx.actor, slug)?;
    let access = cx.access(slug)?;
    let cx = &cx.showing(format!("{}/staff", access.competition.path()));
    bind_member(&mut form, &access);
    bind_sure(&mut form);
    form.reply(&Page { cx, access, form: &form, staff, link })
}

/// Back to this page, or to the front page for someone who has just given up the right to see it.
fn after(cx: &Context, slug: &str, mut form: Form, act: impl FnOnce() -> Result<()>) -> Result<Reply> {
    if form.submit(act)?.is_none() {
        return page(cx, slug, form, None);
    }
    let access = cx.access(slug).ok().filter(|access| access.is_director());
    Ok(Reply::notice(&access.map_or("/".to_owned(), |access| format!("{}/staff", access.competition.path())), "saved"))
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form(), None)).await
}

async fn add(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let (name, duty) = bind_member(&mut form, &cx.access(&slug)?);
        if name.is_empty() {
            form.refuse("username", msg!("error-required"));
        }
        after(cx, &slug, form, || cx.app.add_staff(&cx.actor, &slug, &name, duty))
    })
    .await
}

async fn invite(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let (_, duty) = bind_member(&mut form, &cx.access(&slug)?);
        match form.submit(|| cx.app.invite_staff(&cx.actor, &slug, duty))? {
            Some(secret) => page(cx, &slug, cx.blank_form(), Some(cx.link(&format!("/join/{secret}")))),
            None => page(cx, &slug, form, None),
        }
    })
    .await
}

async fn remove(cx: Context, params: Path<ItemPath<AccountId>>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params.slug, form, || cx.app.remove_staff(&cx.actor, &params.slug, params.id))
    })
    .await
}

async fn archive(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        after(cx, &slug, form, || cx.app.set_archived(&cx.actor, &slug, posted.fields.get("archived") != Some("0")))
    })
    .await
}

async fn delete(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        if !bind_sure(&mut form) {
            form.refuse("sure", msg!("error-not-sure"));
        }
        match form.submit(|| cx.app.delete_competition(&cx.actor, &slug))? {
            Some(()) => Ok(Reply::notice("/", "deleted")),
            None => page(cx, &slug, form, None),
        }
    })
    .await
}
