//! Every change: who made it, when, and what stood before and after.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde_json::Value;

use super::schema::{accounts, journal};
use super::{AccountId, CompetitionId, Conn, PlayerId, Result, codec};

/// Contacts, hashes, secrets and hidden stones never go in one.
pub struct Entry {
    /// `None` for a change to the site or its accounts.
    pub competition: Option<CompetitionId>,
    pub revision: i64,
    /// `None` for the command line.
    pub account: Option<AccountId>,
    pub made_at: NaiveDateTime,
    pub action: &'static str,
    pub before: Value,
    pub after: Value,
    pub remarks: Remarks,
}

/// What a whole step says of itself.
#[derive(Clone, Debug, Default, Queryable, Selectable, Insertable)]
#[diesel(table_name = journal, treat_none_as_default_value = false)]
pub struct Remarks {
    /// Whoever acted by their private link.
    pub player_id: Option<PlayerId>,
    pub reason: Option<String>,
    /// The revision of the step that it takes back.
    pub undoes: Option<i64>,
}

/// One change, read back.
pub struct Deed {
    pub action: String,
    pub before: Value,
    pub after: Value,
}

/// All that one write did.
pub struct Step {
    pub revision: i64,
    pub made_at: NaiveDateTime,
    pub account: Option<String>,
    pub remarks: Remarks,
    pub deeds: Vec<Deed>,
}

/// Oldest first.
pub fn steps(conn: &mut Conn, competition: CompetitionId, revisions: RangeInclusive<i64>) -> Result<Vec<Step>> {
    type Row = ((i64, NaiveDateTime, Option<String>), Remarks, (String, String, String));
    let own = journal::table.left_join(accounts::table.on(journal::account_id.eq(accounts::id.nullable())));
    let rows: Vec<Row> = own
        .filter(journal::competition_id.eq(competition))
        .filter(journal::revision.between(revisions.start(), revisions.end()))
        .order((journal::revision, journal::id))
        .select((
            (journal::revision, journal::made_at, accounts::name.nullable()),
            Remarks::as_select(),
            (journal::action, journal::before_json, journal::after_json),
        ))
        .load(conn)?;
    let mut steps = Vec::<Step>::new();
    for ((revision, made_at, account), remarks, (action, before, after)) in rows {
        let deed = Deed { action, before: codec::from_json(&before)?, after: codec::from_json(&after)? };
        match steps.last_mut().filter(|step| step.revision == revision) {
            Some(step) => step.deeds.push(deed),
            None => steps.push(Step { revision, made_at, account, remarks, deeds: vec![deed] }),
        }
    }
    Ok(steps)
}

/// The revisions of the steps that were taken back.
pub fn undone(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<i64>> {
    let own = journal::table.filter(journal::competition_id.eq(competition)).filter(journal::undoes.is_not_null());
    Ok(own.select(journal::undoes.assume_not_null()).distinct().load(conn)?)
}

pub fn append(conn: &mut Conn, entry: &Entry) -> Result<()> {
    let row = (
        journal::competition_id.eq(entry.competition),
        journal::revision.eq(entry.revision),
        journal::account_id.eq(entry.account),
        journal::made_at.eq(entry.made_at),
        entry.remarks.clone(),
        journal::action.eq(entry.action),
        journal::before_json.eq(codec::to_json(&entry.before)?),
        journal::after_json.eq(codec::to_json(&entry.after)?),
    );
    diesel::insert_into(journal::table).values(row).execute(conn)?;
    Ok(())
}
