//! The switch between languages.

use crate::app::Result;
use crate::text::Locale;
use crate::web::reply::Reply;
use crate::web::request::Request;

pub fn switch(cx: &Request) -> Result<Reply> {
    let locale = cx.query.get("to").and_then(Locale::preferred).unwrap_or(cx.locale);
    Ok(Reply::see(super::account::sign_in::next(cx)).language(cx, locale))
}
