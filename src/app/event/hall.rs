//! The tables that an event's sections use, so that no two of them seat a game at the same one.

use std::collections::{BTreeMap, HashSet};

use crate::app::{Event, Result};
use crate::store::{Conn, StageId, rounds};

/// Sections play their rounds side by side, so tables are kept by the round's number as counted through the event.
#[derive(Clone, Default, PartialEq)]
pub struct HallTables(BTreeMap<usize, Vec<(StageId, u32)>>);

impl HallTables {
    /// Reads the tables of every round that runs beside this one, unless they have been read.
    pub fn load(&mut self, conn: &mut Conn, event: &Event, number: usize) -> Result<()> {
        let through = event.outline.rounds_before + number;
        if event.stages.len() > 1 && !self.0.contains_key(&through) {
            let beside = event.stages.iter().flat_map(|stage| {
                stage.rounds.iter().filter(|round| stage.rounds_before + round.number == through).map(|round| round.id)
            });
            let mut tables = rounds::tables(conn, &beside.collect::<Vec<_>>())?;
            tables.sort_unstable();
            self.0.insert(through, tables);
        }
        Ok(())
    }

    /// The tables that the other stages use.
    pub fn taken_beside(&self, event: &Event, number: usize) -> HashSet<u32> {
        let used = self.0.get(&(event.outline.rounds_before + number)).into_iter().flatten();
        used.filter(|&&(stage, _)| stage != event.stage.id).map(|&(_, table)| table).collect()
    }

    /// Adds the tables of a round that is not stored yet.
    pub fn take(&mut self, event: &Event, number: usize, tables: impl Iterator<Item = u32>) {
        let used = self.0.entry(event.outline.rounds_before + number).or_default();
        used.extend(tables.map(|table| (event.stage.id, table)));
    }
}

impl Event {
    /// The tables that other sections use in the round that runs beside this one.
    pub(in crate::app) fn taken_tables(&self, conn: &mut Conn, number: usize) -> Result<HashSet<u32>> {
        let mut hall = HallTables::default();
        hall.load(conn, self, number).map(|()| hall.taken_beside(self, number))
    }
}
