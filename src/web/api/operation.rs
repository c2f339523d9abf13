//! One route of the API. What it takes and gives is described by its handler's own types.

use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::app::{Error, Result};
use crate::text::{Locale, msg};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::route::{Manner, Route, Verb};

const ROOT: &str = "/api/v1";

/// Binds a form's fields to made-up values, so that they can be listed.
type Sample = fn(&mut Form);
/// OpenAPI's map from media types to schemas, or `None` for no body.
type Describe = fn(&mut SchemaGenerator, Sample) -> Option<Value>;

pub struct Operation {
    pub route: Route,
    pub(super) tag: &'static str,
    pub(super) summary: &'static str,
    /// Each parameter's name, JSON type and meaning.
    pub(super) query: Vec<(&'static str, &'static str, &'static str)>,
    pub(super) takes: Describe,
    pub(super) gives: Describe,
    pub(super) sample: Sample,
}

pub trait Input: Sized {
    fn read(cx: &Request) -> Result<Self>;
    fn describe(schemas: &mut SchemaGenerator, sample: Sample) -> Option<Value>;
}

pub trait Output {
    fn reply(self) -> Result<Reply>;
    fn describe(schemas: &mut SchemaGenerator, sample: Sample) -> Option<Value>;
}

/// No body, or `{}`.
pub struct Nothing;
/// A body that is a file.
pub struct File(pub Bytes);
/// Answers 204.
pub struct Done;
/// A form's fields, with their present values.
pub struct Values(Map<String, Value>);

fn as_json(schema: impl Serialize) -> Option<Value> {
    Some(json!({ "application/json": { "schema": schema } }))
}

fn fields(sample: Sample) -> Option<Value> {
    let mut form = Form::new(Locale::default(), None);
    sample(&mut form);
    as_json(form.schema())
}

/// An empty body reads as `{}`.
fn parse<T: DeserializeOwned>(cx: &Request) -> Result<T> {
    let bytes = Some(cx.body.bytes.trim_ascii()).filter(|bytes| !bytes.is_empty()).unwrap_or(b"{}");
    let refusal =
        |error: serde_json::Error| msg!("error-json", detail = error.to_string().chars().take(200).collect::<String>());
    serde_json::from_slice(bytes).map_err(|error| Error::invalid("body", refusal(error)))
}

impl<T: DeserializeOwned + JsonSchema> Input for T {
    fn read(cx: &Request) -> Result<Self> {
        parse(cx)
    }

    fn describe(schemas: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        as_json(schemas.subschema_for::<T>())
    }
}

impl Input for Nothing {
    fn read(cx: &Request) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Empty {}
        parse(cx).map(|Empty {}| Self)
    }

    fn describe(_: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        None
    }
}

impl Input for File {
    fn read(cx: &Request) -> Result<Self> {
        Ok(Self(cx.body.bytes.clone()))
    }

    fn describe(_: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        Some(json!({ "application/octet-stream": {} }))
    }
}

impl Input for Form {
    fn read(cx: &Request) -> Result<Self> {
        Self::from_json(cx.locale, parse(cx)?)
    }

    fn describe(_: &mut SchemaGenerator, sample: Sample) -> Option<Value> {
        fields(sample)
    }
}

impl<T: Serialize + JsonSchema> Output for T {
    fn reply(self) -> Result<Reply> {
        Reply::json(&self)
    }

    fn describe(schemas: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        as_json(schemas.subschema_for::<T>())
    }
}

impl Output for Done {
    fn reply(self) -> Result<Reply> {
        Ok(Reply::text("").status(StatusCode::NO_CONTENT))
    }

    fn describe(_: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        None
    }
}

/// A download.
impl Output for Reply {
    fn reply(self) -> Result<Reply> {
        Ok(self)
    }

    fn describe(_: &mut SchemaGenerator, _: Sample) -> Option<Value> {
        Some(json!({ "*/*": {} }))
    }
}

impl Values {
    pub fn of<T>(bind: impl FnOnce(&mut Form) -> T) -> Self {
        let mut form = Form::new(Locale::default(), None);
        bind(&mut form);
        Self(form.values())
    }
}

impl Output for Values {
    fn reply(self) -> Result<Reply> {
        Reply::json(&self.0)
    }

    fn describe(_: &mut SchemaGenerator, sample: Sample) -> Option<Value> {
        fields(sample)
    }
}

impl Operation {
    fn new(route: Route, summary: &'static str, takes: Describe, gives: Describe) -> Self {
        Self { route, tag: "", summary, query: Vec::new(), takes, gives, sample: |_| {} }
    }

    pub fn served(self, manner: Manner) -> Self {
        Self { route: self.route.served(manner), ..self }
    }

    pub fn query(mut self, name: &'static str, kind: &'static str, meaning: &'static str) -> Self {
        self.query.push((name, kind, meaning));
        self
    }

    /// For a handler that takes a `Form` or gives `Values`.
    pub fn fields(self, sample: Sample) -> Self {
        Self { sample, ..self }
    }
}

pub fn get<T: Output + 'static>(path: &str, summary: &'static str, read: fn(&Request) -> Result<T>) -> Operation {
    let route = Route::new(Verb::Get, &format!("{ROOT}{path}"), move |cx| read(cx)?.reply());
    Operation::new(route, summary, Nothing::describe, T::describe)
}

pub fn write<B: Input + 'static, T: Output + 'static>(
    verb: Verb,
    path: &str,
    summary: &'static str,
    act: fn(&Request, B) -> Result<T>,
) -> Operation {
    let handler = move |cx: &Request| {
        cx.actor.signed_in()?;
        act(cx, B::read(cx)?)?.reply()?.with_effects(cx.in_words(&cx.app.effects()))
    };
    Operation::new(Route::new(verb, &format!("{ROOT}{path}"), handler), summary, B::describe, T::describe)
}
