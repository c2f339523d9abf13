//! Players' own reports of their games, which count once the opponent or the staff agree, and no-shows.

use crate::app::change::{Change, Diff};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, GameAddress, GameContext, GameView, Result};
use crate::rules::Side;
use crate::store::games::StoredGame;
use crate::store::reports::PlayerReport;
use crate::store::{Conn, GameId, reports};
use crate::text::msg;
use crate::tournament::GameResult;

pub fn of(conn: &mut Conn, view: &GameView) -> Result<Vec<PlayerReport>> {
    Ok(if view.stored.game.outcome().is_none() { reports::of(conn, view.stored.id)? } else { Vec::new() })
}

impl GameView {
    /// The actor's side, if what they enter is only a report. `None` for staff, and in a match, where it counts at
    /// once.
    pub(in crate::app) fn reporter(&self) -> Option<Side> {
        let player =
            self.access.player.filter(|_| self.access.role.is_none() && !matches!(self.place, GameContext::Match(_)));
        Side::BOTH.into_iter().find(|&side| Some(self.stored.game.player(side)) == player)
    }
}

/// Handles one side's report. Returns the result if that decides the game, and otherwise stores the report.
pub(super) fn take(
    tx: &mut Transaction,
    view: &mut GameView,
    side: Side,
    result: Option<GameResult>,
) -> Result<Option<GameResult>> {
    let (None, Some(result)) = (view.stored.game.result, result) else {
        let is_in_event = matches!(view.place, GameContext::Round(..));
        return Err(Error::Conflict(if is_in_event {
            msg!("error-result-stands")
        } else {
            msg!("error-ask-an-officer")
        }));
    };
    let mut reports = view.stored.reports(&of(tx.conn, view)?);
    let result_before = reports.said[side.index()];
    let settled = reports.report(side, result);
    if settled.is_none() {
        let game = (&view.stored).into();
        let by = view.stored.game.player(side);
        tx.apply(Change::Report { game, by, result: Diff::new(result_before, Some(result)) })?;
        view.save(tx, StoredGame { missing: reports.missing, ..view.stored.clone() })?;
    }
    Ok(settled)
}

pub fn clear(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    for PlayerReport { player, result, .. } in reports::of(tx.conn, stored.id)? {
        tx.apply(Change::Report { game: stored.into(), by: player, result: Diff::new(Some(result), None) })?;
    }
    Ok(())
}

impl App {
    /// Notes that a side has not come to the board, or with `None` that it has. The missing player cannot clear this.
    pub fn note_missing(&self, actor: &Actor, slug: &str, id: GameId, missing: Option<Side>) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if view.stored.game.outcome().is_some() {
                return Err(Error::Conflict(msg!("error-result-stands")));
            }
            if view.stored.missing.is_some() && view.stored.missing == view.reporter() {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            let mut after = StoredGame { missing, ..view.stored.clone() };
            after.game.result = after.reports(&of(tx.conn, view)?).agreed();
            if after.game.result.is_some() {
                super::results::save_result(tx, view, after)
            } else {
                view.save(tx, after)
            }
        })
    }
}
