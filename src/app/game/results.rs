//! Entering and correcting a game's result.

use super::{draws, reports};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, GameAddress, GameContext, GameView, Result};
use crate::rules::{Colour, Count, CountError, Forfeit, Outcome, Points, Reason, Side, Size};
use crate::store::{self, games::StoredGame};
use crate::terms::Margin;
use crate::text::{Message, msg, to_the_minute};
use crate::tournament::GameResult;

/// The ways in which a result arrives.
#[derive(Clone, Copy, Debug)]
pub enum ResultInput {
    Clear,
    /// One tap: keeps the detail of a result that has this winner already.
    Winner(Side),
    BySide(Outcome<Side>),
    ByColour(Outcome<Colour>),
    Count(Count),
    /// A count whose margin is 0.
    Level,
}

#[derive(Clone, Copy, Debug)]
pub struct ResultEntry {
    pub entry: ResultInput,
    /// False for a result by default.
    pub played: bool,
    /// The version of the game that the sender saw. `None` skips the check for a stale edit.
    pub version: Option<i64>,
    /// Accepts a margin that the komi rules out.
    pub confirmed: bool,
}

impl From<ResultInput> for ResultEntry {
    fn from(entry: ResultInput) -> Self {
        Self { entry, played: true, version: None, confirmed: false }
    }
}

impl App {
    pub fn record_result(
        &self,
        actor: &Actor,
        slug: &str,
        address: GameAddress,
        request: ResultEntry,
    ) -> Result<GameView> {
        self.change_at_board(actor, slug, address, |tx, view| record(tx, view, request))
    }
}

/// Enters a result. Outside a match, a player's entry is only a report until the opponent or the staff agree.
pub fn record(tx: &mut Transaction, view: &mut GameView, request: ResultEntry) -> Result<()> {
    let mut after = view.stored.clone();
    after.game.result = result_of_entry(view, request)?;
    after.count = match request.entry {
        ResultInput::Count(count) => Some(count),
        _ => after.count.filter(|_| after.game == view.stored.game),
    };
    if after == view.stored {
        return Ok(());
    }
    if request.version.is_some_and(|seen| seen != view.stored.version) {
        return Err(Error::Stale { version: view.stored.version, cause: stale_game_message(view) });
    }
    match (after.margin(), request.confirmed) {
        (Margin::MoreThanTheBoard, _) => return Err(Error::invalid("margin", msg!("error-margin-too-large"))),
        (Margin::RuledOutByKomi, false) => return Err(margin_question(view)),
        _ => {}
    }
    if let Some(side) = view.reporter() {
        let Some(agreed) = reports::take(tx, view, side, after.game.result)? else { return Ok(()) };
        after.game.result = Some(agreed);
    } else if let Some(result) = after.game.result {
        let result = with_reported_detail(tx, view, result)?;
        warn_if_doubtful(tx, view, result);
        after.game.result = Some(result);
    }
    save_result(tx, view, after)
}

/// Saves a game with its new result, which ends its reports and any no-show.
pub(super) fn save_result(tx: &mut Transaction, view: &mut GameView, mut after: StoredGame) -> Result<()> {
    reports::clear(tx, &view.stored)?;
    after.decided_at = after.game.outcome().map(|_| store::now());
    after.missing = None;
    after.played_at = after.played_at.or(after.decided_at);
    if after.game.outcome().is_some() && after.game.black.is_none() {
        draws::abandon_hidden(tx, &after)?;
    }
    view.save(tx, after)
}

/// Completes a result that names only the winner, from the players' reports or from a noted no-show.
fn with_reported_detail(tx: &mut Transaction, view: &GameView, entered: GameResult) -> Result<GameResult> {
    let (Outcome::Win(winner, Reason::Unknown), true) = (entered.outcome(), entered.was_played()) else {
        return Ok(entered);
    };
    let result = view.stored.reports(&reports::of(tx.conn, view)?).won_by(winner);
    if view.stored.missing == Some(!winner) && !result.was_played() {
        tx.warn(msg!("warning-no-show-forfeits", name = view.name(!winner)));
    }
    Ok(result)
}

