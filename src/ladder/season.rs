//! A closed season, and its final table.

use chrono::NaiveDate;

use super::{LadderRow, LadderRules, LadderState, MemberId};

#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    /// The id of the fact that closed the season.
    pub id: i64,
    pub name: String,
    pub closed_on: NaiveDate,
    pub rules: LadderRules,
    pub table: Vec<LadderRow>,
}

impl Season {
    pub fn has_games(&self) -> bool {
        self.table.iter().any(|line| line.standing.games > 0)
    }

    pub fn includes(&self, id: MemberId) -> bool {
        self.table.iter().any(|line| line.id == id)
    }

    /// Whether a reader would see the same figures in both.
    pub fn has_same_table(&self, other: &Self) -> bool {
        let shown = |&LadderRow { id, place, level, standing }: &LadderRow| {
            let strength = (standing.playing_rank(&self.rules), standing.rating.whole());
            (id, place, level, strength, standing.games, standing.wins)
        };
        self.table.iter().map(shown).eq(other.table.iter().map(shown))
    }

    /// Whether it is `other` closed a second time. A name alone may come round again, as "Spring" does.
    pub fn repeats(&self, other: &Self) -> bool {
        self.id != other.id && self.name == other.name && (self.closed_on == other.closed_on || !self.has_games())
    }
}

impl LadderState {
    pub fn season(&self, id: i64) -> Option<&Season> {
        self.seasons.iter().find(|season| season.id == id)
    }

    pub(super) fn close_season(&mut self, rules: &LadderRules, id: i64, name: &str, day: NaiveDate) {
        let table = self.table(rules);
        self.seasons.push(Season { id, name: name.to_owned(), closed_on: day, rules: *rules, table });
        for standing in self.standings.values_mut() {
            standing.games = 0;
            standing.wins = 0;
            standing.climbed = 0;
        }
    }
}
