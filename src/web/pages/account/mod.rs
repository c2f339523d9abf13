//! One's own password and API tokens.

pub mod admin;
pub mod sign_in;

use askama::Template;

use crate::app::Result;
use crate::store::secrets::Token;
use crate::text::{day, msg};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "account/own.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    name: &'a str,
    tokens: Vec<Token>,
    new_token: Option<String>,
}

fn bind_passwords(form: &mut Form) -> (String, String) {
    let (mut old, mut new) = (String::new(), String::new());
    form.password("old_password", &mut old, "current-password");
    form.password("password", &mut new, "new-password")
        .label(msg!("field-new_password"))
        .hint(msg!("hint-new-password"));
    (old, new)
}

fn bind_label(form: &mut Form) -> String {
    let mut label = String::new();
    form.section("tokens");
    form.required_line("token_label", &mut label, 100);
    label
}

fn page(cx: &Request, mut form: Form, new_token: Option<String>) -> Result<Reply> {
    bind_passwords(&mut form);
    bind_label(&mut form);
    let (name, tokens) = (&cx.actor.signed_in()?.name, cx.app.tokens(&cx.actor)?);
    form.reply(&Page { cx, form: &form, name, tokens, new_token })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form(), None)
}

pub fn change_password(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let (old, new) = bind_passwords(&mut form);
    match form.submit(|| cx.app.change_password(&cx.actor, &old, &new, cx.client))? {
        Some(session) => Ok(Reply::notice("/account", "password").session(cx, Some(session))),
        None => page(cx, form, None),
    }
}

pub fn create_token(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let label = bind_label(&mut form);
    let token = form.submit(|| cx.app.create_token(&cx.actor, &label))?;
    page(cx, form, token)
}

pub fn revoke_token(cx: &Request) -> Result<Reply> {
    cx.app.revoke_token(&cx.actor, cx.param("id")?)?;
    Ok(Reply::notice("/account", "revoked"))
}
