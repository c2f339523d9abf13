//! A refusal as a page, or as plain text for a page's script.

use actix_web::Result;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::middleware::Next;
use askama::Template;

use crate::text::Message;
use crate::web::error::Refusal;
use crate::web::extract::Context;
use crate::web::reply::Reply;

#[derive(Template)]
#[template(path = "refusal.html")]
struct Page<'a> {
    cx: &'a Context,
    status: u16,
    cause: &'a Message,
}

pub async fn as_page(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let response = next.call(request).await?;
    let Some(cause) = Refusal::cause_of(&response) else { return Ok(response) };
    let cx = Context::of(response.request());
    let status = response.status();
    let reply = if status == StatusCode::UNAUTHORIZED && cx.frame.is_read && cx.credential.token.is_none() {
        Reply::see(cx.sign_in_path())
    } else if cx.frame.wants_fragment {
        Reply::text(cx.locale.format(&cause)).status(status)
    } else {
        let page = Page { cx: &cx.showing(&cx.frame.came_from), status: status.as_u16(), cause: &cause };
        Reply::page(&page).map_err(Refusal::from)?.status(status)
    };
    Ok(reply.in_place_of(response))
}
