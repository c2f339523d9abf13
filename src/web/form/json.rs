//! A form of settings as a JSON object, so that the API takes the same settings as a page, with the same checks.

use serde_json::{Map, Value};
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};

use super::{Control, Field, Fields, Form};
use crate::app::{Error, Result};
use crate::text::{Locale, excerpt, msg};

/// As it would be typed. A list is its items, one a line.
pub fn typed(value: &Value) -> Option<String> {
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

    fn schema(&self) -> ObjectBuilder {
        let schema = ObjectBuilder::new().description(Some(self.label.to_string()));
        let any_of = |types: &[Type]| SchemaType::Array(types.to_vec());
        match &self.control {
            Control::Check => schema.schema_type(Type::Boolean),
            Control::Select(options) | Control::Radios(options) if options.len() > 1 => {
                schema.schema_type(Type::String).enum_values(Some(options.iter().map(|(key, _)| key.as_str())))
            }
            Control::Area(_) => schema.schema_type(any_of(&[Type::String, Type::Array, Type::Null])),
            _ if self.is_whole_number => schema.schema_type(any_of(&[Type::Integer, Type::Null])),
            _ => schema.schema_type(any_of(&[Type::String, Type::Number, Type::Null])),
        }
    }
}

impl Form {
    pub fn from_json(locale: Locale, members: Map<String, Value>) -> Result<Self> {
        let field = |(name, value): (String, Value)| match typed(&value) {
            Some(text) => Ok((name, text)),
            None => Err(Error::invalid(name, msg!("error-unknown-value", text = excerpt(&value.to_string())))),
        };
        Ok(Self::filled(locale, Fields::new(members.into_iter().map(field).collect::<Result<_>>()?).into()))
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
        self.faults().into_iter().next().map_or(Ok(()), |(name, cause)| {
            Err(Error::invalid(if name.is_empty() { "body" } else { name }.to_owned(), cause))
        })
    }

    /// What it shows. The version is text, since it may be too large for JavaScript's numbers.
    pub fn values(&self) -> Map<String, Value> {
        let version = self.version.map(|version| ("version".to_owned(), version.to_string().into()));
        self.fields.iter().map(|field| (field.name.clone(), field.json())).chain(version).collect()
    }

    pub fn schema(&self) -> ObjectBuilder {
        let schema =
            self.fields.iter().fold(ObjectBuilder::new(), |all, field| all.property(&field.name, field.schema()));
        if self.version.is_none() {
            return schema;
        }
        let version = ObjectBuilder::new()
            .schema_type(SchemaType::Array(vec![Type::String, Type::Integer]))
            .description(Some("If it is sent, and is no longer the present one, the answer is 409"));
        schema.property("version", version)
    }
}
