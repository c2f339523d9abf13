//! Who goes on from one stage to the next.

use std::cmp::Reverse;

use super::{Line, Standings, System, with_places};

impl Standings<'_> {
    /// Those who have not withdrawn, in the order in which they go on to a next stage. From groups, the first of each
    /// come first, by their figures. Those who are level share a place.
    pub fn qualifying(&self) -> Vec<Line> {
        let event = self.scores.event;
        let is_grouped = event.settings.system == System::RoundRobin;
        let groups = if is_grouped {
            self.by_category().into_iter().take(event.groups(self.scores.rounds).len()).collect()
        } else {
            vec![self.lines.clone()]
        };
        let (keys, mut rows) = (self.keys_across_groups(), Vec::new());
        for mut lines in groups {
            lines.retain(|line| event.players[line.player].left_after.is_none());
            let row = |line: &Line| lines.partition_point(|other| other.place < line.place);
            rows.extend(lines.iter().map(|line| ((row(line), Reverse(&keys[line.player])), line.player)));
        }
        rows.sort_by_key(|row| row.0);
        with_places(&rows, |a, b| a.0 == b.0).map(|(place, &(_, player))| Line { player, place }).collect()
    }
}
