//! One's own password and API tokens.

pub mod admin;
pub mod sign_in;
mod site_look;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Result, SecretId, Token};
use crate::text::{day, msg};
use crate::web::cookies;
use crate::web::extract::{Client, Context};
use crate::web::form::Form;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show))
        .service(resource("/password").post(change_password))
        .configure(super::mail::configure_for_account)
        .service(resource("/tokens").post(create_token))
        .service(resource("/tokens/{id}/revoke").post(revoke_token));
}

#[derive(Template)]
#[template(path = "account/own.html")]
struct Page<'a> {
    cx: &'a Context,
    form: &'a Form,
    name: &'a str,
    tokens: Vec<Token>,
    new_token: Option<String>,
}

fn bind_passwords(form: &mut Form) -> (String, String) {
    let mut old = String::new();
    let mut new = String::new();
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

fn page(cx: &Context, mut form: Form, new_token: Option<String>) -> Result<Reply> {
    let cx = &cx.showing("/account");
    bind_passwords(&mut form);
    bind_label(&mut form);
    let name = &cx.actor.signed_in()?.name;
    let tokens = cx.app.tokens(&cx.actor)?;
    form.reply(&Page { cx, form: &form, name, tokens, new_token })
}

async fn show(cx: Context) -> Response {
    cx.block(|cx| page(cx, cx.blank_form(), None)).await
}

async fn change_password(cx: Context, Client(client): Client, form: Form) -> Response {
    cx.queued(Queue::Passwords)
        .serve_form(form, move |cx, mut form| {
            let (old, new) = bind_passwords(&mut form);
            match form.submit(|| cx.app.change_password(&cx.actor, &old, &new, client))? {
                Some(session) => Ok(Reply::notice("/account", "password").cookie(cookies::session(session))),
                None => page(cx, form, None),
            }
        })
        .await
}

async fn create_token(cx: Context, form: Form) -> Response {
    cx.serve_form(form, |cx, mut form| {
        let label = bind_label(&mut form);
        let token = form.submit(|| cx.app.create_token(&cx.actor, &label))?;
        page(cx, form, token)
    })
    .await
}

async fn revoke_token(cx: Context, id: Path<SecretId>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.app.revoke_token(&cx.actor, *id)?;
        Ok(Reply::notice("/account", "revoked"))
    })
    .await
}
