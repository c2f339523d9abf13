//! Signing in, signing out, the ways to get an account, and the way back into one.

use askama::Template;

use crate::app::{Credentials, Door, Result};
use crate::text::{Message, msg};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "account/sign_in.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    title: Message,
    action: Message,
    offers_sign_up: bool,
}

/// The name and the password. `purpose` is the password's, for a password manager.
pub fn bind_credentials(form: &mut Form, mut name: String, purpose: &str) -> (String, String) {
    let mut password = String::new();
    form.required_line("username", &mut name, 200)
        .attribute("autocomplete", "username")
        .attribute("autocapitalize", "none");
    let field = form.password("password", &mut password, purpose);
    if purpose == "new-password" {
        field.hint(msg!("hint-new-password"));
    }
    (name, password)
}

/// Only a path on this site: `//host` and `/\host` lead elsewhere.
pub fn next(cx: &Request) -> &str {
    let is_local = |path: &&str| {
        path.starts_with('/')
            && !path[1..].starts_with('/')
            && path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
    };
    cx.query.get("next").filter(is_local).unwrap_or("/")
}

pub fn form(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let (name, password) = bind_credentials(&mut form, String::new(), "current-password");
    if let Some(session) =
        form.submit(|| cx.app.sign_in(&Credentials { name: &name, password: &password }, cx.client))?
    {
        return Ok(Reply::see(next(cx)).session(cx, Some(session)));
    }
    let offers_sign_up = cx.app.check_door(Door::Open).is_ok();
    form.reply(&Page { cx, form: &form, title: msg!("sign-in"), action: msg!("sign-in"), offers_sign_up })
}

pub fn sign_out(cx: &Request) -> Result<Reply> {
    cx.session.as_deref().map_or(Ok(()), |session| cx.app.sign_out(session))?;
    Ok(Reply::see("/").session(cx, None))
}

pub fn reset(cx: &Request) -> Result<Reply> {
    let (secret, mut form, mut password) = (cx.key(), cx.form(), String::new());
    let title = msg!("reset-title", name = cx.app.account_to_reset(secret)?.name);
    form.password("password", &mut password, "new-password")
        .label(msg!("field-new_password"))
        .hint(msg!("hint-new-password"));
    if let Some(session) = form.submit(|| cx.app.reset_password(secret, &password))? {
        return Ok(Reply::see("/").session(cx, Some(session)));
    }
    form.reply(&Page { cx, form: &form, title, action: msg!("save"), offers_sign_up: false })
}

pub fn sign_up(cx: &Request) -> Result<Reply> {
    let (door, title) = match (cx.text_param("set_up"), cx.text_param("invitation")) {
        (Some(secret), _) => (Door::SetUp(secret), msg!("set-up-title")),
        (_, Some(secret)) => (Door::Invitation(secret), msg!("create-account")),
        _ => (Door::Open, msg!("create-account")),
    };
    cx.app.check_door(door)?;
    let mut form = cx.form();
    let (name, password) = bind_credentials(&mut form, String::new(), "new-password");
    if let Some(session) = form.submit(|| cx.app.sign_up(door, &Credentials { name: &name, password: &password }))? {
        return Ok(Reply::see("/").session(cx, Some(session)));
    }
    form.reply(&Page { cx, form: &form, title, action: msg!("create-account"), offers_sign_up: false })
}
