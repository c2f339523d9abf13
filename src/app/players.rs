//! Entering, editing and withdrawing an event's players.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::access::Change;
use super::error::check_version;
use super::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::players::{self, Seat, StoredPlayer};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{PlayerId, StageId};
use crate::text::{fold, msg};
use crate::tournament::{Lineup, Player, Tournament, name_teams};

impl App {
    /// They are absent from the rounds already published. Returns how many were added.
    pub fn add_players(&self, actor: &Actor, slug: &str, new: Vec<Player>, skip_known: bool) -> Result<usize> {
        self.change(actor, slug, Role::Director, |change, access| {
            let event = Event::load(change.conn, access)?;
            let new = new.into_iter().map(|player| Player { joined_after: event.published(), ..player }).collect();
            let added = enter(change, &event.access, event.stage.id, new, skip_known)?.len();
            form_teams(change, &event, event.settings().teams.lineup).map(|()| added)
        })
    }

    pub fn update_player(&self, actor: &Actor, slug: &str, id: PlayerId, version: i64, player: &Player) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let whole = WholeEvent::load(change.conn, access)?;
            let place = whole.place_of(id).ok_or(Error::NotFound)?;
            let stored = &whole.players[place];
            check_version(version, stored.version)?;
            if let Some(round) = whole
                .first_round_of(place)
                .filter(|_| whole.teams.is_some() && fold(&player.team) != fold(&stored.player.team))
            {
                return Err(Error::invalid("team", msg!("error-team-is-fixed", n = round.number)));
            }
            save(change, "player-changed", stored, &Player { number: stored.player.number, ..player.clone() })
        })
    }

    /// A player who withdraws keeps any game that is published. One who comes back has sat out the rounds between.
    pub fn set_withdrawn(&self, actor: &Actor, slug: &str, id: PlayerId, withdrawn: bool) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let event = Event::load(change.conn, access)?;
            let stored = players::get_in(change.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
            let (mut player, published) = (stored.player.clone(), event.published());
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
            take_out(change, &whole, whole.place_of(id).ok_or(Error::NotFound)?)
        })
    }
}

impl WholeEvent {
    /// The first round that depends on a player: by a game or a bye of theirs or their pair's, or by their place in its draw.
    pub fn first_round_of(&self, player: usize) -> Option<StoredRound> {
        let settings = self.event.settings();
        let pair = self
            .teams
            .as_ref()
            .filter(|_| settings.teams.lineup == Lineup::Pairs)
            .and_then(|pairs| pairs.team_of[player]);
        let own = pair.map_or_else(|| vec![player], |pair| self.members(pair));
        let is_drawn = settings.system.has_schedule() && self.tournament.players[player].number.is_some();
        let first = self
            .tournament
            .rounds
            .iter()
            .position(|round| is_drawn || round.players().any(|other| own.contains(&other)));
        first.map(|index| self.event.rounds[index])
    }
}

/// Takes a player out of one stage, and out of its draft.
pub(super) fn take_out(change: &mut Change, whole: &WholeEvent, place: usize) -> Result<()> {
    let StoredPlayer { seat, player, .. } = &whole.players[place];
    match whole.first_round_of(place) {
        Some(round) if round.published => {
            return Err(Error::Conflict(msg!("error-player-has-games", name = player.name(), n = round.number)));
        }
        Some(round) if whole.teams.is_some() || !whole.can_be_edited() => {
            return Err(Error::Conflict(msg!("error-player-in-draft", name = player.name(), n = round.number)));
        }
        Some(round) => super::round_edits::apply(change, whole, round, &[Edit::Unpair(seat.player)])?,
        None => {}
    }
    players::unplace(change.conn, *seat)?;
    change.log("player-removed", json!({ "id": seat.player, "stage": whole.event.stage.id, "player": player }), ())
}

/// Gives a team to each of a stage's players who has none.
pub(super) fn form_teams(change: &mut Change, event: &Event, lineup: Lineup) -> Result<()> {
    if lineup == Lineup::Singles {
        return Ok(());
    }
    let entered = players::in_stage(change.conn, event.access.id(), event.stage.id)?;
    let mut named: Vec<_> = entered.iter().map(|stored| stored.player.clone()).collect();
    name_teams(&mut named, lineup);
    entered.iter().zip(&named).try_for_each(|(stored, player)| save(change, "player-changed", stored, player))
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

/// With `skip_known`, anyone whose name, rank and club are all entered already is left out, so that a list can be sent
/// twice. Someone who is known so in another stage is taken to be the same person.
pub(super) fn enter(
    change: &mut Change,
    access: &Access,
    stage: StageId,
    mut new: Vec<Player>,
    skip_known: bool,
) -> Result<Vec<Seat>> {
    let (entered, others): (Vec<_>, Vec<_>) =
        players::all(change.conn, access.id())?.into_iter().partition(|stored| stored.stage == stage);
    let key = |player: &Player| (player.name().to_lowercase(), player.rank, player.club.to_lowercase());
    let known: HashSet<_> = entered.iter().map(|stored| key(&stored.player)).collect();
    let mut elsewhere: HashMap<_, _> = others.iter().map(|stored| (key(&stored.player), stored.seat.player)).collect();
    elsewhere.retain(|key, _| !known.contains(key));
    new.retain(|player| !skip_known || !known.contains(&key(player)));
    if entered.len() + new.len() > Tournament::MAX_PLAYERS {
        return Err(Error::Conflict(msg!("error-too-many-players", most = Tournament::MAX_PLAYERS)));
    }
    new.iter().map(|player| seat(change, access, stage, elsewhere.remove(&key(player)), player)).collect()
}

/// Enters a new player in a stage, or one whom the event knows already.
pub(super) fn seat(
    change: &mut Change,
    access: &Access,
    stage: StageId,
    known: Option<PlayerId>,
    player: &Player,
) -> Result<Seat> {
    let seat = match known {
        Some(id) => players::touch(change.conn, id, change.revision)
            .and_then(|()| players::place(change.conn, access.id(), stage, id, player))?,
        None => players::insert(change.conn, access.id(), stage, player, change.revision)?,
    };
    change.log("player-added", (), json!({ "id": seat.player, "stage": stage, "player": player })).map(|()| seat)
}
