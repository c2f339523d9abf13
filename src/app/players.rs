//! Entering, editing and removing an event's players.

use super::change::{Change, Diff};
use super::event::{attendance, round_edits};
use super::transaction::Transaction;
use super::versions::check_version;
use super::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::competitions::Kind;
use crate::store::entries::Attendance;
use crate::store::players::{Seat, StoredPlayer};
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::store::{PersonId, PlayerId, StageId, TeamId, entries, players};
use crate::text::{fold, msg, name_words};
use crate::tournament::{Lineup, Player, Tournament, name_teams};

impl App {
    /// Someone who is added alone is standing at the desk, and so is checked in.
    pub fn add_player(&self, actor: &Actor, slug: &str, player: Player) -> Result<PlayerId> {
        self.add_person(actor, slug, player, None)
    }

    /// As `add_player`, for someone whom the director may have chosen among the known people.
    pub fn add_person(&self, actor: &Actor, slug: &str, player: Player, person: Option<PersonId>) -> Result<PlayerId> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            warn_if_entered_elsewhere(tx, &event, &player)?;
            let id = enter_late(tx, &event, player)?;
            person.map_or(Ok(()), |person| super::people::questions::confirm(tx, actor, id, person))?;
            super::club::roster::link_members(tx, actor, &event)?;
            entries::set_attendance(tx.conn, id, Attendance { present: true, ..Attendance::default() })?;
            form_teams(tx, &event, event.settings().teams.lineup).map(|()| id)
        })
    }

    pub fn update_player(&self, actor: &Actor, slug: &str, id: PlayerId, version: i64, player: &Player) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let stored = if access.competition.kind == Kind::Club {
                players::get(tx.conn, access.id(), id)?
            } else {
                let event = Event::load(tx.conn, access)?;
                players::get_in(tx.conn, event.access.id(), event.stage.id, id)?
            };
            let stored = stored.ok_or(Error::NotFound)?;
            check_version(version, stored.version)?;
            save(tx, &stored, player)?;
            match stored.team.filter(|_| fold(&player.team) == fold(&stored.player.team) && !player.team.is_empty()) {
                Some(id) => tx.apply(Change::TeamName { id, name: Diff::new(stored.player.team, player.team.clone()) }),
                None => Ok(()),
            }
        })
    }

    /// Sets how many warnings a player has in this stage. `seen` is how many the referee saw.
    pub fn set_warnings(&self, actor: &Actor, slug: &str, id: PlayerId, seen: Option<u8>, warnings: u8) -> Result<()> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let stored = players::get_in(tx.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
            if seen.is_some_and(|seen| seen != stored.player.warnings) {
                return Err(Error::Conflict(msg!("error-warnings-changed", n = stored.player.warnings)));
            }
            save(tx, &stored, &Player { warnings, ..stored.player.clone() })
        })
    }

    /// The team keeps its players, games and places.
    pub fn rename_team(&self, actor: &Actor, slug: &str, id: TeamId, name: &str) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Event)?;
            let member = players::all(tx.conn, access.id())?.into_iter().find(|stored| stored.team == Some(id));
            let before = member.ok_or(Error::NotFound)?.player.team;
            tx.apply(Change::TeamName { id, name: Diff::new(before, name.to_owned()) })
        })
    }

    /// Removes a player who was entered in error. Refused once the player is in a published round.
    pub fn remove_player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let whole = WholeEvent::load(tx.conn, access)?;
            take_out(tx, &whole, &[whole.place_of(id).ok_or(Error::NotFound)?])?;
            attendance::fill_places(tx, &whole.event)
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

    /// Whether a draft can seat or unseat single players without being paired again.
    pub(super) fn can_reseat(&self) -> bool {
        self.teams.is_none() && self.can_be_edited()
    }

    pub fn can_take_out(&self, at: usize) -> bool {
        self.first_rounds()[at].is_none_or(|round| !round.published && self.can_reseat())
    }
}

/// Takes players out of one stage, and out of its draft.
pub(super) fn take_out(tx: &mut Transaction, whole: &WholeEvent, places: &[usize]) -> Result<()> {
    let first_rounds = whole.first_rounds();
    let stage = whole.event.stage.id;
    let is_only_drafted = |&&at: &&usize| first_rounds[at].is_some_and(|round| !round.published);
    let unpaired: Vec<_> = places.iter().filter(is_only_drafted).map(|&at| Edit::Unpair(whole.id_of(at))).collect();
    if let Some(draft) = whole.event.draft().filter(|_| !unpaired.is_empty() && whole.can_reseat()) {
        round_edits::apply(tx, whole, draft, &unpaired)?;
    }
    set_entered(tx, stage, &places.iter().map(|&at| whole.players[at].seat).collect::<Vec<_>>(), false)
}

