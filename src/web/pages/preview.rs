//! What chat programs show for a shared link.

use askama::Template;

use crate::app::Access;
use crate::text::{Keyword, markdown_as_text};
use crate::tournament::Emblem;
use crate::web::extract::Context;

const PREVIEW_LENGTH: usize = 200;

/// Open Graph tags.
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
