//! Reduces a response to what is promised, with times, secrets and chance masked.

use serde_json::{Map, Value, json};
use ureq::http::Response;

use super::script::Call;

const HEADERS: [&str; 7] =
    ["allow", "cache-control", "content-disposition", "content-type", "etag", "www-authenticate", "x-accel-buffering"];
/// Members of which only the type is compared. A revision or a version is promised to change, but not by how much.
const OPAQUE: [&str; 9] =
    ["commitment", "created_at", "deadline", "detail", "made_at", "preimage", "revision", "stones", "version"];
const MASK: &str = "*";

/// `site` is the server's address, whose port differs from run to run.
pub fn masked(call: &Call, response: &Response<Vec<u8>>, site: &str) -> Value {
    let status = response.status().as_u16();
    // A page's form only prepares later calls.
    if call.method == "POST" && !call.path.starts_with("/api/") {
        return json!({ "status": status });
    }
    let mut answer = json!({ "status": status, "headers": headers(response) });
    if !response.body().is_empty() {
        answer["body"] = body(call, response, site);
    } else if status != 204 && status != 304 {
        answer["body"] = "".into();
    }
    answer
}

fn headers(response: &Response<Vec<u8>>) -> Map<String, Value> {
    let has_content = ![204, 304].contains(&response.status().as_u16());
    let header = |name: &str| {
        let value = response.headers().get(name)?.to_str().unwrap();
        let value = match name {
            "content-type" if !has_content => return None,
            "etag" => MASK.into(),
            // As members, so that their order is free and more may be added.
            "allow" => value.split(',').map(|method| (method.trim(), true)).collect(),
            _ => value.into(),
        };
        Some((name.to_owned(), value))
    };
    HEADERS.into_iter().filter_map(header).collect()
}

fn body(call: &Call, response: &Response<Vec<u8>>, site: &str) -> Value {
    let text = String::from_utf8_lossy(response.body()).replace(site, "SITE");
    match serde_json::from_str::<Value>(&text) {
        Ok(document) if document.get("openapi").is_some() => operations(&document),
        Ok(mut value) => {
            mask(&mut value, &call.masked);
            value
        }
        Err(_) if text.starts_with("PK") => "a zip file".into(),
        Err(_) if text.to_lowercase().starts_with("<!doctype html>") => "an HTML page".into(),
        Err(_) => {
            let is_masked = |line: &str| call.masked.iter().any(|word| line.contains(word));
            text.split('\n').map(|line| if is_masked(line) { MASK } else { line }).collect()
        }
    }
}

fn mask(value: &mut Value, by_chance: &[String]) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| mask(item, by_chance)),
        Value::Object(members) => {
            for (name, member) in members {
                let is_opaque = OPAQUE.contains(&name.as_str()) || by_chance.contains(name);
                match member {
                    Value::String(link) if name == "link" => {
                        *link = format!("{}/{MASK}", link.rsplit_once('/').unwrap_or_default().0);
                    }
                    Value::String(_) if is_opaque => *member = MASK.into(),
                    Value::Number(_) if is_opaque => *member = 0.into(),
                    Value::Object(_) if is_opaque => *member = json!({}),
                    _ => mask(member, by_chance),
                }
            }
        }
        _ => {}
    }
}

/// Each path's methods in an OpenAPI document, with the operation's id and where each parameter goes.
fn operations(document: &Value) -> Value {
    let mut paths = json!({});
    for (path, item) in document["paths"].as_object().into_iter().flatten() {
        for (method, operation) in item.as_object().into_iter().flatten() {
            let parameters = [item, operation].into_iter().filter_map(|owner| owner["parameters"].as_array()).flatten();
            let places =
                parameters.map(|parameter| (parameter["name"].as_str().unwrap_or("?"), parameter["in"].clone()));
            paths[path][method] = json!({ "operationId": operation["operationId"], "in": places.collect::<Value>() });
        }
    }
    json!({ "paths": paths })
}
