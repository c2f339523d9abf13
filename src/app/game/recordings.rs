//! Tapping in a game at the board. One phone holds the recording, by a secret key, and anyone can follow it.

use super::records;
use crate::app::change::Note;
use crate::app::{Actor, App, Error, GameAddress, GameView, Result, random};
use crate::record::{Judgement, Record, Recording, Tap, TapError, to_sgf};
use crate::rules::{Colour, Outcome};
use crate::store::{self, Conn, GameId, recordings};
use crate::text::msg;

/// The game's open recording. With a key, only if the recording belongs to that key.
pub(super) fn open(conn: &mut Conn, view: &GameView, key: Option<&str>) -> Result<Option<Recording>> {
    Ok(recordings::taps(conn, view.stored.id, key)?.map(|taps| Recording::new(view.stored.terms(), taps)))
}

fn held(conn: &mut Conn, view: &GameView, key: &str) -> Result<Recording> {
    view.access.require_open()?;
    open(conn, view, Some(key))?
        .filter(|_| view.access.competition.listing.recorder)
        .ok_or_else(|| Error::Conflict(msg!("error-recording-ended")))
}

fn check_start(conn: &mut Conn, view: &GameView) -> Result<()> {
    if !view.can_be_recorded() {
        return Err(Error::Conflict(msg!("error-cannot-record")));
    }
    if !view.can_act_at_board() && recordings::taps(conn, view.stored.id, None)?.is_some() {
        return Err(Error::Conflict(msg!("error-being-recorded")));
    }
    Ok(())
}

/// Refuses a record that is too short to show that a game was played.
fn check_ending(record: &Record) -> Result<()> {
    let least = usize::from(record.size.area()) / 10;
    if record.moves().filter(|(_, point)| point.is_some()).count() < least {
        return Err(Error::invalid("ending", msg!("error-too-short-for-ending", least = least)));
    }
    Ok(())
}

/// The game's own result is never copied into it, since the record is there to check that result.
fn record_file(view: &GameView, record: Record) -> String {
    let name = |colour: Colour| view.stored.game.black.map(|black| view.name(colour.side(black)));
    let details = &view.access.competition.listing.details;
    let played = details.local(view.stored.played_at.unwrap_or_else(store::now)).date();
    let mut more = vec![("EV", details.name.clone()), ("DT", played.to_string())];
    more.extend(view.round().map(|round| ("RO", round.number.to_string())));
    to_sgf(&Record { black: name(Colour::Black), white: name(Colour::White), ..record }, &more)
}

/// A recording, as the phone that holds it sees it.
pub struct HeldRecording {
    pub view: GameView,
    pub id: i64,
    pub recording: Recording,
}

impl GameView {
    pub fn can_be_recorded(&self) -> bool {
        let listing = &self.access.competition.listing;
        listing.recorder && self.access.require_open().is_ok() && !self.is_draft() && self.stored.verdict.is_none()
    }
}

impl App {
    /// Starts a recording, and returns its key. Staff and the game's players may take over an open one, with its moves.
    pub fn start_recording(&self, actor: &Actor, slug: &str, id: GameId) -> Result<String> {
        let key = random::secret()?;
        let check = |conn: &mut Conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            check_start(conn, &view).map(|()| view)
        };
        self.view(actor, slug, check)?;
        self.change_unchecked(actor, slug, |tx, access| {
            let view = check(tx.conn, access)?;
            recordings::hand_to(tx.conn, id, &key)?;
            tx.note(Note::Recording { game: (&view.stored).into(), is_running: true })
        })?;
        Ok(key)
    }

    pub fn recording(&self, actor: &Actor, slug: &str, id: GameId) -> Result<Recording> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            open(conn, &view, None)?.ok_or(Error::NotFound)
        })
    }

    pub fn held_recording(&self, actor: &Actor, slug: &str, id: GameId, key: &str) -> Result<HeldRecording> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            let recording = held(conn, &view, key)?;
            Ok(HeldRecording { view, id: recordings::id(conn, id)?.ok_or(Error::NotFound)?, recording })
        })
    }

    /// `sent` are the taps that follow the first `after`. Saving them raises no revision, so no cached page goes stale.
    pub fn tap(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        key: &str,
        after: usize,
        sent: &[Tap],
    ) -> Result<(Recording, Option<TapError>)> {
        loop {
            let HeldRecording { view, recording, .. } = self.held_recording(actor, slug, id, key)?;
            let before = recording.taps.clone();
            let (recording, refusal) = recording.receive(view.stored.terms(), after, sent);
            if recording.taps == before
                || self.store.write(|conn| recordings::extend(conn, id, key, &before, &recording.taps))?
            {
                return Ok((recording, refusal));
            }
        }
    }

    /// Makes the recording the game's record. `ending` is what the recorder saw, if the game was not counted.
    pub fn finish_recording(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        key: &str,
        ending: Option<Outcome<Colour>>,
    ) -> Result<()> {
        let HeldRecording { view, recording, .. } = self.held_recording(actor, slug, id, key)?;
        let judgement = Judgement::of(&recording.record, view.stored.conditions.rules);
        self.change_unchecked(actor, slug, |tx, access| {
            let mut view = GameView::load(tx.conn, access, GameAddress::Id(id))?;
            let record = held(tx.conn, &view, key)?.record;
            recordings::close(tx.conn, id)?;
            if record.moves().next().is_none() {
                return tx.note(Note::Recording { game: (&view.stored).into(), is_running: false });
            }
            if view.stored.verdict.is_some() {
                return Err(Error::Conflict(msg!("error-has-other-record")));
            }
            if ending.is_some() {
                check_ending(&record)?;
            }
            let record = match super::clocks::of(tx.conn, &view.stored)? {
                Some(clock) => record.timed_by(&clock.replay()),
                None => record,
            };
            let file = record_file(&view, Record { result: ending, ..record });
            let record = records::read(file.as_bytes()).map_err(Error::internal)?;
            records::attach(tx, &mut view.stored, &record, &judgement, file.as_bytes())
        })
    }

    pub fn discard_recording(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            if recordings::has_stones(tx.conn, id)? {
                tx.warn(msg!("warning-recording-discarded"));
            }
            recordings::close(tx.conn, id)?;
            tx.note(Note::Recording { game: (&view.stored).into(), is_running: false })
        })
    }
}
