//! What a run prints.

use std::collections::BTreeMap;

use super::day::Played;

/// A move that was refused this many times and never accepted is reported as out of date with the routes.
const ENOUGH_TRIES: usize = 15;

/// For each move, how often it acted and how often it was tried.
fn counts(days: &[Played]) -> BTreeMap<&'static str, (usize, usize)> {
    let mut counts = BTreeMap::<_, (usize, usize)>::new();
    for &(name, has_acted) in days.iter().flat_map(|day| &day.steps) {
        let (acted, tried) = counts.entry(name).or_default();
        *acted += usize::from(has_acted);
        *tried += 1;
    }
    counts
}

pub fn moves_that_never_acted(days: &[Played]) -> Vec<&'static str> {
    let idle = counts(days).into_iter().filter(|&(_, (acted, tried))| acted == 0 && tried >= ENOUGH_TRIES);
    idle.map(|(name, _)| name).collect()
}

pub fn tally(days: &[Played]) -> String {
    let steps: usize = days.iter().map(|day| day.steps.len()).sum();
    let undone: usize = days.iter().map(|day| day.undone_at_once).sum();
    let mut lines = vec![format!("{steps} steps in {} days, of which {undone} were undone at once", days.len())];
    lines.push("  acted   tried".to_owned());
    lines.extend(counts(days).iter().map(|(name, (acted, tried))| format!("{acted:7} {tried:7}  {name}")));
    lines.join("\n")
}

/// For each broken rule, the steps of the shortest day that broke it, and a line for each other day.
pub fn failures(days: &[Played]) -> String {
    let mut by_rule = BTreeMap::<_, Vec<_>>::new();
    for day in days {
        if let Some((breach, log)) = &day.failure {
            by_rule.entry(breach.rule).or_default().push((day, &breach.detail, log));
        }
    }
    let mut lines = Vec::new();
    for (rule, mut failed) in by_rule {
        failed.sort_by_key(|(day, ..)| day.steps.len());
        let (shortest, _, log) = failed[0];
        let seed = shortest.seed;
        let steps = shortest.steps.len().max(1);
        lines.push(format!("{rule:?} is broken. To replay: TEAI_DAYS_SEED={seed} TEAI_DAYS_STEPS={steps}"));
        lines.extend(log.iter().cloned());
        for (day, detail, _) in failed {
            let last = day.steps.last().map_or("setting up", |&(name, _)| name);
            lines.push(format!("  {rule:?}, seed {}, step {} ({last}): {detail}", day.seed, day.steps.len()));
        }
        lines.push(String::new());
    }
    lines.join("\n")
}
