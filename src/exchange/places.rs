//! The places that a file gives its players, compared with those that Teai works out.

use crate::tournament::{Standings, Tournament};

/// Each player's index and place, best first. Players who are tied have the same place.
#[derive(Default)]
pub struct OwnPlaces(pub Vec<(usize, usize)>);

impl OwnPlaces {
    /// Each player's place in Teai's standings.
    fn worked_out(event: &Tournament) -> Vec<usize> {
        let mut places = vec![event.players.len(); event.players.len()];
        Standings::after(event, event.rounds.len()).lines.iter().for_each(|line| places[line.player] = line.place);
        places
    }

    /// How often Teai puts a player above the one who is ahead of them in the file. A tie in either contradicts nothing,
    /// since files number tied players on.
    pub fn contradictions(&self, event: &Tournament) -> usize {
        let ours = Self::worked_out(event);
        let groups: Vec<_> = self.0.chunk_by(|a, b| a.1 == b.1).collect();
        let places = |group: &[(usize, usize)]| group.iter().map(|&(player, _)| ours[player]).collect::<Vec<_>>();
        groups.windows(2).filter(|two| places(two[0]).iter().max() > places(two[1]).iter().min()).count()
    }

    /// Those whose places differ, as `Ash (2 → 3)`. There are none unless Teai's order contradicts the file's.
    pub fn moved(&self, event: &Tournament) -> Vec<String> {
        if self.contradictions(event) == 0 {
            return Vec::new();
        }
        let ours = Self::worked_out(event);
        let mut tied = vec![0; event.players.len() + 1];
        ours.iter().for_each(|&place| tied[place] += 1);
        let shares = |player: usize, theirs: usize| (ours[player]..ours[player] + tied[ours[player]]).contains(&theirs);
        let moved = self.0.iter().filter(|&&(player, theirs)| !shares(player, theirs));
        moved
            .map(|&(player, theirs)| format!("{} ({theirs} → {})", event.players[player].name(), ours[player]))
            .collect()
    }
}
