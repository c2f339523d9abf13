//! The JSON API.

mod game;
pub mod matches;
pub mod rounds;

use actix_web::http::StatusCode;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::reply::Reply;
use super::request::Request;
use crate::app::{Error, Result};
use crate::text::msg;

pub fn health(request: &Request) -> Result<Reply> {
    Ok(match request.app.is_healthy() {
        true => Reply::text("ok\n"),
        false => Reply::text(format!("{}\n", msg!("error-unavailable"))).status(StatusCode::SERVICE_UNAVAILABLE),
    })
}

/// An error as RFC 9457 has it. `field` names the member at fault.
pub fn problem(status: StatusCode, detail: &str, field: Option<&str>) -> Reply {
    let mut problem = json!({ "title": status.canonical_reason(), "status": status.as_u16(), "detail": detail });
    if let Some(field) = field {
        problem["field"] = field.into();
    }
    Reply::new("application/problem+json", problem.to_string()).status(status)
}

/// The body of a write. An empty one reads as `{}`.
fn body<T: DeserializeOwned>(request: &Request) -> Result<T> {
    request.actor.signed_in()?;
    let bytes = Some(request.body.bytes.trim_ascii()).filter(|bytes| !bytes.is_empty()).unwrap_or(b"{}");
    let refusal =
        |error: serde_json::Error| msg!("error-json", detail = error.to_string().chars().take(200).collect::<String>());
    serde_json::from_slice(bytes).map_err(|error| Error::invalid("body", refusal(error)))
}
