//! How far back in a club's history some changes reach.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use crate::app::Result;
use crate::app::change::{Change, ClubNote, Note, Step};
use crate::store::{CompetitionId, Conn, GameId, ladders};

#[derive(Default)]
pub(super) struct HistoryChanges {
    /// The roster or the rules may have changed, and with them the whole history.
    everything: bool,
    /// The earliest date, in UTC, that a changed game or fact had or has.
    earliest: Option<NaiveDateTime>,
    /// The revisions at which the changed games were entered.
    pub games_entered_in: HashSet<i64>,
}

impl HistoryChanges {
    /// By the journal's steps after `revision`, and by the `pending` changes of a write that is not journalled yet.
    pub fn since(conn: &mut Conn, club: CompetitionId, revision: i64, pending: &[Change]) -> Result<Self> {
        let mut changes = Self::default();
        let mut games = HashSet::new();
        games.extend(pending.iter().filter_map(|change| changes.add(change)));
        Step::for_each(conn, club, revision + 1, |step| {
            games.extend(step.changes.iter().filter_map(|change| changes.add(change)));
        })?;
        for game in games {
            if !changes.everything {
                let (played_at, entered_in) = ladders::date_and_revision_of(conn, game)?;
                changes.add_date(played_at);
                changes.games_entered_in.insert(entered_in);
            }
        }
        Ok(changes)
    }

    /// Whether anything that is dated before `time` may have changed. `None` is the start of the history.
    pub fn reaches_before(&self, time: Option<NaiveDateTime>) -> bool {
        self.everything || (self.earliest.is_some() && self.earliest < time)
    }

    fn add_date(&mut self, date: Option<NaiveDateTime>) {
        self.earliest = self.earliest.into_iter().chain(date).min();
    }

    /// Returns the game that the change is to, whose date is still to be looked up.
    fn add(&mut self, change: &Change) -> Option<GameId> {
        match change {
            Change::Game { game, state } => {
                self.add_date(state.before.played_at);
                return Some(game.id);
            }
            Change::Report { game, .. }
            | Change::Note(Note::Club(ClubNote::GameAdded(game) | ClubNote::GameRemoved(game))) => {
                return Some(game.id);
            }
            Change::Note(Note::Club(ClubNote::GameMoved(game))) => return Some(game.after.id),
            Change::Note(Note::Club(ClubNote::Fact { at, fact, .. })) if !fact.affects_the_past() => {
                self.add_date(Some(*at));
            }
            Change::Note(
                Note::Draw { .. }
                | Note::Record { .. }
                | Note::Recording { .. }
                | Note::Photo { .. }
                | Note::Clock { .. }
                | Note::Staff { .. }
                | Note::StaffInvited(_)
                | Note::NoReasonGiven
                | Note::Club(ClubNote::PlaceClaimed { .. }),
            ) => {}
            _ => self.everything = true,
        }
        None
    }
}
