//! Why a request was refused. The pages' scope words that as a page, and the API's as `application/problem+json`.

use actix_web::dev::ServiceResponse;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};

use crate::app::Error;
use crate::text::{Message, msg};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    UseCase(#[from] Error),
    /// Refused before any use case was asked, as a body that is too large is.
    #[error("{1}")]
    Http(StatusCode, Message),
}

pub fn status_of(error: &Error) -> StatusCode {
    match error {
        Error::NotFound => StatusCode::NOT_FOUND,
        Error::SignInNeeded => StatusCode::UNAUTHORIZED,
        Error::Forbidden => StatusCode::FORBIDDEN,
        Error::Invalid { .. } | Error::Queried { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        Error::Conflict(_) | Error::Stale { .. } | Error::Repeated => StatusCode::CONFLICT,
        Error::Unconfirmed(_) => StatusCode::PRECONDITION_REQUIRED,
        Error::Throttled => StatusCode::TOO_MANY_REQUESTS,
        Error::Store(error) if error.is_unavailable() => StatusCode::SERVICE_UNAVAILABLE,
        Error::Store(error) if error.is_disk_failure() => StatusCode::INSUFFICIENT_STORAGE,
        Error::Store(_) | Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl Refusal {
    pub fn unavailable(cause: Message) -> Self {
        Self::Http(StatusCode::SERVICE_UNAVAILABLE, cause)
    }

    /// For an address with a key in it. A key that is not found was most likely a good one once, and `cause` says so.
    pub fn explaining_ended_key(self, cause: Message) -> Self {
        match self {
            Self::UseCase(Error::NotFound) => Self::Http(StatusCode::NOT_FOUND, cause),
            other => other,
        }
    }

    /// The refusal that a response was made from.
    pub fn of_response(response: &ServiceResponse) -> Option<&Self> {
        response.response().error()?.as_error()
    }

    /// Why a response is a refusal, if it is one. actix's own answers to an unknown path or method count too.
    pub fn cause_of(response: &ServiceResponse) -> Option<Message> {
        match Self::of_response(response) {
            Some(refusal) => Some(refusal.message()),
            None if response.status() == StatusCode::NOT_FOUND => Some(Error::NotFound.message()),
            None if response.status() == StatusCode::METHOD_NOT_ALLOWED => Some(msg!("error-wrong-method")),
            None => None,
        }
    }

    fn message(&self) -> Message {
        match self {
            Self::UseCase(error) => error.message(),
            Self::Http(_, cause) => cause.clone(),
        }
    }
}

impl ResponseError for Refusal {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::UseCase(error) => status_of(error),
            Self::Http(status, _) => *status,
        }
    }

    /// In plain English, since it cannot see the request. The scope's middleware replaces the body.
    fn error_response(&self) -> HttpResponse {
        if let Self::UseCase(error @ (Error::Store(_) | Error::Internal(_))) = self {
            tracing::error!(%error);
        }
        let mut response = HttpResponse::build(self.status_code());
        match self.status_code() {
            StatusCode::UNAUTHORIZED => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE => {
                response.insert_header((header::RETRY_AFTER, "5")).insert_header((header::CACHE_CONTROL, "no-store"))
            }
            _ => &mut response,
        };
        response.content_type(header::ContentType::plaintext()).body(format!("{}\n", self.message()))
    }
}
