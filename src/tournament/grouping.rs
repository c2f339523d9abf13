//! Sorting players into sections: by rules of rank or age, and by splitting a large group evenly.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Details, Player};
use crate::rating::Rank;
use crate::text::{FileError, Message, excerpt, fold, half_width, msg, number, one_line};

/// Lines such as `Kyu: 10k-1k`, `Dan: 1d+`, `Under 8: 2019+` or `Others: *`. The first that fits a player counts.
#[derive(Clone, Debug, Default)]
pub struct GroupRules(Vec<(String, Band)>);

#[derive(Clone, Debug)]
enum Band {
    Ranks(RangeInclusive<i32>),
    Born(RangeInclusive<i32>),
    Anyone,
}

impl Band {
    fn parse(text: &str) -> Result<Self, Message> {
        let ends: Vec<_> = match text.strip_suffix('+') {
            _ if text == "*" => return Ok(Self::Anyone),
            Some(lowest) => vec![lowest.trim()],
            None => text.splitn(2, ['-', '–', '—', '~', '至', '到']).map(str::trim).collect(),
        };
        let range = |ends: Vec<i32>| {
            let (first, last) = (ends[0], ends[ends.len() - 1]);
            first.min(last)..=if text.ends_with('+') { i32::MAX } else { first.max(last) }
        };
        let years: Result<_, _> = ends.iter().map(|end| number(end.trim_end_matches('年'), Player::BORN)).collect();
        let ranks: Result<_, _> = ends.iter().map(|end| Rank::parse(end).map(Rank::ordinal)).collect();
        let band = years.map(range).map(Self::Born).or(ranks.map(range).map(Self::Ranks));
        band.map_err(|_| msg!("error-group-rule", text = excerpt(text)))
    }

    fn holds(&self, player: &Player) -> bool {
        match self {
            Self::Ranks(ordinals) => player.rank.is_some_and(|rank| ordinals.contains(&rank.ordinal())),
            Self::Born(years) => player.born.is_some_and(|year| years.contains(&year)),
            Self::Anyone => true,
        }
    }
}

impl GroupRules {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Whether a player fits the line at this place, whatever the earlier lines say.
    pub fn fits(&self, line: usize, player: &Player) -> bool {
        self.0.get(line).is_some_and(|(_, band)| band.holds(player))
    }

    pub fn asks_for_ages(&self) -> bool {
        self.0.iter().any(|(_, band)| matches!(band, Band::Born(_)))
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        let rule = |line: &str| {
            let named = line.rsplit_once([':', '：']).filter(|(name, _)| !name.trim().is_empty());
            let (name, band) = named.ok_or_else(|| msg!("error-group-rule", text = excerpt(line)))?;
            if name.chars().count() > Details::LINE_LENGTH {
                return Err(msg!("error-too-long", most = Details::LINE_LENGTH));
            }
            Ok((one_line(name), Band::parse(half_width(band).trim())?))
        };
        let lines = (1..).zip(text.lines().map(one_line)).filter(|(_, line)| !line.is_empty());
        let rules = lines.map(|(at, line)| rule(&line).map_err(|cause| FileError::at(at, cause).message()));
        rules.collect::<Result<_, _>>().map(Self)
    }

    pub fn group_of(&self, player: &Player) -> Option<&str> {
        self.0.iter().find(|(_, band)| band.holds(player)).map(|(name, _)| name.as_str())
    }
}

/// What two spellings of a group's name have in common, such as `10级组` and `１０ 级组`.
pub fn group_key(name: &str) -> String {
    fold(name).replace(' ', "")
}

/// The name of one part of a group that was split: `Kyu A`, `Kyu B`, and after Z `Kyu 27`.
pub fn part_name(group: &str, part: usize) -> String {
    let letter = ('A'..='Z').nth(part).map_or((part + 1).to_string(), String::from);
    format!("{group} {letter}")
}

/// For each of `new`, the part that they join. `parts` has the players that each holds already, and is not empty. The
/// parts are kept as even in size as they can be, and each club is spread over them, strongest first.
pub fn spread(parts: &[Vec<&Player>], new: &[&Player]) -> Vec<usize> {
    let mut sizes: Vec<_> = parts.iter().map(Vec::len).collect();
    let mut clubmates = HashMap::<_, usize>::new();
    for (part, players) in parts.iter().enumerate() {
        players.iter().for_each(|player| *clubmates.entry((part, fold(&player.club))).or_default() += 1);
    }
    let mut order: Vec<_> = (0..new.len()).collect();
    order.sort_by_cached_key(|&at| (fold(&new[at].club), Reverse(new[at].rank)));
    let mut joined = vec![0; new.len()];
    for at in order {
        let club = fold(&new[at].club);
        let crowding = |&part: &usize| (sizes[part], clubmates.get(&(part, club.clone())).copied());
        joined[at] = (0..parts.len()).min_by_key(crowding).unwrap_or_default();
        sizes[joined[at]] += 1;
        *clubmates.entry((joined[at], club)).or_default() += 1;
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rule_that_fits_names_the_group() {
        let rules =
            GroupRules::parse("幼儿组：2020年+\n\nDan: 1d+\n级位组: 1级～10级\nOld: 1990 – 1980\nFive: 15k").unwrap();
        let group = |rank, born| rules.group_of(&Player { rank: Rank::parse(rank).ok(), born, ..Player::default() });
        let found = [group("3d", Some(2021)), group("3d", None), group("10k", None), group("", Some(1985))];
        assert_eq!(found, ["幼儿组", "Dan", "级位组", "Old"].map(Some));
        assert_eq!([group("15k", None), group("11k", None), group("", None)], [Some("Five"), None, None]);
        assert_eq!(GroupRules::parse("Rest: *").unwrap().group_of(&Player::default()), Some("Rest"));
    }

    #[test]
    fn a_rule_that_cannot_be_read_is_named_by_its_line() {
        for text in ["A: 1k\nB 2k", "A: 1k\nB: 2k-2010", "A: 1k\n: 2k", "A: 1k\nB:", "A: 1k\nB: 40k"] {
            assert!(GroupRules::parse(text).unwrap_err().to_string().starts_with("Line 2:"), "{text}");
        }
    }

    #[test]
    fn parts_and_each_clubs_share_of_them_differ_by_at_most_one() {
        for (players, parts, clubs) in [(40, 2, 8), (61, 3, 7), (100, 7, 3), (9, 4, 9)] {
            let all: Vec<_> =
                (0..players).map(|n| Player { club: (n * n % clubs).to_string(), ..Player::default() }).collect();
            let joined = spread(&vec![Vec::new(); parts], &all.iter().collect::<Vec<_>>());
            for club in (0..clubs).map(|club| Some(club.to_string())).chain([None]) {
                let is_counted = |at: &usize| club.as_ref().is_none_or(|club| all[*at].club == *club);
                let counts =
                    (0..parts).map(|part| (0..players).filter(is_counted).filter(|&at| joined[at] == part).count());
                assert!(counts.clone().max().unwrap() - counts.min().unwrap() <= 1, "{players} {parts} {club:?}");
            }
        }
    }
}
