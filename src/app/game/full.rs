//! A game with all that its page shows.

use super::{GameAddress, GameView, draws, photos, records};
use crate::app::{Access, Actor, App, Result};
use crate::pairing::PairingReason;
use crate::record::Recording;
use crate::rules::Point;
use crate::store::clocks::StoredClock;
use crate::store::draws::StoredDraw;
use crate::store::rulings::Ruling;
use crate::store::{Conn, GameId, reports, rounds, rulings};

pub struct FullGame {
    pub view: GameView,
    pub why: Option<PairingReason>,
    pub draws: Vec<StoredDraw>,
    pub reports: Vec<reports::PlayerReport>,
    /// The check of its record, if it has one.
    pub check: Option<records::CheckedRecord>,
    /// The latest first.
    pub photos: Vec<photos::CheckedPhoto>,
    /// The moves so far, while the game is being recorded on a phone.
    pub recording: Option<Recording>,
    pub clock: Option<StoredClock>,
    /// The latest first.
    pub rulings: Vec<Ruling>,
    /// The dead stones that the check went by, if a person marked them.
    pub dead: Option<Vec<Point>>,
}

impl FullGame {
    pub(in crate::app) fn load(conn: &mut Conn, access: Access, id: GameId, dead: Option<Vec<Point>>) -> Result<Self> {
        let view = GameView::load(conn, access, GameAddress::Id(id))?;
        let rulings = rulings::of(conn, id)?;
        let dead = dead.filter(|_| view.access.can_referee()).or(rulings::marks(conn, id)?);
        let draws = draws::in_view(conn, &view)?;
        let check = records::check(conn, &view.stored, dead.as_deref())?;
        let recording = super::recordings::open(conn, &view, None)?;
        Ok(Self {
            why: rounds::why(conn, view.stored.tie)?,
            reports: super::reports::of(conn, &view)?,
            photos: photos::check(conn, &view.stored, check.as_ref())?,
            recording,
            clock: super::clocks::of(conn, &view.stored)?,
            view,
            draws,
            check,
            rulings,
            dead,
        })
    }

    /// Only what a player's own page shows: the draws, the reports and the clock. The record is not read or checked.
    pub(in crate::app) fn for_own_page(conn: &mut Conn, view: GameView, is_reported: bool) -> Result<Self> {
        Ok(Self {
            draws: draws::in_view(conn, &view)?,
            clock: if view.stored.game.outcome().is_none() { super::clocks::of(conn, &view.stored)? } else { None },
            reports: if is_reported { super::reports::of(conn, &view)? } else { Vec::new() },
            view,
            why: None,
            check: None,
            photos: Vec::new(),
            recording: None,
            rulings: Vec::new(),
            dead: None,
        })
    }
}

impl App {
    /// `dead` is a marking of the dead stones to try out.
    pub fn game_in_full(&self, actor: &Actor, slug: &str, id: GameId, dead: Option<Vec<Point>>) -> Result<FullGame> {
        self.view(actor, slug, |conn, access| FullGame::load(conn, access, id, dead))
    }
}
