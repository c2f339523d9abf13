//! The administrator's pages: accounts, and who may get one.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::sign_in::bind_credentials;
use crate::app::{Account, AccountChange, AccountId, Credentials, Result, SignUp};
use crate::text::msg;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .configure(super::site_look::configure)
        .service(resource("").get(show))
        .service(resource("/sign-up").post(set_sign_up))
        .service(resource("/invitations").post(invite))
        .service(resource("/accounts").post(add_account))
        .service(resource("/accounts/{id}").get(edit_account).post(edit_account))
        .service(resource("/accounts/{id}/reset").post(offer_reset));
}

#[derive(Template)]
#[template(path = "account/admin.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    accounts: Vec<Account>,
    can_invite: bool,
    invitation: Option<String>,
}

#[derive(Template)]
#[template(path = "account/admin_account.html")]
struct AccountPage<'a> {
    cx: &'a Context,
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

fn page(cx: &Context, mut form: Form, invitation: Option<String>) -> Result<Reply> {
    let cx = &cx.showing("/admin");
    let (accounts, sign_up) = cx.app.accounts(&cx.actor)?;
    bind_sign_up(&mut form, sign_up);
    bind_new_account(&mut form);
    form.reply(&Page { cx, form: &form, accounts, can_invite: sign_up != SignUp::Closed, invitation })
}

async fn show(cx: Context) -> Response {
    cx.block(|cx| page(cx, cx.blank_form(), None)).await
}

async fn set_sign_up(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        let sign_up = bind_sign_up(&mut form, cx.app.accounts(&cx.actor)?.1);
        form.submit(|| cx.app.set_sign_up(&cx.actor, sign_up))?
            .map_or_else(|| page(cx, form, None), |()| Ok(Reply::notice("/admin", "saved")))
    })
    .await
}

async fn invite(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        let secret = form.submit(|| cx.app.invite(&cx.actor))?;
        page(cx, form, secret.map(|secret| cx.link(&format!("/invitation/{secret}"))))
    })
    .await
}

async fn add_account(cx: Context, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, |cx, mut form| {
            let (name, password) = bind_new_account(&mut form);
            match form
                .submit(|| cx.app.add_account(&cx.actor, &Credentials { name: &name, password: &password }, false))?
            {
                Some(_) => Ok(Reply::notice("/admin", "saved")),
                None => page(cx, form, None),
            }
        })
        .await
}

async fn offer_reset(cx: Context, id: Path<AccountId>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        let secret = cx.app.offer_reset(&cx.actor, *id)?;
        account_page(cx, *id, cx.blank_form(), Some(cx.link(&format!("/reset/{secret}"))))
    })
    .await
}

async fn edit_account(cx: Context, id: Path<AccountId>, form: Form) -> Response {
    cx.queued(Queue::Passwords).serve_form(form, move |cx, form| account_page(cx, *id, form, None)).await
}

fn account_page(cx: &Context, id: AccountId, mut form: Form, reset_link: Option<String>) -> Result<Reply> {
    let Account { id, name, mut administrator, mut disabled } = cx.app.account(&cx.actor, id)?;
    let cx = &cx.showing(format!("/admin/accounts/{id}"));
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
