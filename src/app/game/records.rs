//! Attaching a record to a game, keeping its verdict up to date, and ruling on it.

use super::{photos, players_of, results};
use crate::app::change::{Diff, Note, RecordAction};
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, GameAddress, GameView, Result, ResultEntry, ResultInput};
use crate::record::{ExpectedGame, Judgement, Marking, Record, Verdict, Verification};
use crate::rules::{Colour, Outcome, Point, Points, Reason};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::players::StoredPlayer;
use crate::store::records::CheckSummary;
use crate::store::rulings::Ruling;
use crate::store::staff::Role;
use crate::store::{Conn, GameId, games, judgements, records, rulings};
use crate::text::{FileError, Keyword, msg};
use crate::{record, store};

/// A game's record, with the result of its check.
pub struct CheckedRecord {
    pub record: Record,
    pub report: Verification,
}

impl CheckedRecord {
    /// The count, if a referee may make it the result.
    pub fn count_to_accept(&self, stored: &StoredGame) -> Result<Outcome<Colour>> {
        let refusal = match (self.report.counted_result(), stored.game.black) {
            (Some(counted), Some(_)) => return Ok(counted),
            (Some(_), None) => msg!("error-colours-unknown"),
            (None, _) if self.report.recount.is_some() => msg!("finding-not-played-out"),
            (None, _) => msg!("error-no-count-to-accept"),
        };
        Err(Error::Conflict(refusal))
    }

    /// The record's own result, if a referee may enter it as the game's result.
    pub fn result_to_take(&self, stored: &StoredGame) -> Option<Outcome<Colour>> {
        let can_take = self.report.lacks_recorded_result() && stored.game.black.is_some();
        self.record.result.filter(|_| can_take && !self.may_omit_penalties(stored))
    }

    fn may_omit_penalties(&self, stored: &StoredGame) -> bool {
        let is_counted = matches!(self.record.result, Some(Outcome::Win(_, Reason::Count(_)) | Outcome::Draw));
        is_counted && stored.penalties.net() != Points::ZERO
    }

    fn summary(&self, stored: &StoredGame) -> CheckSummary {
        let offer = self.report.offered_result();
        CheckSummary {
            verdict: self.report.verdict(),
            winner_confirmed: self.report.confirms_winner(),
            offer: offer.and_then(|offer| offer.try_map(|colour| Some(colour.side(stored.game.black?)))),
        }
    }
}

pub struct RulingEntry {
    pub accepts_count: bool,
    pub reason: String,
    /// The referee's own marking of the dead stones. Without it, any earlier marking of this record holds.
    pub dead: Option<Vec<Point>>,
    /// The version of the game that the referee saw.
    pub version: i64,
}

pub fn read(bytes: &[u8]) -> std::result::Result<Record, FileError> {
    let games: std::result::Result<[Record; 1], _> = record::read(bytes)?.try_into();
    games.map(|[only]| only).map_err(|games| FileError::whole(msg!("error-several-games", games = games.len())))
}

/// Reads a record that is attached to a game, with that game's terms in hand.
fn read_attached(bytes: &[u8], stored: &StoredGame) -> Result<Record> {
    Ok(read(bytes).map_err(Error::internal)?.under_handicap(stored.game.odds.handicap))
}

fn verify(conn: &mut Conn, stored: &StoredGame, record: &Record, dead: Option<&[Point]>) -> Result<Verification> {
    let names = players_of(conn, stored, false)?.map(|player| {
        let mut written = record.black.iter().chain(&record.white);
        written.find_map(|written| player.known_as(written)).unwrap_or_else(|| player.name())
    });
    let game = &stored.game;
    let agreed = ExpectedGame {
        terms: stored.terms(),
        names,
        black: game.black,
        outcome: game.outcome(),
        played: !game.is_by_default(),
    };
    let judged = judgements::of(conn, stored.id)?;
    let marking = dead.map(Marking::Given).or(judged.as_ref().map(Marking::Judged)).unwrap_or(Marking::Unaided);
    Ok(record::verify(record, stored.conditions.rules, Some(&agreed), marking))
}

/// The dead stones are `dead`, or else those that a referee marked, or else those that Teai judged.
pub(super) fn check(conn: &mut Conn, stored: &StoredGame, dead: Option<&[Point]>) -> Result<Option<CheckedRecord>> {
    let bytes = if stored.verdict.is_some() { records::bytes(conn, stored.id)? } else { None };
    let Some(bytes) = bytes else { return Ok(None) };
    let record = read_attached(&bytes, stored)?;
    let marked = rulings::marks(conn, stored.id)?;
    Ok(Some(CheckedRecord { report: verify(conn, stored, &record, dead.or(marked.as_deref()))?, record }))
}

