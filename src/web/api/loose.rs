//! Members that are read as leniently as a form's fields: `3` or `"3"`, `true` or `1`, and null for a blank.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::body::{Extracting, Json};
use crate::app::{Error, Result};
use crate::text::{self, Message, excerpt, msg, one_line};
use crate::web::error::Refusal;
use crate::web::form::{Parsed, at_most, typed};

/// A struct of `Loose` members. Its refusal names the member at fault.
pub struct LooseJson<T>(pub T);

impl<T: DeserializeOwned + 'static> FromRequest for LooseJson<T> {
    type Error = Refusal;
    type Future = Extracting<Self>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let reading = Json::<Map<String, Value>>::from_request(request, payload);
        Box::pin(async move {
            let members = Value::Object(reading.await?.0);
            let refusal = |error: serde_path_to_error::Error<serde_json::Error>| {
                let name = error.path().to_string();
                let cause = match members.get(&name).filter(|value| typed(value).is_none()) {
                    Some(value) => msg!("error-unknown-value", text = excerpt(&value.to_string())),
                    None => msg!("error-unknown-member", name = excerpt(&name)),
                };
                Error::invalid(excerpt(&name), cause)
            };
            Ok(Self(serde_path_to_error::deserialize(&members).map_err(refusal)?))
        })
    }
}

/// As it would be typed, or `None` if it was not sent. Then each method leaves its value alone.
#[derive(Default)]
pub struct Loose(Option<String>);

impl<'de> Deserialize<'de> for Loose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let text = typed(&Value::deserialize(deserializer)?);
        text.map(|text| Self(Some(text))).ok_or_else(|| D::Error::custom("an object"))
    }
}

/// A member's name, and what a refusal calls it.
pub struct Member(pub &'static str, pub Message);

impl From<&'static str> for Member {
    fn from(name: &'static str) -> Self {
        Self(name, Message::new(format!("field-{name}")))
    }
}

impl Member {
    pub fn refuse(self, cause: Message) -> Error {
        Error::invalid(self.0, msg!("error-in-field", field = self.1, cause = cause))
    }
}

pub fn within<T: FromStr + PartialOrd + Display>(range: RangeInclusive<T>) -> impl FnOnce(&str) -> Parsed<T> {
    |typed| text::number(typed, range)
}

impl Loose {
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }

    pub fn read<T>(
        &self,
        member: impl Into<Member>,
        value: &mut T,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<()> {
        if let Some(typed) = &self.0 {
            *value = parse(&one_line(typed)).map_err(|cause| member.into().refuse(cause))?;
        }
        Ok(())
    }

    pub fn required<T>(
        &self,
        member: impl Into<Member>,
        value: &mut T,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<()> {
        self.read(member, value, |typed| if typed.is_empty() { Err(msg!("error-required")) } else { parse(typed) })
    }

    /// A blank clears the value.
    pub fn optional<T>(
        &self,
        member: impl Into<Member>,
        value: &mut Option<T>,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<()> {
        self.read(member, value, |typed| (!typed.is_empty()).then(|| parse(typed)).transpose())
    }

    pub fn line(&self, member: impl Into<Member>, value: &mut String, most: usize) -> Result<()> {
        self.read(member, value, |typed| at_most(typed.to_owned(), most))
    }

    pub fn flag(&self, name: &'static str, value: &mut bool) -> Result<()> {
        match self.0.as_deref() {
            None => {}
            Some(typed @ ("0" | "1")) => *value = typed == "1",
            Some(other) => return Err(Error::invalid(name, msg!("error-unknown-value", text = excerpt(other)))),
        }
        Ok(())
    }

    /// One of `choices`, each with its spelling.
    pub fn choice<T: Copy>(&self, member: impl Into<Member>, value: &mut T, choices: &[(&str, T)]) -> Result<()> {
        self.read(member, value, |typed| match choices.iter().find(|(key, _)| *key == typed) {
            Some(&(_, chosen)) => Ok(chosen),
            None if typed.is_empty() => Err(msg!("error-choose")),
            None => Err(msg!("error-unknown-value", text = excerpt(typed))),
        })
    }
}
