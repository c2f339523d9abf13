//! A refusal as `application/problem+json`.

use actix_web::Result;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{StatusCode, header};
use actix_web::middleware::Next;
use serde::Serialize;
use utoipa::ToSchema;

use super::openapi;
use crate::app::Error;
use crate::text::{Message, msg};
use crate::web::error::Refusal;
use crate::web::extract::Context;
use crate::web::reply::Reply;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// A refusal, as RFC 9457 has it.
#[derive(Serialize, ToSchema)]
pub struct Problem<'a> {
    title: &'static str,
    status: u16,
    detail: String,
    /// The member at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
}

/// The answer to `?preview=true`, which stops a write as a refusal does.
#[derive(Serialize)]
struct Preview {
    preview: bool,
    effects: Vec<String>,
}

fn problem(cx: &Context, status: StatusCode, cause: &Message, field: Option<&str>) -> Result<Reply> {
    let title = status.canonical_reason().unwrap_or_default();
    let problem = Problem { title, status: status.as_u16(), detail: cx.locale.format(cause), field };
    Ok(Reply::new(MEDIA_TYPE, serde_json::to_vec(&problem)?).status(status))
}

pub async fn as_json(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let response = next.call(request).await?;
    let Some(cause) = Refusal::cause_of(&response) else { return Ok(response) };
    let cx = Context::of(response.request());
    let reply = match Refusal::of_response(&response) {
        Some(Refusal::UseCase(Error::Unconfirmed(consequences))) => {
            Reply::json(&Preview { preview: true, effects: cx.in_words(&consequences.warnings) })
                .map_err(Refusal::from)?
        }
        Some(Refusal::UseCase(error)) => problem(&cx, response.status(), &cause, error.field())?,
        Some(Refusal::Http(status, _)) => problem(&cx, *status, &cause, None)?,
        // actix's route macros make a resource for each method, so it cannot tell a wrong method from a wrong path.
        None => match openapi::methods_of(response.request().path()) {
            Some(allowed) => problem(&cx, StatusCode::METHOD_NOT_ALLOWED, &msg!("error-wrong-method"), None)?
                .header(header::ALLOW, allowed),
            None => problem(&cx, StatusCode::NOT_FOUND, &cause, None)?,
        },
    };
    Ok(reply.in_place_of(response))
}
