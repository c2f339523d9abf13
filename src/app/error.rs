//! Why a use case was refused.

use std::borrow::Cow;

use super::Consequences;
use crate::store;
use crate::text::{Message, msg};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Also returned for something that exists but that the actor may not see.
    #[error("{}", self.message())]
    NotFound,
    #[error("{}", self.message())]
    SignInNeeded,
    #[error("{}", self.message())]
    Forbidden,
    #[error("{}", self.message())]
    Throttled,
    /// One value is wrong. `field` is its name in forms and in JSON.
    #[error("{cause}")]
    Invalid { field: Cow<'static, str>, cause: Message },
    /// One value is unlikely. The same request succeeds once it is confirmed.
    #[error("{cause}")]
    Queried { field: Cow<'static, str>, cause: Message },
    /// Nothing was changed, since the sender has yet to agree to what would follow.
    #[error("{}", self.message())]
    Unconfirmed(Consequences),
    /// The same form was sent before, and acted on then.
    #[error("{}", self.message())]
    Repeated,
    /// The request is sound, but not in the present state.
    #[error("{0}")]
    Conflict(Message),
    /// Someone else changed the same thing first. `version` is the present one.
    #[error("{cause}")]
    Stale { version: i64, cause: Message },
    #[error(transparent)]
    Store(#[from] store::Error),
    /// A fault of the machine or of Teai, never of the request.
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn invalid(field: impl Into<Cow<'static, str>>, cause: Message) -> Self {
        Self::Invalid { field: field.into(), cause }
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }

    pub fn field(&self) -> Option<&str> {
        match self {
            Self::Invalid { field, .. } | Self::Queried { field, .. } => Some(field),
            _ => None,
        }
    }

    /// The message that may be shown to the user.
    pub fn message(&self) -> Message {
        match self {
            Self::NotFound => msg!("error-not-found"),
            Self::SignInNeeded => msg!("error-sign-in-needed"),
            Self::Forbidden => msg!("error-forbidden"),
            Self::Invalid { cause, .. }
            | Self::Queried { cause, .. }
            | Self::Stale { cause, .. }
            | Self::Conflict(cause) => cause.clone(),
            Self::Unconfirmed(_) => msg!("confirm-title"),
            Self::Repeated => msg!("done-repeated"),
            Self::Throttled => msg!("error-throttled"),
            Self::Store(error) if error.is_unavailable() => msg!("error-unavailable"),
            Self::Store(error) if error.is_disk_failure() => msg!("error-disk"),
            Self::Store(_) | Self::Internal(_) => msg!("error-internal"),
        }
    }
}
