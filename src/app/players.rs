//! Entering, editing and removing an event's players.

use serde_json::json;

use super::transaction::Transaction;
use super::versions::check_version;
use super::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::competitions::Kind;
use crate::store::entries::Attendance;
use crate::store::players::{Seat, StoredPlayer};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{PlayerId, StageId, entries, players};
use crate::text::{fold, msg};
use crate::tournament::{Lineup, Player, Tournament, name_teams};

impl App {
    /// Someone who is added alone is standing at the desk, and so is checked in.
    pub fn add_player(&self, actor: &Actor, slug: &str, player: Player) -> Result<PlayerId> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let id = enter_late(tx, &event, player)?;
            entries::set_attendance(tx.conn, id, Attendance { present: true, ..Attendance::default() })?;
            form_teams(tx, &event, event.settings().teams.lineup).map(|()| id)
        })
    }

    pub fn update_player(&self, actor: &Actor, slug: &str, id: PlayerId, version: i64, player: &Player) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            if access.competition.kind == Kind::Club {
                let stored = players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?;
                return check_version(version, stored.version)
                    .and_then(|()| save(tx, "player-changed", &stored, player));
            }
            let whole = WholeEvent::load(tx.conn, access)?;
            let place = whole.place_of(id).ok_or(Error::NotFound)?;
            let stored = &whole.players[place];
            check_version(version, stored.version)?;
            if let Some(round) = whole.first_rounds()[place]
                .filter(|_| whole.teams.is_some() && fold(&player.team) != fold(&stored.player.team))
            {
                return Err(Error::invalid("team", msg!("error-team-is-fixed", n = round.number)));
            }
            save(tx, "player-changed", stored, &Player { number: stored.player.number, ..player.clone() })
        })
    }

    /// For an entry made in error: refused once the player is in a published round.
    pub fn remove_player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            take_out(tx, &whole, &[whole.place_of(id).ok_or(Error::NotFound)?])?;
            super::event::attendance::fill_places(tx, &whole.event)
        })
    }
}

impl WholeEvent {
    /// For each player, the first round that depends on them: by a game or a bye of theirs or their pair's, or by their
    /// place in its draw.
    pub fn first_rounds(&self) -> Vec<Option<StoredRound>> {
        let is_drawn = |player: &Player| self.event.settings().system.has_schedule() && player.number.is_some();
        let mut first: Vec<_> =
            self.tournament.players.iter().map(|player| self.event.round(1).filter(|_| is_drawn(player))).collect();
        for (&stored, round) in self.event.rounds.iter().zip(&self.tournament.rounds) {
            for player in round.players().flat_map(|player| self.with_partner(player)) {
                first[player].get_or_insert(stored);
            }
        }
        first
    }
}

/// Takes players out of one stage, and out of its draft.
pub(super) fn take_out(tx: &mut Transaction, whole: &WholeEvent, places: &[usize]) -> Result<()> {
    let (first, mut unpaired) = (whole.first_rounds(), Vec::new());
    for (place, round) in places.iter().filter_map(|&place| Some((place, first[place]?))) {
        let refusal = match () {
            () if round.published => msg!("error-player-has-games"),
            () if whole.teams.is_some() || !whole.can_be_edited() => msg!("error-player-in-draft"),
            () => {
                unpaired.push(Edit::Unpair(whole.id_of(place)));
                continue;
            }
        };
        return Err(Error::Conflict(
            refusal.with("name", whole.tournament.players[place].name()).with("n", round.number),
        ));
    }
    if let Some(&draft) = whole.event.rounds.last().filter(|_| !unpaired.is_empty()) {
        super::event::round_edits::apply(tx, whole, draft, &unpaired)?;
    }
    for StoredPlayer { seat, player, .. } in places.iter().map(|&place| &whole.players[place]) {
        players::unplace(tx.conn, *seat)?;
        tx.log("player-removed", json!({ "id": seat.player, "stage": whole.event.stage.id, "player": player }), ())?;
    }
    Ok(())
}

/// Gives a team to each of a stage's players who has none.
pub(super) fn form_teams(tx: &mut Transaction, event: &Event, lineup: Lineup) -> Result<()> {
    if lineup == Lineup::Singles {
        return Ok(());
    }
    let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
    let mut named: Vec<_> = entered.iter().map(|stored| stored.player.clone()).collect();
    name_teams(&mut named, lineup);
    entered.iter().zip(&named).try_for_each(|(stored, player)| save(tx, "player-changed", stored, player))
}

pub(super) fn save(tx: &mut Transaction, action: &'static str, stored: &StoredPlayer, player: &Player) -> Result<()> {
    if stored.player == *player {
        return Ok(());
    }
    let mut player = player.clone();
    // The grade that an imported file gave must not outlive the rank that it went with.
    if player.rank != stored.player.rank && player.federation.get("grade") == stored.player.federation.get("grade") {
        player.federation.remove("grade");
    }
    let player = &player;
    players::update(tx.conn, stored.seat, player, tx.revision)?;
    if stored.player.name() != player.name() {
        super::game::records::recheck_those_of(tx, stored)?;
    }
    let entry = |player| json!({ "id": stored.seat.player, "stage": stored.stage, "player": player });
    tx.log(action, entry(&stored.player), entry(player))
}

/// One player, who is absent from the rounds already published.
pub(super) fn enter_late(tx: &mut Transaction, event: &Event, player: Player) -> Result<PlayerId> {
    let player = Player { joined_after: event.published(), ..player };
    Ok(enter(tx, &event.access, event.stage.id, &[player])?[0].player)
}

pub(super) fn enter(tx: &mut Transaction, access: &Access, stage: StageId, new: &[Player]) -> Result<Vec<Seat>> {
    check_room(tx, stage, new.len())?;
    new.iter().map(|player| seat(tx, access, stage, None, player)).collect()
}

pub(super) fn check_room(tx: &mut Transaction, stage: StageId, more: usize) -> Result<()> {
    Tournament::room_for(players::count(tx.conn, stage)? + more).map_err(Error::Conflict)
}

/// Enters a new player in a stage, or one whom the event knows already.
pub(super) fn seat(
    tx: &mut Transaction,
    access: &Access,
    stage: StageId,
    known: Option<PlayerId>,
    player: &Player,
) -> Result<Seat> {
    let seat = match known {
        Some(id) => players::touch(tx.conn, id, tx.revision)
            .and_then(|()| players::place(tx.conn, access.id(), stage, id, player))?,
        None => players::insert(tx.conn, access.id(), stage, player, tx.revision)?,
    };
    tx.log("player-added", (), json!({ "id": seat.player, "stage": stage, "player": player })).map(|()| seat)
}
