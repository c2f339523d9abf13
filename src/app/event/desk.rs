//! The desk's own work: the timetable, announcements and no-shows.

use serde_json::json;

use crate::app::versions::{check_version, fingerprint};
use crate::app::{Actor, App, Error, Event, GameAddress, GameView, Result};
use crate::rules::Side;
use crate::store::games::StoredGame;
use crate::store::staff::Role;
use crate::store::{GameId, announcements, stages};
use crate::text::msg;
use crate::tournament::{Settings, Timetable};

impl App {
    /// For settings that no pairing depends on, so that no draft is outdated by them.
    pub(super) fn adjust(
        &self,
        actor: &Actor,
        slug: &str,
        action: &'static str,
        edit: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let mut settings = event.settings().clone();
            edit(&mut settings)?;
            stages::set_settings(tx.conn, event.stage.id, &settings)?;
            tx.log(action, event.settings(), &settings)
        })
    }

    /// `seen` is the fingerprint of the timetable that was edited.
    pub fn set_timetable(&self, actor: &Actor, slug: &str, seen: i64, timetable: Timetable) -> Result<()> {
        self.adjust(actor, slug, "timetable-changed", |settings| {
            check_version(seen, fingerprint(&settings.timetable))?;
            settings.timetable = timetable;
            Ok(())
        })
    }

    pub fn announce(&self, actor: &Actor, slug: &str, words: &str) -> Result<()> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            announcements::insert(tx.conn, access.id(), words, crate::store::now())?;
            tx.log("announced", (), json!({ "words": words }))
        })
    }

    pub fn take_down(&self, actor: &Actor, slug: &str, id: i64) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            announcements::remove(tx.conn, access.id(), id)?;
            tx.log("announcement-removed", json!({ "announcement": id }), ())
        })
    }

    /// Notes that a side has not come to the board, or with `None` that it has. The absentee cannot say so from afar.
    pub fn note_missing(&self, actor: &Actor, slug: &str, id: GameId, missing: Option<Side>) -> Result<GameView> {
        self.referee(actor, slug, GameAddress::Id(id), |tx, view| {
            if view.stored.game.outcome().is_some() {
                return Err(Error::Conflict(msg!("error-result-stands")));
            }
            let absentee = view.stored.missing.map(|side| view.stored.game.player(side));
            if view.access.role.is_none() && absentee.is_some() && absentee == view.access.player {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            view.save(tx, "no-show-noted", StoredGame { missing, ..view.stored.clone() })
        })
    }
}
