//! The examples in `docs/`, run as they are printed.

use serde_json::Value;

use crate::support::{Database, Server, fixture, on_both_back_ends, teai};

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// An example shows some of an object's members, and the first of a list's items.
fn shows(example: &Value, answer: &Value) -> bool {
    match example {
        Value::Object(members) => {
            members.iter().all(|(name, own)| answer.get(name).is_some_and(|found| shows(own, found)))
        }
        Value::Array(items) => (0..).zip(items).all(|(at, own)| shows(own, &answer[at])),
        _ => example == answer,
    }
}

fn the_apis_examples_get_the_answers_shown(database: Database) {
    let server = Server::start(database);
    server.command(&["user", "add", "dora"]);
    let (script, blocks) = (server.script("dora"), blocks("api.md", "http"));
    let examples: Vec<_> = blocks.iter().flat_map(|block| block.split("\n\n")).collect();
    for example in &examples {
        let (request, answer) = example.split_once("\n→ ").unwrap();
        let (line, body) = request.split_once('\n').unwrap_or((request, ""));
        let ((method, path), (status, shown)) = (line.split_once(' ').unwrap(), answer.trim().split_at(3));
        let response = script.send(method, path, "application/json", body.as_bytes());
        assert_eq!(response.status.to_string(), status, "{example}\n{}", response.body);
        let is_shown = || shows(&serde_json::from_str(shown).unwrap(), &response.json());
        assert!(shown.is_empty() || is_shown(), "{example}\n{}", response.body);
    }
    assert!(examples.len() > 15);
    script.get("/api/v1/tokens").is(401);
}

on_both_back_ends!(the_apis_examples_get_the_answers_shown);

#[test]
fn the_commands_for_files_succeed() {
    let (folder, examples) = (tempfile::tempdir().unwrap(), blocks("files.md", "sh").concat());
    std::fs::copy(fixture("spring.xml"), folder.path().join("spring.xml")).unwrap();
    let database = folder.path().join("teai.db");
    crate::support::teai_with_input(&["user", "add", "dora", "--database", database.to_str().unwrap()], "long enough");
    for line in examples.lines().map(|line| line.split(" #").next().unwrap().trim()) {
        let (command, file) = line.split_once(" > ").unwrap_or((line, "printed"));
        let mut teai = std::process::Command::new(env!("CARGO_BIN_EXE_teai"));
        let output =
            teai.args(command.split(' ').skip(1)).current_dir(&folder).env_remove("TEAI_DATABASE").output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        std::fs::write(folder.path().join(file), output.stdout).unwrap();
    }
    assert!(examples.lines().count() > 5);
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let (help, completions) = (teai(&["--help"]).out, teai(&["completions", "bash"]).out);
    let commands = help.split("Commands:\n").nth(1).unwrap().lines().map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        assert!(teai(&[command, "--help"]).out.split("Example").nth(1).unwrap().contains(&format!("teai {command}")));
        assert!(completions.contains(command));
    }
}
