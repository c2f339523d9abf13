//! The places and starting scores that a step moves, found by comparing the standings before and after it.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::app::event::candidates;
use crate::app::transaction::Transaction;
use crate::app::{Result, WholeEvent};
use crate::rules::Points;
use crate::store::{PlayerId, StageId};
use crate::text::{Message, msg};
use crate::tournament::{Standings, System};

/// A player or a team, known by the id of its first member.
pub struct RankedEntrant {
    id: PlayerId,
    name: String,
    place: usize,
    start: Option<Points>,
    /// By how many grades they are promoted.
    grades: u8,
}

/// The standings of the stages that a step may move, as they were when it began.
pub type PlacesBefore = BTreeMap<StageId, Vec<RankedEntrant>>;

fn placings(whole: &WholeEvent) -> Vec<RankedEntrant> {
    let ranked = whole.paired();
    let is_mcmahon = whole.event.settings().system == System::McMahon;
    let standings = Standings::after(ranked, whole.event.published());
    let prizes = &whole.event.settings().prizes;
    let promotions = if prizes.has_promotions() { prizes.promotions(&standings) } else { Vec::new() };
    let grades: HashMap<_, _> = promotions.iter().map(|own| (own.player, own.grades)).collect();
    let lines = standings.by_category().concat().into_iter();
    lines
        .filter_map(|line| {
            Some(RankedEntrant {
                id: whole.members(line.player).into_iter().map(|member| whole.id_of(member)).min()?,
                name: ranked.players[line.player].name(),
                place: line.place,
                grades: grades.get(&line.player).copied().unwrap_or(0),
                start: is_mcmahon.then(|| standings.scores.start(System::McMahon, line.player)),
            })
        })
        .collect()
}

fn shifts(before: &[RankedEntrant], after: &[RankedEntrant]) -> Vec<Message> {
    let remaining: HashSet<_> = after.iter().map(|placing| placing.id).collect();
    let unplaced = before.iter().filter(|old| !remaining.contains(&old.id));
    let lost = unplaced.map(|old| msg!("shift-out", name = old.name, from = old.place)).collect();
    let before: HashMap<_, _> = before.iter().map(|placing| (placing.id, placing)).collect();
    let mut promotions = Vec::new();
    let mut starts = Vec::new();
    let mut places = Vec::new();
    for (old, new) in after.iter().filter_map(|new| Some((before.get(&new.id)?, new))) {
        if let Some((from, to)) = old.start.zip(new.start).filter(|(from, to)| from != to) {
            starts.push(msg!("shift-of-start", name = new.name, from = from.fraction(), to = to.fraction()));
        }
        if old.grades != new.grades {
            promotions.push(msg!("shift-of-promotion", name = new.name, from = old.grades, to = new.grades));
        }
        if old.place != new.place {
            places.push(msg!("shift", name = new.name, from = old.place, to = new.place));
        }
    }
    [promotions, lost, starts, places].concat()
}

impl Transaction<'_> {
    /// Saves the standings before a write that may move places, so that the step can warn of those that moved.
    pub(super) fn watch_places(&mut self, stage: StageId) -> Result<()> {
        if !self.places_before.contains_key(&stage) {
            let has_places = self.event(stage)?.published() > 0;
            let before = if has_places { placings(&self.whole_event(stage)?) } else { Vec::new() };
            self.places_before.insert(stage, before);
        }
        Ok(())
    }

    pub(in crate::app) fn warn_of_shifts(&mut self) -> Result<()> {
        let watched: Vec<_> = self.places_before.iter_mut().map(|(&stage, own)| (stage, std::mem::take(own))).collect();
        for (stage, before) in watched.into_iter().filter(|(_, before)| !before.is_empty()) {
            let whole = self.whole_event(stage)?;
            let section = whole.event.access.competition.stage_name.clone();
            let section = section.map_or(Message::plain(""), |name| msg!("shift-section", name = name));
            for shift in shifts(&before, &placings(&whole)) {
                self.warn(shift.with("section", &section));
            }
            for later in whole.event.later() {
                let later = self.whole_event(later.id)?;
                if !later.players.is_empty() {
                    let name = later.event.outline.name();
                    for doubt in candidates::doubts(self.conn, &later)? {
                        self.warn(msg!("error-in-field", field = name, cause = doubt));
                    }
                }
            }
        }
        Ok(())
    }
}
