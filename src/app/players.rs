//! Entering, editing and withdrawing an event's players.

use std::collections::HashSet;

use serde_json::json;

use super::access::Change;
use super::error::check_version;
use super::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::players::{self, Seat, StoredPlayer};
use crate::store::staff::Role;
use crate::store::{PlayerId, StageId};
use crate::text::msg;
use crate::tournament::{Player, Tournament};

impl App {
    pub fn player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<(Event, StoredPlayer)> {
        self.view(actor, slug, |conn, access| {
            let player = players::get(conn, access.id(), id)?.ok_or(Error::NotFound)?;
            Ok((Event::load(conn, access)?, player))
        })
    }

    /// They are absent from the rounds already published. Returns how many were added.
    pub fn add_players(&self, actor: &Actor, slug: &str, new: Vec<Player>, skip_known: bool) -> Result<usize> {
        self.change(actor, slug, Role::Director, |change, access| {
            let event = Event::load(change.conn, access)?;
            let new = new.into_iter().map(|player| Player { joined_after: event.published(), ..player }).collect();
            Ok(enter(change, &event.access, event.stage.id, new, skip_known)?.len())
        })
    }

    pub fn update_player(&self, actor: &Actor, slug: &str, id: PlayerId, version: i64, player: &Player) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let stored = players::get(change.conn, access.id(), id)?.ok_or(Error::NotFound)?;
            check_version(version, stored.version)?;
            save(change, "player-changed", &stored, player)
        })
    }

    /// A player who withdraws keeps any game that is published. One who comes back has sat out the rounds between.
    pub fn set_withdrawn(&self, actor: &Actor, slug: &str, id: PlayerId, withdrawn: bool) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let stored = players::get(change.conn, access.id(), id)?.ok_or(Error::NotFound)?;
            let (mut player, published) = (stored.player.clone(), Event::load(change.conn, access)?.published());
            if withdrawn {
                player.left_after.get_or_insert(published);
            } else if let Some(last) = player.left_after.take() {
                player.sits_out.extend(last + 1..=published);
            }
            save(change, if withdrawn { "player-withdrawn" } else { "player-returned" }, &stored, &player)
        })
    }

    /// For an entry made in error: refused once the player is in a published round.
    pub fn remove_player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let whole = WholeEvent::load(change.conn, access)?;
            let place = whole.place_of(id).ok_or(Error::NotFound)?;
            let player = &whole.tournament.players[place];
            for (stored, round) in whole.event.rounds.iter().zip(&whole.tournament.rounds) {
                if round.players().any(|other| other == place) {
                    if stored.published {
                        return Err(Error::Conflict(msg!(
                            "error-player-has-games",
                            name = player.name(),
                            n = stored.number
                        )));
                    }
                    super::round_edits::apply(change, &whole, *stored, &[Edit::Unpair(id)])?;
                }
            }
            players::remove(change.conn, id)?;
            change.log("player-removed", json!({ "id": id, "player": player }), ())
        })
    }
}

pub(super) fn save(change: &mut Change, action: &'static str, stored: &StoredPlayer, player: &Player) -> Result<()> {
    if stored.player == *player {
        return Ok(());
    }
    players::update(change.conn, stored.seat, player, change.revision)?;
    if stored.player.name() != player.name() {
        super::records::recheck_those_of(change, stored)?;
    }
    let entry = |player| json!({ "id": stored.seat.player, "player": player });
    change.log(action, entry(&stored.player), entry(player))
}

/// With `skip_known`, anyone whose name, rank and club are all entered already is left out,
/// so that a list can be sent twice.
pub(super) fn enter(
    change: &mut Change,
    access: &Access,
    stage: StageId,
    mut new: Vec<Player>,
    skip_known: bool,
) -> Result<Vec<Seat>> {
    let entered = players::all(change.conn, access.id())?;
    let key = |player: &Player| (player.name().to_lowercase(), player.rank, player.club.to_lowercase());
    let known: HashSet<_> = entered.iter().filter(|_| skip_known).map(|stored| key(&stored.player)).collect();
    new.retain(|player| !known.contains(&key(player)));
    if entered.len() + new.len() > Tournament::MAX_PLAYERS {
        return Err(Error::Conflict(msg!("error-too-many-players", most = Tournament::MAX_PLAYERS)));
    }
    let insert = |player| {
        let seat = players::insert(change.conn, access.id(), stage, player, change.revision)?;
        change.log("player-added", (), json!({ "id": seat.player, "player": player })).map(|()| seat)
    };
    new.iter().map(insert).collect()
}
