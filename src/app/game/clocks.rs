//! A game's clock. One phone holds it, by a secret key that opens that clock and nothing else.

use super::flags;
use crate::app::change::{ClockAction, Note};
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, GameAddress, GameView, Result, Role, random};
use crate::rules::{Colour, Side};
use crate::store::clocks::{self, StoredClock};
use crate::store::games::StoredGame;
use crate::store::{Conn, GameId, now_in_milliseconds};
use crate::terms::clock_log::{ClockLog, Entry, MOST_ENTRIES};
use crate::terms::{ClockSetup, Face, GameClock};
use crate::text::msg;

/// A clock, as the phone that holds it sees it.
pub struct HeldClock {
    pub view: GameView,
    pub clock: StoredClock,
}

/// What a phone sends.
pub struct Presses {
    /// How many of its entries come before these.
    pub after: usize,
    pub entries: Vec<Entry>,
    /// The milliseconds that have run since the last of them.
    pub since: i64,
}

impl StoredClock {
    /// The milliseconds that have passed since the last entry.
    pub fn since(&self) -> i64 {
        (now_in_milliseconds() - self.logged_until).max(0)
    }
}

/// Until it starts, a clock follows its game's terms. After that it keeps the time system that it started with.
pub(super) fn of(conn: &mut Conn, game: &StoredGame) -> Result<Option<StoredClock>> {
    let mut clock = clocks::of(conn, game.id)?;
    clock.iter_mut().filter(|clock| !clock.has_started()).for_each(|clock| clock.setup = ClockSetup::of(game.terms()));
    Ok(clock)
}

/// The key stands in for any role, so the game is loaded as the public sees it, even in a private competition.
fn held(conn: &mut Conn, access: Access, id: GameId, key: &str) -> Result<HeldClock> {
    let view = GameView::load(conn, access.into_public(), GameAddress::Id(id))?;
    let clock = of(conn, &view.stored)?.filter(|clock| clock.is_held_by(key)).ok_or(Error::NotFound)?;
    Ok(HeldClock { view, clock })
}

/// Saves a clock's new log, with what follows from it for the game.
fn save(tx: &mut Transaction, view: &mut GameView, before: &StoredClock, after: &StoredClock) -> Result<()> {
    if after.log.is_too_long() {
        return Err(Error::Conflict(msg!("error-too-many-presses", most = MOST_ENTRIES)));
    }
    if !clocks::update(tx.conn, before, after)? {
        return Err(Error::Conflict(msg!("error-clock-moved-on")));
    }
    flags::follow(tx, view, [&before.replay(), &after.replay()])
}

impl GameView {
    /// A clock can outlast its game's colours, and then shows the first player as Black.
    pub fn name_on_the_clock(&self, colour: Colour) -> String {
        self.name(colour.side(self.stored.game.black.unwrap_or(Side::First)))
    }

    pub fn can_be_timed(&self) -> bool {
        self.can_act_at_board() && self.stored.game.black.is_some() && self.stored.game.outcome().is_none()
    }
}

