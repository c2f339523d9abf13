//! One labelled control, with its hint and its fault.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::text::{Locale, Message, msg};

#[derive(Clone, Debug)]
pub enum Control {
    /// An `input` of this type.
    Input(&'static str),
    /// A `textarea` of this many rows.
    Area(usize),
    Check,
    /// Values, with their labels.
    Select(Vec<(String, Message)>),
    Radios(Vec<(String, Message)>),
}

/// Its label is the message `field-NAME`, and its hint `hint-NAME` if there is one.
#[derive(Template)]
#[template(path = "parts/field.html")]
pub struct Field {
    pub(super) locale: Locale,
    pub(super) name: String,
    pub(super) section: &'static str,
    pub(super) label: Message,
    pub(super) hint: Option<Message>,
    pub(super) control: Control,
    pub(super) value: String,
    /// The value before anything was sent.
    pub(super) saved: String,
    pub(super) error: Option<Message>,
    pub(super) required: bool,
    pub(super) is_whole_number: bool,
    pub(super) attributes: Vec<(&'static str, String)>,
}

impl HtmlSafe for Field {}

impl Field {
    pub fn label(&mut self, label: Message) -> &mut Self {
        self.label = label;
        self
    }

    pub fn hint(&mut self, hint: Message) -> &mut Self {
        self.hint = Some(hint);
        self
    }

    pub fn attribute(&mut self, name: &'static str, value: impl ToString) -> &mut Self {
        self.attributes.retain(|(known, _)| *known != name);
        self.attributes.push((name, value.to_string()));
        self
    }

    pub(super) fn whole_number(&mut self, keys: &str) -> &mut Self {
        self.is_whole_number = true;
        self.attribute("inputmode", keys)
    }

    /// What is saved, if that differs from what was sent.
    pub(super) fn difference(&self) -> Option<Message> {
        let saved = match &self.control {
            _ if self.saved.split_whitespace().eq(self.value.split_whitespace()) => return None,
            Control::Check if self.saved == "1" => msg!("ticked"),
            Control::Check => msg!("not-ticked"),
            Control::Select(options) | Control::Radios(options) => {
                options.iter().find(|(key, _)| *key == self.saved)?.1.clone()
            }
            _ if self.saved.is_empty() => msg!("none"),
            _ => Message::plain(&self.saved),
        };
        Some(msg!("error-saved-as", field = self.label, value = saved))
    }

    /// Shows a choice's options all at once.
    pub fn radios(&mut self) -> &mut Self {
        if let Control::Select(options) = &self.control {
            self.control = Control::Radios(options.clone());
        }
        self
    }
}
