//! Plays one day of one competition: picks moves, sends them, and checks the invariants after each.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::dice::Dice;
use super::rule::{Breach, Rule};
use super::site::{Request, Site, excerpt};
use super::step::{Move, Step, Turn};

const FAVOURED_WEIGHT: usize = 25;

/// An event, a club or a match, as it was read at one moment.
pub trait Competition: Sized + 'static {
    const MOVES: &[Move<Self>];

    fn read_again(&self, site: &mut Site) -> Self;

    /// The state that a refused step must not change.
    fn everything(&self) -> &Value;

    /// The state that an undo must restore.
    fn facts(&self) -> Value {
        self.everything().clone()
    }

    /// Reports to the site any invariant that the change from `before` broke.
    fn check(&self, before: &Self, site: &mut Site);

    /// The requests that undo the last step. Empty if it has no undo.
    fn undo(&self, before: &Self, site: &mut Site) -> Vec<Request>;
}

pub struct Played {
    pub seed: usize,
    /// The name of each step's move, and whether it acted.
    pub steps: Vec<(&'static str, bool)>,
    pub undone_at_once: usize,
    /// The breach that ended the day early, and the log up to that point.
    pub failure: Option<(Breach, Vec<String>)>,
}

struct Day<'a> {
    site: &'a mut Site,
    dice: Dice,
    /// The index of each move in `MOVES`, repeated as many times as its weight.
    bag: Vec<usize>,
    steps: Vec<(&'static str, bool)>,
    undone_at_once: usize,
}

pub fn play<C: Competition>(
    site: &mut Site,
    seed: usize,
    steps: usize,
    open: impl FnOnce(&mut Site, &mut Dice) -> C,
) -> Played {
    site.log.clear();
    let mut dice = Dice::new(seed);
    let bag = fill_bag(C::MOVES, &mut dice);
    let mut day = Day { site, dice, bag, steps: Vec::new(), undone_at_once: 0 };
    let ending = catch_unwind(AssertUnwindSafe(|| {
        let mut state = open(day.site, &mut day.dice);
        while day.steps.len() < steps && day.site.breach.is_none() {
            state = day.take_step(state);
        }
    }));
    if let Err(panic) = ending {
        let detail = excerpt(panic.downcast_ref::<String>().map_or("the test panicked", String::as_str));
        day.site.breach.get_or_insert(Breach { rule: Rule::NoServerError, detail });
    }
    let failure = day.site.breach.take().map(|breach| (breach, std::mem::take(&mut day.site.log)));
    Played { seed, steps: day.steps, undone_at_once: day.undone_at_once, failure }
}

/// Each day favours a few of the rarer moves. Many faults need one move several times, close together.
fn fill_bag<C>(moves: &[Move<C>], dice: &mut Dice) -> Vec<usize> {
    let weights = moves.iter().map(|&(weight, ..)| if dice.one_in(7) { weight.max(FAVOURED_WEIGHT) } else { weight });
    weights.enumerate().flat_map(|(at, weight)| std::iter::repeat_n(at, weight)).collect()
}

impl Day<'_> {
    fn choose<C: Competition>(&mut self, state: &C) -> (&'static str, Step<C>) {
        loop {
            let (_, name, make) = C::MOVES[self.bag[self.dice.below(self.bag.len())]];
            if let Some(step) = make(&mut Turn { state, site: self.site, dice: &mut self.dice }) {
                return (name, step);
            }
        }
    }

    /// Takes one step, and returns the new state.
    fn take_step<C: Competition>(&mut self, before: C) -> C {
        let (name, step) = self.choose(&before);
        let goes_ahead = !self.dice.one_in(8);
        let is_to_be_undone = self.dice.one_in(4);
        let answer = self.site.send(&step.request, goes_ahead);
        self.steps.push((name, answer.acted));
        let number = self.steps.len();
        self.site.log.push(format!("{number:4} {name} ({}): {} → {}", step.subject, step.request, answer.words));

        let after = before.read_again(self.site);
        let change = difference(before.everything(), after.everything());
        if let (Some(change), false) = (&change, answer.acted) {
            self.site.fail(Rule::RefusalChangesNothing, change.clone());
        }
        if let (Some(rule), false) = (step.must_act, answer.acted) {
            self.site.fail(rule, format!("refused with {}", answer.words));
        }
        for (rule, check) in step.checks.iter().filter(|_| answer.acted) {
            if let Some(detail) = check(&after) {
                self.site.fail(*rule, detail);
            }
        }
        if change.is_none() {
            return after;
        }
        after.check(&before, self.site);
        if is_to_be_undone && self.site.breach.is_none() { self.undo(&step, &before, after) } else { after }
    }

    fn undo<C: Competition>(&mut self, step: &Step<C>, before: &C, after: C) -> C {
        let requests = after.undo(before, self.site);
        if requests.is_empty() {
            if step.must_have_undo && before.facts() != after.facts() {
                self.site.fail(Rule::StepCanBeUndone, "the step has no undo".to_owned());
            }
            return after;
        }
        for request in requests {
            let answer = self.site.send(&request, true);
            self.site.log.push(format!("     and undo it: {request} → {}", answer.words));
            if !answer.acted {
                self.site.fail(Rule::StepCanBeUndone, format!("the undo was refused with {}", answer.words));
                return after.read_again(self.site);
            }
        }
        self.undone_at_once += 1;
        let undone = after.read_again(self.site);
        if let Some(change) = difference(&before.facts(), &undone.facts()) {
            self.site.fail(Rule::UndoRestores, change);
        }
        undone.check(&after, self.site);
        undone
    }
}

/// The path of the first difference between two values, with both values there.
pub fn difference(old: &Value, new: &Value) -> Option<String> {
    let within = |step: &dyn std::fmt::Display, old, new| Some(format!("/{step}{}", difference(old, new)?));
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
