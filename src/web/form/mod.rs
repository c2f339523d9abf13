//! Forms that keep what was typed.
//!
//! One function binds each field to a value. On a GET that shows the value; on a POST it reads the field into
//! the value, or notes why not. A field that was not sent leaves its value alone.

mod bind;
pub mod circuit_form;
pub mod club_form;
pub mod desk_form;
pub mod event_form;
mod field;
mod fields;
mod json;
pub mod listing_form;
pub mod match_form;
pub mod player_form;
pub mod prize_form;
pub mod rules_form;
pub mod settings_form;
pub mod terms_form;

use std::collections::BTreeMap;
use std::sync::Arc;

use actix_web::http::StatusCode;
use askama::Template;
use askama::filters::HtmlSafe;
pub use bind::{Parsed, at_most, parse_amount, parse_area, parse_count};
pub use field::{Control, Field};
pub use fields::{Fields, Posted, Upload};
pub use json::typed;

use super::error::status_of;
use super::reply::Reply;
use crate::app::{Error, Result};
use crate::text::{Locale, Message, msg};

/// Displays as the list of what is wrong with it.
#[derive(Template)]
#[template(path = "parts/errors.html")]
pub struct Form {
    locale: Locale,
    posted: Arc<Posted>,
    /// The values that binding reads. `None` before anything is sent, and after it has been acted on.
    sent: Option<BTreeMap<String, String>>,
    fields: Vec<Field>,
    /// Each field's place, by its name. A form may have tens of thousands.
    places: BTreeMap<String, usize>,
    /// What is wrong beyond any one field.
    complaints: Vec<Message>,
    status: StatusCode,
    section: &'static str,
    version: Option<i64>,
    queried: bool,
}

impl HtmlSafe for Form {}

impl Form {
    pub fn blank(locale: Locale) -> Self {
        Self {
            locale,
            posted: Arc::default(),
            sent: None,
            fields: Vec::new(),
            places: BTreeMap::new(),
            complaints: Vec::new(),
            status: StatusCode::OK,
            section: "",
            version: None,
            queried: false,
        }
    }

    pub fn filled(locale: Locale, posted: Posted) -> Self {
        // Of several fields with one name, the last stands.
        let sent = Some(posted.fields.pairs().iter().cloned().collect());
        Self { sent, posted: Arc::new(posted), ..Self::blank(locale) }
    }

    /// What was sent, for buttons and lists of ticks, which are not bound. It is empty on a GET.
    pub fn posted(&self) -> Arc<Posted> {
        self.posted.clone()
    }

    fn bound(&mut self, name: &str) -> Option<&mut Field> {
        self.places.get(name).map(|&at| &mut self.fields[at])
    }

    /// The raw value that was sent, such as that of the button pressed.
    pub fn sent(&self, name: &str) -> Option<&str> {
        self.sent.as_ref()?.get(name).map(String::as_str)
    }

    /// The fields bound from here on belong to this fold of the page.
    pub fn section(&mut self, name: &'static str) {
        self.section = name;
    }

    /// Whether a fold must stand open, to show a fault.
    pub fn is_open(&self, section: &str) -> bool {
        self.fields.iter().any(|field| field.section == section && field.error.is_some())
    }

    /// The version of the row that the form was made from.
    pub fn version(&mut self, present: i64) -> i64 {
        let sent = self.sent("version").and_then(|version| version.parse().ok());
        *self.version.get_or_insert(sent.unwrap_or(present))
    }

    pub fn version_shown(&self) -> i64 {
        self.version.unwrap_or_default()
    }

    pub fn is_refused(&self) -> bool {
        self.status != StatusCode::OK
    }

    /// Whether the last try was sound, and refused only for the state of things.
    pub fn is_stale(&self) -> bool {
        self.status == StatusCode::CONFLICT
    }

    /// Whether the last try was unlikely rather than wrong, and may be confirmed.
    pub fn is_queried(&self) -> bool {
        self.queried
    }

    pub fn field(&self, name: &str) -> askama::Result<&Field> {
        let found = self.places.get(name).map(|&at| &self.fields[at]);
        found.ok_or_else(|| askama::Error::custom(format!("no field {name} is bound")))
    }

    pub fn fields_in(&self, section: &str) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.section == section)
    }

    pub fn complain(&mut self, cause: Message) {
        self.status = StatusCode::UNPROCESSABLE_ENTITY;
        self.complaints.push(cause);
    }

    pub fn refuse(&mut self, name: &str, cause: Message) {
        self.status = StatusCode::UNPROCESSABLE_ENTITY;
        match self.bound(name) {
            Some(field) => drop(field.error.get_or_insert(cause)),
            None => self.complaints.push(cause),
        }
    }

    /// Acts on a form that was sent and is sound. `None` means that the page must be shown, with any faults.
    pub fn submit<T>(&mut self, act: impl FnOnce() -> Result<T>) -> Result<Option<T>> {
        if self.sent.take().is_none() || self.status != StatusCode::OK {
            return Ok(None);
        }
        let error = match act() {
            Ok(done) => return Ok(Some(done)),
            Err(error) => error,
        };
        match &error {
            Error::Invalid { field, cause } | Error::Queried { field, cause } => self.refuse(field, cause.clone()),
            Error::Conflict(cause) => self.complain(cause.clone()),
            // What was typed is kept for another try.
            Error::Throttled => self.complain(error.message()),
            // Having been told, the sender may send the same again.
            Error::Stale { version, cause } => {
                self.version = Some(*version);
                self.complain(cause.clone());
                self.complaints.extend(self.fields.iter().filter_map(Field::difference));
            }
            _ => return Err(error),
        }
        self.queried = matches!(error, Error::Queried { .. });
        self.status = status_of(&error);
        Ok(None)
    }

    /// The page that holds this form, with the status that the form has earned.
    pub fn reply(&self, page: &impl Template) -> Result<Reply> {
        Ok(Reply::page(page)?.status(self.status))
    }

    fn faults(&self) -> Vec<(&str, Message)> {
        let in_fields = self.fields.iter().filter_map(|field| {
            Some((field.name.as_str(), msg!("error-in-field", field = field.label, cause = field.error.as_ref()?)))
        });
        in_fields.chain(self.complaints.iter().map(|cause| ("", cause.clone()))).collect()
    }
}
