//! Changing one game's terms and penalties.

use super::{GameAddress, GameView, draws, save};
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Result};
use crate::rules::{Side, Size};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::staff::Role;
use crate::store::{GameId, games, rounds};
use crate::terms::{Odds, Penalties};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug)]
pub struct TermsChange {
    /// Ignored unless the game is in a round.
    pub table: u32,
    pub odds: Odds,
    pub black: Option<Side>,
}

/// Refuses odds that no game can be played on.
pub fn check_odds(odds: Odds, black: Option<Side>, size: Size) -> Result<()> {
    if odds.handicap > 0 && black.is_none() {
        return Err(Error::invalid("black", msg!("error-handicap-needs-black")));
    }
    if u16::from(odds.handicap) >= size.area() {
        return Err(Error::invalid("handicap", msg!("error-handicap-fills-board")));
    }
    Ok(())
}

/// A warning if a new handicap would go to the stronger player, as when they had Black in an even game.
fn handicap_to_stronger_warning(view: &GameView, terms: TermsChange) -> Option<Message> {
    let (game, black) = (&view.stored.game, terms.black?);
    let is_new = terms.odds.handicap > 0 && (game.odds.handicap == 0 || game.black != terms.black);
    let taker = view.players[black.index()].rank?;
    let giver = view.players[(!black).index()].rank?;
    (view.round().is_some() && is_new && taker.ordinal() > giver.ordinal()).then(|| {
        let name = format!("{} {taker}", view.name(black));
        let other = format!("{} {giver}", view.name(!black));
        msg!("warning-stones-to-stronger", name = name, other = other)
    })
}

impl App {
    /// A result that came from a raw count is worked out again.
    pub fn penalise(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        version: i64,
        penalties: Penalties,
    ) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            check_version(version, view.stored.version)?;
            view.save(tx, StoredGame { penalties, ..view.stored.clone() })
        })
    }

    /// A game that is moved to an occupied table swaps tables with the game there.
    pub fn change_terms(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        version: i64,
        terms: TermsChange,
    ) -> Result<GameView> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let mut view = GameView::load(tx.conn, access, GameAddress::Id(id))?;
            check_version(version, view.stored.version)?;
            check_odds(terms.odds, terms.black, view.stored.conditions.size)?;
            let mut after = view.stored.clone();
            after.game.odds = terms.odds;
            after.game.black = terms.black;
            if let Some(round) = view.round().filter(|_| terms.table != after.game.table) {
                after.game.table = terms.table;
                if let Some(other) =
                    games::load(tx.conn, view.access.id(), GameFilter::AtTable(round.id, terms.table))?.pop()
                {
                    let mut moved = other.clone();
                    moved.game.table = view.stored.game.table;
                    save(tx, &other, moved)?;
                }
            }
            if let Some(round) = view.round() {
                // Raises the round's version, so that a form that did not show these terms cannot publish or edit it.
                rounds::update(tx.conn, round.id, round.published, tx.revision)?;
            }
            if let Some(warning) = handicap_to_stronger_warning(&view, terms) {
                tx.warn(warning);
            }
            let is_other_start =
                terms.black != view.stored.game.black || terms.odds.handicap != view.stored.game.odds.handicap;
            if is_other_start && super::clocks::of(tx.conn, &view.stored)?.is_some_and(|clock| clock.has_started()) {
                tx.warn(msg!("warning-clock-keeps-colours"));
            }
            if terms.black.is_some() {
                draws::abandon_hidden(tx, &view.stored)?;
            }
            view.save(tx, after)?;
            Ok(view)
        })
    }
}
