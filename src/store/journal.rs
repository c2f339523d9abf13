//! Every change, with who made it and when.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::schema::{accounts, journal};
use super::{AccountId, CompetitionId, Conn, PlayerId, Result, codec};

/// What the entries of one write share.
pub struct StepHeader {
    /// `None` for a change to the site or its accounts.
    pub competition: Option<CompetitionId>,
    pub revision: i64,
    /// `None` for the command line.
    pub account: Option<AccountId>,
    pub made_at: NaiveDateTime,
    pub remarks: StepMetadata,
}

/// What is recorded once for a whole step.
#[derive(Clone, Debug, Default, Queryable, Selectable, Insertable)]
#[diesel(table_name = journal, treat_none_as_default_value = false)]
pub struct StepMetadata {
    /// Whoever acted by their private link.
    pub player_id: Option<PlayerId>,
    pub reason: Option<String>,
    /// The revision of the step that it takes back.
    pub undoes: Option<i64>,
}

/// One change, read back.
pub enum StoredChange<C> {
    Typed(C),
    /// As the first release wrote it.
    Untyped {
        action: String,
        before: Value,
        after: Value,
    },
}

/// All the changes of one write.
pub struct StoredStep<C> {
    pub revision: i64,
    pub made_at: NaiveDateTime,
    pub account: Option<String>,
    pub remarks: StepMetadata,
    pub entries: Vec<StoredChange<C>>,
}

/// Oldest first.
pub fn steps<C: DeserializeOwned>(
    conn: &mut Conn,
    competition: CompetitionId,
    revisions: RangeInclusive<i64>,
) -> Result<Vec<StoredStep<C>>> {
    type Row = ((i64, NaiveDateTime, Option<String>), StepMetadata, Option<String>, (String, String, String));
    let own = journal::table.left_join(accounts::table.on(journal::account_id.eq(accounts::id.nullable())));
    let rows: Vec<Row> = own
        .filter(journal::competition_id.eq(competition))
        .filter(journal::revision.between(revisions.start(), revisions.end()))
        .order((journal::revision, journal::id))
        .select((
            (journal::revision, journal::made_at, accounts::name.nullable()),
            StepMetadata::as_select(),
            journal::change_json,
            (journal::action, journal::before_json, journal::after_json),
        ))
        .load(conn)?;
    let mut steps = Vec::<StoredStep<C>>::new();
    for ((revision, made_at, account), remarks, change, (action, before, after)) in rows {
        let entry = match change {
            Some(change) => StoredChange::Typed(codec::from_json(&change)?),
            None => {
                StoredChange::Untyped { action, before: codec::from_json(&before)?, after: codec::from_json(&after)? }
            }
        };
        match steps.last_mut().filter(|step| step.revision == revision) {
            Some(step) => step.entries.push(entry),
            None => steps.push(StoredStep { revision, made_at, account, remarks, entries: vec![entry] }),
        }
    }
    Ok(steps)
}

/// One entry as it is stored.
#[derive(PartialEq, Eq, Queryable)]
pub struct RawEntry {
    id: i64,
    pub revision: i64,
    made_at: NaiveDateTime,
    change_json: Option<String>,
}

/// The competition's last entry at or before `revision`.
pub fn last_entry(conn: &mut Conn, competition: CompetitionId, revision: i64) -> Result<Option<RawEntry>> {
    let own = journal::table.filter(journal::competition_id.eq(competition)).filter(journal::revision.le(revision));
    let columns = (journal::id, journal::revision, journal::made_at, journal::change_json);
    Ok(own.order((journal::revision.desc(), journal::id.desc())).select(columns).first(conn).optional()?)
}

/// The revision of the competition's last step.
pub fn last_revision(conn: &mut Conn, competition: CompetitionId) -> Result<Option<i64>> {
    let own = journal::table.filter(journal::competition_id.eq(competition));
    Ok(own.select(diesel::dsl::max(journal::revision)).get_result(conn)?)
}

/// The revisions of the steps that were taken back, by steps from the revision `since` on.
pub fn undone(conn: &mut Conn, competition: CompetitionId, since: i64) -> Result<Vec<i64>> {
    let own = journal::table.filter(journal::competition_id.eq(competition)).filter(journal::undoes.is_not_null());
    Ok(own.filter(journal::revision.ge(since)).select(journal::undoes.assume_not_null()).distinct().load(conn)?)
}

/// `action` names the change for someone who reads the table. Contacts, hashes, secrets and hidden stones never go in.
pub fn append(conn: &mut Conn, heading: &StepHeader, action: &str, change: &impl Serialize) -> Result<()> {
    let row = (
        journal::competition_id.eq(heading.competition),
        journal::revision.eq(heading.revision),
        journal::account_id.eq(heading.account),
        journal::made_at.eq(heading.made_at),
        heading.remarks.clone(),
        journal::action.eq(action),
        journal::change_json.eq(codec::to_json(change)?),
        journal::before_json.eq(""),
        journal::after_json.eq(""),
    );
    diesel::insert_into(journal::table).values(row).execute(conn)?;
    Ok(())
}
