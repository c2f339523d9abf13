//! The kind of competition that a scope serves, for handlers that several scopes share.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};

use super::Context;
use crate::app::{Access, Error, Kind, Result};
use crate::web::error::Refusal;

/// From the scope's `app_data`.
impl FromRequest for Kind {
    type Error = Refusal;
    type Future = Ready<std::result::Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(request.app_data().copied().ok_or_else(|| Error::internal("a scope with no kind").into()))
    }
}

impl Context {
    /// A competition of another kind is not found.
    pub fn access_to(&self, kind: Kind, slug: &str) -> Result<Access> {
        Some(self.access(slug)?).filter(|access| access.competition.kind == kind).ok_or(Error::NotFound)
    }
}
