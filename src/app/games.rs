//! One game: finding it, saving it, and changing its terms.

use serde_json::{Value, json};

use super::access::Change;
use super::error::check_version;
use super::{Access, Actor, App, Error, Event, Result, draws, records};
use crate::ladder::{ClubColours, ClubRules};
use crate::record::Recording;
use crate::rules::{Point, Side, Size};
use crate::store::competitions::Kind;
use crate::store::draws::StoredDraw;
use crate::store::games::{self, StoredGame, Which};
use crate::store::rounds::{self, StoredRound};
use crate::store::rulings::{self, Ruling};
use crate::store::staff::Role;
use crate::store::{self, Conn, GameId, players, reports, stages};
use crate::terms::{ColourMethod, Odds, Penalties, SeriesRules};
use crate::text::msg;
use crate::tournament::{Player, Settings};

#[derive(Clone, Copy, Debug)]
pub enum GameAddress {
    Id(GameId),
    Table {
        round: usize,
        table: u32,
    },
    /// In a match.
    Number(u32),
}

/// Where a game is played, with the settings that hold there.
pub enum Place {
    Round(StoredRound, Settings),
    Match(SeriesRules),
    Club(ClubRules),
}

/// A game and what surrounds it. Loading one costs the same in a competition of any size.
pub struct GameView {
    pub access: Access,
    pub place: Place,
    pub stored: StoredGame,
    /// The first side's, then the second's.
    pub players: [Player; 2],
}

/// A game with all that its page shows.
pub struct FullGame {
    pub view: GameView,
    pub draws: Vec<StoredDraw>,
    pub reports: Vec<reports::Report>,
    /// The check of its record, if it has one.
    pub check: Option<records::Checked>,
    /// Its moves so far, while they are being tapped in.
    pub recording: Option<Recording>,
    /// The latest first.
    pub rulings: Vec<Ruling>,
    /// The dead stones that the check went by, if a person marked them.
    pub dead: Option<Vec<Point>>,
}

#[derive(Clone, Copy, Debug)]
pub struct TermsChange {
    /// Only a game in a round has one to change.
    pub table: u32,
    pub odds: Odds,
    pub black: Option<Side>,
}

impl GameView {
    pub(super) fn load(conn: &mut Conn, access: Access, address: GameAddress) -> Result<Self> {
        let (id, kind) = (access.id(), access.competition.kind);
        let event = (kind == Kind::Event).then(|| Event::load(conn, access.clone())).transpose()?;
        let which = match (address, &event) {
            (GameAddress::Id(id), _) => Which::One(id),
            (GameAddress::Table { round, table }, Some(event)) => {
                Which::AtTable(event.round(round).ok_or(Error::NotFound)?.id, table)
            }
            (GameAddress::Number(number), _) if kind == Kind::Match => Which::Numbered(number),
            _ => return Err(Error::NotFound),
        };
        let stored = games::load(conn, id, which)?.pop().ok_or(Error::NotFound)?;
        let place = match event {
            Some(Event { rounds, stage, .. }) => Place::Round(
                rounds.into_iter().find(|round| Some(round.id) == stored.round).ok_or(Error::NotFound)?,
                stage.settings,
            ),
            None if kind == Kind::Match => Place::Match(stages::first(conn, id)?.settings),
            None => Place::Club(stages::first(conn, id)?.settings),
        };
        Ok(Self { players: players_of(conn, &stored)?, access, place, stored })
    }

    pub fn round(&self) -> Option<StoredRound> {
        match self.place {
            Place::Round(round, _) => Some(round),
            Place::Match(_) | Place::Club(_) => None,
        }
    }

    pub fn is_draft(&self) -> bool {
        self.round().is_some_and(|round| !round.published)
    }

    /// How its colours are drawn, should they have to be.
    pub fn draw_method(&self) -> ColourMethod {
        match &self.place {
            Place::Round(_, settings) if settings.colours != ColourMethod::Assigned => settings.colours,
            Place::Match(rules) => rules.draw_method(),
            Place::Club(rules) if rules.colours == ClubColours::Lots => ColourMethod::Lots,
            Place::Round(..) | Place::Club(_) => ColourMethod::Nigiri,
        }
    }

    /// A handicap, with the komi that usually goes with it here.
    pub fn usual_odds(&self, handicap: u8) -> Odds {
        match &self.place {
            Place::Round(_, settings) => settings.odds(handicap),
            Place::Match(rules) => rules.odds(handicap),
            Place::Club(rules) => rules.usual_odds(handicap),
        }
    }

