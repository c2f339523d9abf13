//! What any template may ask of the request: words, files, languages and notices.

use crate::exchange::Note;
use crate::rating::Rank;
use crate::text::{Keyword, Locale, Message, Phrase, msg};
use crate::web::request::Request;
use crate::web::{assets, paths};

impl Request {
    pub fn t(&self, id: &'static str) -> Phrase {
        self.locale.say(Message::new(id))
    }

    pub fn say(&self, message: impl AsRef<Message>) -> Phrase {
        self.locale.say(message)
    }

    /// `3d`, or `3段`.
    pub fn rank(&self, rank: Rank) -> String {
        let words = match (rank.professional_dan(), rank.step()) {
            (Some(dan), _) => msg!("rank-professional", n = dan),
            (None, step @ 0..) => msg!("rank-dan", n = step + 1),
            (None, step) => msg!("rank-kyu", n = -step),
        };
        self.locale.format(&words)
    }

    /// Each language in its own words, and the way to switch to it and come back here.
    pub fn languages(&self) -> [(Locale, Phrase, String); Locale::ALL.len()] {
        let here = if self.is_read { &self.address } else { "/" };
        Locale::ALL.map(|locale| {
            (
                locale,
                locale.say(msg!("language-name")),
                format!("/language?{}", paths::query(&[("to", locale.tag()), ("next", here)])),
            )
        })
    }

    pub fn asset(&self, file: &str) -> String {
        assets::path(file)
    }

    /// The way to sign in and then come back here.
    pub fn sign_in_path(&self) -> String {
        let returnable = self.is_read && !self.is_under(&["/sign-", "/set-up", "/invitation", "/reset"]);
        paths::sign_in(if returnable { &self.address } else { "/" })
    }

    /// What the last request did, passed on in the address by `Reply::notice`. Each comes with whether it is a warning.
    pub fn notices(&self) -> Vec<(Phrase, bool)> {
        let count = self.query.parsed::<u32>("count").unwrap_or(0);
        let notice = |key| {
            let id = Some(format!("done-{key}")).filter(|id| self.locale.has(id))?;
            Some((self.say(Message::new(id).with("count", count)), Note::from_key(key).is_some()))
        };
        self.query.all("done").filter_map(notice).take(1 + Note::ALL.len()).collect()
    }
}
