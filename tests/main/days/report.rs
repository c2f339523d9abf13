//! What a run prints.

use std::collections::BTreeMap;

use super::day::DayReport;

/// An action that was refused this many times and never accepted is reported as out of date with the routes.
const ENOUGH_TRIES: usize = 15;

/// For each generator, how often it was accepted and how often it was tried.
fn counts(days: &[DayReport]) -> BTreeMap<&'static str, (usize, usize)> {
    let mut counts = BTreeMap::<_, (usize, usize)>::new();
    for &(name, was_accepted) in days.iter().flat_map(|day| &day.actions) {
        let (accepted, tried) = counts.entry(name).or_default();
        *accepted += usize::from(was_accepted);
        *tried += 1;
    }
    counts
}

pub fn never_accepted(days: &[DayReport]) -> Vec<&'static str> {
    let idle = counts(days).into_iter().filter(|&(_, (accepted, tried))| accepted == 0 && tried >= ENOUGH_TRIES);
    idle.map(|(name, _)| name).collect()
}

pub fn tally(days: &[DayReport]) -> String {
    let actions: usize = days.iter().map(|day| day.actions.len()).sum();
    let undone: usize = days.iter().map(|day| day.undone_at_once).sum();
    let mut lines = vec![format!("{actions} actions in {} days, of which {undone} were undone at once", days.len())];
    lines.push("accepted   tried".to_owned());
    lines.extend(counts(days).iter().map(|(name, (accepted, tried))| format!("{accepted:8} {tried:7}  {name}")));
    lines.join("\n")
}

/// For each broken invariant, the actions of the shortest day that broke it, and a line for each other day.
pub fn failures(days: &[DayReport]) -> String {
    let mut by_invariant = BTreeMap::<_, Vec<_>>::new();
    for day in days {
        if let Some((violation, log)) = &day.failure {
            by_invariant.entry(violation.invariant).or_default().push((day, &violation.detail, log));
        }
    }
    let mut lines = Vec::new();
    for (invariant, mut failed) in by_invariant {
        failed.sort_by_key(|(day, ..)| day.actions.len());
        let (shortest, _, log) = failed[0];
        let seed = shortest.seed;
        let actions = shortest.actions.len().max(1);
        lines.push(format!("{invariant:?} is broken. To replay: TEAI_DAYS_SEED={seed} TEAI_DAYS_STEPS={actions}"));
        lines.extend(log.iter().cloned());
        for (day, detail, _) in failed {
            let last = day.actions.last().map_or("setting up", |&(name, _)| name);
            lines.push(format!("  {invariant:?}, seed {}, action {} ({last}): {detail}", day.seed, day.actions.len()));
        }
        lines.push(String::new());
    }
    lines.join("\n")
}