/// Checks the record and the photos again, and stores what lists show of them.
fn store_checks(tx: &mut Transaction, stored: &StoredGame) -> Result<Option<Verdict>> {
    let checked = check(tx.conn, stored, None)?;
    photos::store_verdict(tx.conn, stored, checked.as_ref())?;
    let Some(summary) = checked.map(|checked| checked.summary(stored)) else { return Ok(None) };
    records::set_check(tx.conn, stored.id, summary)?;
    Ok(Some(summary.verdict))
}

/// Checks a game's evidence again after it has changed. This ends any ruling, but keeps the stones that it marked dead.
pub fn recheck(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    if store_checks(tx, stored)?.is_some() && rulings::lapse(tx.conn, stored.id)? {
        tx.warn(msg!("warning-ruling-lapses"));
    }
    Ok(())
}

/// Reinstates a ruling, when the change that ended it is undone.
pub fn reinstate_ruling(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    rulings::reinstate(tx.conn, stored.id)?;
    store_checks(tx, stored)?;
    Ok(records::set_ruled(tx.conn, stored.id)?)
}

/// A record's names tell who had Black, so a player's new name or handle can change a verdict.
pub fn recheck_those_of(tx: &mut Transaction, player: &StoredPlayer) -> Result<()> {
    let games = games::load(tx.conn, player.competition, GameFilter::Of(player.seat.player))?;
    let mut unruled = games.iter().filter(|stored| stored.verdict != Some(Verdict::Ruled));
    unruled.try_for_each(|stored| recheck(tx, stored))
}

/// Journals what has been stored, and loads the game again. It raises the game's version, so that a ruling on what was
/// there before is refused as stale.
fn note(tx: &mut Transaction, stored: &mut StoredGame, step: RecordAction) -> Result<()> {
    let before = stored.verdict;
    games::update(tx.conn, &StoredGame { version: tx.revision, ..stored.clone() })?;
    *stored = games::load(tx.conn, stored.competition, GameFilter::One(stored.id))?.pop().ok_or(Error::NotFound)?;
    tx.note(Note::Record { game: (&*stored).into(), step, verdict: Diff::new(before, stored.verdict) })
}

/// Ends the rulings and the marked dead stones, for when their record is replaced or removed.
fn end_rulings(tx: &mut Transaction, id: GameId) -> Result<()> {
    if rulings::marks(tx.conn, id)?.is_some() {
        tx.warn(msg!("warning-marks-dropped"));
    }
    Ok(rulings::lapse_with_marks(tx.conn, id)?)
}

/// A record names its winner by colour, and may give that colour to the other player.
fn enter_from_record(
    tx: &mut Transaction,
    view: &mut GameView,
    report: &Verification,
    outcome: Outcome<Colour>,
) -> Result<()> {
    if let (true, Some(winner), Some(black)) = (report.has_colours_swapped(), outcome.winner(), view.stored.game.black)
    {
        tx.warn(msg!("warning-colours-swapped", name = view.name(winner.side(black)), colour = winner.label()));
    }
    results::record(tx, view, ResultEntry { confirmed: true, ..ResultInput::ByColour(outcome).into() })
}

fn enter_offer(tx: &mut Transaction, view: &mut GameView, version: Option<i64>) -> Result<()> {
    let offer = view.stored.offer.ok_or_else(|| Error::Conflict(msg!("error-no-offer")))?;
    results::record(tx, view, ResultEntry { version, confirmed: true, ..ResultInput::BySide(offer).into() })
}

pub fn attach(
    tx: &mut Transaction,
    stored: &mut StoredGame,
    record: &Record,
    judgement: &Judgement,
    bytes: &[u8],
) -> Result<()> {
    judgements::put(tx.conn, stored.id, judgement)?;
    let record = record.clone().under_handicap(stored.game.odds.handicap);
    let checked = CheckedRecord { report: verify(tx.conn, stored, &record, None)?, record };
    records::insert(tx.conn, stored.id, bytes, checked.summary(stored))?;
    photos::store_verdict(tx.conn, stored, Some(&checked))?;
    end_rulings(tx, stored.id)?;
    note(tx, stored, RecordAction::Attached)
}

impl GameView {
    /// A player cannot undo a ruling by changing the record that it was made on.
    pub fn can_change_record(&self) -> bool {
        self.stored.verdict != Some(Verdict::Ruled) || self.access.role.is_some()
    }

    fn require_to_change_record(&self) -> Result<()> {
        if self.can_change_record() { Ok(()) } else { Err(Error::Conflict(msg!("error-ask-the-desk"))) }
    }

    /// A record may hold the real name behind an alias.
    pub fn can_download(&self) -> bool {
        self.access.role.is_some() || self.players.iter().all(|player| player.alias.is_empty())
    }
}

impl App {
    /// Replaces any record that the game had.
    pub fn attach_record(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        file_name: &str,
        bytes: &[u8],
    ) -> Result<GameView> {
        let view = self.game(actor, slug, GameAddress::Id(id))?;
        view.access.require_to_act_for(&view.stored.game.players)?;
        let record = read(bytes).map_err(|error| Error::invalid("record", error.in_file(file_name)))?;
        self.attach_as_read(actor, slug, &view.stored, &record, bytes)
    }

