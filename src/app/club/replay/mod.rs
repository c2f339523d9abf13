//! A club's replay, cached in two parts: a checkpoint of its past, and its recent history.
//!
//! After a change, the journal tells whether the past is still the same. If so, only the recent part is read and
//! replayed again. Every use checks the cache against the journal, so it follows other nodes and restored backups.
//! Only reads fill it, so it never holds a write that was rolled back.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

use chrono::{NaiveDateTime, TimeDelta};

use super::ClubSetup;
use super::history::{Aliases, History};
use super::history_changes::HistoryChanges;
use super::summary::GameSummary;
use crate::app::Result;
use crate::app::cache::Cache;
use crate::app::change::Change;
use crate::ladder::{Checkpoint, LadderState, Progress, ProgressLog};
use crate::rules::Side;
use crate::store::journal::{self, RawEntry};
use crate::store::ladders::{self, EventVersion};
use crate::store::{self, CompetitionId, Conn, PlayerId};

/// The recent part begins with this many games and facts, or with the last `RECENT_TIME` if that holds more.
const RECENT_HAPPENINGS: usize = 100;
const RECENT_TIME: TimeDelta = TimeDelta::hours(48);
/// A read that began before the latest changes needs an earlier replay to start from.
const REPLAYS_KEPT: usize = 4;

/// A club's id, and its random seed, which tells databases apart.
type ClubKey = (CompetitionId, u64);

/// Each list is oldest first. The cache belongs to the process, since a `Transaction` needs it and has no `App`.
static REPLAYS: LazyLock<Cache<ClubKey, Vec<Arc<Replay>>, 64>> = LazyLock::new(Cache::default);

pub(super) struct Replay {
    version: Version,
    /// In the club's local time.
    made_at: NaiveDateTime,
    past: Arc<Past>,
    recent: History,
    pub state: LadderState,
}

/// Identifies the data that a replay was made from. A revision alone would come round again after a restore.
#[derive(PartialEq)]
struct Version {
    last_entry: Option<RawEntry>,
    events: Vec<EventVersion>,
}

/// All that is known of the history before `recent_since`.
struct Past {
    /// In UTC. `None` if the whole history is recent.
    recent_since: Option<NaiveDateTime>,
    /// Once the recent part is longer than this, the checkpoint is made again.
    recent_limit: usize,
    checkpoint: Checkpoint,
    progress: ProgressLog,
    summaries: HashMap<PlayerId, GameSummary>,
    aliases: Aliases,
    /// The revisions at which members joined. Games that came with one bear on `Member::listed_by`.
    join_revisions: HashSet<i64>,
}

impl Version {
    fn load(conn: &mut Conn, club: CompetitionId) -> Result<Self> {
        Ok(Self {
            last_entry: journal::last_entry(conn, club, i64::MAX)?,
            events: ladders::event_versions(conn, club)?,
        })
    }

    fn revision(&self) -> i64 {
        self.last_entry.as_ref().map_or(0, |entry| entry.revision)
    }

    /// Whether `current` differs only by later steps in the club's own journal.
    fn leads_to(&self, conn: &mut Conn, club: CompetitionId, current: &Self) -> Result<bool> {
        if self.events != current.events || self.revision() >= current.revision() {
            return Ok(self == current);
        }
        Ok(journal::last_entry(conn, club, self.revision())? == self.last_entry)
    }
}

/// Where the recent part of a history begins, in UTC.
fn recent_since(history: &History) -> Option<NaiveDateTime> {
    let last_of_the_past = history.utc_times.iter().rev().nth(RECENT_HAPPENINGS)?;
    Some(last_of_the_past.checked_add_signed(TimeDelta::seconds(1))?.min(store::now() - RECENT_TIME))
}

impl Replay {
    /// Readers that come together wait for one replay.
    pub fn for_read(conn: &mut Conn, club: &ClubSetup) -> Result<Arc<Self>> {
        REPLAYS.with((club.competition.id, club.stage.seed), |cached| {
            let cached = cached.get_or_insert_default();
            let replay = Self::starting_from(conn, club, cached, &[])?;
            if !cached.iter().any(|known| Arc::ptr_eq(known, &replay)) {
                cached.drain(..cached.len().saturating_sub(REPLAYS_KEPT - 1));
                cached.push(replay.clone());
            }
            Ok(replay)
        })
    }