impl App {
    /// Puts the game's clock on the actor's phone, and returns its key.
    pub fn open_clock(&self, actor: &Actor, slug: &str, id: GameId) -> Result<String> {
        let key = random::secret()?;
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if !view.can_be_timed() {
                return Err(Error::Conflict(msg!("error-cannot-time")));
            }
            if view.stored.conditions.time.start().allows() == 0 {
                return Err(Error::Conflict(msg!("error-no-main-time")));
            }
            if clocks::of(tx.conn, id)?.is_some_and(|clock| clock.has_started()) {
                tx.warn(msg!("warning-clock-taken-over"));
            }
            Ok(clocks::hand_to(tx.conn, id, ClockSetup::of(view.stored.terms()), Some(&key))?)
        })?;
        Ok(key)
    }

    pub fn held_clock(&self, slug: &str, id: GameId, key: &str) -> Result<HeldClock> {
        self.view(&Actor::Operator, slug, |conn, access| held(conn, access, id, key))
    }

    /// Stores a phone's presses, unless they are out of step. Most raise no revision, so no cached page goes stale.
    pub fn press_clock(&self, slug: &str, id: GameId, key: &str, presses: &Presses) -> Result<HeldClock> {
        loop {
            let HeldClock { view, clock: before } = self.held_clock(slug, id, key)?;
            let mut after = StoredClock::clone(&before);
            if after.log.receive(presses.after, &presses.entries).is_err() || after == before {
                return Ok(HeldClock { view, clock: before });
            }
            view.access.require_open()?;
            after.logged_until = now_in_milliseconds() - presses.since;
            // The desk hears of a clock as it starts.
            let is_news = !before.has_started() || flags::concerns_the_game(&before.replay(), &after.replay());
            let is_saved = if is_news || after.log.is_too_long() {
                self.change_unchecked(&Actor::Operator, slug, |tx, access| {
                    let HeldClock { mut view, clock } = held(tx.conn, access, id, key)?;
                    if clock == before { save(tx, &mut view, &before, &after).map(|()| true) } else { Ok(false) }
                })?
            } else {
                self.store.write(|conn| clocks::update(conn, &before, &after))?
            };
            if is_saved {
                return Ok(HeldClock { view, clock: after });
            }
        }
    }

    /// Replaces the game's clock with a whole log, from a clock that is not Teai's.
    pub fn replace_clock(&self, actor: &Actor, slug: &str, id: GameId, log: ClockLog) -> Result<GameClock> {
        let view = self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            let setup = ClockSetup::of(view.stored.terms());
            // A script that follows a game sends its log again and again. Only the loss of evidence is news.
            let is_evidence = |old: &StoredClock| {
                (old.is_on_a_phone() && old.has_started()) || (old.replay().flagged().is_some() && old.log != log)
            };
            if clocks::of(tx.conn, id)?.as_ref().is_some_and(is_evidence) {
                view.access.require(Role::Referee).or(Err(Error::Conflict(msg!("error-clock-on-a-phone"))))?;
                tx.warn(msg!("warning-clock-replaced"));
                tx.note(Note::Clock { game: (&view.stored).into(), step: ClockAction::Replaced })?;
            }
            clocks::hand_to(tx.conn, id, setup, None)?;
            let before = clocks::of(tx.conn, id)?.ok_or(Error::NotFound)?;
            let mut after = before.clone();
            after.setup = setup;
            after.log = log.clone();
            after.logged_until = now_in_milliseconds();
            save(tx, view, &before, &after)
        })?;
        Ok(GameClock::replay(ClockSetup::of(view.stored.terms()), &log))
    }

    /// Sets one player's clock, which must be stopped. `seen` is the length of the log that the referee saw.
    pub fn correct_clock(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        seen: usize,
        (colour, face): (Colour, Face),
    ) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            let before = of(tx.conn, &view.stored)?.ok_or(Error::NotFound)?;
            if before.replay().is_running {
                return Err(Error::Conflict(msg!("error-clock-running")));
            }
            if before.log.0.len() != seen {
                return Err(Error::Conflict(msg!("error-clock-moved-on")));
            }
            if before.setup.time.set_to(face).allows() <= 0 {
                return Err(Error::invalid("clock_left", msg!("error-no-time-left")));
            }
            let mut after = before.clone();
            after.log.0.push(Entry::Set(colour, face));
            tx.note(Note::Clock { game: (&view.stored).into(), step: ClockAction::Corrected })?;
            save(tx, view, &before, &after)
        })
    }

    /// Discards the clock with its log, and takes it from the phone that holds it.
    pub fn reset_clock(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            let clock = clocks::of(tx.conn, id)?.ok_or(Error::NotFound)?;
            tx.warn(msg!("warning-clock-reset"));
            tx.note(Note::Clock { game: (&view.stored).into(), step: ClockAction::Reset })?;
            clocks::remove(tx.conn, id)?;
            flags::follow(tx, view, [&clock.replay(), &GameClock::replay(clock.setup, &ClockLog::default())])
        })
    }

    /// For the desk: the clocks that have started, in games with no result.
    pub fn started_clocks(&self, access: &Access) -> Result<Vec<StoredClock>> {
        access.require(Role::Referee)?;
        Ok(self.store.read(|conn| clocks::in_open_games(conn, access.id()))?)
    }
}
