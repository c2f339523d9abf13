//! Changes to a round, and to the wishes for it.
//! What must hold of its seats and tables afterwards is checked at the end of the step.

use std::collections::{HashMap, HashSet};

use crate::app::change::{Diff, RoundRef, Seating};
use crate::app::event::{self, draft};
use crate::app::game::draws;
use crate::app::game::photos::erase_all_pictures;
use crate::app::transaction::Transaction;
use crate::app::{Error, Result, WholeEvent};
use crate::store::games::GameFilter;
use crate::store::{PlayerId, StageId, clocks, games, players, recordings, rounds, wishes};
use crate::text::msg;
use crate::tournament::Wish;

pub fn reseat(tx: &mut Transaction, round: RoundRef, seating: &Diff<Option<Seating>>) -> Result<()> {
    if !seating.is_edit() {
        tx.event(round.stage)?.require_latest()?;
    }
    let Diff { before: going, after: coming } = seating.altered();
    clear_tables(tx, round, &going, seating.is_edit())?;

    let competition = tx.competition()?.id;
    let entered = players::in_stage(tx.conn, competition, round.stage)?;
    let entrants: HashMap<_, _> = entered.iter().map(|stored| (stored.seat.player, stored.seat.entrant)).collect();
    if !coming.players().all(|player| entrants.contains_key(&player)) {
        return Err(Error::Conflict(msg!("error-seated-but-removed", n = round.number)));
    }
    let mut byes = rounds::byes(tx.conn, round.stage)?;
    byes.retain(|bye| bye.round == round.id);
    for bye in byes.iter().filter(|bye| going.byes.contains(&bye.player)) {
        rounds::remove_tie(tx.conn, bye.tie)?;
    }
    for player in coming.byes.iter().filter(|&&player| byes.iter().all(|bye| bye.player != player)) {
        rounds::insert_tie(tx.conn, round.stage, Some(round.id), entrants[player], None)?;
    }
    rounds::set_games_removed(tx.conn, &coming.game_ids(), false)?;
    Ok(rounds::set_removed(tx.conn, round.id, seating.after.is_none(), tx.revision)?)
}

/// An edit cannot take away a game that has a result, a record or a photo. Only taking back the whole round can.
fn clear_tables(tx: &mut Transaction, round: RoundRef, going: &Seating, is_edit: bool) -> Result<()> {
    if going.games.is_empty() {
        return Ok(());
    }
    let competition = tx.competition()?.id;
    let ids = going.game_ids();
    let is_going = ids.iter().collect::<HashSet<_>>();
    let timed: HashSet<_> = clocks::in_open_games(tx.conn, competition)?.iter().map(|own| own.game).collect();
    let recorded = recordings::open_in(tx.conn, round.stage)?;
    for stored in games::load(tx.conn, competition, GameFilter::InRound(round.id))?
        .iter()
        .filter(|own| is_going.contains(&own.id))
    {
        let table = stored.game.table;
        if is_edit && (stored.game.result.is_some() || stored.verdict.or(stored.photo_verdict).is_some()) {
            return Err(Error::Conflict(msg!("error-game-is-settled", table = table)));
        }
        if recorded.contains(&stored.id) && recordings::has_stones(tx.conn, stored.id)? {
            tx.warn(msg!("warning-recording-ends", table = table));
        }
        if timed.contains(&stored.id) {
            tx.warn(msg!("warning-clock-ends", table = table));
        }
        erase_all_pictures(tx, stored)?;
        if stored.game.black.is_none() {
            draws::abandon_hidden(tx, stored)?;
        }
    }
    Ok(rounds::set_games_removed(tx.conn, &ids, true)?)
}

pub fn publish(tx: &mut Transaction, round: RoundRef, published: bool) -> Result<()> {
    let event = tx.event(round.stage)?;
    event.require_latest()?;
    // A league's later rounds are paired in the step that publishes them.
    if published && (round.number == 1 || !event.settings().is_league()) {
        let whole = WholeEvent::around(tx.conn, event)?;
        let absent = draft::absentees(tx.conn, &whole, round.number)?;
        if !absent.is_empty() {
            return Err(Error::Conflict(msg!(
                "error-draft-seats-absentee",
                n = round.number,
                names = whole.names(&absent)
            )));
        }
    }
    Ok(rounds::update(tx.conn, round.id, published, tx.revision)?)
}

/// `None` removes the wish.
pub fn wish(tx: &mut Transaction, stage: StageId, id: i64, wish: Option<&Wish<PlayerId>>) -> Result<()> {
    if let Some(wish) = wish {
        let whole = tx.whole_event(stage)?;
        event::wishes::check(&whole, &wish.try_map(|id| whole.place_of(id)).ok_or(Error::NotFound)?)?;
    }
    Ok(wishes::set_removed(tx.conn, id, wish.is_none(), tx.revision)?)
}
