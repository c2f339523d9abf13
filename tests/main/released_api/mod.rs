//! The released API keeps working: a script of calls must get the answers that the release gave.
//!
//! The files are in `tests/fixtures/releases`. `api-calls.txt` is the script, `api-answers.jsonl` has the release's
//! answers, and `api-exceptions.tsv` lists those that were changed on purpose. After editing the script, record again:
//!
//! ```sh
//! TEAI_RECORD_FROM=path/to/released/teai cargo test --test main released_api
//! ```

mod answer;
mod compare;
mod coverage;
mod exceptions;
mod replay;
mod script;

use std::path::Path;

use serde_json::Value;

use crate::support::fixture;
use crate::support::program::current_binary;
use script::Call;

const ANSWERS: &str = "releases/api-answers.jsonl";

fn read(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

/// Two runs must agree, or else something that depends on chance is not masked.
fn record(binary: &Path, calls: &[Call]) {
    let [answers, again] = [(); 2].map(|()| replay::run(binary, calls));
    let lines: String = answers.iter().map(|answer| format!("{answer}\n")).collect();
    std::fs::write(fixture(ANSWERS), lines).unwrap();
    let unsteady: Vec<_> = compare::all(calls, &answers, &again).iter().map(ToString::to_string).collect();
    assert!(unsteady.is_empty(), "two runs of the release differ:\n{}", unsteady.join("\n"));
}

fn recorded(calls: &[Call]) -> Vec<Value> {
    let answers: Vec<Value> = read(ANSWERS).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let is_current = calls.iter().map(Call::checksum).eq(answers.iter().map(|answer| answer["call"].clone()));
    assert!(is_current, "the script has changed since it was recorded");
    let misstated = calls.iter().zip(&answers).filter(|(call, answer)| answer["status"] != call.status);
    let misstated: Vec<_> = misstated.map(|(call, answer)| format!("{call}\n    got {answer}")).collect();
    assert!(misstated.is_empty(), "the release gave another status:\n{}", misstated.join("\n"));
    answers
}

#[test]
fn every_released_operation_answers_as_it_did() {
    let calls = script::parse(&read("releases/api-calls.txt"));
    if let Some(binary) = std::env::var_os("TEAI_RECORD_FROM") {
        record(binary.as_ref(), &calls);
    }
    let released = recorded(&calls);
    assert_eq!(coverage::missed_operations(&calls, &released), [""; 0], "no call to these succeeds");

    let differences = compare::all(&calls, &released, &replay::run(&current_binary(), &calls));
    let faults = exceptions::unexplained(&read("releases/api-exceptions.tsv"), &differences);
    assert!(faults.is_empty(), "{} differences from the release:\n{}", faults.len(), faults.join("\n"));
}
