//! Players' own reports of their games, which count once the opponent or the staff agree.

use serde_json::json;

use crate::app::transaction::Transaction;
use crate::app::{Error, GameView, Place, Result};
use crate::rules::{Outcome, Reason, Side};
use crate::store::games::StoredGame;
use crate::store::reports::Report;
use crate::store::{Conn, reports};
use crate::text::msg;

pub fn of(conn: &mut Conn, view: &GameView) -> Result<Vec<Report>> {
    Ok(if view.stored.game.outcome().is_none() { reports::of(conn, view.stored.id)? } else { Vec::new() })
}

/// The same winner is agreement, whatever the detail.
pub fn agree(a: Outcome<Side>, b: Outcome<Side>) -> bool {
    a == b || (a.winner().is_some() && a.winner() == b.winner())
}

/// Whether the actor's word makes `after` the result. If not, it is kept as a report.
pub(super) fn settles(tx: &mut Transaction, view: &GameView, after: &mut StoredGame) -> Result<bool> {
    let said = of(tx.conn, view)?;
    let reporter = view.access.player.filter(|_| view.access.role.is_none());
    let agreed = said.iter().find(|other| {
        Some(other.player) != reporter && after.game.outcome().is_some_and(|own| agree(own, other.result.outcome()))
    });
    if let (Some(other), Some(Outcome::Win(_, Reason::Unknown))) = (agreed, after.game.outcome()) {
        after.game.result = Some(other.result);
    }
    match (reporter, after.game.outcome()) {
        (Some(player), Some(outcome)) if view.stored.game.outcome().is_none() && agreed.is_none() => {
            reports::put(
                tx.conn,
                &Report { game: after.id, player, result: (outcome, after.game.was_played()).into() },
            )?;
            tx.log("result-reported", (), json!({ "game": after.id, "player": player, "outcome": outcome }))?;
            Ok(false)
        }
        (Some(_), _) if agreed.is_none() => Err(Error::Conflict(match view.place {
            Place::Round(..) => msg!("error-result-stands"),
            _ => msg!("error-ask-an-officer"),
        })),
        _ => Ok(reports::clear(tx.conn, after.id).map(|()| true)?),
    }
}
