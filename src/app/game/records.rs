//! Attaching a record to a game, keeping its verdict true, and ruling on it.

use serde_json::json;

use super::{players_of, results};
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Entry, Error, GameAddress, GameView, Result, ResultEntry};
use crate::record::{Agreed, Judgement, Marking, Record, Report, Verdict};
use crate::rules::Point;
use crate::store::games::{StoredGame, Which};
use crate::store::players::StoredPlayer;
use crate::store::rulings::Ruling;
use crate::store::staff::Role;
use crate::store::{Conn, GameId, games, judgements, records, rulings};
use crate::text::{FileError, msg};
use crate::{record, store};

/// A game's record, checked.
pub struct Checked {
    pub record: Record,
    pub report: Report,
}

pub struct RulingEntry {
    pub accepts_count: bool,
    pub reason: String,
    /// The referee's own marking of the dead stones.
    pub dead: Option<Vec<Point>>,
    /// The version of the game that the referee saw.
    pub version: i64,
}

pub fn read(bytes: &[u8]) -> std::result::Result<Record, FileError> {
    let games: std::result::Result<[Record; 1], _> = record::read(bytes)?.try_into();
    games.map(|[only]| only).map_err(|games| FileError::whole(msg!("error-several-games", games = games.len())))
}

fn verify(conn: &mut Conn, stored: &StoredGame, record: &Record, dead: Option<&[Point]>) -> Result<Report> {
    let names = players_of(conn, stored, false)?.map(|player| player.name());
    let game = &stored.game;
    let agreed = Agreed {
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

/// `dead` takes the place of Teai's own judgement of the dead stones.
pub(super) fn check(conn: &mut Conn, stored: &StoredGame, dead: Option<&[Point]>) -> Result<Option<Checked>> {
    let bytes = if stored.verdict.is_some() { records::bytes(conn, stored.id)? } else { None };
    let Some(bytes) = bytes else { return Ok(None) };
    let record = read(&bytes).map_err(Error::internal)?;
    Ok(Some(Checked { report: verify(conn, stored, &record, dead)?, record }))
}

/// Ends the ruling that stood, since it was made on other facts.
pub fn recheck(tx: &mut Transaction, stored: &StoredGame) -> Result<Option<Verdict>> {
    let verdict = check(tx.conn, stored, None)?.map(|checked| checked.report.verdict());
    if let Some(verdict) = verdict {
        rulings::lapse(tx.conn, stored.id)?;
        records::set_verdict(tx.conn, stored.id, verdict)?;
    }
    Ok(verdict)
}

/// A record's names tell who had Black, so a player's new name can change a verdict.
pub fn recheck_those_of(tx: &mut Transaction, player: &StoredPlayer) -> Result<()> {
    let games = games::load(tx.conn, player.competition, Which::Of(player.seat.player))?;
    let mut unruled = games.iter().filter(|stored| stored.verdict != Some(Verdict::Ruled));
    unruled.try_for_each(|stored| recheck(tx, stored).map(drop))
}

/// Raises the game's version, so that a ruling on what was there before is refused as stale.
fn note(tx: &mut Transaction, stored: &mut StoredGame, action: &'static str, verdict: Option<Verdict>) -> Result<()> {
    let before = std::mem::replace(&mut stored.verdict, verdict);
    stored.version = tx.revision;
    games::update(tx.conn, stored)?;
    tx.log(action, json!({ "game": stored.id, "verdict": before }), json!({ "game": stored.id, "verdict": verdict }))
}

pub fn attach(
    tx: &mut Transaction,
    stored: &mut StoredGame,
    record: &Record,
    judgement: &Judgement,
    bytes: &[u8],
) -> Result<()> {
    judgements::put(tx.conn, stored.id, judgement)?;
    let verdict = verify(tx.conn, stored, record, None)?.verdict();
    records::insert(tx.conn, stored.id, bytes, verdict)?;
    rulings::lapse(tx.conn, stored.id)?;
    note(tx, stored, "record-attached", Some(verdict))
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
    /// Takes the place of any record that the game had.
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
        let judgement = Judgement::of(record, stored.conditions.rules);
        self.referee(actor, slug, GameAddress::Id(stored.id), |tx, view| {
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
        let rules = self.game(&Actor::Operator, slug, GameAddress::Id(id))?.stored.conditions.rules;
        let record = read(&self.record_file(&Actor::Operator, slug, id)?).map_err(Error::internal)?;
        let judgement = Judgement::of(&record, rules);
        self.admit(&Actor::Operator, slug, |tx, access| {
            let mut stored = GameView::load(tx.conn, access, GameAddress::Id(id))?.stored;
            judgements::put(tx.conn, id, &judgement)?;
            let verdict = match stored.verdict {
                Some(Verdict::Ruled) => Verdict::Ruled,
                _ => check(tx.conn, &stored, None)?.ok_or(Error::NotFound)?.report.verdict(),
            };
            records::set_verdict(tx.conn, id, verdict)?;
            if stored.verdict == Some(verdict) {
                Ok(())
            } else {
                note(tx, &mut stored, "record-checked-again", Some(verdict))
            }
        })
    }

    pub fn remove_record(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.referee(actor, slug, GameAddress::Id(id), |tx, view| {
            view.require_to_change_record()?;
            records::remove(tx.conn, id)?;
            rulings::lapse(tx.conn, id)?;
            note(tx, &mut view.stored, "record-removed", None)
        })
    }

    /// The file, as it was sent.
    pub fn record_file(&self, actor: &Actor, slug: &str, id: GameId) -> Result<Vec<u8>> {
        self.view(actor, slug, |conn, access| {
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            if !view.can_download() {
                view.access.require(Role::Referee)?;
            }
            records::bytes(conn, id)?.ok_or(Error::NotFound)
        })
    }

    pub fn rule(&self, actor: &Actor, slug: &str, id: GameId, entry: RulingEntry) -> Result<GameView> {
        let RulingEntry { accepts_count, reason, dead, version } = entry;
        self.referee(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require(Role::Referee)?;
            check_version(version, view.stored.version)?;
            let report = check(tx.conn, &view.stored, dead.as_deref())?.ok_or(Error::NotFound)?.report;
            if accepts_count {
                let counted = report.recount.ok_or_else(|| Error::Conflict(msg!("error-no-count-to-accept")))?.outcome;
                results::record(tx, view, ResultEntry { confirmed: true, ..Entry::ByColour(counted).into() })?;
            } else if view.stored.game.outcome().is_none() {
                return Err(Error::Conflict(msg!("error-no-result-to-stand")));
            }
            let ruling = Ruling { made_at: store::now(), accepts_count, reason, dead, stands: true };
            rulings::insert(tx.conn, id, &ruling)?;
            records::set_verdict(tx.conn, id, Verdict::Ruled)?;
            note(tx, &mut view.stored, "ruled", Some(Verdict::Ruled))
        })
    }
}
