//! `/healthz`, for a load balancer.

use actix_web::http::{StatusCode, header};

use super::reply::Reply;
use super::request::Request;
use crate::app::Result;
use crate::text::msg;

/// An outage that is known already is told at once, where a query would wait for a connection.
pub fn show(cx: &Request) -> Result<Reply> {
    Ok(match !cx.shared.watch.is_down() && cx.app.is_healthy() {
        true => Reply::text("ok\n"),
        false => Reply::text(format!("{}\n", msg!("error-unavailable")))
            .status(StatusCode::SERVICE_UNAVAILABLE)
            .header(header::RETRY_AFTER, "5")
            .header(header::CACHE_CONTROL, "no-store"),
    })
}
