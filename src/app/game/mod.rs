//! One game, wherever it is played: finding it, and the one way to change it.

pub mod clocks;
pub mod draws;
mod flags;
pub mod full;
pub mod photos;
mod recordings;
pub mod records;
pub mod reports;
pub mod results;
pub mod slips;
pub mod terms;

use super::change::{Change, Diff, GameState};
use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Event, Result, StageOutline};
use crate::ladder::{ClubColours, ClubRules};
use crate::rules::Side;
use crate::store::competitions::Kind;
use crate::store::games::{GameFilter, StoredGame};
use crate::store::players::StoredPlayer;
use crate::store::rounds::StoredRound;
use crate::store::{Conn, GameId, games, players, stages};
use crate::terms::{ColourMethod, Odds, SeriesColours, SeriesRules};
use crate::text::msg;
use crate::tournament::{Lineup, Player, Settings, TeamRules, as_one};

#[derive(Clone, Copy, Debug)]
pub enum GameAddress {
    Id(GameId),
    /// The round is counted through the event's stages.
    Table {
        round: usize,
        table: u32,
    },
    /// A game's number in a match.
    Number(u32),
}

/// Where a game is played, with the settings that hold there.
pub enum GameContext {
    Round(StoredRound, Box<Settings>),
    Match(SeriesRules),
    Club(ClubRules),
}

/// A game and what surrounds it. Loading one costs the same in a competition of any size.
pub struct GameView {
    pub access: Access,
    pub place: GameContext,
    pub stored: StoredGame,
    /// The first side's, then the second's.
    pub players: [Player; 2],
}

impl GameView {
    pub(super) fn load(conn: &mut Conn, access: Access, address: GameAddress) -> Result<Self> {
        let id = access.id();
        let kind = access.competition.kind;
        let places = match address {
            GameAddress::Id(id) => vec![GameFilter::One(id)],
            GameAddress::Table { round, table } if kind == Kind::Event => {
                let stages = super::event::outlines(conn, &access)?;
                let own = |stage: &StageOutline| {
                    Some(GameFilter::AtTable(stage.rounds.get(round.checked_sub(stage.rounds_before + 1)?)?.id, table))
                };
                stages
                    .iter()
                    .filter(|stage| {
                        !access.competition.names_stage || stage.position == access.competition.stage_position
                    })
                    .filter_map(own)
                    .collect()
            }
            GameAddress::Number(number) if kind == Kind::Match => vec![GameFilter::Numbered(number)],
            _ => Vec::new(),
        };
        let mut found = Vec::new();
        for which in places {
            found.extend(games::load(conn, id, which)?);
        }
        if let [first, _, ..] = &found[..] {
            return Err(Error::Conflict(msg!("error-table-is-ambiguous", table = first.game.table)));
        }
        let stored = found.pop().ok_or(Error::NotFound)?;
        let place = match kind {
            Kind::Event => {
                let event = Event::of_stage(conn, access, stored.stage)?;
                return Self::in_event(conn, &event, stored, None);
            }
            Kind::Match => GameContext::Match(stages::first(conn, id)?.settings),
            Kind::Club => GameContext::Club(stages::first(conn, id)?.settings),
            Kind::Circuit => return Err(Error::NotFound),
        };
        Self::at(conn, access, place, stored, None)
    }

    /// Avoids loading the stage again, and also the player `known` if one is given.
    pub(super) fn in_event(
        conn: &mut Conn,
        event: &Event,
        stored: StoredGame,
        known: Option<&StoredPlayer>,
    ) -> Result<Self> {
        let round = event.rounds.iter().find(|round| Some(round.id) == stored.round).ok_or(Error::NotFound)?;
        let place = GameContext::Round(*round, Box::new(event.settings().clone()));
        Self::at(conn, event.access.clone(), place, stored, known)
    }

    fn at(
        conn: &mut Conn,
        mut access: Access,
        place: GameContext,
        stored: StoredGame,
        known: Option<&StoredPlayer>,
    ) -> Result<Self> {
        access.role = access.role.filter(|_| access.looks_after(stored.game.table));
        // In Pair Go, a partner acts for the pair.
        for side in Side::BOTH.into_iter().filter(|_| !stored.rated) {
            if access.player.is_some() && access.player == games::partner(conn, stored.id, side)? {
                access.player = Some(stored.game.player(side));
            }
        }
        Ok(Self { players: load_players(conn, &stored, access.role.is_none(), known)?, access, place, stored })
    }

    pub fn round(&self) -> Option<StoredRound> {
        match self.place {
            GameContext::Round(round, _) => Some(round),
            GameContext::Match(_) | GameContext::Club(_) => None,
        }
    }

    pub fn is_draft(&self) -> bool {
        self.round().is_some_and(|round| !round.published)
    }

