//! Whether individuals, teams or pairs play, and how a team is turned into one player for pairing.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Criterion, Player, Settings, System};
use crate::rating::Rank;
use crate::text::{fold, keywords};

keywords! {
    Lineup, "lineup" {
        Singles = "singles",
        Teams = "teams",
        /// Pair Go: two a side, on one board.
        Pairs = "pairs",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamRules {
    pub lineup: Lineup,
    pub boards: usize,
}

impl Default for TeamRules {
    fn default() -> Self {
        Self { lineup: Lineup::Singles, boards: 3 }
    }
}

impl TeamRules {
    pub const BOARDS: RangeInclusive<usize> = 1..=20;

    /// The number of a team's members who play in one round.
    pub(super) fn fielded(self) -> usize {
        if self.lineup == Lineup::Pairs { 2 } else { self.boards }
    }
}

/// How the players of teams are ranked among themselves, where an imported file says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRanking {
    pub system: System,
    pub criteria: Vec<Criterion>,
}

impl Settings {
    /// Changes the line-up. Switching to teams adds board wins to the tie-breaks, and switching away removes them.
    pub fn line_up(&mut self, lineup: Lineup) {
        if std::mem::replace(&mut self.teams.lineup, lineup) == lineup {
            return;
        }
        if let Some(MemberRanking { system, criteria }) = self.members.take() {
            self.system = system;
            self.criteria = criteria;
        }
        self.criteria.retain(|criterion| criterion.boards().is_none());
        if lineup == Lineup::Teams {
            self.criteria.truncate(if self.system == System::RoundRobin { 1 } else { 2 });
            self.criteria.extend([
                Criterion::BoardWins,
                Criterion::TopThreeBoards,
                Criterion::TopTwoBoards,
                Criterion::TopBoard,
            ]);
        } else if self.criteria.is_empty() {
            self.criteria.push(Criterion::Nbw.under(self.system));
        }
    }
}

fn mean(values: impl Iterator<Item = Option<i32>>) -> Option<i32> {
    let values: Vec<_> = values.collect::<Option<_>>()?;
    let count = i32::try_from(values.len()).ok().filter(|&count| count > 0)?;
    Some((2 * values.iter().sum::<i32>() + count).div_euclid(2 * count))
}

/// Combines the members of a team or a pair into one player, with their mean rank and rating.
pub fn as_one(members: &[&Player], rules: TeamRules) -> Player {
    let fielded = &members[..members.len().min(rules.fielded())];
    let of_first = |of: fn(&Player) -> &String| members.first().map(|first| of(first).clone()).unwrap_or_default();
    let common = |of: fn(&Player) -> &String| {
        let first = of_first(of);
        if members.iter().all(|member| fold(of(member)) == fold(&first)) { first } else { String::new() }
    };
    let last_name = match rules.lineup {
        Lineup::Pairs => fielded.iter().map(|member| member.name()).collect::<Vec<_>>().join(" & "),
        _ => of_first(|member| &member.team),
    };
    let left: Vec<_> = members.iter().filter_map(|member| member.left_after).collect();
    let has_left =
        if rules.lineup == Lineup::Pairs { left.len() + 2 > members.len() } else { left.len() == members.len() };
    Player {
        rank: mean(fielded.iter().map(|member| member.rank.map(Rank::ordinal))).map(Rank::from_ordinal),
        rating: mean(fielded.iter().map(|member| member.rating)),
        club: common(|member| &member.club),
        country: common(|member| &member.country),
        provisional: members.iter().all(|member| member.provisional)
            || (rules.lineup == Lineup::Pairs && members.len() < 2),
        joined_after: members.iter().map(|member| member.joined_after).min().unwrap_or(0),
        left_after: left.into_iter().max().filter(|_| has_left),
        seed: members.iter().filter_map(|member| member.seed).min(),
        number: members.iter().filter_map(|member| member.number).min(),
        warnings: members.iter().map(|member| member.warnings).fold(0, u8::saturating_add),
        awaited: members.iter().all(|member| member.awaited),
        // This alias is never shown. It only signals that some member has an alias.
        alias: members.iter().map(|member| member.alias.as_str()).collect(),
        last_name,
        ..Player::default()
    }
}

/// Gives a team to each player who has none: their club, or in Pair Go a new pair with the next player in the list.
pub fn name_teams(players: &mut [Player], lineup: Lineup) {
    let mut sizes = HashMap::<String, usize>::new();
    players.iter().for_each(|player| *sizes.entry(fold(&player.team)).or_default() += 1);
    let single = players.iter().rev().filter(|player| !player.team.is_empty() && sizes[&fold(&player.team)] == 1);
    let mut waiting: Vec<_> = single.map(|player| player.team.clone()).collect();
    let mut unused = (1_usize..).map(|number| number.to_string()).filter(|name| !sizes.contains_key(name));
    for player in players.iter_mut().filter(|player| player.team.is_empty()) {
        player.team = match lineup {
            Lineup::Singles => return,
            Lineup::Teams => player.club.clone(),
            Lineup::Pairs => {
                waiting.pop().or_else(|| unused.next().inspect(|name| waiting.push(name.clone()))).unwrap_or_default()
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_with_no_members_is_never_paired() {
        assert!(!as_one(&[], TeamRules { lineup: Lineup::Teams, boards: 0 }).is_due(1));
    }
}
