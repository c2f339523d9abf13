//! Who wins what, by rules that the director sets.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::player::is_zero;
use super::{ClubTable, RankedPlayer, Scores, Standings, System, with_places};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::{Message, fold, msg};

/// Who can win a prize.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrizeBasis {
    Place,
    /// Everyone with at least this many wins.
    Wins(u16),
    /// Players in a range of ranks, given as the weakest and then the strongest.
    Ranks(Rank, Rank),
    BornFrom(i32),
    Country(String),
    /// 升段: this percentage of those who played, rounded up.
    Promotion(u8),
    /// Clubs or schools, ranked by the total wins of this many of their best players.
    Clubs(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    /// The prize's name. If it is empty, a name is made from `merit`.
    pub name: String,
    pub merit: PrizeBasis,
    /// The number of winners. It is ignored for `Wins` and `Promotion`, which go to all who earn them.
    pub winners: usize,
    /// By how many grades it promotes its winners. Read it through `promotes_by`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub grades: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prizes {
    /// The prizes, in the order in which they are awarded.
    pub list: Vec<Prize>,
    /// Whether a winner is skipped for later prizes. Promotions and prizes for clubs are exempt.
    pub one_each: bool,
}

impl Default for Prizes {
    fn default() -> Self {
        Self { list: vec![Prize::new(PrizeBasis::Place, 3)], one_each: true }
    }
}

pub struct Award<'a> {
    pub prize: &'a Prize,
    /// All who are tied for the last prize share it.
    pub winners: Vec<Winner>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Winner {
    /// `None` for a club.
    pub player: Option<usize>,
    pub name: String,
    /// The place among all who competed for the prize, including those who were skipped for having another prize.
    pub place: usize,
    /// The group or category that the place is counted in, where those are ranked apart.
    pub category: Option<usize>,
}

/// Assigns places to items that are sorted by their key, and keeps the first `count` and any that tie with them.
fn best<K: PartialEq, T: Clone>(sorted: &[(K, T)], count: usize) -> Vec<(usize, T)> {
    let kept = with_places(sorted, |a, b| a.0 == b.0).take_while(|&(place, _)| place <= count);
    kept.map(|(place, (_, who))| (place, who.clone())).collect()
}

impl PrizeBasis {
    fn is_by_category(&self) -> bool {
        matches!(self, Self::Place | Self::Promotion(_))
    }

    fn admits(&self, scores: &Scores, at: usize) -> bool {
        let player = &scores.event.players[at];
        match self {
            Self::Wins(wins) => scores.score(System::Swiss, at) >= Points::whole((*wins).into()),
            Self::Ranks(weakest, strongest) => {
                player.rank.is_some_and(|rank| (weakest.ordinal()..=strongest.ordinal()).contains(&rank.ordinal()))
            }
            Self::BornFrom(year) => player.born >= Some(*year),
            Self::Country(country) => fold(&player.country) == fold(country),
            Self::Place | Self::Promotion(_) | Self::Clubs(_) => true,
        }
    }
}

impl Prize {
    pub const GRADES: RangeInclusive<u8> = 1..=10;

    pub fn new(merit: PrizeBasis, winners: usize) -> Self {
        Self { name: String::new(), merit, winners, grades: 0 }
    }

    pub fn is_for_clubs(&self) -> bool {
        matches!(self.merit, PrizeBasis::Clubs(_))
    }

    /// Makes it a rule of promotion. Rules that mean the same come out equal.
    pub fn promoting_by(self, grades: u8) -> Self {
        match self.merit {
            PrizeBasis::Promotion(_) => Self { winners: 1, grades: if grades > 1 { grades } else { 0 }, ..self },
            PrizeBasis::Wins(_) => Self { winners: 1, grades, ..self },
            _ => Self { grades, ..self },
        }
    }

    /// The number of grades, if it is a rule of promotion. Such a rule goes by wins, by place or by share of the field.
    pub fn promotes_by(&self) -> Option<u8> {
        match self.merit {
            PrizeBasis::Promotion(_) => Some(self.grades.max(1)),
            PrizeBasis::Wins(_) | PrizeBasis::Place => Some(self.grades).filter(|&grades| grades > 0),
            _ => None,
        }
    }

    /// Who earns a promotion, and by how many grades.
    pub fn promotion_rule(&self) -> Option<Message> {
        let rule = match self.merit {
            PrizeBasis::Wins(wins) => msg!("promotion-by-wins", n = wins),
            PrizeBasis::Promotion(percent) => msg!("promotion-by-share", n = percent),
            _ => msg!("promotion-by-place", n = self.winners),
        };
        Some(rule.with("grades", self.promotes_by()?))
    }