    /// How the game's colours are drawn, if they have to be.
    pub fn draw_method(&self) -> ColourMethod {
        match &self.place {
            GameContext::Round(_, settings) if settings.colours != ColourMethod::Assigned => settings.colours,
            GameContext::Round(_, settings)
                if settings.system.has_bracket() && settings.plan.colours == SeriesColours::Lots =>
            {
                ColourMethod::Lots
            }
            GameContext::Match(rules) => rules.draw_method(),
            GameContext::Club(rules) if rules.colours == ClubColours::Lots => ColourMethod::Lots,
            GameContext::Round(..) | GameContext::Club(_) => ColourMethod::Nigiri,
        }
    }

    /// A handicap, with the komi that usually goes with it here.
    pub fn usual_odds(&self, handicap: u8) -> Odds {
        match &self.place {
            GameContext::Round(_, settings) => settings.odds(handicap),
            GameContext::Match(rules) => rules.odds(handicap),
            GameContext::Club(rules) => rules.usual_odds(handicap),
        }
    }

    /// Whether the actor may draw the game's colours, give its result and attach its record. Staff and the game's own
    /// players may.
    pub fn can_act_at_board(&self) -> bool {
        self.access.can_act_for(&self.stored.game.players) && !self.is_draft()
    }

    pub fn name(&self, side: Side) -> String {
        self.players[side.index()].name()
    }

    /// Replaces the stored game with `after`. In a match, a new result also updates the next game.
    pub(super) fn save(&mut self, tx: &mut Transaction, after: StoredGame) -> Result<()> {
        let saved = save(tx, &self.stored, after)?;
        let before = std::mem::replace(&mut self.stored, saved);
        if matches!(self.place, GameContext::Match(_)) && self.stored.game.outcome() != before.game.outcome() {
            super::matches::sync_next_game(tx, self.access.clone())?;
        }
        Ok(())
    }
}

/// The game's two players. In Pair Go, each pair is given as one player.
pub(super) fn players_of(conn: &mut Conn, stored: &StoredGame, by_alias: bool) -> Result<[Player; 2]> {
    load_players(conn, stored, by_alias, None)
}

fn load_players(
    conn: &mut Conn,
    stored: &StoredGame,
    by_alias: bool,
    known: Option<&StoredPlayer>,
) -> Result<[Player; 2]> {
    let mut side = |side| -> Result<Player> {
        let partner = if stored.rated { None } else { games::partner(conn, stored.id, side)? };
        let mut player = |id| {
            let mut player = match known.filter(|known| known.seat.player == id) {
                Some(known) => known.player.clone(),
                None => players::get_in(conn, stored.competition, stored.stage, id)?.ok_or(Error::NotFound)?.player,
            };
            if by_alias {
                player.hide_name();
            }
            Result::Ok(player)
        };
        let first = player(stored.game.player(side))?;
        let Some(partner) = partner else { return Ok(first) };
        Ok(as_one(&[&first, &player(partner)?], TeamRules { lineup: Lineup::Pairs, boards: 1 }))
    };
    Ok([side(Side::First)?, side(Side::Second)?])
}

/// Makes the change that turns one state of a game into another, and returns the game as it then is.
/// A result that came from a raw count is worked out again.
pub(super) fn save(tx: &mut Transaction, before: &StoredGame, mut after: StoredGame) -> Result<StoredGame> {
    if let Some(count) = after.count {
        let outcome = after.terms().count(count).ok();
        match outcome.and_then(|outcome| outcome.try_map(|colour| Some(colour.side(after.game.black?)))) {
            Some(outcome) => after.game.result = Some(outcome.into()),
            // The count does not fit this board, or the colours are unknown, so only the result is kept.
            None => after.count = None,
        }
    }
    let mut state = Diff::new(GameState::from(before), GameState::from(&after));
    if state.before == state.after {
        return Ok(after);
    }
    // A ruling ends when the colours, the result or the terms change.
    state.after.is_ruled &= !state.differs(GameState::checked);
    tx.apply(Change::Game { game: (&after).into(), state: state.into() })?;
    games::load(tx.conn, after.competition, GameFilter::One(after.id))?.pop().ok_or(Error::NotFound)
}

impl App {
    pub fn game(&self, actor: &Actor, slug: &str, address: GameAddress) -> Result<GameView> {
        self.view(actor, slug, |conn, access| GameView::load(conn, access, address))
    }

    /// Runs a write to one game, for staff or for the game's own players. Refused while its round is a draft.
    pub(super) fn change_at_board(
        &self,
        actor: &Actor,
        slug: &str,
        address: GameAddress,
        work: impl FnOnce(&mut Transaction, &mut GameView) -> Result<()>,
    ) -> Result<GameView> {
        self.change_as_participant(actor, slug, |tx, access| {
            access.require_to_act_for(access.player.as_slice())?;
            let mut view = GameView::load(tx.conn, access, address)?;
            view.access.require_to_act_for(&view.stored.game.players)?;
            if let Some(round) = view.round().filter(|round| !round.published) {
                return Err(Error::Conflict(msg!("error-round-is-draft", n = round.number)));
            }
            work(tx, &mut view)?;
            Ok(view)
        })
    }
}
