//! The page that shows a step's consequences, and asks before it acts.

use askama::Template;

use crate::app::{App, Consent, Consequences, Result};
use crate::text::one_line;
use crate::web::extract::Context;
use crate::web::form::{Fields, Form, Posted};
use crate::web::reply::Reply;

/// The fields that the question adds to the form which it sends again.
const AGREED: &str = "agreed";
const REASON: &str = "correction_reason";
const LONGEST_REASON: usize = 500;

#[derive(Template)]
#[template(path = "confirm.html")]
struct Page<'a> {
    cx: &'a Context,
    posted: &'a Posted,
    consequences: &'a Consequences,
    form: &'a Form,
}

impl Page<'_> {
    /// Whether the sender agreed to other consequences than these.
    fn has_changed(&self) -> bool {
        self.posted.fields.parsed::<i64>(AGREED).is_some_and(|token| token != self.consequences.token())
    }
}

/// The form as it was first sent.
pub fn original_fields(fields: &Fields) -> impl Iterator<Item = &(String, String)> {
    fields.pairs().iter().filter(|(name, _)| name != AGREED && name != REASON)
}

/// The use cases, knowing what this form has agreed to.
pub fn with_consent(app: &App, fields: &Fields) -> App {
    let fits = |reason: &String| (1..=LONGEST_REASON).contains(&reason.chars().count());
    app.with_consent(Consent::Asked(fields.parsed(AGREED)), fields.get(REASON).map(one_line).filter(fits))
}

pub fn ask(cx: &Context, posted: &Posted, consequences: &Consequences) -> Result<Reply> {
    let mut form = match posted.fields.get(REASON) {
        Some(_) => Form::filled(cx.locale, posted.fields.clone().into()),
        None => cx.blank_form(),
    };
    if consequences.needs_reason {
        form.required_line(REASON, &mut String::new(), LONGEST_REASON);
    }
    form.reply(&Page { cx: &cx.showing(&cx.frame.came_from), posted, consequences, form: &form })
}
