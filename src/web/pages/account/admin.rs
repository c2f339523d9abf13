//! The administrator's pages: accounts, and who may get one.

use askama::Template;

use super::sign_in::bind_credentials;
use crate::app::{AccountChange, Credentials, Result};
use crate::store::AccountId;
use crate::store::accounts::Account;
use crate::store::site::SignUp;
use crate::text::msg;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "account/admin.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    accounts: Vec<Account>,
    can_invite: bool,
    invitation: Option<String>,
}

#[derive(Template)]
#[template(path = "account/admin_account.html")]
struct AccountPage<'a> {
    cx: &'a Request,
    form: &'a Form,
    name: &'a str,
    id: AccountId,
    reset_link: Option<String>,
}

fn bind_sign_up(form: &mut Form, mut sign_up: SignUp) -> SignUp {
    form.keyword("sign_up", &mut sign_up).radios();
    sign_up
}

fn bind_new_account(form: &mut Form) -> (String, String) {
    form.section("new");
    bind_credentials(form, String::new(), "new-password")
}

fn page(cx: &Request, mut form: Form, invitation: Option<String>) -> Result<Reply> {
    let (accounts, sign_up) = cx.app.accounts(&cx.actor)?;
    bind_sign_up(&mut form, sign_up);
    bind_new_account(&mut form);
    form.reply(&Page { cx, form: &form, accounts, can_invite: sign_up != SignUp::Closed, invitation })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form(), None)
}

pub fn set_sign_up(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let sign_up = bind_sign_up(&mut form, cx.app.accounts(&cx.actor)?.1);
    form.submit(|| cx.app.set_sign_up(&cx.actor, sign_up))?
        .map_or_else(|| page(cx, form, None), |()| Ok(Reply::notice("/admin", "saved")))
}

pub fn invite(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let secret = form.submit(|| cx.app.invite(&cx.actor))?;
    page(cx, form, secret.map(|secret| cx.link(&format!("/invitation/{secret}"))))
}

pub fn add_account(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    let (name, password) = bind_new_account(&mut form);
    match form.submit(|| cx.app.add_account(&cx.actor, &Credentials { name: &name, password: &password }, false))? {
        Some(_) => Ok(Reply::notice("/admin", "saved")),
        None => page(cx, form, None),
    }
}

pub fn offer_reset(cx: &Request) -> Result<Reply> {
    let secret = cx.app.offer_reset(&cx.actor, cx.param("id")?)?;
    account_page(cx, Form::new(cx.locale, None), Some(cx.link(&format!("/reset/{secret}"))))
}

pub fn edit_account(cx: &Request) -> Result<Reply> {
    account_page(cx, cx.form(), None)
}

fn account_page(cx: &Request, mut form: Form, reset_link: Option<String>) -> Result<Reply> {
    let Account { id, name, mut administrator, mut disabled } = cx.app.account(&cx.actor, cx.param("id")?)?;
    let mut password = String::new();
    form.check("administrator", &mut administrator);
    form.check("disabled", &mut disabled);
    form.password("password", &mut password, "new-password")
        .label(msg!("field-new_password"))
        .hint(msg!("hint-reset-password"));
    let change =
        AccountChange { administrator, disabled, new_password: Some(password.as_str()).filter(|new| !new.is_empty()) };
    match form.submit(|| cx.app.change_account(&cx.actor, id, change))? {
        Some(()) => Ok(Reply::notice("/admin", "saved")),
        None => form.reply(&AccountPage { cx, form: &form, name: &name, id, reset_link }),
    }
}
