//! The OpenAPI 3.1 description, made from the operations.

use std::sync::LazyLock;

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::OPERATIONS;
use super::operation::{Operation, get};
use crate::web::route::Verb;

pub fn operations() -> Vec<Operation> {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(document);
    vec![get("/openapi.json", "This description", |_| Ok(&*DOCUMENT))]
}

fn parameters(operation: &Operation) -> Vec<Value> {
    let in_path =
        operation.route.pattern.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')).map(|name| {
            let kind = if ["slug", "format", "office"].contains(&name) { "string" } else { "integer" };
            json!({ "name": name, "in": "path", "required": true, "schema": { "type": kind } })
        });
    let in_query = operation.query.iter().map(|(name, kind, meaning)| json!({ "name": name, "in": "query", "description": meaning, "schema": { "type": kind } }));
    let has_own = operation.query.iter().any(|(name, ..)| *name == "preview");
    let preview = (operation.route.verb != Verb::Get && !has_own).then(|| {
        let meaning =
            "With true, nothing is changed, and the answer is 200 with the `effects` that the call would have";
        json!({ "name": "preview", "in": "query", "description": meaning, "schema": { "type": "boolean" } })
    });
    in_path.chain(in_query).chain(preview).collect()
}

fn describe(operation: &Operation, schemas: &mut SchemaGenerator) -> Value {
    let words = operation.route.pattern.split(['/', '{', '}', '.', '-']).filter(|word| !word.is_empty()).skip(2);
    let id = words.fold(operation.route.verb.method().as_str().to_lowercase(), |id, word| format!("{id}_{word}"));
    let mut described = json!({
        "operationId": id,
        "tags": [operation.tag],
        "summary": operation.summary,
        "parameters": parameters(operation),
        "responses": { "default": { "$ref": "#/components/responses/Problem" } },
        "security": [{ "token": [] }],
    });
    match (operation.gives)(schemas, operation.sample) {
        Some(content) => described["responses"]["200"] = json!({ "description": "Done", "content": content }),
        None => described["responses"]["204"] = json!({ "description": "Done" }),
    }
    if let Some(content) = (operation.takes)(schemas, operation.sample) {
        described["requestBody"] = json!({ "content": content });
    }
    if operation.route.verb == Verb::Get {
        described["security"] = json!([{}, { "token": [] }]);
        described["responses"]["304"] = json!({ "description": "It still has the ETag that If-None-Match gave" });
    }
    described
}

fn document() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = "/components/schemas".into());
    let (mut schemas, mut paths) = (settings.into_generator(), json!({}));
    for operation in OPERATIONS.iter() {
        paths[&operation.route.pattern][operation.route.verb.method().as_str().to_lowercase()] =
            describe(operation, &mut schemas);
    }
    let problem = json!({
        "type": "object",
        "required": ["title", "status", "detail"],
        "properties": { "title": { "type": "string" }, "status": { "type": "integer" }, "detail": { "type": "string" }, "field": { "type": "string" } },
    });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Teai", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION") },
        "paths": paths,
        "components": {
            "schemas": schemas.take_definitions(true),
            "responses": { "Problem": { "description": "Refused, as RFC 9457 has it", "content": { "application/problem+json": { "schema": problem } } } },
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
    })
}
