//! Changes to one game.

use crate::app::change::{Diff, GameRef, GameState, Names};
use crate::app::club::seasons::warn_if_season_closed;
use crate::app::game::records;
use crate::app::transaction::Transaction;
use crate::app::{Error, Result};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::reports::PlayerReport;
use crate::store::{PlayerId, games, reports, rounds};
use crate::text::msg;
use crate::tournament::GameResult;

pub fn update(tx: &mut Transaction, game: &GameRef, state: &Diff<GameState>) -> Result<()> {
    let competition = tx.competition()?.id;
    let stored = games::load(tx.conn, competition, GameFilter::One(game.id))?.pop().ok_or(Error::NotFound)?;
    if let Some(round) = game.round {
        if state.before.result.is_some() && state.differs(GameState::scored) {
            warn_of_correction(tx, game, state)?;
            stored.played_at.map_or(Ok(()), |played_at| warn_if_season_closed(tx, played_at))?;
        }
        if state.differs(|own| own.table) {
            // Raises the round's version, since the forms that edit a pairing name games by their tables.
            let is_published = rounds::is_published(tx.conn, round)?;
            rounds::update(tx.conn, round, is_published, tx.revision)?;
        }
    }
    let stored = StoredGame { version: tx.revision, ..state.after.put_into(stored) };
    games::update(tx.conn, &stored)?;
    if state.after.is_ruled && !state.before.is_ruled {
        records::reinstate_ruling(tx, &stored)?;
    } else if state.differs(GameState::checked) {
        records::recheck(tx, &stored)?;
    }
    Ok(())
}

/// If later rounds were paired on this result, asks for a reason and warns of the places that move.
fn warn_of_correction(tx: &mut Transaction, game: &GameRef, state: &Diff<GameState>) -> Result<()> {
    let event = tx.event(game.stage)?;
    let Some(round) = event.rounds.iter().find(|round| Some(round.id) == game.round) else { return Ok(()) };
    let has_later_round = round.number < event.published() && !event.settings().is_league();
    if has_later_round || event.require_latest().is_err() {
        let change = Names::load(tx.conn, event.access.id())?.game_change(game, state);
        tx.warn(msg!("warning-correction", change = change));
        tx.ask_for_reason();
        tx.watch_places(game.stage)?;
    }
    Ok(())
}

pub fn report(tx: &mut Transaction, game: &GameRef, player: PlayerId, result: Option<GameResult>) -> Result<()> {
    Ok(match result {
        Some(result) => reports::put(tx.conn, &PlayerReport { game: game.id, player, result }),
        None => reports::remove(tx.conn, game.id, player),
    }?)
}
