//! Public entry, the waiting list, check-in, fees and contact details.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::access::Change;
use super::competitions::update_listing;
use super::error::check_version;
use super::players::{form_teams, save, seat};
use super::{Actor, App, Error, Event, Result, chance};
use crate::exchange::office::Office;
use crate::store::competitions::{Kind, Listing};
use crate::store::entries::{self, Attendance};
use crate::store::games::{self, Which};
use crate::store::players::{self, StoredPlayer};
use crate::store::staff::Role;
use crate::store::{self, Conn, PlayerId};
use crate::text::Keyword;
use crate::text::{msg, name_words};
use crate::tournament::{Contact, EntryRules};
use crate::tournament::{Player, Tournament};

pub struct Application {
    pub player: Player,
    pub contact: Contact,
}

impl Event {
    pub fn takes_entries(&self) -> bool {
        let Listing { entry, details, .. } = &self.access.competition.listing;
        let is_drawn = self.settings().system.has_schedule() && self.published() > 0;
        let in_time = entry.closes_on.is_none_or(|last| details.local(store::now()).date() <= last);
        entry.open && in_time && !is_drawn && self.earlier().is_none() && self.access.require_open().is_ok()
    }

    /// Whether players may check in by their own links.
    pub fn takes_check_ins(&self) -> bool {
        let Listing { entry, details, .. } = &self.access.competition.listing;
        entry.check_in && details.starts_on.is_none_or(|first| first <= details.local(store::now()).date())
    }

    /// How many more it has room for, if it has a cap.
    pub fn places_left(&self, entered: &[StoredPlayer]) -> Option<usize> {
        let taken =
            entered.iter().filter(|stored| !stored.attendance.waiting && stored.player.left_after.is_none()).count();
        self.access.competition.listing.entry.cap.map(|cap| cap.saturating_sub(taken))
    }
}

/// Gives a place as a side effect of another step. Undoing that step does not take it away again.
pub(super) fn give_place(change: &mut Change, stored: &StoredPlayer, present: bool) -> Result<()> {
    attend(change, "place-given", stored, Attendance { waiting: false, present, ..stored.attendance })
}

fn attend(change: &mut Change, action: &'static str, stored: &StoredPlayer, attendance: Attendance) -> Result<()> {
    if attendance == stored.attendance {
        return Ok(());
    }
    entries::set_attendance(change.conn, stored.seat.player, attendance)?;
    if (attendance.present, attendance.waiting) != (stored.attendance.present, stored.attendance.waiting) {
        players::touch(change.conn, stored.seat.player, change.revision)?;
    }
    let entry = |attendance| json!({ "player_id": stored.seat.player, "attendance": attendance });
    change.log(action, entry(stored.attendance), entry(attendance))
}

/// Until round 1 is published, each free place goes to whoever has waited longest.
pub(super) fn fill_places(change: &mut Change, event: &Event) -> Result<()> {
    let entered = players::in_stage(change.conn, event.access.id(), event.stage.id)?;
    let waiting = entered
        .iter()
        .filter(|stored| stored.attendance.waiting && stored.player.left_after.is_none() && event.published() == 0);
    let mut admitted = waiting.take(event.places_left(&entered).unwrap_or(usize::MAX));
    admitted.try_for_each(|stored| give_place(change, stored, stored.attendance.present))
}

fn check_entry(conn: &mut Conn, event: &Event, key: Option<&str>) -> Result<Vec<PlayerId>> {
    if !event.takes_entries() {
        return Err(Error::Conflict(msg!("entry-closed")));
    }
    let held = key.map(|key| entries::held_by(conn, key)).transpose()?;
    match held {
        Some(held) if held.first().is_none_or(|(competition, _)| *competition != event.access.id()) => {
            Err(Error::NotFound)
        }
        held => Ok(held.into_iter().flatten().map(|(_, player)| player).collect()),
    }
}

