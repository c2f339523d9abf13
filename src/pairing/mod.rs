//! Who plays whom in a round, at which table, on what terms, and why.

mod boards;
mod chance;
mod compromises;
mod criteria;
mod edit;
mod explain;
mod field;
mod geography;
mod look_ahead;
mod matched;
mod scheduled;
mod simulator;
mod tables;
mod terms;
#[cfg(test)]
mod tests;
mod tiers;
mod why;

use std::collections::HashSet;

pub use compromises::{Compromise, Flaw};
pub use criteria::Criteria;
pub use edit::{Edit, mend};
pub use field::Field;
pub use simulator::Simulator;
pub use why::Why;

use crate::tournament::{Game, Round, Teams, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// The best first, until they have tables.
    pub games: Vec<(Game, Why)>,
    pub byes: Vec<usize>,
}

impl Draw {
    pub fn round(&self) -> Round {
        Round { games: self.games.iter().map(|(game, _)| *game).collect(), byes: self.byes.clone() }
    }
}

/// Pairs a round. Later rounds in `event` are ignored, and the same seed always gives the same draw.
/// The tables that are `taken` are left to other sections.
pub fn pair(event: &Tournament, round: usize, seed: u64, taken: &HashSet<u32>) -> Draw {
    let teams = Teams::of(event);
    let field = Field::before(teams.as_ref().map_or(event, |teams| &teams.event), round, seed);
    let mut draw = if event.settings.system.has_schedule() { scheduled::pair(&field) } else { matched::pair(&field) };
    if let Some(teams) = &teams {
        draw = boards::fill(&Field::before(event, round, seed), teams, draw);
    }
    tables::give(&mut draw, event, round, taken);
    draw
}
