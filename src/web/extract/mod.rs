//! What handlers take from a request: the extractors, and the functions that they share.

pub mod body;
mod client;
mod context;
mod credential;
mod form;
mod kind;
mod locale;
mod paths;

pub use client::Client;
pub use context::Context;
pub use credential::Credential;
pub use form::Uploads;
pub use locale::locale;
pub use paths::*;
