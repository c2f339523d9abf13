//! An organiser's own look: names, logos, descriptions, and a colour as a style sheet.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::filters::Safe;

use crate::app::{Access, Error, Kind, SiteLook};
use crate::text::{Keyword, Tint, markdown_as_html};
use crate::tournament::Emblem;
use crate::web::extract::Context;
use crate::web::reply::{Reply, Response};

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/look/logo").get(site_logo)).service(resource("/look/{tint}.css").get(style_sheet));
}

impl Context {
    pub fn look(&self) -> Arc<SiteLook> {
        self.state.watch.site_look()
    }

    pub fn site_name(&self) -> String {
        Some(self.look().name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(|| "Teai".to_owned())
    }

    pub fn site_logo(&self) -> Option<String> {
        Some(format!("/look/logo?v={}", self.look().logo?))
    }

    /// The address of one of an event's pictures, if it has that one.
    pub fn emblem(&self, access: &Access, kind: Emblem) -> Option<String> {
        let has_it = access.competition.kind == Kind::Event && self.app.emblems(access).ok()?.contains(&kind);
        has_it.then(|| {
            format!("{}/emblems/{}?v={}", access.competition.whole_path(), kind.key(), access.competition.version)
        })
    }

    pub fn prose(&self, markdown: &str) -> Safe<String> {
        let html = markdown_as_html(markdown);
        Safe(if html.is_empty() { html } else { format!(r#"<div class="prose">{html}</div>"#) })
    }
}

async fn site_logo(cx: Context) -> Response {
    cx.block(|cx| Ok(Reply::new("image/png", cx.app.site_logo()?).header(header::CACHE_CONTROL, "max-age=86400"))).await
}

/// Pages may hold no style of their own, so a colour is a style sheet.
async fn style_sheet(digits: Path<String>) -> Response {
    let tint = Tint::parse(&digits).or(Err(Error::NotFound))?;
    let (light, dark) = (tint.on_light(), tint.on_dark());
    let css = format!(
        ":root {{ --band: {tint}; --accent: {light}; --button: var(--accent); }}\n\
         @media screen and (prefers-color-scheme: dark) {{ :root {{ --accent: {dark}; }} }}\n"
    );
    Ok(Reply::new("text/css; charset=utf-8", css).header(header::CACHE_CONTROL, FOR_GOOD))
}
