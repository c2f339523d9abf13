//! The desk's own work: the timetable and announcements.

use super::inheritance::{for_each_reached, shared_settings, warn_of_own};
use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::versions::{check_version, fingerprint};
use crate::app::{Actor, App, Event, Result};
use crate::store::announcements;
use crate::store::staff::Role;
use crate::tournament::{Timetable, fields};

fn change_timetable(tx: &mut Transaction, event: &Event, after: Timetable) -> Result<()> {
    tx.apply(Change::Timetable {
        stage: event.stage.id,
        timetable: Diff::new(event.settings().timetable.clone(), after),
    })
}

impl App {
    /// `seen` is the fingerprint of the timetable that was edited.
    pub fn set_timetable(&self, actor: &Actor, slug: &str, seen: i64, timetable: Timetable) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let before = &shared_settings(tx.conn, &event)?.timetable;
            check_version(seen, fingerprint(before))?;
            for_each_reached(tx, &event, |tx, section| {
                let own = section.settings().timetable.following(before, &timetable);
                warn_of_own(tx, section, [before, &timetable, &own], fields::of_timetable);
                change_timetable(tx, section, own)
            })
        })
    }

    pub fn announce(&self, actor: &Actor, slug: &str, words: &str) -> Result<()> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            let id = announcements::insert(tx.conn, access.id(), words, crate::store::now())?;
            tx.apply(Change::Announcement { id, words: words.to_owned(), shown: Diff::to(true) })
        })
    }

    pub fn remove_announcement(&self, actor: &Actor, slug: &str, id: i64) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            let shown = announcements::latest(tx.conn, access.id(), i64::MAX)?.into_iter().find(|own| own.id == id);
            shown.map_or(Ok(()), |own| tx.apply(Change::Announcement { id, words: own.words, shown: Diff::to(false) }))
        })
    }
}
