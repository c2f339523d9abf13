//! Public entry.

use super::attendance::fill_places;
use crate::app::change::{Change, Diff};
use crate::app::players::{enter_late, form_teams};
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result, random};
use crate::exchange::office::Office;
use crate::season::Decision;
use crate::season::{federation_ids, id_text};
use crate::store::competitions::Listing;
use crate::store::entries::Attendance;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, entries, links, players};
use crate::text::{Keyword, msg, name_words};
use crate::tournament::{Contact, EntryRules, Player};

pub struct EntryRequest {
    pub player: Player,
    pub contact: Contact,
    /// Whether the player is whoever is signed in, whose account then holds the entry.
    pub is_own: bool,
}

impl Event {
    pub fn takes_entries(&self) -> bool {
        let is_drawn = self.settings().system.has_schedule() && self.published() > 0;
        let has_round_to_pair = self.published() == 0 || self.published() < self.settings().rounds;
        self.access.competition.listing.is_open_for_entry()
            && has_round_to_pair
            && !is_drawn
            && self.earlier().is_none()
            && self.access.require_open().is_ok()
    }

    /// Whether players may check in by their own links.
    pub fn takes_check_ins(&self) -> bool {
        let Listing { entry, details, .. } = &self.access.competition.listing;
        entry.check_in && details.starts_on.is_none_or(|first| first <= details.today())
    }

    pub(super) fn places_left(&self, entered: &[StoredPlayer]) -> Option<usize> {
        let taken =
            entered.iter().filter(|stored| !stored.attendance.waiting && stored.player.left_after.is_none()).count();
        self.access.competition.listing.entry.cap.map(|cap| cap.saturating_sub(taken))
    }
}

fn check_entry(conn: &mut Conn, event: &Event, key: Option<&str>) -> Result<Vec<PlayerId>> {
    if !event.takes_entries() {
        return Err(Error::Conflict(msg!("entry-closed")));
    }
    let held = key.map(|key| links::held_by(conn, key)).transpose()?;
    match held {
        Some(held) if held.first().is_none_or(|(competition, _)| *competition != event.access.id()) => {
            Err(Error::NotFound)
        }
        held => Ok(held.into_iter().flatten().map(|(_, player)| player).collect()),
    }
}

impl App {
    pub fn set_entry_rules(&self, actor: &Actor, slug: &str, version: i64, entry: EntryRules) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            check_version(version, access.competition.version)?;
            let before = access.competition.listing.clone();
            for StoredPlayer { player, attendance, .. } in players::all(tx.conn, access.id())? {
                let [paid, due] = [&before.entry, &entry].map(|rules| rules.class_of(&player).map(|own| own.amount));
                if let Some(paid) = paid.filter(|&paid| attendance.paid && due != Some(paid)) {
                    tx.warn(msg!("warning-fee-changes", name = player.name(), amount = paid.to_string()));
                }
            }
            tx.apply(Change::Listing(Diff::new(before.clone(), Listing { entry, ..before }).into()))?;
            for stage in Event::load(tx.conn, access)?.stages {
                let event = tx.event(stage.id)?;
                fill_places(tx, &event)?;
            }
            Ok(())
        })
    }

    /// How many more players an event has room for, if it has a cap.
    pub fn places_left(&self, event: &Event) -> Result<Option<usize>> {
        if event.access.competition.listing.entry.cap.is_none() {
            return Ok(None);
        }
        Ok(event.places_left(&self.store.read(|conn| players::in_stage(conn, event.access.id(), event.stage.id))?))
    }

    /// Enters a player from the public form, and returns their private link's key. With `key`, the player shares that
    /// existing link.
    pub fn apply(
        &self,
        actor: &Actor,
        slug: &str,
        key: Option<&str>,
        EntryRequest { player, contact, is_own }: &EntryRequest,
    ) -> Result<String> {
        self.view(actor, slug, |conn, access| {
            Event::load(conn, access).and_then(|event| check_entry(conn, &event, key))
        })?;
        self.change_unchecked(actor, slug, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let own = check_entry(tx.conn, &event, key)?;
            let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
            let mut namesakes =
                entered.iter().filter(|stored| name_words(&stored.player.name()) == name_words(&player.name()));
            if namesakes.clone().any(|stored| own.contains(&stored.seat.player)) {
                return Err(Error::invalid("last_name", msg!("error-entered-already")));
            }
            // A namesake who has an alias is ignored, or the warning would reveal their real name.
            if namesakes.any(|stored| stored.player.alias.is_empty()) {
                tx.warn(msg!("warning-entered-twice", name = player.name()));
            }
            let shares_id = |office: &Office| {
                let id_of = |player| id_text(*office, office.id_of(player));
                // As with a name, the id of someone who has an alias must not be given away.
                let mut named = entered.iter().filter(|stored| stored.player.alias.is_empty());
                id_of(player).is_some() && named.any(|stored| id_of(&stored.player) == id_of(player))
            };
            if let Some(office) = Office::ALL.iter().find(|office| shares_id(office)) {
                return Err(Error::invalid("last_name", msg!("error-id-entered", id = office.id_label())));
            }
            let id = enter_late(tx, &event, player.clone())?;
            tx.decisions.push((id, Decision::Typed(federation_ids(player))));
            if *is_own {
                if event.access.player.is_some() {
                    return Err(Error::Conflict(msg!("error-entered-already")));
                }
                players::set_account(tx.conn, id, Some(actor.signed_in()?.id))?;
            }
            let key = key.map_or_else(random::secret, |key| Ok(key.to_owned()))?;
            links::add(tx.conn, event.access.id(), id, &key)?;
            entries::set_attendance(
                tx.conn,
                id,
                Attendance { waiting: event.places_left(&entered) == Some(0), ..Attendance::default() },
            )?;
            if *contact != Contact::default() {
                entries::put_contact(tx.conn, id, contact)?;
            }
            form_teams(tx, &event, event.settings().teams.lineup).map(|()| key)
        })
    }
}