    pub fn title(&self) -> Message {
        match &self.merit {
            _ if !self.name.is_empty() => Message::plain(&self.name),
            PrizeBasis::Place | PrizeBasis::Wins(_) if let Some(rule) = self.promotion_rule() => rule,
            PrizeBasis::Place => msg!("merit-place"),
            PrizeBasis::Wins(wins) => msg!("prize-wins", n = wins),
            PrizeBasis::Ranks(weakest, strongest) => {
                msg!("category", top = strongest.label(), bottom = weakest.label())
            }
            PrizeBasis::BornFrom(year) => msg!("prize-age", year = year.to_string()),
            PrizeBasis::Country(country) => msg!("prize-country", country = country),
            PrizeBasis::Promotion(_) => msg!("prize-promotion"),
            PrizeBasis::Clubs(counted) => msg!("prize-clubs", n = counted),
        }
    }

    /// The number of winners among `eligible` players.
    fn count(&self, eligible: usize) -> usize {
        match self.merit {
            PrizeBasis::Wins(_) => eligible,
            PrizeBasis::Promotion(percent) => (eligible * usize::from(percent)).div_ceil(100),
            _ => self.winners,
        }
    }

    /// The players who compete for the prize, with their places. There is one list for each category for places and
    /// promotions, and otherwise a single list.
    fn contenders(&self, standings: &Standings) -> Vec<Vec<RankedPlayer>> {
        let scores = &standings.scores;
        let competes = |line: &&RankedPlayer| self.merit.admits(scores, line.player) && scores.took_part(line.player);
        if self.merit.is_by_category() {
            return standings
                .by_category()
                .iter()
                .map(|lines| lines.iter().filter(competes).copied().collect())
                .collect();
        }
        let lines: Vec<_> = standings.lines.iter().filter(competes).collect();
        vec![
            with_places(&lines, |a, b| a.place == b.place)
                .map(|(place, line)| RankedPlayer { place, ..**line })
                .collect(),
        ]
    }
}

impl Prizes {
    pub const MOST: usize = 100;

