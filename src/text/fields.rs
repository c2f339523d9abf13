//! Something as a list of labelled values, so that two states of it can be compared in words.

use std::fmt::Display;

use super::{Keyword, Message, msg};

/// Labels, each with its value. A blank field is left out.
#[derive(Default)]
pub struct FieldList(Vec<(Message, Message)>);

impl FieldList {
    pub fn labelled(mut self, label: Message, value: Option<Message>) -> Self {
        self.0.extend(value.map(|value| (label, value)));
        self
    }

    /// Adds a field whose value is a message. `name` is the field's name in its form.
    pub fn message(self, name: &str, value: Option<Message>) -> Self {
        self.labelled(Message::new(format!("field-{name}")), value)
    }

    pub fn text(self, name: &str, value: impl Display) -> Self {
        self.message(name, Some(value.to_string()).filter(|text| !text.is_empty()).map(Message::plain))
    }

    pub fn optional(self, name: &str, value: &Option<impl Display>) -> Self {
        self.message(name, value.as_ref().map(Message::plain))
    }

    pub fn choice(self, name: &str, value: impl Keyword) -> Self {
        self.message(name, Some(value.label()))
    }

    pub fn tick(self, name: &str, value: bool) -> Self {
        self.message(name, Some(if value { msg!("ticked") } else { msg!("not-ticked") }))
    }

    pub fn list(self, name: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.text(name, values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(", "))
    }

    fn value(&self, label: &Message) -> Message {
        self.0.iter().find(|(own, _)| own == label).map_or(msg!("told-blank"), |(_, value)| value.clone())
    }

    /// Each field that differs in `after`: its label, its value here, and its value there.
    pub fn changes(&self, after: &Self) -> Vec<[Message; 3]> {
        let cleared = self.0.iter().filter(|(label, _)| after.0.iter().all(|(own, _)| own != label));
        let values =
            after.0.iter().chain(cleared).map(|(label, _)| [label.clone(), self.value(label), after.value(label)]);
        values.filter(|[_, before, after]| before != after).collect()
    }

    /// One message for each field that differs, such as "Rank: 3k → 2k".
    pub fn differences(&self, after: &Self) -> Vec<Message> {
        let tell =
            |[label, before, after]: [Message; 3]| msg!("told-field", field = label, before = before, after = after);
        self.changes(after).into_iter().map(tell).collect()
    }
}
