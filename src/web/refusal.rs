//! Saying no: as a page, as plain text for a page's script, or as JSON.

use actix_web::http::StatusCode;
use askama::Template;
use serde_json::json;

use super::reply::Reply;
use super::request::Request;
use crate::app::Error;
use crate::text::Message;

#[derive(Template)]
#[template(path = "refusal.html")]
struct Page<'a> {
    cx: &'a Request,
    status: u16,
    cause: &'a Message,
}

pub fn status_of(error: &Error) -> StatusCode {
    match error {
        Error::NotFound => StatusCode::NOT_FOUND,
        Error::SignInNeeded => StatusCode::UNAUTHORIZED,
        Error::Forbidden => StatusCode::FORBIDDEN,
        Error::Invalid { .. } | Error::Queried { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        Error::Conflict(_) | Error::Stale { .. } => StatusCode::CONFLICT,
        Error::Unconfirmed(_) => StatusCode::PRECONDITION_REQUIRED,
        Error::Throttled => StatusCode::TOO_MANY_REQUESTS,
        Error::Store(error) if error.is_unavailable() => StatusCode::SERVICE_UNAVAILABLE,
        Error::Store(error) if error.is_of_the_disk() => StatusCode::INSUFFICIENT_STORAGE,
        Error::Store(_) | Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// An error as RFC 9457 has it. `field` names the member at fault.
fn problem(status: StatusCode, detail: &str, field: Option<&str>) -> Reply {
    let mut problem = json!({ "title": status.canonical_reason(), "status": status.as_u16(), "detail": detail });
    if let Some(field) = field {
        problem["field"] = field.into();
    }
    Reply::new("application/problem+json", problem.to_string())
}

impl Request {
    pub fn refuse(&self, error: &Error) -> Reply {
        match error {
            Error::SignInNeeded if self.is_read && !self.is_api() && !self.has_token() => {
                return Reply::see(self.sign_in_path());
            }
            Error::Unconfirmed(consequences) => {
                return self.ask(consequences).unwrap_or_else(|error| self.refuse(&error));
            }
            Error::Store(_) | Error::Internal(_) => tracing::error!(%error),
            _ => {}
        }
        self.refusal(status_of(error), error.message(), error.field())
    }

    pub fn refusal(&self, status: StatusCode, cause: Message, field: Option<&str>) -> Reply {
        let words = self.locale.format(&cause);
        let reply = if self.is_api() {
            problem(status, &words, field)
        } else if self.wants_fragment {
            Reply::text(words)
        } else {
            Reply::page(&Page { cx: self, status: status.as_u16(), cause: &cause }).unwrap_or(Reply::text(words))
        };
        reply.status(status)
    }
}