    /// Whether the actor may draw its colours, give its result and attach its record.
    pub fn can_referee(&self) -> bool {
        self.access.can_act_for(&self.stored.game.players) && !self.is_draft()
    }

    pub fn name(&self, side: Side) -> String {
        self.players[side.index()].name()
    }

    /// Saves `after` in the place of the game.
    pub(super) fn save(&mut self, change: &mut Change, action: &'static str, after: StoredGame) -> Result<()> {
        let before = std::mem::replace(&mut self.stored, after);
        self.stored = save(change, !self.is_draft(), action, &before, self.stored.clone())?;
        if matches!(self.place, Place::Match(_)) && self.stored.game.outcome != before.game.outcome {
            super::matches::settle(change, self.access.clone())?;
        }
        Ok(())
    }
}

/// Refuses odds that no game can be played on.
pub(super) fn check_odds(odds: Odds, black: Option<Side>, size: Size) -> Result<()> {
    if odds.handicap > 0 && black.is_none() {
        return Err(Error::invalid("black", msg!("error-handicap-needs-black")));
    }
    if u16::from(odds.handicap) >= size.area() {
        return Err(Error::invalid("handicap", msg!("error-handicap-fills-board")));
    }
    Ok(())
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
        "penalties": stored.penalties,
        "played": game.played,
        "played_at": stored.played_at,
        "rated": stored.rated,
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
        let checked = |stored: &StoredGame| {
            let game = &stored.game;
            (game.players, game.black, game.outcome, game.played, stored.terms())
        };
        if checked(&after) != checked(before) {
            after.verdict = records::recheck(change, &after)?;
        }
        change.log_if_public(public, action, journalled(before), journalled(&after))?;
    }
    Ok(after)
}

impl App {
    pub fn game(&self, actor: &Actor, slug: &str, address: GameAddress) -> Result<GameView> {
        self.view(actor, slug, |conn, access| GameView::load(conn, access, address))
    }

    /// `dead` is a marking of the dead stones to try out.
    pub fn game_in_full(&self, actor: &Actor, slug: &str, id: GameId, dead: Option<Vec<Point>>) -> Result<FullGame> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            let rulings = rulings::of(conn, id)?;
            let ruled = rulings.iter().find(|ruling| ruling.stands).and_then(|ruling| ruling.dead.clone());
            let dead = dead.filter(|_| view.access.can_referee()).or(ruled);
            let (draws, check) = (draws::in_view(conn, &view)?, records::check(conn, &view.stored, dead.as_deref())?);
            let recording = super::recordings::open(conn, &view, None)?;
            Ok(FullGame { reports: super::reports::of(conn, &view)?, recording, view, draws, check, rulings, dead })
        })
    }

    /// For what is done at the board, by staff or by the game's own players. It waits until the round is published.
    pub(super) fn referee(
        &self,
        actor: &Actor,
        slug: &str,
        address: GameAddress,
        work: impl FnOnce(&mut Change, &mut GameView) -> Result<()>,
    ) -> Result<GameView> {
        self.take_part(actor, slug, |change, access| {
            access.require_to_act_for(access.player.as_slice())?;
            let mut view = GameView::load(change.conn, access, address)?;
            view.access.require_to_act_for(&view.stored.game.players)?;
            if let Some(round) = view.round().filter(|round| !round.published) {
                return Err(Error::Conflict(msg!("error-round-is-draft", n = round.number)));
            }
            work(change, &mut view)?;
            Ok(view)
        })
    }

    /// A result that came from a raw count is worked out again.
    pub fn penalise(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        version: i64,
        penalties: Penalties,
    ) -> Result<GameView> {
        self.referee(actor, slug, GameAddress::Id(id), |change, view| {
            view.access.require(Role::Referee)?;
            check_version(version, view.stored.version)?;
            view.save(change, "penalties-changed", StoredGame { penalties, ..view.stored.clone() })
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
            check_odds(terms.odds, terms.black, view.stored.conditions.size)?;
            let mut after = view.stored.clone();
            (after.game.odds, after.game.black) = (terms.odds, terms.black);
            if let Some(round) = view.round() {
                after.game.table = terms.table;
                for other in games::load(change.conn, view.access.id(), Which::AtTable(round.id, terms.table))? {
                    let mut moved = other.clone();
                    moved.game.table = view.stored.game.table;
                    save(change, round.published, "terms-changed", &other, moved)?;
                }
                rounds::update(change.conn, round.id, round.published, change.revision)?;
            }
            if terms.black.is_some() {
                draws::abandon_hidden(change, &view.stored)?;
            }
            view.save(change, "terms-changed", after)?;
            Ok(view)
        })
    }
}
