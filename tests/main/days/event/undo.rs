//! Undoing a step through the journal, and what that must put back.

use serde_json::{Value, json};

use super::{Action, Context, Event};
use crate::days::site::{Request, Site};

/// The journal's lines, newest first.
fn journal(event: &Event, site: &mut Site) -> Vec<Value> {
    serde_json::from_value(site.read(&format!("{}/journal", event.path()))["items"].take()).unwrap()
}

fn request(event: &Event, line: &Value) -> Request {
    Request::api("POST", &format!("{}/journal/{}/undo", event.path(), line["revision"]), json!({}))
}

pub fn recent_step(cx: &mut Context) -> Option<Action> {
    let lines = journal(cx.state, cx.site);
    // Undoing the steps that opened the day would leave nobody to play.
    let since_opening = &lines[..lines.len().min(cx.state.journal_length() - cx.state.opening.journal_length)];
    let reach = cx.random.one_of([3, 3, 10]);
    let line = cx.random.pick(since_opening.iter().filter(|line| line["can_undo"] == true).take(reach))?;
    Some(Action::new(request(cx.state, line)).about(line["words"].as_str().unwrap()))
}

/// One request can write several lines of the journal, as when it pairs several sections.
pub fn last_action(event: &Event, before: &Event, site: &mut Site) -> Vec<Request> {
    let lines = journal(event, site);
    let written = &lines[..event.journal_length() - before.journal_length()];
    let waits_for_another = |line: &Value| written.iter().any(|other| other["revision"] == line["waits_for"]);
    if written.iter().any(|line| line["can_undo"] != true && !waits_for_another(line)) {
        return Vec::new();
    }
    written.iter().map(|line| request(event, line)).collect()
}

fn items(list: &mut Value) -> &mut Vec<Value> {
    list.as_array_mut().unwrap()
}

/// The file without its history, which an undo adds to, without photos, which an undo keeps, and without what has no
/// meaning: the order of a round's games and byes, the times of results, places in a draw that no round was made from,
/// and the stored number of rounds where a schedule decides that.
pub fn facts(event: &Event) -> Value {
    let members = event.file.as_object().unwrap().iter().filter(|(name, _)| *name != "history");
    let mut facts = Value::Object(members.map(|(name, value)| (name.clone(), value.clone())).collect());
    for (section, seen) in items(&mut facts["stages"]).iter_mut().zip(&event.sections) {
        if seen.has_schedule() {
            section["settings"]["rounds"] = Value::Null;
        }
        if seen.rounds.is_empty() {
            items(&mut section["players"]).iter_mut().for_each(|entry| entry["player"]["number"] = Value::Null);
        }
        for round in items(&mut section["rounds"]) {
            items(&mut round["byes"]).sort_by_key(Value::as_u64);
            items(&mut round["games"]).sort_by_key(|game| game["table"].as_u64());
            for game in items(&mut round["games"]) {
                game["more"]["photos"] = Value::Null;
                game["more"]["played_at"] = Value::Null;
                game["more"]["decided_at"] = Value::Null;
            }
        }
    }
    facts
}
