//! Showing a step's consequences before it acts. A page asks; the API reports them, or previews them on request.

use actix_web::http::StatusCode;
use askama::Template;
use serde_json::json;

use super::form::Form;
use super::reply::Reply;
use super::request::Request;
use crate::app::{Consent, Consequences, Result};
use crate::text::{Message, msg, one_line};

/// The fields that the question adds to the form which it sends again.
const TOKEN: &str = "agreed";
const REASON: &str = "correction_reason";
const LONGEST_REASON: usize = 500;

#[derive(Template)]
#[template(path = "confirm.html")]
struct Page<'a> {
    cx: &'a Request,
    consequences: &'a Consequences,
    form: &'a Form,
}

impl Request {
    /// Tells the use cases what this request has agreed to. Its body must have been read.
    pub(super) fn read_consent(&mut self) {
        let consent = match (self.is_api(), self.is_preview()) {
            (false, _) => Consent::Asked(self.body.fields.parsed(TOKEN)),
            (true, false) => Consent::Given,
            (true, true) => Consent::Preview,
        };
        let fits = |reason: &String| (1..=LONGEST_REASON).contains(&reason.chars().count());
        self.app = self.app.with_consent(consent, self.body.fields.get(REASON).map(one_line).filter(fits));
    }

    pub fn is_preview(&self) -> bool {
        self.query.get("preview").is_some_and(|flag| !["0", "false"].contains(&flag))
    }

    /// The answer to a request that changed nothing, for want of agreement.
    pub(super) fn ask(&self, consequences: &Consequences) -> Result<Reply> {
        if self.is_api() {
            return Reply::json(&json!({ "preview": true, "effects": self.in_words(&consequences.warnings) }));
        }
        if self.wants_fragment {
            // The script then sends the form as a whole page.
            return Ok(self.refusal(StatusCode::PRECONDITION_REQUIRED, msg!("confirm-title"), None));
        }
        let mut form = Form::new(self.locale, self.body.fields.get(REASON).map(|_| &self.body.fields));
        if consequences.needs_reason {
            form.required_line(REASON, &mut String::new(), LONGEST_REASON);
        }
        form.reply(&Page { cx: self, consequences, form: &form })
    }

    pub(super) fn in_words(&self, effects: &[Message]) -> Vec<String> {
        effects.iter().map(|effect| self.locale.format(effect)).collect()
    }
}

impl Page<'_> {
    /// Whether the sender agreed to other consequences than these.
    fn has_changed(&self) -> bool {
        self.cx.body.fields.parsed::<i64>(TOKEN).is_some_and(|token| token != self.consequences.token())
    }

    /// Where "leave it" leads when no script can go back.
    fn way_out(&self) -> String {
        let path = self.cx.address.split('?').next().unwrap_or_default();
        let is_within = self.cx.text_param("slug").or(self.cx.text_param("key")).is_some();
        if is_within { path.split('/').take(3).collect::<Vec<_>>().join("/") } else { "/".to_owned() }
    }
}
