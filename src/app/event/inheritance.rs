//! Sections that follow their event. The event's settings are its first section's, as changed at its own address.

use crate::app::transaction::Transaction;
use crate::app::{App, Error, Event, Result};
use crate::store::{Conn, stages};
use crate::text::{FieldList, msg};
use crate::tournament::Settings;

impl Event {
    /// How many sections a change that is made here also reaches.
    pub fn heirs(&self) -> usize {
        self.stages.iter().filter(|stage| stage.info.inherits && self.stands_for_all()).count()
    }
}

/// Makes a change in each section that follows `event`. A refusal names the section.
pub(super) fn for_each_heir(
    tx: &mut Transaction,
    event: &Event,
    mut change: impl FnMut(&mut Transaction, &Event) -> Result<()>,
) -> Result<()> {
    for stage in event.stages.iter().filter(|stage| stage.info.inherits && event.stands_for_all()) {
        let heir = tx.event(stage.id)?;
        change(tx, &heir).map_err(|error| match error {
            Error::Invalid { field, cause } => Error::Invalid { field, cause: heir.about_stage(cause) },
            Error::Conflict(cause) => Error::Conflict(heir.about_stage(cause)),
            other => other,
        })?;
    }
    Ok(())
}

/// Warns of each field that the event changes, and in which the section keeps another value.
pub(super) fn warn_of_own<T>(
    tx: &mut Transaction,
    heir: &Event,
    [before, after, own]: [&T; 3],
    fields: fn(&T) -> FieldList,
) {
    let changed = fields(before).changes(&fields(after));
    for [field, _, value] in fields(after).changes(&fields(own)) {
        if changed.iter().any(|[other, ..]| *other == field) && field != msg!("field-first_table") {
            tx.warn(msg!("warning-section-keeps", section = heir.outline.name(), field = field, value = value));
        }
    }
}

/// What most of the event's sections have, since the first may itself be the odd one out.
pub(super) fn settings_for_new_section(conn: &mut Conn, event: &Event) -> Result<Settings> {
    let mut all = Vec::new();
    for stage in event.stages.iter().filter(|stage| stage.position == 0 || stage.info.inherits) {
        all.push(stages::at::<Settings>(conn, event.access.id(), stage.position)?.settings.for_new_section());
    }
    let commonest = all.iter().rev().max_by_key(|own| all.iter().filter(|other| other == own).count());
    commonest.cloned().ok_or(Error::NotFound)
}

impl App {
    pub fn settings_for_new_section(&self, event: &Event) -> Result<Settings> {
        self.store.read(|conn| settings_for_new_section(conn, event))
    }
}
