//! Plays one day of one competition: picks actions, sends them, and checks the invariants after each.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::action::{Action, Context, Generator};
use super::invariant::{Invariant, Violation};
use super::random::Random;
use super::site::{Body, Request, Site, excerpt};

const FAVOURED_WEIGHT: usize = 25;

/// An event, a club or a match, as it was read at one moment.
pub trait Competition: Sized + 'static {
    const GENERATORS: &[Generator<Self>];

    fn reload(&self, site: &mut Site) -> Self;

    /// The state that a refused action must not change.
    fn everything(&self) -> &Value;

    /// The state that an undo must restore.
    fn facts(&self) -> Value {
        self.everything().clone()
    }

    /// Reports to the site any invariant that the change from `before` broke.
    fn check(&self, before: &Self, site: &mut Site);

    /// The requests that undo the last action. Empty if it has no undo.
    fn undo(&self, before: &Self, site: &mut Site) -> Vec<Request>;
}

pub struct DayReport {
    pub seed: usize,
    /// The name of each action's generator, and whether it was accepted.
    pub actions: Vec<(&'static str, bool)>,
    pub undone_at_once: usize,
    /// The violation that ended the day early, and the log up to that point.
    pub failure: Option<(Violation, Vec<String>)>,
}

struct Day<'a> {
    site: &'a mut Site,
    random: Random,
    /// Each index of `GENERATORS`, repeated as many times as its weight.
    weighted: Vec<usize>,
    actions: Vec<(&'static str, bool)>,
    undone_at_once: usize,
}

pub fn play<C: Competition>(
    site: &mut Site,
    seed: usize,
    actions: usize,
    open: impl FnOnce(&mut Site, &mut Random) -> C,
) -> DayReport {
    site.log.clear();
    let mut random = Random::new(seed);
    let weighted = weighted_indexes(C::GENERATORS, &mut random);
    let mut day = Day { site, random, weighted, actions: Vec::new(), undone_at_once: 0 };
    let ending = catch_unwind(AssertUnwindSafe(|| {
        let mut state = open(day.site, &mut day.random);
        while day.actions.len() < actions && day.site.violation.is_none() {
            state = day.act(state);
        }
    }));
    if let Err(panic) = ending {
        let detail = excerpt(panic.downcast_ref::<String>().map_or("the test panicked", String::as_str));
        day.site.violation.get_or_insert(Violation { invariant: Invariant::NoServerError, detail });
    }
    let failure = day.site.violation.take().map(|violation| (violation, std::mem::take(&mut day.site.log)));
    DayReport { seed, actions: day.actions, undone_at_once: day.undone_at_once, failure }
}

/// Each day favours a few of the rarer actions. Many faults need one action several times, close together.
fn weighted_indexes<C>(generators: &[Generator<C>], random: &mut Random) -> Vec<usize> {
    let weights =
        generators.iter().map(|&(weight, ..)| if random.one_in(7) { weight.max(FAVOURED_WEIGHT) } else { weight });
    weights.enumerate().flat_map(|(at, weight)| std::iter::repeat_n(at, weight)).collect()
}

impl Day<'_> {
    fn choose<C: Competition>(&mut self, state: &C) -> (&'static str, Action<C>) {
        loop {
            let (_, name, make) = C::GENERATORS[self.weighted[self.random.below(self.weighted.len())]];
            if let Some(action) = make(&mut Context { state, site: self.site, random: &mut self.random }) {
                return (name, action);
            }
        }
    }

    /// Takes one action, and returns the new state.
    fn act<C: Competition>(&mut self, before: C) -> C {
        let (name, action) = self.choose(&before);
        let goes_ahead = !self.random.one_in(8);
        let is_to_be_undone = self.random.one_in(4);
        let answer = self.site.send(&action.request, goes_ahead);
        self.actions.push((name, answer.accepted));
        let number = self.actions.len();
        self.site.log.push(format!("{number:4} {name} ({}): {} → {}", action.subject, action.request, answer.words));

        let after = before.reload(self.site);
        let change = difference(before.everything(), after.everything());
        if let (Some(change), false) = (&change, answer.accepted) {
            self.site.fail(Invariant::RefusalChangesNothing, change.clone());
        }
        if let (Some(invariant), false) = (action.must_be_accepted, answer.accepted) {
            self.site.fail(invariant, format!("refused with {}", answer.words));
        }
        for (invariant, check) in action.checks.iter().filter(|_| answer.accepted) {
            if let Some(detail) = check(&after) {
                self.site.fail(*invariant, detail);
            }
        }
        if change.is_none() {
            return after;
        }
        if matches!(action.request.body, Body::Form(_)) {
            let again = self.site.send_again(&action.request, true);
            self.site.log.push(format!("     and send it again → {}", again.words));
            if let Some(change) = difference(after.everything(), after.reload(self.site).everything()) {
                self.site.fail(Invariant::RepeatChangesNothing, change);
            }
        }
        // After the repeat, because a check may send a request, which takes a new token.
        after.check(&before, self.site);
        if is_to_be_undone && self.site.violation.is_none() { self.undo(&action, &before, after) } else { after }
    }

    fn undo<C: Competition>(&mut self, action: &Action<C>, before: &C, after: C) -> C {
        let requests = after.undo(before, self.site);
        if requests.is_empty() {
            if action.must_have_undo && before.facts() != after.facts() {
                self.site.fail(Invariant::ActionCanBeUndone, "the action has no undo".to_owned());
            }
            return after;
        }
        for request in requests {
            let answer = self.site.send(&request, true);
            self.site.log.push(format!("     and undo it: {request} → {}", answer.words));
            if !answer.accepted {
                self.site.fail(Invariant::ActionCanBeUndone, format!("the undo was refused with {}", answer.words));
                return after.reload(self.site);
            }
        }
        self.undone_at_once += 1;
        let undone = after.reload(self.site);
        if let Some(change) = difference(&before.facts(), &undone.facts()) {
            self.site.fail(Invariant::UndoRestores, change);
        }
        undone.check(&after, self.site);
        undone
    }
}

/// The path of the first difference between two values, with both values there.
pub fn difference(old: &Value, new: &Value) -> Option<String> {
    let within = |action: &dyn std::fmt::Display, old, new| Some(format!("/{action}{}", difference(old, new)?));
    match (old, new) {
        _ if old == new => None,
        (Value::Object(a), Value::Object(b)) => {
            let keys: BTreeSet<_> = a.keys().chain(b.keys()).collect();
            keys.into_iter().find_map(|key| within(key, &old[key], &new[key]))
        }
        (Value::Array(a), Value::Array(b)) => (0..a.len().max(b.len())).find_map(|at| within(&at, &old[at], &new[at])),
        _ => Some(format!(" was {}, and is {}", excerpt(&old.to_string()), excerpt(&new.to_string()))),
    }
}

/// The first item that comes a second time.
pub fn repeated<T: Ord + Copy>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = BTreeSet::new();
    items.into_iter().find(|&item| !seen.insert(item))
}
