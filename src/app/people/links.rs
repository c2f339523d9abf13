//! What a step does to people: which entries it gives new evidence, and which of them share an id.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::Result;
use crate::app::change::{Change, ClubNote, Note};
use crate::app::transaction::Transaction;
use crate::season::Decision;
use crate::season::federation_ids;
use crate::store::{CompetitionId, PlayerId, people};
use crate::text::msg;

impl Change {
    /// The entries whose name, ids, account or member it may have changed.
    fn entries(&self) -> Vec<PlayerId> {
        match self {
            Self::Entry { players, .. } => players.clone(),
            // A player who is edited may be linked to a club's member in the same step, with no note of that.
            Self::Player { id, .. }
            | Self::Note(Note::MemberLinked { player: id, .. } | Note::PlayerErased(id))
            | Self::Note(Note::Club(ClubNote::PlaceClaimed { player: id, .. } | ClubNote::MemberRemoved(id))) => {
                vec![*id]
            }
            Self::Note(Note::Club(ClubNote::MembersMerged { duplicate, into })) => vec![*duplicate, *into],
            _ => Vec::new(),
        }
    }
}

impl Transaction<'_> {
    /// Returns the competitions in which someone's person is now another.
    pub(in crate::app) fn link_people(&mut self) -> Result<BTreeSet<CompetitionId>> {
        let mut touched: Vec<_> = self.changes.iter().flat_map(Change::entries).collect();
        if self.changes.iter().any(|change| matches!(change, Change::Note(Note::Created | Note::Deleted))) {
            let competition = self.competition()?.id;
            touched.extend(people::ids_in(self.conn, competition)?);
        }
        if touched.is_empty() && self.decisions.is_empty() {
            return Ok(BTreeSet::new());
        }
        Ok(people::relink(self.conn, &touched, &self.decisions)?)
    }

    /// Whoever uses the public form is not told, since the other name may be behind an alias.
    pub(in crate::app) fn warn_of_shared_ids(&mut self) -> Result<()> {
        if self.decisions.iter().any(|(_, decision)| matches!(decision, Decision::Typed(_))) {
            return Ok(());
        }
        let given_ids = |change: &Change| match change {
            Change::Entry { players, entered, .. } if entered.after => players.clone(),
            Change::Player { id, player, .. } if player.differs(federation_ids) => vec![*id],
            _ => Vec::new(),
        };
        let touched: Vec<_> = self.changes.iter().flat_map(given_ids).collect();
        if people::entries(self.conn, &touched)?.iter().all(|entry| federation_ids(&entry.player).is_empty()) {
            return Ok(());
        }
        let competition = self.competition()?.id;
        let entered = people::entries_in(self.conn, competition)?;
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        for entry in &entered {
            federation_ids(&entry.player).into_iter().for_each(|id| holders.entry(id).or_default().push(entry));
        }
        for pair in holders.values().flat_map(|same| same.windows(2)) {
            if pair.iter().any(|entry| touched.contains(&entry.id)) {
                self.warn(msg!("warning-id-shared", first = pair[0].player.name(), second = pair[1].player.name()));
            }
        }
        Ok(())
    }
}
