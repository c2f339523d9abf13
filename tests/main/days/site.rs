//! A server with an administrator at it. It keeps the day's log, and the first invariant that was broken.

use std::fmt;

use serde_json::{Value, json};

use super::invariant::{Invariant, Violation};
use crate::support::client::{Response, visible};
use crate::support::{Client, Database, Server};

#[derive(Clone)]
pub enum Body {
    Empty,
    Json(Value),
    Form(Vec<(String, String)>),
    File(String),
}

#[derive(Clone)]
pub struct Request {
    pub method: &'static str,
    pub path: String,
    pub body: Body,
    pub is_signed_in: bool,
}

impl Request {
    /// A request to the API. `path` is below `/api/v1`.
    pub fn api(method: &'static str, path: &str, body: Value) -> Self {
        Self { method, path: format!("/api/v1{path}"), body: Body::Json(body), is_signed_in: true }
    }

    pub fn get(path: String) -> Self {
        Self { method: "GET", path, body: Body::Empty, is_signed_in: true }
    }

    pub fn file(method: &'static str, path: &str, text: String) -> Self {
        Self { body: Body::File(text), ..Self::api(method, path, Value::Null) }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.method, self.path)?;
        match &self.body {
            Body::Empty => Ok(()),
            Body::Json(body) => write!(f, "{body}"),
            Body::Form(fields) => f.write_str(&encoded(fields)),
            Body::File(text) => write!(f, "{:?}", excerpt(text)),
        }
    }
}

fn encoded(fields: &[(String, String)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

pub fn excerpt(text: &str) -> String {
    text.chars().take(240).collect()
}

pub struct Answer {
    pub accepted: bool,
    /// The status, with the reason for a refusal.
    pub words: String,
    pub response: Response,
}

pub struct Site {
    server: Server,
    director: Client,
    visitor: Client,
    /// Whether the server supports `?preview=true`. The first release ignores it, and acts.
    pub has_previews: bool,
    /// Each new request has the next number as its form's token.
    requests: usize,
    pub log: Vec<String>,
    pub violation: Option<Violation>,
}

impl Site {
    pub fn start() -> Self {
        let server = Server::start(Database::sqlite());
        let director = server.person("admin");
        let visitor = server.visitor();
        let probe = director.json("POST", "/api/v1/events?preview=true", &json!({ "name": "Probe" }));
        let has_previews = probe.is(200).json()["preview"] == true;
        Self { server, director, visitor, has_previews, requests: 0, log: Vec::new(), violation: None }
    }

    pub fn fail(&mut self, invariant: Invariant, detail: String) {
        if self.violation.is_none() && !invariant.is_skipped() {
            self.violation = Some(Violation { invariant, detail });
        }
    }

    fn watch(&mut self, path: &str, response: Response) -> Response {
        if response.status >= 500 {
            let log = self.server.log();
            let cause = log.lines().next_back().unwrap_or_default();
            self.fail(Invariant::NoServerError, format!("{path} gave {}: {cause}", response.status));
        }
        response
    }

    pub fn get(&mut self, path: &str) -> Response {
        self.watch(path, self.director.get(path))
    }

    /// Reads a resource below `/api/v1`, which must exist.
    pub fn read(&mut self, path: &str) -> Value {
        self.get(&format!("/api/v1{path}")).is(200).json()
    }

    /// As `read`, for a visitor. `None` if it is not found.
    pub fn read_as_visitor(&mut self, path: &str) -> Option<Value> {
        let answer = self.watch(path, self.visitor.get(&format!("/api/v1{path}")));
        (answer.status != 404).then(|| answer.is(200).json())
    }

    pub fn list(&mut self, path: &str) -> Vec<Value> {
        serde_json::from_value(self.read(&format!("{path}?limit=1000"))["items"].take()).unwrap()
    }

    /// A write that opens the day, and must be accepted.
    pub fn set_up(&mut self, request: &Request) -> Value {
        self.log.push(format!("     {request}"));
        self.send(request, true).response.is(200).json()
    }

    /// Sends a request. If the page asks for confirmation, `goes_ahead` says whether to give it.
    pub fn send(&mut self, request: &Request, goes_ahead: bool) -> Answer {
        self.requests += 1;
        self.send_again(request, goes_ahead)
    }

    /// As `send`, with the token of the last request.
    pub fn send_again(&mut self, request: &Request, goes_ahead: bool) -> Answer {
        let mut response = self.send_once(request);
        if let (Body::Form(fields), true) = (&request.body, goes_ahead && response.status == 200) {
            let body = Body::Form([fields.clone(), agreement(&response)].concat());
            response = self.send_once(&Request { body, ..request.clone() });
        }
        let is_form = matches!(request.body, Body::Form(_));
        let accepted = if is_form { response.status == 303 } else { response.status < 300 };
        let words = match response.status {
            status if accepted => status.to_string(),
            200 => "200, a question that is left unanswered".to_owned(),
            status if request.path.starts_with("/api/") => format!("{status} {}", response.json()["detail"]),
            status => format!("{status} {}", alert(&response)),
        };
        Answer { accepted, words, response }
    }

    fn send_once(&mut self, Request { method, path, body, is_signed_in }: &Request) -> Response {
        let client = if *is_signed_in { &self.director } else { &self.visitor };
        let response = match body {
            Body::Empty => client.send(method, path, "text/plain", b""),
            Body::Json(body) => client.json(method, path, body),
            Body::Form(all) => {
                let body = format!("{}&once={}", encoded(all), self.requests);
                client.send(method, path, "application/x-www-form-urlencoded", body.as_bytes())
            }
            Body::File(text) => client.send(method, path, "text/plain", text.as_bytes()),
        };
        self.watch(path, response)
    }
}

/// The fields that a confirmation page adds to the form.
fn agreement(question: &Response) -> Vec<(String, String)> {
    const TOKEN: &str = "name=\"agreed\" value=\"";
    let mut fields = vec![("correction_reason".to_owned(), "The slip was misread".to_owned())];
    if question.body.contains(TOKEN) {
        fields.push(("agreed".to_owned(), question.between(TOKEN, "\"").to_owned()));
    }
    fields
}

/// The error message on a page.
fn alert(page: &Response) -> String {
    let start = page.body.split_once("role=\"alert\"").and_then(|(_, rest)| rest.split_once('>'));
    excerpt(&visible(start.and_then(|(_, rest)| rest.split("</div>").next()).unwrap_or_default()))
}