    /// `pending` are the changes that the write has made so far.
    pub fn for_write(conn: &mut Conn, club: &ClubSetup, pending: &[Change]) -> Result<Arc<Self>> {
        let cached = REPLAYS.with((club.competition.id, club.stage.seed), |cached| cached.clone());
        Self::starting_from(conn, club, &cached.unwrap_or_default(), pending)
    }

    fn starting_from(conn: &mut Conn, club: &ClubSetup, cached: &[Arc<Self>], pending: &[Change]) -> Result<Arc<Self>> {
        let id = club.competition.id;
        let version = Version::load(conn, id)?;
        for known in cached.iter().rev() {
            if known.version == version && pending.is_empty() && known.holds_at(club.now) {
                return Ok(known.clone());
            }
            if known.version.leads_to(conn, id, &version)? {
                return Ok(Arc::new(match known.recent_history_now(conn, club, pending)? {
                    Some(recent) => Self::new(club, version, known.past.clone(), recent),
                    None => Self::in_full(conn, club, version)?,
                }));
            }
        }
        Self::in_full(conn, club, version).map(Arc::new)
    }

    /// Whether time alone has left it true.
    fn holds_at(&self, now: NaiveDateTime) -> bool {
        self.made_at.date() == now.date() && self.state.valid_until().is_none_or(|until| now < until)
    }

    /// `None` if the checkpoint can no longer be used.
    fn recent_history_now(&self, conn: &mut Conn, club: &ClubSetup, pending: &[Change]) -> Result<Option<History>> {
        let past = &self.past;
        let changes = HistoryChanges::since(conn, club.competition.id, self.version.revision(), pending)?;
        if changes.reaches_before(past.recent_since) || !changes.games_entered_in.is_disjoint(&past.join_revisions) {
            return Ok(None);
        }
        let recent = History::load(conn, club, &past.aliases, past.recent_since)?;
        Ok(Some(recent).filter(|recent| recent.happenings.len() <= past.recent_limit))
    }

    fn in_full(conn: &mut Conn, club: &ClubSetup, version: Version) -> Result<Self> {
        let aliases = ladders::aliases(conn, club.competition.id)?;
        let mut history = History::load(conn, club, &aliases, None)?;
        let roster = history.roster(club.members);
        let recent_since = recent_since(&history);
        let recent = history.split_off(recent_since);

        let rules = &club.stage.settings.ladder;
        let mut progress = ProgressLog::new(rules.kind, roster.iter().map(|member| member.id));
        let checkpoint =
            Checkpoint::new(roster, rules, &history.happenings, &recent.happenings, |day, rules, state| {
                progress.record(day, rules, state)
            });
        let mut summaries = HashMap::<_, GameSummary>::new();
        for game in &history.own_games {
            for side in Side::BOTH {
                summaries.entry(game.players[side.index()]).or_default().add(game, side);
            }
        }
        let past = Past {
            recent_since,
            recent_limit: recent.happenings.len() + 4 * RECENT_HAPPENINGS,
            checkpoint,
            progress,
            summaries,
            aliases,
            join_revisions: history.first_joins.into_values().map(|(_, revision)| revision).collect(),
        };
        Ok(Self::new(club, version, Arc::new(past), recent))
    }

    fn new(club: &ClubSetup, version: Version, past: Arc<Past>, recent: History) -> Self {
        let state = past.checkpoint.resume(&recent.happenings, club.now, |_, _, _| {});
        Self { version, made_at: club.now, past, recent, state }
    }

    pub fn aliases(&self) -> &Aliases {
        &self.past.aliases
    }

    pub fn progress(&self, member: PlayerId) -> Vec<Progress> {
        let mut log = self.past.progress.only(member.into());
        let checkpoint = &self.past.checkpoint;
        checkpoint.resume(&self.recent.happenings, self.made_at, |day, rules, state| log.record(day, rules, state));
        log.of(member.into())
    }

    pub fn summary(&self, member: PlayerId) -> GameSummary {
        let mut summary = self.past.summaries.get(&member).cloned().unwrap_or_default();
        for game in &self.recent.own_games {
            if let Some(side) = Side::BOTH.into_iter().find(|side| game.players[side.index()] == member) {
                summary.add(game, side);
            }
        }
        summary
    }
}

#[cfg(test)]
mod tests;
