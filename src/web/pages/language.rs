//! The switch between languages.

use actix_web::web::{ServiceConfig, resource};

use crate::text::Locale;
use crate::web::cookies;
use crate::web::extract::Context;
use crate::web::reply::Reply;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/language").get(switch));
}

async fn switch(cx: Context) -> Reply {
    let locale = Locale::negotiate(cx.query.get("to")).unwrap_or(cx.locale);
    Reply::see(cx.next_path()).cookie(cookies::language(locale))
}
