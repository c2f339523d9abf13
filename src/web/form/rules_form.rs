//! The fields for the board, the rules and the clock.

use super::Form;
use crate::rules::{RuleSet, Size};
use crate::terms::{Conditions, TimeSystem};
use crate::text::msg;

pub fn bind_size(form: &mut Form, conditions: &mut Conditions) {
    let mut lines = conditions.size.lines();
    form.number("size", &mut lines, Size::LINES);
    conditions.size = Size::new(lines).unwrap_or(conditions.size);
}

pub fn bind_time(form: &mut Form, time: &mut TimeSystem) {
    form.keyword("time", &mut time.kind);
    form.number("main_minutes", &mut time.main_minutes, TimeSystem::MINUTES);
    form.number("time_count", &mut time.count, TimeSystem::COUNT);
    form.number("time_seconds", &mut time.seconds, TimeSystem::SECONDS);
    if time.reserves_too_much() {
        form.refuse("main_minutes", msg!("error-reserve-too-long"));
    }
}

/// The departures from the preset.
pub fn bind_departures(form: &mut Form, rules: &mut RuleSet) {
    let usual = || msg!("as-the-rule-set");
    form.optional_keyword("ko_penalty", &mut rules.ko_penalty, usual());
    form.optional_keyword("forbidden_penalty", &mut rules.forbidden_penalty, usual());
    form.optional_number("losing_foul", &mut rules.losing_foul, 1..=9);
    form.optional_keyword("counting", &mut rules.counting, usual());
    form.optional_keyword("compensation", &mut rules.compensation, usual());
    form.optional_keyword("placement", &mut rules.placement, usual());
    form.optional_keyword("repetition", &mut rules.repetition, usual());
    form.optional_keyword("suicide", &mut rules.suicide, usual());
}
