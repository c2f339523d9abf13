//! `/healthz`, for a load balancer. It never asks who is there.

use actix_web::http::header;
use actix_web::web::{ServiceConfig, resource};

use super::error::Refusal;
use super::extract::Context;
use super::reply::{Reply, Response};
use crate::text::msg;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/healthz").get(show));
}

async fn show(cx: Context) -> Response {
    if !cx.block(|cx| Ok(cx.app.is_healthy())).await? {
        return Err(Refusal::unavailable(msg!("error-unavailable")));
    }
    Ok(Reply::text("ok\n").header(header::CACHE_CONTROL, "no-cache"))
}
