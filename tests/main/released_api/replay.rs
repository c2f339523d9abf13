//! Sends the script's calls to a new server.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{Request, Response};

use super::answer;
use super::script::Call;
use crate::support::fixture;
use crate::support::program::Program;

const ACCOUNTS: [&str; 3] = ["dora", "rolf", "olga"];
/// Takes the chance out of pairings.
const FIX_SEEDS: &str =
    "CREATE TRIGGER fixed_seed AFTER INSERT ON stages BEGIN UPDATE stages SET seed = 1 WHERE id = NEW.id; END";

struct Replay {
    server: Program,
    agent: ureq::Agent,
    /// Each account's token by its name, and what the calls have kept.
    variables: BTreeMap<String, String>,
}

/// The masked answer to each call.
pub fn run(binary: &Path, calls: &[Call]) -> Vec<Value> {
    let server = Program::serve(binary);
    server.database.run(FIX_SEEDS);
    let variables = ACCOUNTS.map(|name| (name.to_owned(), server.add_account(name))).into();
    let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
    let config = config.max_idle_connections(0).timeout_global(Some(Duration::from_secs(60)));
    let mut replay = Replay { server, agent: config.build().into(), variables };
    calls.iter().map(|call| replay.answer(call)).collect()
}

impl Replay {
    fn answer(&mut self, call: &Call) -> Value {
        let mut answer = match self.send(call) {
            Ok(response) => {
                self.keep(call, &response);
                answer::masked(call, &response, &self.server.url)
            }
            Err(error) => json!({ "status": error.to_string() }),
        };
        answer["call"] = call.checksum();
        answer
    }

    fn fill_in(&self, text: &str) -> String {
        self.variables.iter().fold(text.to_owned(), |text, (name, value)| text.replace(&format!("<{name}>"), value))
    }

    fn body(&self, call: &Call) -> Vec<u8> {
        match call.body.split_at_checked(1) {
            Some(("@", name)) => std::fs::read(fixture(name)).unwrap(),
            Some(("*", count)) => vec![b' '; count.parse().unwrap()],
            Some(("{", _)) => self.fill_in(&call.body).into(),
            _ => self.fill_in(&call.body.replace("\\n", "\n").replace("\\t", "\t")).into(),
        }
    }

    /// Of a stream, only the first data line is read.
    fn send(&self, call: &Call) -> Result<Response<Vec<u8>>, ureq::Error> {
        let mut headers = BTreeMap::new();
        if call.caller != "-" {
            headers.insert("authorization", format!("Bearer {}", self.variables[&call.caller]));
        }
        if !call.body.is_empty() {
            let is_json = call.body.starts_with(['{', '[', '<', '*']);
            headers.insert("content-type", if is_json { "application/json" } else { "text/plain" }.to_owned());
        }
        headers.extend(call.headers.iter().map(|(name, value)| (name.as_str(), self.fill_in(value))));
        headers.retain(|_, value| !value.is_empty());

        let url = format!("{}{}", self.server.url, self.fill_in(&call.path));
        let request = Request::builder().method(call.method.as_str()).uri(url);
        let request = headers.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let response = match call.method.as_str() {
            "GET" | "HEAD" | "DELETE" | "OPTIONS" if call.body.is_empty() => self.agent.run(request.body(())?),
            _ => self.agent.run(request.body(self.body(call))?),
        };
        let (head, mut body) = response?.into_parts();
        let bytes = if body.mime_type() == Some("text/event-stream") {
            let mut lines = BufReader::new(body.as_reader()).lines().map_while(Result::ok);
            lines.find_map(|line| Some(line.strip_prefix("data: ")?.into())).unwrap_or_default()
        } else {
            body.read_to_vec()?
        };
        Ok(Response::from_parts(head, bytes))
    }

    /// A value that is missing is kept as `missing`, so that the later calls still run.
    fn keep(&mut self, call: &Call, response: &Response<Vec<u8>>) {
        let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        for (name, source) in &call.kept {
            let value = match source.chars().next() {
                None | Some('/') => {
                    body.pointer(source).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
                }
                _ => response.headers().get(source).map(|value| value.to_str().unwrap().to_owned()),
            };
            self.variables.insert(name.clone(), value.unwrap_or_else(|| "missing".to_owned()));
        }
    }
}
