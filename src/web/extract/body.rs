//! A request's body, read within limits of size and time.

use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Payload};
use actix_web::{FromRequest, HttpMessage, HttpRequest, dev};

use crate::app::{Actor, Error};
use crate::text::msg;
use crate::web::error::Refusal;
use crate::web::middleware::large_uploads::LargeUpload;

/// Enough for the largest list of players, pasted in any script.
pub const PLAIN_LIMIT: usize = 2 << 20;
/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(60);
const FILE_PATIENCE: Duration = Duration::from_secs(600);

pub fn broken<E>(_: E) -> Refusal {
    Refusal::Http(StatusCode::BAD_REQUEST, msg!("error-bad-request"))
}

/// Only someone with an account or a `LargeUpload` can make the server hold more than `PLAIN_LIMIT`. `framing` is
/// allowed beyond the limit.
pub async fn read(
    request: &HttpRequest,
    mut payload: dev::Payload,
    limit: usize,
    framing: usize,
) -> Result<Bytes, Refusal> {
    let has_account = request.extensions().get::<Actor>().is_some_and(|actor| actor.account().is_some());
    let may_be_large = has_account || request.extensions().contains::<LargeUpload>();
    let limit = if may_be_large { limit } else { limit.min(PLAIN_LIMIT) };
    let patience = if limit > PLAIN_LIMIT { FILE_PATIENCE } else { PATIENCE };
    let payload = Payload::from_request(request, &mut payload).await.map_err(Error::internal)?;
    actix_web::rt::time::timeout(patience, payload.to_bytes_limited(limit + framing))
        .await
        .map_err(|_| Refusal::Http(StatusCode::REQUEST_TIMEOUT, msg!("error-too-slow")))?
        .map_err(|_| {
            Refusal::Http(StatusCode::PAYLOAD_TOO_LARGE, msg!("error-request-too-large", megabytes = limit >> 20))
        })?
        .map_err(broken)
}
