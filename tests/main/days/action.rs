//! An action is one request, with the checks to make afterwards. A generator makes random actions of one kind.

use serde_json::Value;

use super::invariant::Invariant;
use super::random::Random;
use super::site::{Body, Request, Site};

/// What a generator may use to make its action. It may read from the site, but not write to it.
pub struct Context<'a, State> {
    pub state: &'a State,
    pub site: &'a mut Site,
    pub random: &'a mut Random,
}

/// Makes an action. Returns `None` if no action of this kind applies in this state.
pub type Generate<State> = fn(&mut Context<State>) -> Option<Action<State>>;

/// A generator's weight, its name, and the function that makes its action.
pub type Generator<State> = (usize, &'static str, Generate<State>);

/// Given the state after the action, says what is wrong with it.
type Check<State> = Box<dyn Fn(&State) -> Option<String>>;

pub struct Action<State> {
    pub request: Request,
    /// A description, for the log, of what the ids in the request refer to.
    pub subject: String,
    pub checks: Vec<(Invariant, Check<State>)>,
    /// The invariant that a refusal would break.
    pub must_be_accepted: Option<Invariant>,
    pub must_have_undo: bool,
}

impl<State> Action<State> {
    pub fn new(request: Request) -> Self {
        Self { request, subject: String::new(), checks: Vec::new(), must_be_accepted: None, must_have_undo: false }
    }

    /// An action through the API. `path` is below `/api/v1`.
    pub fn api(method: &'static str, path: impl AsRef<str>, body: Value) -> Self {
        Self::new(Request::api(method, path.as_ref(), body))
    }

    /// A form that the director sends.
    pub fn page(path: String, fields: &[(&str, &str)]) -> Self {
        let fields = fields.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
        Self::new(Request { method: "POST", path, body: Body::Form(fields), is_signed_in: true })
    }

    pub fn signed_out(mut self) -> Self {
        self.request.is_signed_in = false;
        self
    }

    pub fn about(self, subject: impl Into<String>) -> Self {
        Self { subject: subject.into(), ..self }
    }

    pub fn undoable(self) -> Self {
        Self { must_have_undo: true, ..self }
    }

    /// Adds a check for when the action is accepted.
    pub fn checked(mut self, invariant: Invariant, check: impl Fn(&State) -> Option<String> + 'static) -> Self {
        self.checks.push((invariant, Box::new(check)));
        self
    }

    /// Once the action is accepted, `holds` must be true of the state.
    pub fn expecting(self, what: &'static str, holds: impl Fn(&State) -> bool + 'static) -> Self {
        self.checked(Invariant::ActionTakesEffect, move |state| {
            (!holds(state)).then(|| format!("expected that {what}"))
        })
    }
}
