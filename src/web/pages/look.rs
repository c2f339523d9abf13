//! An organiser's own look: the site's name and logo, a colour as a style sheet, and the preview of a shared link.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use askama::filters::Safe;

use crate::app::{Access, Error, Kind, SiteLook};
use crate::text::{Keyword, Tint, markdown_as_html, markdown_as_text};
use crate::tournament::Emblem;
use crate::web::extract::Context;
use crate::web::reply::{Reply, Response};

const FOR_GOOD: &str = "public, max-age=31536000, immutable";
const PREVIEW_LENGTH: usize = 200;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/look/logo").get(site_logo)).service(resource("/look/{tint}.css").get(style_sheet));
}

/// The Open Graph tags, which chat programs show for a link.
#[derive(Template)]
#[template(path = "parts/preview.html")]
pub struct Preview {
    site: String,
    title: String,
    words: String,
    picture: Option<String>,
}

impl askama::filters::HtmlSafe for Preview {}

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
        has_it.then(|| format!("{}/emblems/{}", access.competition.whole_path(), kind.key()))
    }

    pub fn prose(&self, markdown: &str) -> Safe<String> {
        let html = markdown_as_html(markdown);
        Safe(if html.is_empty() { html } else { format!(r#"<div class="prose">{html}</div>"#) })
    }

    /// A picture's address never comes from the request's `Host`, since the page may be cached for others.
    fn preview_with(&self, title: String, words: &str, picture: Option<String>) -> Preview {
        let site = self.app.delivery_options().public_url.as_deref().unwrap_or_default();
        let picture = picture.or_else(|| self.site_logo()).map(|path| format!("{site}{path}"));
        Preview { site: self.site_name(), title, words: words.chars().take(PREVIEW_LENGTH).collect(), picture }
    }

    pub fn site_preview(&self) -> Preview {
        let own = Some(markdown_as_text(&self.look().description)).filter(|words| !words.is_empty());
        self.preview_with(self.site_name(), &own.unwrap_or_else(|| self.t("home-title").to_string()), None)
    }

    pub fn preview(&self, access: &Access) -> Preview {
        let details = &access.competition.listing.details;
        let dates = details.dates().map(|dates| self.say(dates).to_string()).unwrap_or_default();
        let mut parts = vec![details.place.clone(), dates, markdown_as_text(&details.description)];
        parts.retain(|part| !part.is_empty());
        let words =
            if parts.is_empty() { self.say(access.competition.kind.label()).to_string() } else { parts.join(" · ") };
        self.preview_with(details.name.clone(), &words, self.emblem(access, Emblem::Logo))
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
