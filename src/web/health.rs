//! `/healthz`, for a load balancer.

use actix_web::http::{StatusCode, header};

use super::reply::Reply;
use super::request::Request;
use crate::app::Result;
use crate::text::msg;

pub const PATH: &str = "/healthz";

/// During an outage that is known already, the dispatcher answers with `unavailable` and waits for no thread.
pub fn show(cx: &Request) -> Result<Reply> {
    Ok(if cx.app.is_healthy() { Reply::text("ok\n") } else { unavailable() })
}

pub fn unavailable() -> Reply {
    Reply::text(format!("{}\n", msg!("error-unavailable")))
        .status(StatusCode::SERVICE_UNAVAILABLE)
        .header(header::RETRY_AFTER, "5")
        .header(header::CACHE_CONTROL, "no-store")
}
