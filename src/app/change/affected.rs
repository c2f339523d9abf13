//! Whose private pages a change can show on.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Change, Note, untyped};
use crate::app::{App, Result};
use crate::store::{CompetitionId, Conn, PlayerId, journal, links, neighbours};

/// With more revisions or changes than this, it is quicker to look at every page than to work out which.
const MOST_TO_TRACE: usize = 200;

/// It may name too many, but never too few.
#[derive(Debug)]
pub enum Affected {
    Everyone,
    Players(HashSet<PlayerId>),
}

/// `None` for everyone.
fn players_of(conn: &mut Conn, change: &Change) -> Result<Option<Vec<PlayerId>>> {
    Ok(Some(match change {
        Change::Game { game, .. }
        | Change::Report { game, .. }
        | Change::Note(Note::Record { game, .. } | Note::Recording { game, .. })
        | Change::Note(Note::Photo { game, .. } | Note::Clock { game, .. }) => neighbours::in_games(conn, &[game.id])?,
        Change::Note(Note::Draw { game, .. }) => neighbours::in_games(conn, &[*game])?,
        Change::Player { id, .. } | Change::Note(Note::ContactShared(id) | Note::ContactsErased(Some(id))) => {
            let games = neighbours::games_of(conn, *id)?;
            [neighbours::in_games(conn, &games)?, vec![*id]].concat()
        }
        // A player who joins a coach's link shows on a page that so far knows only the others.
        Change::Entry { players, .. } if let [id] = players[..] => [links::sharers(conn, id)?, vec![id]].concat(),
        Change::Entry { players, .. } => players.clone(),
        Change::Attendance { id, .. } | Change::Note(Note::LinkIssued(id) | Note::LinksEnded(id)) => vec![*id],
        Change::Wish { .. }
        | Change::Prizes { .. }
        | Change::Note(Note::CardsIssued(_) | Note::PersonAnswered(_) | Note::Webhook { .. })
        | Change::Note(Note::NoReasonGiven | Note::Staff { .. } | Note::StaffInvited(_) | Note::LooseRecord { .. }) => {
            Vec::new()
        }
        _ => return Ok(None),
    }))
}

impl App {
    /// For the steps that made these revisions.
    pub fn affected(&self, competition: CompetitionId, revisions: RangeInclusive<i64>) -> Result<Affected> {
        // A restored backup takes the revision back, which leaves the range empty.
        if !(1..=MOST_TO_TRACE).contains(&revisions.clone().count()) {
            return Ok(Affected::Everyone);
        }
        self.store.read(|conn| {
            let steps = journal::steps(conn, competition, revisions)?;
            let changes: Vec<_> = steps.into_iter().flat_map(|step| untyped::read(step.entries)).collect();
            if changes.len() > MOST_TO_TRACE {
                return Ok(Affected::Everyone);
            }
            let mut affected = HashSet::new();
            for change in &changes {
                let Some(players) = players_of(conn, change)? else { return Ok(Affected::Everyone) };
                affected.extend(players);
            }
            Ok(Affected::Players(affected))
        })
    }
}
