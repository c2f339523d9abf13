//! Finds where an answer lacks something that the released answer had. New members are allowed.

use std::fmt;

use serde_json::Value;

use super::script::Call;

pub struct Difference<'a> {
    pub call: &'a Call,
    /// Such as `status` or `body.items.0.name`.
    pub member: String,
    pub released: String,
    pub now: String,
}

pub fn all<'a>(calls: &'a [Call], released: &[Value], now: &[Value]) -> Vec<Difference<'a>> {
    let mut found = Vec::new();
    for (call, (released, now)) in calls.iter().zip(released.iter().zip(now)) {
        let mut report = |member: &str, released: &Value, now: Option<&Value>| {
            let (member, now) = (member[1..].to_owned(), now.map_or("missing".to_owned(), Value::to_string));
            found.push(Difference { call, member, released: released.to_string(), now });
        };
        // With another status, the rest is bound to differ.
        if released["status"] == now["status"] {
            walk("", released, Some(now), &mut report);
        } else {
            report(".status", &released["status"], now.get("status"));
        }
    }
    found
}

fn walk(member: &str, released: &Value, now: Option<&Value>, report: &mut impl FnMut(&str, &Value, Option<&Value>)) {
    match (released, now) {
        (Value::Object(members), Some(Value::Object(now))) => {
            members.iter().for_each(|(name, value)| walk(&format!("{member}.{name}"), value, now.get(name), report));
        }
        (Value::Array(items), Some(Value::Array(now))) if items.len() == now.len() => {
            (0..items.len()).for_each(|at| walk(&format!("{member}.{at}"), &items[at], now.get(at), report));
        }
        _ if Some(released) == now => {}
        _ => report(member, released, now),
    }
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n    {} was {:.600}, and is {:.600}", self.call, self.member, self.released, self.now)
    }
}

#[test]
fn only_a_new_member_is_no_difference() {
    let calls = super::script::parse("200 - GET events");
    let members = |now: &str| {
        let [released, now] = [r#"{"a": 1, "b": [null]}"#, now]
            .map(|body| [serde_json::json!({ "status": 200, "body": body.parse::<Value>().unwrap() })]);
        all(&calls, &released, &now).into_iter().map(|difference| difference.member).collect::<Vec<_>>()
    };
    assert_eq!(members(r#"{"a": 1, "b": [null], "c": 2}"#), [""; 0]);
    assert_eq!(members(r#"{"a": "1", "b": [0]}"#), ["body.a", "body.b.0"]);
    assert_eq!(members(r#"{"b": [null, null]}"#), ["body.a", "body.b"]);
}