pub(super) fn set_entered(tx: &mut Transaction, stage: StageId, seats: &[Seat], entered: bool) -> Result<()> {
    if seats.is_empty() {
        return Ok(());
    }
    let (players, entrants) = seats.iter().map(|seat| (seat.player, seat.entrant)).unzip();
    tx.apply(Change::Entry { stage, players, entrants, entered: Diff::to(entered) })
}

/// Gives a team to each of a stage's players who has none.
pub(super) fn form_teams(tx: &mut Transaction, event: &Event, lineup: Lineup) -> Result<()> {
    if lineup == Lineup::Singles {
        return Ok(());
    }
    let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
    let mut named: Vec<_> = entered.iter().map(|stored| stored.player.clone()).collect();
    name_teams(&mut named, lineup);
    entered.iter().zip(&named).try_for_each(|(stored, player)| save(tx, stored, player))
}

/// Makes the change that turns a stored player into `player`.
pub(super) fn save(tx: &mut Transaction, stored: &StoredPlayer, player: &Player) -> Result<()> {
    let (before, mut after) = (stored.player.clone(), Player { number: stored.player.number, ..player.clone() });
    // An imported federation grade is dropped when the rank changes, since it would contradict the new rank.
    if after.rank != before.rank && after.federation.get("grade") == before.federation.get("grade") {
        after.federation.remove("grade");
    }
    // Editing a player does not change how their team's name is spelled.
    if fold(&after.team) == fold(&before.team) && stored.team.is_some() && !after.team.is_empty() {
        after.team.clone_from(&before.team);
    }
    tx.apply(Change::Player { stage: stored.stage, id: stored.seat.player, player: Diff::new(before, after).into() })
}

/// Enters one player, as absent from the rounds that are already published.
pub(super) fn enter_late(tx: &mut Transaction, event: &Event, player: Player) -> Result<PlayerId> {
    let player = Player { joined_after: event.published(), ..player };
    Ok(enter(tx, &event.access, event.stage.id, &[player])?[0].player)
}

pub(super) fn enter(tx: &mut Transaction, access: &Access, stage: StageId, new: &[Player]) -> Result<Vec<Seat>> {
    Tournament::room_for(players::count(tx.conn, stage)? + new.len()).map_err(Error::Conflict)?;
    let insert = |player| players::insert(tx.conn, access.id(), stage, player, tx.revision);
    let seats = new.iter().map(insert).collect::<crate::store::Result<Vec<_>>>()?;
    set_entered(tx, stage, &seats, true).map(|()| seats)
}

/// Enters people whom the event knows from another stage, each with the seed that they are to have in this one.
pub(super) fn enter_known(tx: &mut Transaction, event: &Event, known: &[(&StoredPlayer, Option<u16>)]) -> Result<()> {
    let mut seats = Vec::new();
    for &(stored, seed) in known {
        if stored.player.disqualified {
            tx.warn(msg!("warning-disqualified-plays", name = stored.player.name()));
        }
        let mut entry = Player {
            seed,
            joined_after: event.published(),
            provisional: stored.player.provisional,
            ..Player::default()
        };
        if event.settings().teams.lineup != Lineup::Singles {
            entry.team.clone_from(&stored.player.team);
            entry.board = stored.player.board;
        }
        // Sections play their rounds side by side, so whoever misses a round in one misses it in all.
        if event.earlier().is_none() && event.settings().allows_sitting_out() {
            entry.sits_out = stored.player.sits_out.range(event.published() + 1..).copied().collect();
        }
        seats.push(players::place(tx.conn, event.access.id(), event.stage.id, stored.seat.player, &entry)?);
    }
    set_entered(tx, event.stage.id, &seats, true)
}

fn warn_if_entered_elsewhere(tx: &mut Transaction, event: &Event, player: &Player) -> Result<()> {
    if event.stages.len() == 1 {
        return Ok(());
    }
    let known = players::all(tx.conn, event.access.id())?;
    let words = name_words(&player.name());
    let mut elsewhere = known.iter().filter(|stored| stored.stage != event.stage.id);
    if let Some(other) = elsewhere.find(|stored| name_words(&stored.player.name()) == words) {
        tx.warn(msg!("warning-entered-elsewhere", name = player.name(), section = event.title_of(other.stage)));
    }
    Ok(())
}
