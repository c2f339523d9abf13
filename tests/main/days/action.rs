//! A move is a kind of thing that someone may do. A step is one such thing, ready to be sent.

use serde_json::Value;

use super::dice::Dice;
use super::rule::Rule;
use super::site::{Body, Request, Site};

/// What a move may use to make its step. It may read from the site, but not write to it.
pub struct Turn<'a, State> {
    pub state: &'a State,
    pub site: &'a mut Site,
    pub dice: &'a mut Dice,
}

/// Makes a move's step. Returns `None` if the move does not apply in this state.
pub type MakeStep<State> = fn(&mut Turn<State>) -> Option<Step<State>>;

/// A move's weight, its name, and the function that makes its step.
pub type Move<State> = (usize, &'static str, MakeStep<State>);

/// Given the state after the step, says what is wrong with it.
type Check<State> = Box<dyn Fn(&State) -> Option<String>>;

pub struct Step<State> {
    pub request: Request,
    /// A description, for the log, of what the ids in the request refer to.
    pub subject: String,
    pub checks: Vec<(Rule, Check<State>)>,
    /// The rule that a refusal would break.
    pub must_act: Option<Rule>,
    pub must_have_undo: bool,
}

impl<State> Step<State> {
    pub fn new(request: Request) -> Self {
        Self { request, subject: String::new(), checks: Vec::new(), must_act: None, must_have_undo: false }
    }

    /// A step through the API. `path` is below `/api/v1`.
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

    /// Adds a check for when the step has acted.
    pub fn checked(mut self, rule: Rule, check: impl Fn(&State) -> Option<String> + 'static) -> Self {
        self.checks.push((rule, Box::new(check)));
        self
    }

    /// Once the step has acted, `holds` must be true of the state.
    pub fn so_that(self, what: &'static str, holds: impl Fn(&State) -> bool + 'static) -> Self {
        self.checked(Rule::StepTakesEffect, move |state| (!holds(state)).then(|| format!("expected that {what}")))
    }
}
