//! Taking a name out of an entry, and out of the journal's account of it.

use diesel::prelude::*;
use diesel::sql_types::Text;
use serde_json::{Value, json};

use super::Entry;
use crate::store::schema::{journal, outbox, players, webhooks};
use crate::store::{AccountId, Conn, Error, Result, codec};

diesel::define_sql_function!(fn replace(text: Text, from: Text, to: Text) -> Text);

impl Entry {
    /// It stands for *nomen nescio*, which tournament tables use in many languages.
    fn placeholder(&self) -> String {
        format!("N.N. {}", self.id)
    }

    /// False for an erased entry that had an alias, which it keeps.
    pub fn is_erased(&self) -> bool {
        self.player.last_name == self.placeholder() && self.player.alias == self.placeholder()
    }
}

fn blank_names(value: &mut Value, placeholder: &str) {
    let Value::Object(members) = value else { return };
    if members.contains_key("last_name") {
        members.insert("last_name".to_owned(), json!(placeholder));
        members.insert("first_name".to_owned(), json!(""));
        members.insert("federation".to_owned(), json!({}));
    }
    members.values_mut().for_each(|member| blank_names(member, placeholder));
}

/// Every release has journalled a player as an object with their `id`, and their fields somewhere below its `player`.
/// An imported history is only words.
fn erase_in(value: &mut Value, entry: &Entry, placeholder: &str) {
    let Value::Object(members) = value else { return };
    let is_own = members.get("id") == Some(&json!(entry.id));
    for (key, member) in members {
        match (key.as_str(), member) {
            ("player", player) if is_own => blank_names(player, placeholder),
            ("words" | "who", Value::String(words)) => *words = words.replace(&entry.player.name(), placeholder),
            (_, other) => erase_in(other, entry, placeholder),
        }
    }
}

fn erase_from_journal(conn: &mut Conn, entry: &Entry, placeholder: &str) -> Result<()> {
    let may_name = journal::action.like("player%").or(journal::action.eq("history"));
    let rows: Vec<(i64, String, String, Option<String>)> = journal::table
        .filter(journal::competition_id.eq(entry.competition).and(may_name))
        .select((journal::id, journal::before_json, journal::after_json, journal::change_json))
        .load(conn)?;
    let erased = |json: &String| {
        if json.is_empty() {
            return Ok(String::new());
        }
        let before: Value = codec::from_json(json)?;
        let mut after = before.clone();
        erase_in(&mut after, entry, placeholder);
        if after == before { Ok::<_, Error>(json.clone()) } else { codec::to_json(&after) }
    };
    for (id, before, after, change) in rows {
        let new = (erased(&before)?, erased(&after)?, change.as_ref().map(erased).transpose()?);
        if new != (before, after, change) {
            let row = (journal::before_json.eq(new.0), journal::after_json.eq(new.1), journal::change_json.eq(new.2));
            diesel::update(journal::table.find(id)).set(row).execute(conn)?;
        }
    }
    Ok(())
}

/// Rank, rating, club, country and year of birth stay, since places and prizes rest on them.
pub fn erase(conn: &mut Conn, entry: &Entry, version: i64) -> Result<()> {
    let placeholder = entry.placeholder();
    let row = (
        players::last_name.eq(&placeholder),
        players::first_name.eq(""),
        // As behind any alias, only the staff can then download a record, which may hold the name.
        players::alias.eq(if entry.player.alias.is_empty() { &placeholder } else { &entry.player.alias }),
        players::federation.eq(codec::to_json(&json!({}))?),
        players::account_id.eq(None::<AccountId>),
        players::version.eq(version),
    );
    diesel::update(players::table.find(entry.id)).set(row).execute(conn)?;
    // A webhook's call that has yet to get through holds the name too.
    let hooks = webhooks::table.filter(webhooks::competition_id.eq(entry.competition)).select(webhooks::id.nullable());
    let erased = replace(outbox::body, json!(entry.player.name()).to_string(), json!(placeholder).to_string());
    let pending = outbox::table.filter(outbox::webhook_id.eq_any(hooks)).filter(outbox::due_at.is_not_null());
    diesel::update(pending).set(outbox::body.eq(erased)).execute(conn)?;
    erase_from_journal(conn, entry, &placeholder)
}
