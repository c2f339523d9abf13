//! One game: finding it, saving it, and changing its terms.

use serde_json::{Value, json};

use super::access::Change;
use super::error::check_version;
use super::{Access, Actor, App, Error, Event, Result, draws, records};
use crate::record::Report;
use crate::rules::Side;
use crate::store::draws::StoredDraw;
use crate::store::games::{self, StoredGame, Which};
use crate::store::rounds::{self, StoredRound};
use crate::store::staff::Role;
use crate::store::{self, Conn, GameId, players};
use crate::terms::{ColourMethod, Odds};
use crate::text::msg;
use crate::tournament::Player;

#[derive(Clone, Copy, Debug)]
pub enum GameAddress {
    Id(GameId),
    Table { round: usize, table: u32 },
}

/// A game and what surrounds it. Loading one costs the same in an event of any size.
pub struct GameView {
    pub event: Event,
    pub round: StoredRound,
    pub stored: StoredGame,
    /// The first side's, then the second's.
    pub players: [Player; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct TermsChange {
    pub table: u32,
    pub odds: Odds,
    pub black: Option<Side>,
}

impl GameView {
    pub(super) fn load(conn: &mut Conn, access: Access, address: GameAddress) -> Result<Self> {
        let event = Event::load(conn, access)?;
        let which = match address {
            GameAddress::Id(id) => Which::One(id),
            GameAddress::Table { round, table } => Which::AtTable(event.round(round).ok_or(Error::NotFound)?.id, table),
        };
        let stored = games::load(conn, event.access.id(), which)?.pop().ok_or(Error::NotFound)?;
        let round = *event.rounds.iter().find(|round| Some(round.id) == stored.round).ok_or(Error::NotFound)?;
        Ok(Self { players: players_of(conn, &stored)?, event, round, stored })
    }

    pub fn access(&self) -> &Access {
        &self.event.access
    }

    pub fn colour_method(&self) -> ColourMethod {
        self.event.settings().colours
    }

    pub fn name(&self, side: Side) -> String {
        self.players[side.index()].name()
    }

    /// Saves `after` in the place of the game.
    pub(super) fn save(&mut self, change: &mut Change, action: &'static str, after: StoredGame) -> Result<()> {
        self.stored = save(change, self.round.published, action, &self.stored, after)?;
        Ok(())
    }
}

pub(super) fn players_of(conn: &mut Conn, stored: &StoredGame) -> Result<[Player; 2]> {
    let mut player = |side| {
        players::get(conn, stored.competition, stored.game.player(side))?
            .map(|found| found.player)
            .ok_or(Error::NotFound)
    };
    Ok([player(Side::First)?, player(Side::Second)?])
}

pub(super) fn journalled(stored: &StoredGame) -> Value {
    let game = &stored.game;
    json!({
        "id": stored.id,
        "table": game.table,
        "players": game.players,
        "black": game.black,
        "odds": game.odds,
        "conditions": stored.conditions,
        "outcome": game.outcome.map(store::outcome_to_text),
        "count": stored.count,
        "played": game.played,
    })
}

/// The one way that a game changes, so that a counted result, its record's verdict and the journal always follow.
pub(super) fn save(
    change: &mut Change,
    public: bool,
    action: &'static str,
    before: &StoredGame,
    mut after: StoredGame,
) -> Result<StoredGame> {
    if let Some(count) = after.count {
        let outcome = after.terms().count(count).ok();
        match outcome.and_then(|outcome| outcome.rename(|colour| Some(colour.side(after.game.black?)))) {
            Some(outcome) => after.game.outcome = Some(outcome),
            // The count means nothing on this board or without colours, and the result stands alone.
            None => after.count = None,
        }
    }
    if after != *before {
        after.version = change.revision;
        games::update(change.conn, &after)?;
        after.verdict = records::recheck(change, &after)?;
        change.log_if_public(public, action, journalled(before), journalled(&after))?;
    }
    Ok(after)
}

impl App {
    pub fn game(&self, actor: &Actor, slug: &str, address: GameAddress) -> Result<GameView> {
        self.view(actor, slug, |conn, access| GameView::load(conn, access, address))
    }

    /// With its draws, and the check of its record if it has one.
    pub fn game_in_full(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
    ) -> Result<(GameView, Vec<StoredDraw>, Option<Report>)> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            let (draws, report) = (store::draws::around(conn, &view.stored)?, records::check(conn, &view.stored)?);
            Ok((view, draws, report))
        })
    }

    /// For what is done at the board, which waits until the round is published.
    pub(super) fn referee(
        &self,
        actor: &Actor,
        slug: &str,
        address: GameAddress,
        work: impl FnOnce(&mut Change, &mut GameView) -> Result<()>,
    ) -> Result<GameView> {
        self.change(actor, slug, Role::Referee, |change, access| {
            let mut view = GameView::load(change.conn, access, address)?;
            if !view.round.published {
                return Err(Error::Conflict(msg!("error-round-is-draft", n = view.round.number)));
            }
            work(change, &mut view)?;
            Ok(view)
        })
    }

    /// A game that is moved to another's table changes places with it.
    pub fn change_terms(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        version: i64,
        terms: TermsChange,
    ) -> Result<GameView> {
        self.change(actor, slug, Role::Director, |change, access| {
            let mut view = GameView::load(change.conn, access, GameAddress::Id(id))?;
            check_version(version, view.stored.version)?;
            if terms.odds.handicap > 0 && terms.black.is_none() {
                return Err(Error::invalid("black", msg!("error-handicap-needs-black")));
            }
            if u16::from(terms.odds.handicap) >= view.stored.conditions.size.area() {
                return Err(Error::invalid("handicap", msg!("error-handicap-fills-board")));
            }
            for other in games::load(change.conn, view.access().id(), Which::AtTable(view.round.id, terms.table))? {
                let mut moved = other.clone();
                moved.game.table = view.stored.game.table;
                save(change, view.round.published, "terms-changed", &other, moved)?;
            }
            let mut after = view.stored.clone();
            (after.game.table, after.game.odds, after.game.black) = (terms.table, terms.odds, terms.black);
            if terms.black.is_some() {
                draws::abandon_hidden(change, &view.stored)?;
            }
            rounds::update(change.conn, view.round.id, view.round.published, change.revision)?;
            view.save(change, "terms-changed", after)?;
            Ok(view)
        })
    }
}
