//! Which of the released operations the script reaches.

use std::collections::BTreeSet;

use serde_json::Value;

use super::script::Call;

fn fits(pattern: &str, path: &str) -> bool {
    let [pattern, path] = [pattern, path].map(|text| text.split('/').collect::<Vec<_>>());
    pattern.len() == path.len() && pattern.iter().zip(path).all(|(part, own)| part.starts_with('{') || *part == own)
}

/// The operations in the release's `openapi.json` that no call carries out.
pub fn missed_operations(calls: &[Call], released: &[Value]) -> Vec<String> {
    let paths = released.iter().find_map(|answer| answer["body"]["paths"].as_object()).expect("openapi.json is read");
    let mut missed = BTreeSet::new();
    for (pattern, methods) in paths {
        missed.extend(methods.as_object().unwrap().keys().map(|method| format!("{} {pattern}", method.to_uppercase())));
    }
    for call in calls.iter().filter(|call| call.status < 300) {
        let path = call.path.split('?').next().unwrap();
        let fitting = paths.keys().filter(|pattern| fits(pattern, path));
        if let Some(pattern) = fitting.min_by_key(|pattern| pattern.matches('{').count()) {
            missed.remove(&format!("{} {pattern}", call.method));
        }
    }
    missed.into_iter().collect()
}
