//! Who plays whom in a round, at which table, on what terms, and why.

mod boards;
mod compromises;
mod context;
mod criteria;
mod edit;
mod explain;
mod geography;
mod look_ahead;
mod matched;
mod random;
mod reason;
mod scheduled;
mod simulator;
mod tables;
mod terms;
#[cfg(test)]
mod tests;
mod tiers;

use std::collections::HashSet;

pub use compromises::{Compromise, Flaw};
pub use context::PairingContext;
pub use criteria::CostGraph;
pub use edit::{Edit, mend};
pub use reason::PairingReason;
pub use simulator::Simulator;

use crate::tournament::{Game, Lineup, Round, Teams, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The games, each with its reason. They are sorted best first until tables are assigned, and then by table.
    pub games: Vec<(Game, PairingReason)>,
    pub byes: Vec<usize>,
}

impl Pairing {
    pub fn round(&self) -> Round {
        Round { games: self.games.iter().map(|(game, _)| *game).collect(), byes: self.byes.clone() }
    }
}

/// Pairs a round. Later rounds in `event` are ignored, and the same seed always gives the same pairing. The tables in
/// `taken` belong to other sections.
pub fn pair(event: &Tournament, round: usize, seed: u64, taken: &HashSet<u32>) -> Pairing {
    let meetings = |event: &Tournament| {
        let context = PairingContext::before(event, round, seed);
        if event.settings.system.has_schedule() { scheduled::pair(&context) } else { matched::pair(&context) }
    };
    let Some(teams) = Teams::of(event) else { return tables::give(meetings(event), event, round, taken) };
    let at_boards = |matches| boards::fill(&PairingContext::before(event, round, seed), &teams, matches);
    match event.settings.teams.lineup {
        // Partners share a table, so either partner's wish for a table applies to the pair.
        Lineup::Pairs => at_boards(tables::give(meetings(&teams.event), &teams.event, round, taken)),
        _ => tables::give(at_boards(meetings(&teams.event)), event, round, taken),
    }
}
