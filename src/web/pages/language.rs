//! The switch between languages.

use actix_web::http::header;

use crate::app::Result;
use crate::text::Locale;
use crate::web::reply::{LANGUAGE_COOKIE, Reply};
use crate::web::request::Request;

pub fn switch(cx: &Request) -> Result<Reply> {
    let locale = cx.query.get("to").and_then(Locale::preferred).unwrap_or(cx.locale);
    let cookie = format!("{LANGUAGE_COOKIE}={}; Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly", locale.tag());
    Ok(Reply::see(super::sign_in::next(cx)).header(header::SET_COOKIE, cookie))
}
