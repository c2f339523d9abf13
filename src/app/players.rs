//! Entering, editing and removing an event's players.

use serde_json::json;

use super::change::Change;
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
        self.change(actor, slug, Role::Director, |change, access| {
            let event = Event::load(change.conn, access)?;
            let id = enter_late(change, &event, player)?;
            entries::set_attendance(change.conn, id, Attendance { present: true, ..Attendance::default() })?;
            form_teams(change, &event, event.settings().teams.lineup).map(|()| id)
        })
    }

    pub fn update_player(&self, actor: &Actor, slug: &str, id: PlayerId, version: i64, player: &Player) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            if access.competition.kind == Kind::Club {
                let stored = players::get(change.conn, access.id(), id)?.ok_or(Error::NotFound)?;
                return check_version(version, stored.version)
                    .and_then(|()| save(change, "player-changed", &stored, player));
            }
            let whole = WholeEvent::load(change.conn, access)?;
            let place = whole.place_of(id).ok_or(Error::NotFound)?;
            let stored = &whole.players[place];
            check_version(version, stored.version)?;
            if let Some(round) = whole.first_rounds()[place]
                .filter(|_| whole.teams.is_some() && fold(&player.team) != fold(&stored.player.team))
            {
                return Err(Error::invalid("team", msg!("error-team-is-fixed", n = round.number)));
            }
            save(change, "player-changed", stored, &Player { number: stored.player.number, ..player.clone() })
        })
    }

    /// For an entry made in error: refused once the player is in a published round.
    pub fn remove_player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |change, access| {
            let whole = WholeEvent::load(change.conn, access)?;
            take_out(change, &whole, &[whole.place_of(id).ok_or(Error::NotFound)?])?;
            super::event::attendance::fill_places(change, &whole.event)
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
pub(super) fn take_out(change: &mut Change, whole: &WholeEvent, places: &[usize]) -> Result<()> {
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
        super::event::round_edits::apply(change, whole, draft, &unpaired)?;
    }
    for StoredPlayer { seat, player, .. } in places.iter().map(|&place| &whole.players[place]) {
        players::unplace(change.conn, *seat)?;
        change.log(
            "player-removed",
            json!({ "id": seat.player, "stage": whole.event.stage.id, "player": player }),
            (),
        )?;
    }
    Ok(())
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
    let mut player = player.clone();
    // The grade that an imported file gave must not outlive the rank that it went with.
    if player.rank != stored.player.rank && player.federation.get("grade") == stored.player.federation.get("grade") {
        player.federation.remove("grade");
    }
    let player = &player;
    players::update(change.conn, stored.seat, player, change.revision)?;
    if stored.player.name() != player.name() {
        super::game::records::recheck_those_of(change, stored)?;
    }
    let entry = |player| json!({ "id": stored.seat.player, "stage": stored.stage, "player": player });
    change.log(action, entry(&stored.player), entry(player))
}

/// One player, who is absent from the rounds already published.
pub(super) fn enter_late(change: &mut Change, event: &Event, player: Player) -> Result<PlayerId> {
    let player = Player { joined_after: event.published(), ..player };
    Ok(enter(change, &event.access, event.stage.id, &[player])?[0].player)
}

pub(super) fn enter(change: &mut Change, access: &Access, stage: StageId, new: &[Player]) -> Result<Vec<Seat>> {
    check_room(change, stage, new.len())?;
    new.iter().map(|player| seat(change, access, stage, None, player)).collect()
}

pub(super) fn check_room(change: &mut Change, stage: StageId, more: usize) -> Result<()> {
    Tournament::room_for(players::count(change.conn, stage)? + more).map_err(Error::Conflict)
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
