//! Drawing colours: lots, nigiri on the page, and a nigiri done at the board.

use crate::app::change::Note;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, GameAddress, GameContext, GameView, Result, random};
use crate::rules::Side;
use crate::store::draws::{State, StoredDraw};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::{Conn, GameId, RoundId, draws, games};
use crate::terms::{ColourMethod, Handful, Parity};
use crate::text::msg;

impl StoredDraw {
    /// The side that won the draw. The first side guesses, and in lots is taken to say odd.
    pub fn winner(&self) -> Option<Side> {
        let handful = self.shown().filter(|_| self.state == State::Revealed)?;
        Some(if self.guess.unwrap_or(Parity::Odd) == handful.parity() { Side::First } else { Side::Second })
    }
}

impl GameView {
    /// The side that won the game's draw, and so chooses the colours if they are still open.
    pub fn draw_winner(&self, draws: &[StoredDraw]) -> Option<Side> {
        draws.iter().filter(|draw| draw.game == self.stored.id).find_map(StoredDraw::winner)
    }

    /// After a draw, only its winner or the staff may set the colours.
    pub fn require_to_give_colours(&self, draws: &[StoredDraw]) -> Result<()> {
        match self.draw_winner(draws) {
            Some(winner) if !self.access.can_act_for(&[self.stored.game.player(winner)]) => {
                Err(Error::Conflict(msg!("error-not-your-choice", name = self.name(winner))))
            }
            _ => Ok(()),
        }
    }
}

impl From<&StoredDraw> for Note {
    fn from(draw: &StoredDraw) -> Self {
        let commitment = draw.commitment.clone();
        let stones = draw.shown().map(Handful::stones);
        Self::Draw { game: draw.game, commitment, state: draw.state, guess: draw.guess, stones }
    }
}

pub fn own_draws(tx: &mut Transaction, game: &StoredGame) -> Result<impl Iterator<Item = StoredDraw> + use<>> {
    Ok(draws::of(tx.conn, game.id)?.into_iter())
}

/// The game's unrevealed draw, which is created if there is none. A game has at most one finished draw.
pub fn hidden(tx: &mut Transaction, game: &StoredGame, method: ColourMethod) -> Result<StoredDraw> {
    let latest = own_draws(tx, game)?.filter(|draw| draw.state != State::Abandoned).last();
    match latest {
        Some(draw) if draw.state == State::Hidden => Ok(draw),
        None if game.game.black.is_none() && game.game.outcome().is_none() => {
            let draw = draws::insert(tx.conn, game.id, method, random::new_handful(game.id.0)?, crate::store::now())?;
            tx.note(&draw)?;
            Ok(draw)
        }
        _ => Err(Error::Conflict(msg!("error-already-drawn"))),
    }
}

fn close(tx: &mut Transaction, mut draw: StoredDraw, state: State, guess: Option<Parity>) -> Result<StoredDraw> {
    draw.state = state;
    draw.guess = guess;
    draws::update(tx.conn, &draw)?;
    tx.note(&draw)?;
    Ok(draw)
}

/// Shows the stones, and gives Black to the winner unless the winner is to choose.
fn reveal(tx: &mut Transaction, game: &StoredGame, draw: StoredDraw, guess: Option<Parity>) -> Result<StoredGame> {
    let draw = close(tx, draw, State::Revealed, guess)?;
    let mut after = game.clone();
    after.game.black = draw.winner().filter(|_| draw.method != ColourMethod::NigiriChoice);
    super::save(tx, game, after)
}

pub fn abandon_hidden(tx: &mut Transaction, game: &StoredGame) -> Result<()> {
    for draw in own_draws(tx, game)?.filter(|draw| draw.state == State::Hidden) {
        close(tx, draw, State::Abandoned, None)?;
    }
    Ok(())
}

/// In an event that draws lots, draws them for each game of a round that has had no draw.
pub fn draw_lots_in(tx: &mut Transaction, event: &Event, round: RoundId) -> Result<()> {
    if event.settings().colours != ColourMethod::Lots {
        return Ok(());
    }
    for game in games::load(tx.conn, event.access.id(), GameFilter::InRound(round))? {
        if game.game.black.is_none() && game.game.outcome().is_none() && own_draws(tx, &game)?.next().is_none() {
            let draw = hidden(tx, &game, ColourMethod::Lots)?;
            reveal(tx, &game, draw, None)?;
        }
    }
    Ok(())
}

/// The game's own draws, and those of removed games between the same players that this game may replace.
pub(super) fn in_view(conn: &mut Conn, view: &GameView) -> Result<Vec<StoredDraw>> {
    let mut draws = draws::around(conn, &view.stored)?;
    draws.retain(|draw| match view.place {
        _ if draw.game == view.stored.id => true,
        GameContext::Round(..) => true,
        // A match restores a removed game with its draw, so no other game replaces it.
        GameContext::Match(_) => false,
        GameContext::Club(_) => view.stored.played_at.is_some_and(|at| (at - draw.created_at).num_days() == 0),
    });
    Ok(draws)
}

impl App {
    /// Takes a guess, or records the colours, or with neither starts the draw.
    pub fn draw(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        guess: Option<Parity>,
        black: Option<Side>,
    ) -> Result<GameView> {
        match (guess, black) {
            (Some(guess), _) => self.guess(actor, slug, id, guess),
            (_, Some(black)) => self.record_colours(actor, slug, id, black),
            _ => self.start_draw(actor, slug, id),
        }
    }

    /// Commits to a handful of stones, whose hash anyone can then read. Where colours go by lot, shows it at once.
    pub fn start_draw(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            let draw = hidden(tx, &view.stored, view.draw_method())?;
            if draw.method == ColourMethod::Lots {
                view.stored = reveal(tx, &view.stored, draw, None)?;
            }
            Ok(())
        })
    }

    pub fn guess(&self, actor: &Actor, slug: &str, id: GameId, guess: Parity) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            let draw = own_draws(tx, &view.stored)?.find(|draw| draw.state == State::Hidden);
            let draw = draw.ok_or_else(|| Error::Conflict(msg!("error-no-hidden-stones")))?;
            if view.access.role.is_none() && view.access.player != Some(view.stored.game.player(Side::First)) {
                return Err(Error::Conflict(msg!("error-not-your-guess", name = view.name(Side::First))));
            }
            let guess = Some(guess).filter(|_| draw.method != ColourMethod::Lots);
            view.stored = reveal(tx, &view.stored, draw, guess)?;
            Ok(())
        })
    }

    /// Records colours that were settled at the board, or chosen by the winner of the guess.
    fn record_colours(&self, actor: &Actor, slug: &str, id: GameId, black: Side) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if view.stored.game.black.is_some_and(|settled| settled != black) {
                return Err(Error::Conflict(msg!("error-already-drawn")));
            }
            let draws: Vec<_> = own_draws(tx, &view.stored)?.collect();
            if view.stored.game.black.is_none() {
                view.require_to_give_colours(&draws)?;
            }
            if draws.iter().any(|draw| draw.state == State::Hidden) {
                tx.warn(msg!("warning-draw-abandoned", name = view.name(black)));
            }
            abandon_hidden(tx, &view.stored)?;
            let mut after = view.stored.clone();
            after.game.black = Some(black);
            view.save(tx, after)
        })
    }
}
