//! Signing in, signing out, the ways to get an account, and the way back into one.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Credentials, Result, SignUpMethod};
use crate::text::{Message, msg};
use crate::web::cookies;
use crate::web::extract::{Client, Context};
use crate::web::form::Form;
use crate::web::middleware::headers::no_store;
use crate::web::pages::frame::NoReturn;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/sign-in").get(sign_in).post(sign_in).app_data(NoReturn))
        .service(resource("/sign-out").post(sign_out))
        .service(resource("/sign-up").get(sign_up).post(sign_up).app_data(NoReturn))
        .service(resource("/invitation/{invitation}").get(accept_invitation).post(accept_invitation).app_data(NoReturn))
        .service(resource("/set-up/{set_up}").get(set_up).post(set_up).app_data(NoReturn))
        .service(resource("/reset/{key}").get(reset).post(reset).app_data(NoReturn).wrap(no_store()));
}

#[derive(Template)]
#[template(path = "account/sign_in.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    title: Message,
    action: Message,
    offers_sign_up: bool,
    /// Signing in again, after signing out, is no repeat.
    acts_once: bool,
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

async fn sign_in(cx: Context, Client(client): Client, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, mut form| {
            let (name, password) = bind_credentials(&mut form, String::new(), "current-password");
            if let Some(session) =
                form.submit(|| cx.app.sign_in(&Credentials { name: &name, password: &password }, client))?
            {
                return Ok(Reply::see(cx.next_path()).cookie(cookies::session(session)));
            }
            let offers_sign_up = cx.app.check_sign_up_method(SignUpMethod::Open).is_ok();
            form.reply(&Page {
                cx,
                form: &form,
                title: msg!("sign-in"),
                action: msg!("sign-in"),
                offers_sign_up,
                acts_once: false,
            })
        })
        .await
}

async fn sign_out(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, _| {
        cx.credential.session.as_deref().map_or(Ok(()), |session| cx.app.sign_out(session))?;
        Ok(Reply::see("/").cookie(cookies::signed_out()))
    })
    .await
}

async fn reset(cx: Context, secret: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, mut form| {
            let mut password = String::new();
            let title = msg!("reset-title", name = cx.app.account_to_reset(&secret)?.name);
            form.password("password", &mut password, "new-password")
                .label(msg!("field-new_password"))
                .hint(msg!("hint-new-password"));
            if let Some(session) = form.submit(|| cx.app.reset_password(&secret, &password))? {
                return Ok(Reply::see("/").cookie(cookies::session(session)));
            }
            form.reply(&Page { cx, form: &form, title, action: msg!("save"), offers_sign_up: false, acts_once: true })
        })
        .await
}

async fn sign_up(cx: Context, form: Form) -> Response {
    cx.queued(Queue::Passwords).serve_form(form, |cx, form| create_account(cx, form, SignUpMethod::Open)).await
}

async fn accept_invitation(cx: Context, secret: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, form| create_account(cx, form, SignUpMethod::Invitation(&secret)))
        .await
}

async fn set_up(cx: Context, secret: Path<String>, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, form| create_account(cx, form, SignUpMethod::SetUp(&secret)))
        .await
}

fn create_account(cx: &Context, mut form: Form, method: SignUpMethod) -> Result<Reply> {
    let title = if matches!(method, SignUpMethod::SetUp(_)) { msg!("set-up-title") } else { msg!("create-account") };
    cx.app.check_sign_up_method(method)?;
    let (name, password) = bind_credentials(&mut form, String::new(), "new-password");
    if let Some(session) = form.submit(|| cx.app.sign_up(method, &Credentials { name: &name, password: &password }))? {
        return Ok(Reply::see("/").cookie(cookies::session(session)));
    }
    form.reply(&Page { cx, form: &form, title, action: msg!("create-account"), offers_sign_up: false, acts_once: true })
}