impl App {
    pub fn set_entry_rules(&self, actor: &Actor, slug: &str, version: i64, entry: EntryRules) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, mut access| {
            check_version(version, access.competition.version)?;
            let before = std::mem::replace(&mut access.competition.listing.entry, entry);
            update_listing(change, &access, &access.competition.listing)?;
            change.log("entry-changed", before, &access.competition.listing.entry)?;
            for part in Event::load(change.conn, access.clone())?.parts {
                let event = Event::of_stage(change.conn, access.clone(), part.id)?;
                fill_places(change, &event)?;
            }
            Ok(())
        })
    }

    /// Returns the private link's key. With `key`, the player joins those who hold it already.
    pub fn apply(
        &self,
        actor: &Actor,
        slug: &str,
        key: Option<&str>,
        Application { player, contact }: &Application,
    ) -> Result<String> {
        self.view(actor, slug, |conn, access| {
            Event::load(conn, access).and_then(|event| check_entry(conn, &event, key))
        })?;
        self.admit(actor, slug, |change, access| {
            let event = Event::load(change.conn, access)?;
            let own = check_entry(change.conn, &event, key)?;
            let entered = players::in_stage(change.conn, event.access.id(), event.stage.id)?;
            if entered.len() >= Tournament::MAX_PLAYERS {
                return Err(Error::Conflict(msg!("error-too-many-players", most = Tournament::MAX_PLAYERS)));
            }
            if entered.iter().any(|stored| {
                own.contains(&stored.seat.player) && name_words(&stored.player.name()) == name_words(&player.name())
            }) {
                return Err(Error::invalid("last_name", msg!("error-entered-already")));
            }
            let shares_id = |office: &Office| {
                let own = office.id_of(player);
                !own.is_empty() && entered.iter().any(|stored| office.id_of(&stored.player) == own)
            };
            if let Some(office) = Office::ALL.iter().find(|office| shares_id(office)) {
                return Err(Error::invalid("last_name", msg!("error-id-entered", id = office.id_label())));
            }
            let id = seat(
                change,
                &event.access,
                event.stage.id,
                None,
                &Player { joined_after: event.published(), ..player.clone() },
            )?
            .player;
            let key = key.map_or_else(chance::secret, |key| Ok(key.to_owned()))?;
            entries::set_key(change.conn, id, &key)?;
            entries::set_attendance(
                change.conn,
                id,
                Attendance { waiting: event.places_left(&entered) == Some(0), ..Attendance::default() },
            )?;
            if *contact != Contact::default() {
                entries::put_contact(change.conn, id, contact)?;
            }
            form_teams(change, &event, event.settings().teams.lineup).map(|()| key)
        })
    }

    /// Staff may change anything. Players may only check themselves in, from the event's first day.
    /// Someone who first comes after a round was published has been absent until then.
    pub fn set_attendance(
        &self,
        actor: &Actor,
        slug: &str,
        id: PlayerId,
        edit: impl FnOnce(&mut Attendance),
    ) -> Result<()> {
        self.take_part(actor, slug, |change, access| {
            access.require_to_act_for(&[id])?;
            let event = Event::load(change.conn, access)?;
            let entries = players::entries_of(change.conn, event.access.id(), id)?;
            let (first, games) =
                (entries.first().ok_or(Error::NotFound)?, games::load(change.conn, event.access.id(), Which::Of(id))?);
            let mut attendance = first.attendance;
            edit(&mut attendance);
            if event.access.role.is_none()
                && !(event.takes_check_ins()
                    && attendance == Attendance { present: true, waiting: false, ..first.attendance }
                    && !first.attendance.waiting)
            {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            let action = match (first.attendance.present, attendance.present) {
                (false, true) => "checked-in",
                (true, false) => "checked-out",
                _ if attendance.paid != first.attendance.paid => "fee-changed",
                _ => "place-given",
            };
            attend(change, action, first, attendance)?;
            let arrives =
                (attendance.present && !first.attendance.present && event.access.competition.listing.entry.check_in)
                    || (first.attendance.waiting && !attendance.waiting);
            for stored in entries.iter().filter(|stored| arrives && games.iter().all(|game| game.stage != stored.stage))
            {
                let rounds = event.parts.iter().filter(|part| part.id == stored.stage).flat_map(|part| &part.rounds);
                let joined_after = rounds.filter(|round| round.published).count();
                save(change, "player-changed", stored, &Player { joined_after, ..stored.player.clone() })?;
            }
            Ok(())
        })
    }

    /// The key of a new private link. Those who shared the player's old one keep it, or with `for_all` move too.
    pub fn issue_link(&self, actor: &Actor, slug: &str, id: PlayerId, for_all: bool) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Referee, |change, access| {
            access.require_kind(Kind::Event)?;
            players::get(change.conn, access.id(), id)?.ok_or(Error::NotFound)?;
            let key = chance::secret()?;
            if for_all {
                entries::replace_key(change.conn, id, &key)?
            } else {
                entries::set_key(change.conn, id, &key)?
            }
            change.log_if_public(false, "link-issued", (), json!({ "player_id": id })).map(|()| key)
        })
    }

    /// Those who are on one link with others, as a coach's children are.
    pub fn sharing_links(&self, actor: &Actor, slug: &str) -> Result<HashSet<PlayerId>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            Ok(entries::sharing_keys(conn, access.id())?)
        })
    }

    /// Empty for anyone but a director.
    pub fn contacts(&self, actor: &Actor, slug: &str) -> Result<HashMap<PlayerId, Contact>> {
        self.view(actor, slug, |conn, access| {
            Ok(if access.is_director() { entries::contacts(conn, access.id(), None)? } else { HashMap::new() })
        })
    }

    /// One player's, or everyone's, with their answers. This works in a finished event too.
    pub fn erase_contacts(&self, actor: &Actor, slug: &str, only: Option<PlayerId>) -> Result<()> {
        self.take_part(actor, slug, |change, access| {
            if only.is_none() || access.player != only {
                access.require(Role::Director)?;
            }
            entries::erase_contacts(change.conn, access.id(), only)?;
            change.log_if_public(false, "contacts-erased", (), json!({ "player_id": only }))
        })?;
        Ok(self.store.scrub()?)
    }
}
