//! Direct confrontation: ordering tied players by their games against each other.

use std::collections::{BTreeMap, HashMap, HashSet};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use super::{Participation, Scores};
use crate::rules::Points;

/// Who beat whom among a group of tied players. A member is identified by their index in the group.
pub struct Confrontation {
    /// An edge runs from a member to each member whom they beat more often than not. Only played games count.
    wins: DiGraphMap<usize, ()>,
}

/// Each member's score in games against the other members.
pub fn mutual(scores: &Scores, group: &[usize]) -> Vec<Points> {
    let members: HashSet<_> = group.iter().collect();
    let is_within = |turn: &&Participation| turn.opponent().is_some_and(|opponent| members.contains(&opponent));
    group.iter().map(|&player| scores.turns(player).iter().filter(is_within).map(|turn| turn.won()).sum()).collect()
}

impl Confrontation {
    pub fn among(scores: &Scores, group: &[usize]) -> Self {
        let position: HashMap<_, _> = group.iter().zip(0..).collect();
        let mut wins = DiGraphMap::new();
        for (member, &player) in group.iter().enumerate() {
            wins.add_node(member);
            let mut balance = BTreeMap::<usize, i32>::new();
            for turn in scores.turns(player).iter().filter(|turn| turn.was_played()) {
                if let Participation::Game(game, side) = *turn
                    && let Some(winner) = game.outcome().and_then(|outcome| outcome.winner())
                    && let Some(&other) = position.get(&game.player(!side))
                {
                    *balance.entry(other).or_default() += if winner == side { 1 } else { -1 };
                }
            }
            for (other, _) in balance.into_iter().filter(|&(_, lead)| lead > 0) {
                wins.add_edge(member, other, ());
            }
        }
        Self { wins }
    }

    /// SDC: how many of the others each member beat. All get 0 unless every pair has a winner.
    pub fn simple(&self) -> Vec<usize> {
        let members = self.wins.node_count();
        let complete = 2 * self.wins.edge_count() == members * members.saturating_sub(1);
        (0..members).map(|member| if complete { self.wins.neighbors(member).count() } else { 0 }).collect()
    }

    /// DC, where higher is better. `later` gives a member's figures on the criteria after this one.
    ///
    /// Places are filled from the bottom. A member is free to take one once all whom they beat are placed,
    /// with a cycle of wins acting as one player. Of those free, the worst on the later criteria go next.
    pub fn ordered<K: Ord>(&self, later: impl Fn(usize) -> K) -> Vec<usize> {
        let members = self.wins.node_count();
        let mut cycle = vec![0; members];
        let cycles = tarjan_scc(&self.wins);
        for (index, within) in cycles.iter().enumerate() {
            within.iter().for_each(|&member| cycle[member] = index);
        }
        let mut unplaced: Vec<_> = cycles.iter().map(Vec::len).collect();
        let keys: Vec<_> = (0..members).map(later).collect();
        let mut waiting: Vec<_> = (0..members).collect();
        let mut values = vec![0; members];
        let mut lowest_batch = None;
        while !waiting.is_empty() {
            let mut held = vec![false; cycles.len()];
            for (winner, loser, ()) in self.wins.all_edges() {
                held[cycle[winner]] |= cycle[winner] != cycle[loser] && unplaced[cycle[loser]] > 0;
            }
            let free = |member: usize| !held[cycle[member]];
            let worst = waiting.iter().filter(|&&member| free(member)).map(|&member| &keys[member]).min();
            let batch: Vec<_> =
                waiting.extract_if(.., |&mut member| free(member) && Some(&keys[member]) == worst).collect();
            let value = members - waiting.len() - *lowest_batch.get_or_insert(batch.len());
            for member in batch {
                values[member] = value;
                unplaced[cycle[member]] -= 1;
            }
        }
        values
    }
}