    /// Works out the winners. Only players who have a place and played a game can win. Places and promotions are
    /// awarded in each category or group that is ranked separately.
    pub fn award<'a>(&'a self, standings: &Standings) -> Vec<Award<'a>> {
        self.award_among(standings, std::slice::from_ref(standings))
    }

    /// As `award`, but clubs compete over all of `sections`.
    pub fn award_among<'a>(&'a self, standings: &Standings, sections: &[Standings]) -> Vec<Award<'a>> {
        let mut awarded = HashSet::new();
        let mut awards = Vec::new();
        let mut first_is_vacant = standings.lines.first().is_some_and(|line| line.place > 1);
        for prize in &self.list {
            if let PrizeBasis::Clubs(counted) = prize.merit {
                let clubs = ClubTable::of(sections, counted).rows.into_iter();
                let winners = clubs
                    .take_while(|club| club.place <= prize.winners)
                    .map(|club| Winner { player: None, name: club.name, place: club.place, category: None })
                    .collect();
                awards.push(Award { prize, winners });
                continue;
            }
            let is_exclusive = self.one_each && prize.promotes_by().is_none();
            let mut lines = Vec::new();
            for contenders in prize.contenders(standings) {
                let eligible = contenders.into_iter().filter(|line| !(is_exclusive && awarded.contains(&line.player)));
                let eligible: Vec<_> = eligible.map(|line| (line.place, line)).collect();
                lines.extend(best(&eligible, prize.count(eligible.len())).into_iter().map(|(_, line)| line));
            }
            // The prize for a first place that nobody took is not handed down.
            if first_is_vacant && prize.merit == PrizeBasis::Place && prize.promotes_by().is_none() {
                lines.retain(|line| line.place <= prize.winners);
                first_is_vacant = !self.one_each;
            }
            awarded.extend(lines.iter().filter(|_| is_exclusive).map(|line| line.player));
            let winner = |line: &RankedPlayer| Winner {
                player: Some(line.player),
                name: standings.scores.event.players[line.player].name(),
                place: line.place,
                category: standings.category(line.player).filter(|_| prize.merit.is_by_category()),
            };
            awards.push(Award { prize, winners: lines.iter().map(winner).collect() });
        }
        awards
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    /// The order is 0 (3 wins), 2 (2), then 3, 1, 4 and 5 (1 each). 6 never plays.
    fn seven_players() -> Tournament {
        let mut event = Tournament::of(Format::Swiss, "1d 1k 2k 9k 10k 20k 9k")
            .with_round(&[[0, 1], [2, 3], [4, 5]], &[])
            .with_round(&[[0, 2], [1, 4], [3, 5]], &[])
            .with_round(&[[0, 3], [2, 4], [5, 1]], &[]);
        for (at, player) in (0..).zip(&mut event.players) {
            player.born = Some(2010 + at);
            player.club = ["A", "B", "b"][at as usize % 3].into();
            player.country = ["tr", "CN"][at as usize % 2].into();
        }
        event
    }

    fn awards(
        event: &Tournament,
        merits: &[(PrizeBasis, usize)],
        one_each: bool,
        show: fn(Winner) -> String,
    ) -> String {
        let list = merits.iter().cloned().map(|(merit, winners)| Prize::new(merit, winners)).collect();
        let shown = |award: Award| award.winners.into_iter().map(show).collect::<Vec<_>>().join(" ");
        let prizes = Prizes { list, one_each };
        let standings = Standings::after(event, event.rounds.len());
        prizes.award(&standings).into_iter().map(shown).collect::<Vec<_>>().join(", ")
    }

    fn winners(merits: &[(PrizeBasis, usize)], one_each: bool) -> String {
        awards(&seven_players(), merits, one_each, |winner| winner.name)
    }

    /// Each winner as `place:name`, with one prize a person.
    fn places(event: &Tournament, merits: &[(PrizeBasis, usize)]) -> String {
        awards(event, merits, true, |winner| format!("{}:{}", winner.place, winner.name))
    }

    #[test]
    fn a_prize_that_is_handed_down_names_the_place_really_taken() {
        let merits = [(PrizeBasis::Place, 3), (PrizeBasis::Wins(1), 1)];
        assert_eq!(places(&seven_players(), &merits), "1:0 2:2 3:3, 4:1 5:4 6:5");
        let merits = [(PrizeBasis::Place, 3), (PrizeBasis::Place, 1), (PrizeBasis::Country("TR".into()), 1)];
        assert_eq!(places(&seven_players(), &merits), "1:0 2:2 3:3, 4:1, 3:4");
    }

    #[test]
    fn a_disqualified_player_wins_nothing_and_counts_for_no_club() {
        let mut event = seven_players();
        event.players[0].disqualified = true;
        let merits = [
            (PrizeBasis::Wins(3), 1),
            (PrizeBasis::Place, 2),
            (PrizeBasis::Promotion(20), 1),
            (PrizeBasis::Clubs(2), 1),
        ];
        assert_eq!(places(&event, &merits), ", 1:2 2:3, 1:2, 1:b");
    }

    #[test]
    fn the_first_prize_of_a_final_that_both_left_goes_to_nobody() {
        let mut event = Tournament::of(Format::Knockout, "4d 3d 2d 1d");
        (1..).zip(&mut event.players).for_each(|(number, player)| player.number = Some(number));
        let mut event = event.with_round(&[[0, 3], [1, 2]], &[]).with_round(&[[0, 1]], &[]);
        event.rounds[1].games[0].result = None;
        event.players[..2].iter_mut().for_each(|player| player.left_after = Some(2));
        assert_eq!(places(&event, &[(PrizeBasis::Place, 3)]), "2:0 2:1 3:2 3:3");
        assert_eq!(places(&event, &[1, 1, 1].map(|one| (PrizeBasis::Place, one))), ", 2:0 2:1, 3:2 3:3");
    }

    #[test]
    fn each_merit_picks_its_own() {
        let band = PrizeBasis::Ranks(Rank::from_ordinal(-10), Rank::from_ordinal(-9));
        let merits = [
            (PrizeBasis::Place, 1),
            (PrizeBasis::Wins(2), 1),
            (band, 3),
            (PrizeBasis::BornFrom(2014), 1),
            (PrizeBasis::Country("TR".into()), 1),
            (PrizeBasis::Promotion(20), 1),
            (PrizeBasis::Clubs(2), 2),
        ];
        assert_eq!(winners(&merits, false), "0, 0 2, 3 4, 4, 0, 0 2, A b");
        assert_eq!(winners(&merits, true), "0, 2, 3 4, 5, , 0 2, A b");
    }

    #[test]
    fn a_tie_for_the_last_prize_shares_it() {
        assert_eq!(best(&[(1, 'a'), (2, 'b'), (2, 'c'), (4, 'd')], 2), [(1, 'a'), (2, 'b'), (2, 'c')]);
    }

    #[test]
    fn a_club_that_played_no_game_wins_nothing() {
        let mut event = Tournament::of(Format::Swiss, "1k 2k 3k").with_round(&[[0, 1]], &[2]);
        event.players.iter_mut().zip(["A", "B", "C"]).for_each(|(player, club)| player.club = club.into());
        assert_eq!(places(&event, &[(PrizeBasis::Clubs(2), 3)]), "1:A 2:B");
    }
}
