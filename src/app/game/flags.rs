//! What a game takes from its clock: a fallen flag, which someone must confirm, and Ing's extra periods as penalties.

use super::{clocks, reports, results};
use crate::app::change::{ClockAction, Note};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, GameAddress, GameView, Result, ResultInput};
use crate::rules::Side;
use crate::store::GameId;
use crate::store::games::StoredGame;
use crate::terms::GameClock;
use crate::text::msg;
use crate::tournament::GameResult;

impl StoredGame {
    /// The result that this game's fallen flag calls for.
    pub fn loss_on_time(&self, clock: &GameClock) -> Option<GameResult> {
        Some(clock.loss_on_time()?.try_map(|colour| Some(colour.side(self.game.black?)))?.into())
    }
}

pub fn concerns_the_game(before: &GameClock, after: &GameClock) -> bool {
    before.flagged() != after.flagged() || before.ing_periods() != after.ing_periods()
}

/// Changes nothing in a game that has a result, and never gives it one.
pub fn follow(tx: &mut Transaction, view: &mut GameView, [before, after]: [&GameClock; 2]) -> Result<()> {
    if view.stored.game.outcome().is_some() {
        return Ok(());
    }
    // A count that the clock has not changed may be a referee's, and stays.
    let mut penalties = view.stored.penalties;
    for ((periods, was), is) in penalties.periods.iter_mut().zip(before.ing_periods()).zip(after.ing_periods()) {
        *periods = if was == is { *periods } else { is };
    }
    view.save(tx, StoredGame { penalties, ..view.stored.clone() })?;
    if after.flagged().is_some() && after.flagged() != before.flagged() {
        tx.note(Note::Clock { game: (&view.stored).into(), step: ClockAction::FlagFell })?;
    }
    Ok(())
}

impl App {
    /// Enters the loss on time of `loser`, whose flag the sender saw fallen. It counts at once from the staff or the
    /// loser. From the winner it is a report like any other, since they could have run the clock alone.
    pub fn confirm_flag(&self, actor: &Actor, slug: &str, id: GameId, loser: Option<Side>) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if view.stored.game.outcome().is_some() {
                return Err(Error::Conflict(msg!("error-result-stands")));
            }
            let loss = clocks::of(tx.conn, &view.stored)?.and_then(|clock| view.stored.loss_on_time(&clock.replay()));
            let loss = loss.filter(|loss| loss.outcome().winner().map(|winner| !winner) == loser);
            let loss = loss.ok_or(Error::Conflict(msg!("error-no-flag")))?;
            let is_undisputed = view.stored.missing.is_none() && reports::of(tx.conn, view)?.is_empty();
            if view.reporter() != loser || !is_undisputed {
                return results::record(tx, view, ResultInput::BySide(loss.outcome()).into());
            }
            let mut after = view.stored.clone();
            after.game.result = Some(loss);
            results::save_result(tx, view, after)
        })
    }
}
