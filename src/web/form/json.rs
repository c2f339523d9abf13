//! A form as a JSON object, so that the API takes the same fields as a page, with the same checks.

use serde_json::{Map, Value, json};

use super::{Control, Field, Form};
use crate::app::{Error, Result};
use crate::text::{Locale, excerpt, msg};
use crate::web::fields::Fields;

/// As it would be typed. A list is its items, one a line.
fn typed(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::Bool(flag) => Some(u8::from(*flag).to_string()),
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => Some(items.iter().map(typed).collect::<Option<Vec<_>>>()?.join("\n")),
        Value::Object(_) => None,
    }
}

impl Field {
    fn json(&self) -> Value {
        match self.control {
            Control::Check => (self.value == "1").into(),
            _ if self.is_whole_number => self.value.parse::<i64>().ok().into(),
            _ => self.value.clone().into(),
        }
    }

    fn schema(&self) -> Value {
        let mut schema = match &self.control {
            Control::Check => json!({ "type": "boolean" }),
            Control::Select(options) | Control::Radios(options) if options.len() > 1 => {
                json!({ "enum": options.iter().map(|(key, _)| key).collect::<Vec<_>>() })
            }
            Control::Area(_) => json!({ "type": ["string", "array", "null"] }),
            _ if self.is_whole_number => json!({ "type": ["integer", "null"] }),
            _ => json!({ "type": ["string", "number", "null"] }),
        };
        schema["description"] = self.label.to_string().into();
        schema
    }
}

impl Form {
    pub fn from_json(locale: Locale, members: Map<String, Value>) -> Result<Self> {
        let field = |(name, value): (String, Value)| match typed(&value) {
            Some(text) => Ok((name, text)),
            None => Err(Error::invalid(name, msg!("error-unknown-value", text = excerpt(&value.to_string())))),
        };
        Ok(Self::new(locale, Some(&Fields::new(members.into_iter().map(field).collect::<Result<_>>()?))))
    }

    /// Refuses a member that no field took, or else gives the first fault.
    pub fn accept(self) -> Result<()> {
        for (name, text) in self.sent.iter().flatten() {
            let is_wrong = match self.field(name).ok() {
                Some(field) => matches!(field.control, Control::Check) && text != "0" && text != "1",
                None if name == "version" && self.version.is_some() => text.parse::<i64>().is_err(),
                None => return Err(Error::invalid(excerpt(name), msg!("error-unknown-member", name = excerpt(name)))),
            };
            if is_wrong {
                return Err(Error::invalid(name.clone(), msg!("error-unknown-value", text = excerpt(text))));
            }
        }
        self.first_fault()
    }

    pub fn first_fault(&self) -> Result<()> {
        self.faults().into_iter().next().map_or(Ok(()), |(name, cause)| {
            Err(Error::invalid(if name.is_empty() { "body" } else { name }.to_owned(), cause))
        })
    }

    /// What it shows. The version is text, since it may be too large for JavaScript's numbers.
    pub fn values(&self) -> Map<String, Value> {
        let version = self.version.map(|version| ("version".to_owned(), version.to_string().into()));
        self.fields.iter().map(|field| (field.name.clone(), field.json())).chain(version).collect()
    }

    pub fn schema(&self) -> Value {
        let version = self.version.map(|_| ("version".to_owned(), json!({ "type": ["string", "integer"], "description": "If it is sent, and is no longer the present one, the answer is 409" })));
        let members: Map<_, _> =
            self.fields.iter().map(|field| (field.name.clone(), field.schema())).chain(version).collect();
        json!({ "type": "object", "properties": members })
    }
}
