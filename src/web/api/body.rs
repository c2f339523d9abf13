//! The body of a call that writes. Each of these extractors refuses someone with no account.

use actix_web::dev::Payload;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::{FutureExt, LocalBoxFuture, TryFutureExt};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::app::{Actor, Error};
use crate::text::msg;
use crate::web::error::Refusal;
use crate::web::extract::body::{self, PLAIN_LIMIT};

pub type Extracting<T> = LocalBoxFuture<'static, Result<T, Refusal>>;

/// A body that is one file, of at most `LIMIT` bytes.
pub struct File<const LIMIT: usize>(pub Bytes);

/// Unlike actix's own, it reads an empty body as `{}`, and gives up on a body that is too slow.
pub struct Json<T>(pub T);

/// No body, or `{}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoBody {}

pub fn unreadable(error: &serde_json::Error) -> Error {
    Error::invalid("body", msg!("error-json", detail = error.to_string().chars().take(200).collect::<String>()))
}

impl<const LIMIT: usize> FromRequest for File<LIMIT> {
    type Error = Refusal;
    type Future = Extracting<Self>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let payload = payload.take();
        Box::pin(async move {
            let bytes = body::read(&request, payload, LIMIT, 0).await?;
            request.extensions().get().unwrap_or(&Actor::Anonymous).signed_in()?;
            Ok(Self(bytes))
        })
    }
}

impl<T: DeserializeOwned + 'static> FromRequest for Json<T> {
    type Error = Refusal;
    type Future = Extracting<Self>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let reading = File::<PLAIN_LIMIT>::from_request(request, payload);
        Box::pin(async move {
            let File(bytes) = reading.await?;
            let text = Some(bytes.trim_ascii()).filter(|text| !text.is_empty()).unwrap_or(b"{}");
            Ok(Self(serde_json::from_slice(text).map_err(|error| unreadable(&error))?))
        })
    }
}

impl FromRequest for NoBody {
    type Error = Refusal;
    type Future = Extracting<Self>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        Json::from_request(request, payload).map_ok(|Json(empty)| empty).boxed_local()
    }
}