/// Warns if an event's result would be rated, or left unrated, when its sender probably meant the opposite.
fn warn_if_doubtful(tx: &mut Transaction, view: &GameView, result: GameResult) {
    let (GameContext::Round(round, settings), Outcome::Win(winner, reason)) = (&view.place, result.outcome()) else {
        return;
    };
    let name = view.name(!winner);
    let details = &view.access.competition.listing.details;
    match (reason, result.was_played()) {
        (Reason::Forfeit(None), true) => tx.warn(msg!("warning-forfeit-is-rated", name = name)),
        (Reason::Count(_) | Reason::Resignation | Reason::Time(_), false) => tx.warn(msg!("warning-marked-unplayed")),
        (Reason::Forfeit(None | Some(Forfeit::Absent | Forfeit::Late)), false) => {
            let deadline = settings.timetable.forfeit_at(round.number);
            if let Some(deadline) = deadline.filter(|&deadline| details.local(store::now()) < deadline) {
                tx.warn(msg!("warning-early-forfeit", name = name, time = to_the_minute(deadline)));
            }
        }
        (Reason::Unknown, true) if view.stored.game.is_by_default() => {
            tx.warn(msg!("warning-becomes-played", name = view.name(winner)))
        }
        _ if view.stored.missing == Some(!winner) && result.was_played() => {
            tx.warn(msg!("warning-no-show-played", name = name))
        }
        _ => {}
    }
}

fn stale_game_message(view: &GameView) -> Message {
    let game = &view.stored.game;
    match game.outcome().map(Outcome::winner) {
        Some(Some(winner)) => msg!("error-stale-winner", name = view.name(winner)),
        _ => msg!("error-stale-game"),
    }
}

fn margin_question(view: &GameView) -> Error {
    Error::Queried {
        field: "margin".into(),
        cause: msg!("error-margin-and-komi", komi = view.stored.game.odds.komi.to_string()),
    }
}

fn result_of_entry(view: &GameView, request: ResultEntry) -> Result<Option<GameResult>> {
    let (game, terms) = (&view.stored.game, view.stored.terms());
    let by_colour = match request.entry {
        ResultInput::Clear => return Ok(None),
        ResultInput::Winner(side) if game.outcome().and_then(Outcome::winner) == Some(side) => return Ok(game.result),
        ResultInput::Winner(side) => return Ok(Some(Outcome::Win(side, Reason::Unknown).into())),
        ResultInput::BySide(outcome) => return Ok(Some(GameResult::new(outcome, request.played))),
        ResultInput::ByColour(outcome) => outcome,
        ResultInput::Level if !game.odds.komi.is_whole() && !request.confirmed => return Err(margin_question(view)),
        ResultInput::Level => terms.level(),
        ResultInput::Count(count) => {
            terms.count(count).map_err(|error| count_refusal(error, count, terms.conditions.size))?
        }
    };
    let outcome = by_colour.try_map(|colour| Some(colour.side(game.black?)));
    let outcome = outcome.ok_or_else(|| Error::Conflict(msg!("error-colours-unknown")))?;
    Ok(Some(GameResult::new(outcome, request.played)))
}

pub fn count_refusal(error: CountError, count: Count, size: Size) -> Error {
    let board = Points::whole(size.area().into()).to_string();
    let field = match count {
        Count::Area { black: None, white: Some(_) } => "white_area",
        Count::Area { .. } => "black_area",
        Count::Territory { .. } => "black_territory",
    };
    Error::invalid(
        field,
        match error {
            CountError::Empty => msg!("error-count-empty"),
            CountError::NotInHalves => msg!("error-count-not-in-halves"),
            CountError::MoreThanTheBoard => msg!("error-count-too-large", board = board),
            CountError::WrongTotal(total) => msg!("error-count-total", total = total.to_string(), board = board),
        },
    )
}
