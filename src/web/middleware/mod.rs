//! What happens around handlers.

pub mod authenticate;
pub mod cache;
pub mod etag;
pub mod head;
pub mod headers;
pub mod large_uploads;
pub mod observe;
pub mod origin;
pub mod proxy;
