//! Giving an e-mail address, the pages that a mail links to, and asking for a lost password or link.

use std::net::IpAddr;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::frame::NoReturn;
use crate::app::{Error, Mailbox, MailboxOwner, Result, parse_address};
use crate::web::extract::{Client, Context};
use crate::web::form::Form;
use crate::web::middleware::headers::no_store;
use crate::web::paths;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/lost").get(lost).post(lost).app_data(NoReturn))
        .service(resource("/mail/{secret}").get(confirm).post(confirm).app_data(NoReturn).wrap(no_store()))
        .service(resource("/mail/{secret}/stop").get(stop).post(stop).app_data(NoReturn).wrap(no_store()));
}

pub fn configure_for_account(config: &mut ServiceConfig) {
    config.service(resource("/mail").get(of_account).post(of_account));
}

pub fn configure_for_link(config: &mut ServiceConfig) {
    config.service(resource("/mail").get(of_link).post(of_link));
}

#[derive(Template)]
#[template(path = "mail/address.html")]
struct AddressPage<'a> {
    cx: &'a Context,
    form: &'a Form,
    mailbox: Option<Mailbox>,
    is_of_account: bool,
    back: String,
}

#[derive(Template)]
#[template(path = "mail/choice.html")]
struct ChoicePage<'a> {
    cx: &'a Context,
    mailbox: Mailbox,
    /// Whether the page ends the notices as soon as a browser shows it.
    is_stopping: bool,
}

#[derive(Template)]
#[template(path = "mail/lost.html")]
struct LostPage<'a> {
    cx: &'a Context,
    form: &'a Form,
}

fn bind_address(form: &mut Form) -> String {
    let mut address = String::new();
    form.value("mail_address", &mut address, parse_address)
        .attribute("inputmode", "email")
        .attribute("autocomplete", "email")
        .attribute("autocapitalize", "none");
    address
}

/// `back` is the page that this one is below.
fn address_page(
    cx: &Context,
    mut form: Form,
    owner: MailboxOwner,
    back: String,
    client: Option<IpAddr>,
) -> Result<Reply> {
    let (mailbox, path) = (cx.app.mailbox(owner)?, format!("{back}/mail"));
    if form.sent("remove").is_some() {
        return cx.app.remove_mail_address(owner).map(|()| Reply::notice(&path, "saved"));
    }
    let is_of_account = matches!(owner, MailboxOwner::Account(_));
    let (address, mut password) = (bind_address(&mut form), String::new());
    if is_of_account {
        form.password("old_password", &mut password, "current-password");
    }
    match form.submit(|| cx.app.set_mail_address(owner, &address, &password, cx.locale, client))? {
        Some(()) => Ok(Reply::see(path)),
        None => form.reply(&AddressPage { cx, form: &form, mailbox, is_of_account, back }),
    }
}

async fn of_account(cx: Context, Client(client): Client, form: Form) -> Response {
    let serve =
        move |cx: &Context, form| address_page(cx, form, MailboxOwner::Account(&cx.actor), "/account".into(), client);
    cx.queued(Queue::Passwords).serve_form(form, serve).await
}

async fn of_link(cx: Context, key: Path<String>, Client(client): Client, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| address_page(cx, form, MailboxOwner::Link(&key), paths::own_page(&key), client))
        .await
}

/// A GET changes nothing, since mail scanners fetch every link. A POST is answered with no redirect and its body is
/// not read, as RFC 8058 needs.
async fn choose(cx: Context, secret: String, wants_notices: bool) -> Response {
    cx.block(move |cx| {
        let mailbox = match cx.frame.is_read {
            true => cx.app.mailbox_with_secret(&secret)?,
            false => cx.app.set_wants_notices(&secret, wants_notices)?,
        };
        let is_stopping = !wants_notices && mailbox.wants_notices;
        Reply::page(&ChoicePage { cx: &cx.showing(format!("/mail/{secret}")), mailbox, is_stopping })
    })
    .await
}

async fn confirm(cx: Context, secret: Path<String>) -> Response {
    choose(cx, secret.into_inner(), true).await
}

async fn stop(cx: Context, secret: Path<String>) -> Response {
    choose(cx, secret.into_inner(), false).await
}

async fn lost(cx: Context, Client(client): Client, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        if !cx.app.sends_mail() {
            return Err(Error::NotFound);
        }
        let address = bind_address(&mut form);
        match form.submit(|| cx.app.ask_for_lost(&address, cx.locale, client))? {
            Some(()) => Ok(Reply::notice("/lost", "lost-mailed")),
            None => form.reply(&LostPage { cx, form: &form }),
        }
    })
    .await
}
