//! Clubs or schools, ranked by the results of their best players in each section.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{PrizeBasis, Prizes, Scores, Standings, System, with_places};
use crate::rules::Points;
use crate::text::fold;

pub struct ClubTable {
    /// How many of a club's players count in each section.
    pub counted: usize,
    /// Best first.
    pub rows: Vec<ClubRow>,
}

#[derive(Default)]
pub struct ClubRow {
    pub place: usize,
    pub name: String,
    /// How many of its players played, counted or not.
    pub players: usize,
    /// The wins of those who count, section by section. `None` where the club had nobody.
    pub wins: Vec<Option<Points>>,
    /// The sum of their places, which breaks ties. A missing player counts as one below the last place.
    pub places: usize,
}

impl ClubRow {
    pub fn total(&self) -> Points {
        self.wins.iter().flatten().copied().sum()
    }
}

impl Scores<'_> {
    pub(super) fn took_part(&self, player: usize) -> bool {
        self.turns(player).iter().any(|turn| turn.was_played())
    }
}

impl Prizes {
    /// How many players count for a club: as in the first prize for clubs, or else three.
    pub fn counted_for_clubs(&self) -> usize {
        let counted = |merit: &PrizeBasis| if let PrizeBasis::Clubs(counted) = merit { Some(*counted) } else { None };
        self.list.iter().find_map(|prize| counted(&prize.merit)).unwrap_or(3)
    }
}

impl ClubTable {
    pub fn of(sections: &[Standings], counted: usize) -> Self {
        // By club, and then by section: each player's wins and place.
        let mut clubs = BTreeMap::<String, (&str, Vec<Vec<(Reverse<Points>, usize)>>)>::new();
        for (section, Standings { scores, lines, .. }) in sections.iter().enumerate() {
            for line in lines.iter().filter(|line| scores.took_part(line.player)) {
                let name = &scores.event.players[line.player].club;
                let (_, results) = clubs.entry(fold(name)).or_insert_with(|| (name, vec![Vec::new(); sections.len()]));
                results[section].push((Reverse(scores.score(System::Swiss, line.player)), line.place));
            }
        }
        clubs.remove("");
        let mut rows = Vec::new();
        for (name, by_section) in clubs.into_values() {
            let mut row = ClubRow { name: name.to_owned(), ..ClubRow::default() };
            for (mut results, standings) in by_section.into_iter().zip(sections) {
                let players = results.len();
                results.sort_unstable();
                results.resize(counted, (Reverse(Points::ZERO), standings.lines.len() + 1));
                row.players += players;
                row.wins.push((players > 0).then(|| results.iter().map(|&(Reverse(wins), _)| wins).sum()));
                row.places += results.iter().map(|&(_, place)| place).sum::<usize>();
            }
            rows.push(row);
        }
        let key = |row: &ClubRow| (Reverse(row.total()), row.places);
        rows.sort_by(|a, b| (key(a), &a.name).cmp(&(key(b), &b.name)));
        let places: Vec<_> = with_places(&rows, |a, b| key(a) == key(b)).map(|(place, _)| place).collect();
        rows.iter_mut().zip(places).for_each(|(row, place)| row.place = place);
        Self { counted, rows }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    #[test]
    fn a_club_counts_its_best_in_every_section() {
        let section = |clubs: [&str; 4]| {
            let mut event = Tournament::of(Format::Swiss, "1k 1k 1k 1k").with_round(&[[0, 1], [2, 3]], &[]);
            event.players.iter_mut().zip(clubs).for_each(|(player, club)| player.club = club.into());
            event
        };
        let events = [section(["A", "B", "A", "B"]), section(["B", "C", "a", ""])];
        let table = ClubTable::of(&events.each_ref().map(|event| Standings::after(event, 1)), 1);
        let rows: Vec<_> = table
            .rows
            .iter()
            .map(|row| (row.place, &row.name[..], row.players, row.total().floor(), row.places))
            .collect();
        assert_eq!(rows, [(1, "A", 3, 2, 2), (2, "B", 3, 1, 4), (3, "C", 1, 0, 8)]);
        assert_eq!(table.rows[2].wins, [None, Some(Points::ZERO)]);
    }
}
