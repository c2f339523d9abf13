//! Who runs a competition, and archiving or deleting it.

use askama::Template;

use crate::app::{Access, Result};
use crate::store::accounts::Account;
use crate::store::staff::Role;
use crate::text::{Keyword, msg};
use crate::web::form::Form;
use crate::web::qr::Qr;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "staff.html")]
struct Page<'a> {
    cx: &'a Request,
    access: Access,
    form: &'a Form,
    staff: Vec<(Account, Role)>,
    /// An invitation that was just made.
    link: Option<String>,
}

fn bind_member(form: &mut Form, access: &Access) -> (String, Role) {
    let (mut name, mut role) = (String::new(), Role::Referee);
    form.required_line("username", &mut name, 200).hint(msg!("hint-staff-name")).attribute("autocomplete", "off");
    form.select(
        "role",
        &mut role,
        Role::ALL.iter().map(|role| (*role, role.key().to_owned(), access.competition.role_name(role))).collect(),
    );
    (name, role)
}

fn bind_sure(form: &mut Form) -> bool {
    let mut sure = false;
    form.section("delete");
    form.check("sure", &mut sure);
    sure
}

fn page(cx: &Request, mut form: Form, link: Option<String>) -> Result<Reply> {
    let (staff, access) = (cx.app.staff(&cx.actor, cx.slug())?, cx.access()?);
    bind_member(&mut form, &access);
    bind_sure(&mut form);
    form.reply(&Page { cx, access, form: &form, staff, link })
}

/// Back to this page, or to the front page for someone who has just given up the right to see it.
fn after(cx: &Request, mut form: Form, act: impl FnOnce() -> Result<()>) -> Result<Reply> {
    if form.submit(act)?.is_none() {
        return page(cx, form, None);
    }
    let access = cx.access().ok().filter(|access| access.is_director());
    Ok(Reply::notice(&access.map_or("/".to_owned(), |access| format!("{}/staff", access.competition.path())), "saved"))
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form(), None)
}

pub fn add(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let (name, role) = bind_member(&mut form, &cx.access()?);
    after(cx, form, || cx.app.add_staff(&cx.actor, cx.slug(), &name, role))
}

pub fn invite(cx: &Request) -> Result<Reply> {
    let role = cx.body.fields.keyword::<Role>("role").unwrap_or(Role::Referee);
    let secret = cx.app.invite_staff(&cx.actor, cx.slug(), role)?;
    page(cx, Form::new(cx.locale, None), Some(cx.link(&format!("/join/{secret}"))))
}

pub fn remove(cx: &Request) -> Result<Reply> {
    after(cx, cx.form(), || cx.app.remove_staff(&cx.actor, cx.slug(), cx.param("id")?))
}

pub fn archive(cx: &Request) -> Result<Reply> {
    after(cx, cx.form(), || cx.app.set_archived(&cx.actor, cx.slug(), cx.body.fields.get("archived") != Some("0")))
}

pub fn delete(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    if !bind_sure(&mut form) {
        form.refuse("sure", msg!("error-not-sure"));
    }
    match form.submit(|| cx.app.delete_competition(&cx.actor, cx.slug()))? {
        Some(()) => Ok(Reply::notice("/", "deleted")),
        None => page(cx, form, None),
    }
}
