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
    // Only a script is told of tokens.
    let cause = if *cause == Error::SignInNeeded.message() { &msg!("error-token-needed") } else { cause };
    let problem = Problem { title, status: status.as_u16(), detail: cx.locale.format(cause), field };
    Ok(Reply::new(MEDIA_TYPE, serde_json::to_vec(&problem)?).status(status))
}

/// The methods of a path that was not found, if the request's is none of them. actix takes `GET …/players/list` for a
/// player with a bad id, where the fault is the method.
fn other_methods(response: &ServiceResponse) -> Option<String> {
    let request = response.request();
    let allowed = (response.status() == StatusCode::NOT_FOUND).then(|| openapi::methods_of(request.path()))??;
    (!allowed.contains(request.method().as_str())).then_some(allowed)
}

pub async fn as_json(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let response = next.call(request).await?;
    let Some(cause) = Refusal::cause_of(&response) else { return Ok(response) };
    let cx = Context::of(response.request());
    if let Some(allowed) = other_methods(&response) {
        let reply = problem(&cx, StatusCode::METHOD_NOT_ALLOWED, &msg!("error-wrong-method"), None)?;
        return Ok(reply.header(header::ALLOW, allowed).in_place_of(response));
    }
    let reply = match Refusal::of_response(&response) {
        Some(Refusal::UseCase(Error::Unconfirmed(consequences))) => {
            Reply::json(&Preview { preview: true, effects: cx.in_words(&consequences.warnings) })
                .map_err(Refusal::from)?
        }
        Some(Refusal::UseCase(error)) => problem(&cx, response.status(), &cause, error.field())?,
        Some(Refusal::Http(..)) | None => problem(&cx, response.status(), &cause, None)?,
    };
    Ok(reply.in_place_of(response))
}
