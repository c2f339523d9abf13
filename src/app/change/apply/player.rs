//! Changes to who is entered, to a player and to a team.

use std::collections::{HashMap, HashSet};

use crate::app::change::Diff;
use crate::app::game::records;
use crate::app::transaction::Transaction;
use crate::app::{Error, Result, WholeEvent};
use crate::store::competitions::Kind;
use crate::store::entries::Attendance;
use crate::store::players::{Seat, StoredPlayer};
use crate::store::{EntrantId, PlayerId, StageId, TeamId, entries, games, players, teams};
use crate::text::{fold, msg};
use crate::tournament::{Lineup, Player, Round, Tournament};

pub fn enter(tx: &mut Transaction, stage: StageId, ids: &[PlayerId], entrants: &[EntrantId]) -> Result<()> {
    let competition = tx.competition()?.id;
    let mut entered: HashSet<_> =
        players::in_stage(tx.conn, competition, stage)?.iter().map(|own| own.seat.player).collect();
    for (at, &id) in ids.iter().enumerate().filter(|&(_, &id)| entered.insert(id)) {
        let entrant = entrants.get(at).map_or_else(|| players::last_entrant(tx.conn, stage, id), |&known| Ok(known))?;
        players::restore(tx.conn, Seat { player: id, entrant }, tx.revision)?;
    }
    Tournament::room_for(entered.len()).map_err(Error::Conflict)
}

/// Removes players from a stage. Refused for a player whom a round depends on.
pub fn take_out(tx: &mut Transaction, stage: StageId, ids: &[PlayerId]) -> Result<()> {
    let whole = tx.whole_event(stage)?;
    let first_rounds = whole.first_rounds();
    for &id in ids {
        let at = whole.place_of(id).ok_or(Error::NotFound)?;
        if let Some(round) = first_rounds[at] {
            let refusal = if round.published { msg!("error-player-has-games") } else { msg!("error-player-in-draft") };
            return Err(Error::Conflict(refusal.with("name", whole.players[at].player.name()).with("n", round.number)));
        }
        players::unplace(tx.conn, whole.players[at].seat)?;
    }
    Ok(())
}

pub fn update(tx: &mut Transaction, stage: StageId, id: PlayerId, player: &Diff<Player>) -> Result<()> {
    let (competition, kind) = tx.competition().map(|own| (own.id, own.kind))?;
    let entries = players::entries_of(tx.conn, competition, id)?;
    let stored = entries.iter().find(|stored| stored.stage == stage).ok_or(Error::NotFound)?;
    if kind == Kind::Event {
        if fold(&stored.player.team) != fold(&player.after.team) {
            check_change_of_team(tx, stored, &player.after.team)?;
        }
        if player.after.disqualified && player.before.left_after.is_some() && player.after.left_after.is_none() {
            tx.warn(msg!("warning-disqualified-plays", name = player.after.name()));
        }
        if player.differs(|own| (own.rank, own.rating, own.correction, own.disqualified)) {
            entries.iter().try_for_each(|entry| tx.watch_places(entry.stage))?;
        }
    }
    let after = Player { number: stored.player.number, ..player.after.clone() };
    players::update(tx.conn, stage, stored.seat, &after, tx.revision)?;
    if player.differs(|own| (own.name(), own.handle())) { records::recheck_those_of(tx, stored) } else { Ok(()) }
}

/// Refuses to move a player who has a game, since a team's results are worked out from its members' games.
fn check_change_of_team(tx: &mut Transaction, stored: &StoredPlayer, team: &str) -> Result<()> {
    let event = tx.event(stored.stage)?;
    let lineup = event.settings().teams.lineup;
    if event.rounds.is_empty() || lineup == Lineup::Singles {
        return Ok(());
    }
    let whole = WholeEvent::around(tx.conn, event)?;
    let at = whole.place_of(stored.seat.player).ok_or(Error::NotFound)?;
    let first_rounds = whole.first_rounds();
    if let Some(round) = first_rounds[at].filter(|_| !stored.player.team.is_empty())
        && !is_unused_reserve(tx, &whole, at)?
    {
        return Err(Error::invalid("team", msg!("error-team-is-fixed", n = round.number)));
    }
    let has_played =
        |(other, first): (&StoredPlayer, &Option<_>)| first.is_some() && fold(&other.player.team) == fold(team);
    if lineup == Lineup::Pairs && whole.players.iter().zip(&first_rounds).any(has_played) {
        tx.warn(msg!("warning-joins-pair", name = stored.player.name(), pair = team));
    }
    Ok(())
}

/// Whether the player is a pair's reserve, with no game and no number in the draw.
fn is_unused_reserve(tx: &mut Transaction, whole: &WholeEvent, at: usize) -> Result<bool> {
    let is_drawn = whole.event.settings().system.has_schedule() && whole.players[at].player.number.is_some();
    if is_drawn || whole.tournament.rounds.iter().flat_map(Round::players).any(|seated| seated == at) {
        return Ok(false);
    }
    for round in &whole.event.rounds {
        if games::partners_in(tx.conn, round.id)?.iter().any(|&(_, partner)| partner == whole.id_of(at)) {
            return Ok(false);
        }
    }
    Ok(whole.with_partner(at).len() > 2)
}

pub fn attend(tx: &mut Transaction, id: PlayerId, attendance: &Diff<Attendance>) -> Result<()> {
    if attendance.after.waiting && !attendance.before.waiting {
        let competition = tx.competition()?.id;
        let stored = players::get(tx.conn, competition, id)?.ok_or(Error::NotFound)?;
        tx.warn(msg!("warning-loses-place", name = stored.player.name()));
    }
    Ok(entries::set_attendance(tx.conn, id, attendance.after)?)
}

pub fn rename_team(tx: &mut Transaction, id: TeamId, name: &Diff<String>) -> Result<()> {
    if let Some(other) = teams::namesake(tx.conn, id, &name.after)? {
        if teams::has_members(tx.conn, other)? {
            return Err(Error::invalid("team_name", msg!("error-team-name-taken", name = name.after)));
        }
        // The other team is empty, so the two swap names. An undo swaps them back.
        teams::rename(tx.conn, other, &name.before)?;
    }
    teams::rename(tx.conn, id, &name.after)?;
    Ok(players::touch_team(tx.conn, id, tx.revision)?)
}

pub fn number(tx: &mut Transaction, stage: StageId, numbers: &[(PlayerId, Option<u16>)]) -> Result<()> {
    let (competition, numbers) = (tx.competition()?.id, numbers.iter().copied().collect::<HashMap<_, _>>());
    for StoredPlayer { seat, .. } in players::in_stage(tx.conn, competition, stage)? {
        if let Some(&number) = numbers.get(&seat.player) {
            players::set_number(tx.conn, seat.entrant, number)?;
        }
    }
    Ok(())
}