    pub(in crate::app) fn attach_as_read(
        &self,
        actor: &Actor,
        slug: &str,
        stored: &StoredGame,
        record: &Record,
        bytes: &[u8],
    ) -> Result<GameView> {
        // Judged before the write begins, so that no other write waits for it.
        let judgement =
            Judgement::of(&record.clone().under_handicap(stored.game.odds.handicap), stored.conditions.rules);
        self.change_at_board(actor, slug, GameAddress::Id(stored.id), |tx, view| {
            view.require_to_change_record()?;
            attach(tx, &mut view.stored, record, &judgement, bytes)
        })
    }

    /// Brings the verdicts of an older checker up to date, one write each. Rulings stand.
    pub fn renew_verdicts(&self) -> Result<()> {
        for (slug, id) in self.store.read(records::outdated)? {
            if let Err(error) = self.renew_verdict(&slug, id) {
                tracing::warn!(%error, game = %id, "the record could not be checked again");
            }
        }
        Ok(())
    }

    fn renew_verdict(&self, slug: &str, id: GameId) -> Result<()> {
        let stored = self.game(&Actor::Operator, slug, GameAddress::Id(id))?.stored;
        let record = read_attached(&self.record_file(&Actor::Operator, slug, id)?, &stored)?;
        let judgement = Judgement::of(&record, stored.conditions.rules);
        self.change_unchecked(&Actor::Operator, slug, |tx, access| {
            let mut stored = GameView::load(tx.conn, access, GameAddress::Id(id))?.stored;
            judgements::put(tx.conn, id, &judgement)?;
            let verdict = store_checks(tx, &stored)?;
            match stored.verdict {
                Some(Verdict::Ruled) => Ok(records::set_ruled(tx.conn, id)?),
                before if before == verdict => Ok(()),
                _ => note(tx, &mut stored, RecordAction::CheckedAgain),
            }
        })
    }

    pub fn remove_record(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.require_to_change_record()?;
            records::remove(tx.conn, id)?;
            end_rulings(tx, id)?;
            photos::store_verdict(tx.conn, &view.stored, None)?;
            note(tx, &mut view.stored, RecordAction::Removed)
        })
    }

    /// The record's file, as it was uploaded.
    pub fn record_file(&self, actor: &Actor, slug: &str, id: GameId) -> Result<Vec<u8>> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            if !view.can_download() {
                view.access.require(Role::Referee)?;
            }
            records::bytes(conn, id)?.ok_or(Error::NotFound)
        })
    }

    /// Enters the result that a record offers to its game. From a player it is a report like any other.
    pub fn accept_offer(&self, actor: &Actor, slug: &str, id: GameId, version: Option<i64>) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| enter_offer(tx, view, version))
    }

    /// As `accept_offer`, for several games in one step. Each has the version that the referee saw.
    pub fn accept_offers(&self, actor: &Actor, slug: &str, games: &[(GameId, i64)]) -> Result<()> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            games.iter().try_for_each(|&(id, version)| {
                let mut view = GameView::load(tx.conn, access.clone(), GameAddress::Id(id))?;
                view.access.require(Role::Referee)?;
                enter_offer(tx, &mut view, Some(version))
            })
        })
    }

    /// Enters the record's result like any other, and then checks the record against it. It makes no ruling.
    pub fn take_recorded_result(&self, actor: &Actor, slug: &str, id: GameId, version: i64) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            check_version(version, view.stored.version)?;
            let checked = check(tx.conn, &view.stored, None)?.ok_or(Error::NotFound)?;
            let recorded =
                checked.result_to_take(&view.stored).ok_or_else(|| Error::Conflict(msg!("error-no-result-to-take")))?;
            enter_from_record(tx, view, &checked.report, recorded)
        })
    }

    pub fn rule(&self, actor: &Actor, slug: &str, id: GameId, entry: RulingEntry) -> Result<GameView> {
        let RulingEntry { accepts_count, reason, dead, version } = entry;
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            check_version(version, view.stored.version)?;
            let dead = dead.or(rulings::marks(tx.conn, id)?);
            let checked = check(tx.conn, &view.stored, dead.as_deref())?.ok_or(Error::NotFound)?;
            tx.give_reason(&reason);
            // Replacing a ruling is the point of this step, so it needs no warning.
            rulings::lapse(tx.conn, id)?;
            if accepts_count {
                let counted = checked.count_to_accept(&view.stored)?;
                enter_from_record(tx, view, &checked.report, counted)?;
            } else if view.stored.game.outcome().is_none() {
                return Err(Error::Conflict(msg!("error-no-result-to-stand")));
            }
            let ruling = Ruling { made_at: store::now(), accepts_count, reason, dead, stands: true };
            rulings::insert(tx.conn, id, &ruling)?;
            store_checks(tx, &view.stored)?;
            records::set_ruled(tx.conn, id)?;
            note(tx, &mut view.stored, RecordAction::Ruled)
        })
    }
}
