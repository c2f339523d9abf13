//! Sections that follow their event. The event stores no settings of its own: they are those that its sections share.

use crate::app::transaction::Transaction;
use crate::app::{App, Error, Event, Result, StageOutline};
use crate::store::{Conn, stages};
use crate::text::{FieldList, msg};
use crate::tournament::{Settings, fields};

impl StageOutline {
    /// The first section always does.
    pub(super) fn follows_event(&self) -> bool {
        self.position == 0 || self.info.inherits
    }
}

impl Event {
    /// The stages that a change which is made here reaches. This one comes first.
    pub fn reach(&self) -> Vec<&StageOutline> {
        let is_reached = |stage: &&StageOutline| match self.stands_for_all() {
            true => stage.follows_event(),
            false => stage.id == self.stage.id,
        };
        self.stages.iter().filter(is_reached).collect()
    }
}

/// Makes a change in each stage that `event` reaches. Where there are several, a refusal names the stage.
pub(super) fn for_each_reached(
    tx: &mut Transaction,
    event: &Event,
    mut change: impl FnMut(&mut Transaction, &Event) -> Result<()>,
) -> Result<()> {
    change(tx, event)?;
    for stage in &event.reach()[1..] {
        let section = tx.event(stage.id)?;
        change(tx, &section).map_err(|error| match error {
            Error::Invalid { field, cause } => Error::Invalid { field, cause: section.about_stage(cause) },
            Error::Conflict(cause) => Error::Conflict(section.about_stage(cause)),
            other => other,
        })?;
    }
    Ok(())
}

/// Warns of each field that the event changes, and in which the section keeps another value.
pub(super) fn warn_of_own<T>(
    tx: &mut Transaction,
    section: &Event,
    [before, after, own]: [&T; 3],
    fields: fn(&T) -> FieldList,
) {
    let changed = fields(before).changes(&fields(after));
    for [field, _, value] in fields(after).changes(&fields(own)) {
        if changed.iter().any(|[other, ..]| *other == field) && field != msg!("field-first_table") {
            tx.warn(msg!("warning-section-keeps", section = section.outline.name(), field = field, value = value));
        }
    }
}

/// The first of those that differ least from all the others.
fn most_usual<T>(all: &[Settings], part: impl Fn(&Settings) -> T, differences: impl Fn(&T, &T) -> usize) -> &Settings {
    let parts: Vec<_> = all.iter().map(part).collect();
    let distance = |own: &T| parts.iter().map(|other| differences(own, other)).sum::<usize>();
    &all[(0..all.len()).min_by_key(|&at| distance(&parts[at])).unwrap_or(0)]
}

/// What most of the sections that follow the event have, since the first may itself be the odd one out.
pub(super) fn settings_for_new_section(conn: &mut Conn, event: &Event) -> Result<Settings> {
    let mut all = Vec::new();
    for stage in event.stages.iter().filter(|stage| stage.follows_event()) {
        all.push(stages::at::<Settings>(conn, event.access.id(), stage.position)?.settings.for_new_section());
    }
    let changes = |a: &FieldList, b: &FieldList| a.changes(b).len();
    Ok(Settings {
        timetable: most_usual(&all, |own| fields::of_timetable(&own.timetable), changes).timetable.clone(),
        prizes: most_usual(&all, |own| own.prizes.clone(), |a, b| usize::from(a != b)).prizes.clone(),
        ..most_usual(&all, fields::of_settings, changes).clone()
    })
}

/// The rules and the timetable that this address shows and changes.
pub(super) fn shared_settings(conn: &mut Conn, event: &Event) -> Result<Settings> {
    let own = event.settings();
    if event.reach().len() == 1 {
        return Ok(own.clone());
    }
    let usual = Settings { tables_before: own.tables_before, ..settings_for_new_section(conn, event)? };
    Ok(Settings { timetable: usual.timetable.clone(), ..own.with_rules_of(&usual) })
}

impl App {
    pub fn settings_for_new_section(&self, event: &Event) -> Result<Settings> {
        self.store.read(|conn| settings_for_new_section(conn, event))
    }

    pub fn shared_settings(&self, event: &Event) -> Result<Settings> {
        self.store.read(|conn| shared_settings(conn, event))
    }
}
