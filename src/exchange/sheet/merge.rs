//! Matches a list's rows to the players who are already entered, so that loading a list again adds no duplicates.

use std::collections::{HashMap, HashSet};

use crate::exchange::office::Office;
use crate::text::{Keyword, fold, name_words};
use crate::tournament::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowAction {
    New,
    /// The index of the entered player.
    Same(usize),
    /// The index of the entered player, and that player after the update.
    Changed(usize, Box<Player>),
    /// The row could be any of several namesakes.
    Unclear,
}

fn ids(player: &Player) -> impl Iterator<Item = (Office, &str)> {
    Office::ALL.iter().map(|&office| (office, office.id_of(player))).filter(|(_, id)| !id.is_empty())
}

/// The player after an update from a row. An empty cell changes nothing.
pub fn updated(old: &Player, row: &Player) -> Player {
    let mut new = Player {
        rank: row.rank.or(old.rank),
        rating: row.rating.or(old.rating),
        born: row.born.or(old.born),
        board: row.board.or(old.board),
        ..old.clone()
    };
    if name_words(&row.name()) != name_words(&old.name()) || (old.first_name.is_empty() && !row.first_name.is_empty()) {
        new.last_name = row.last_name.clone();
        new.first_name = row.first_name.clone();
    }
    let texts = [
        (&mut new.club, &row.club),
        (&mut new.country, &row.country),
        (&mut new.team, &row.team),
        (&mut new.fee_class, &row.fee_class),
    ];
    for (current, cell) in texts {
        if !cell.is_empty() {
            current.clone_from(cell);
        }
    }
    new.federation.extend(row.federation.clone());
    new
}

/// Returns the entered player that each row matches, and the rows that could be any of several namesakes. Each player
/// matches at most one row: by id, else by name with rank and club, else by name alone.
fn identify(entered: &[Player], rows: &[Player]) -> (Vec<Option<usize>>, HashSet<usize>) {
    let by_id: HashMap<_, _> =
        entered.iter().enumerate().flat_map(|(at, player)| ids(player).map(move |id| (id, at))).collect();
    let mut taken = HashSet::new();
    let mut found: Vec<_> =
        rows.iter().map(|row| ids(row).find_map(|id| by_id.get(&id).copied()).filter(|&at| taken.insert(at))).collect();

    let names = |players: &[Player]| players.iter().map(|player| name_words(&player.name())).collect::<Vec<_>>();
    let entered_names = names(entered);
    let row_names = names(rows);
    let mut unclear = HashSet::new();
    for (with_rank, with_club) in [(true, true), (false, true), (true, false), (false, false)] {
        let key =
            |name, player: &Player| (name, player.rank.filter(|_| with_rank), with_club.then(|| fold(&player.club)));
        let mut groups = HashMap::<_, (Vec<usize>, Vec<usize>)>::new();
        (0..entered.len())
            .filter(|at| !taken.contains(at))
            .for_each(|at| groups.entry(key(&entered_names[at], &entered[at])).or_default().0.push(at));
        (0..rows.len())
            .filter(|&at| found[at].is_none())
            .for_each(|at| groups.entry(key(&row_names[at], &rows[at])).or_default().1.push(at));
        for (players, lines) in groups.into_values().filter(|(players, _)| !players.is_empty()) {
            // Players and rows that agree in name, rank and club are matched in order.
            if (with_rank && with_club) || (players.len() == 1 && lines.len() == 1) {
                let is_other = |at: usize, line: usize| {
                    ids(&rows[line]).any(|(office, id)| !["", id].contains(&office.id_of(&entered[at])))
                };
                for (at, line) in players.into_iter().zip(lines).filter(|&(at, line)| !is_other(at, line)) {
                    found[line] = Some(at);
                    taken.insert(at);
                }
            } else if !with_rank && !with_club {
                unclear.extend(lines);
            }
        }
    }
    (found, unclear)
}

/// For each row, the index of the entered player that it matches.
pub fn recognise(entered: &[Player], rows: &[Player]) -> Vec<Option<usize>> {
    identify(entered, rows).0
}

/// For each row, what loading it would do.
pub fn merge(entered: &[Player], rows: &[Player]) -> Vec<RowAction> {
    let (found, unclear) = identify(entered, rows);
    let row_match = |(line, (row, found)): (usize, (&Player, Option<usize>))| match found
        .map(|at| (at, updated(&entered[at], row)))
    {
        Some((at, new)) if new == entered[at] => RowAction::Same(at),
        Some((at, new)) => RowAction::Changed(at, Box::new(new)),
        None if unclear.contains(&line) => RowAction::Unclear,
        None => RowAction::New,
    };
    rows.iter().zip(found).enumerate().map(row_match).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row_matches(entered: &str, list: &str) -> Vec<String> {
        let [entered, rows] = [entered, list].map(|text| crate::exchange::sheet::read_text::<Player>(text).unwrap());
        let word = |row_match| match row_match {
            RowAction::Changed(at, new) => format!("{at}: {} {} {}", new.name(), new.rank.unwrap(), new.club),
            RowAction::Same(_) => "Same".to_owned(),
            other => format!("{other:?}"),
        };
        merge(&entered, &rows).into_iter().map(word).collect()
    }

    #[test]
    fn a_name_finds_its_player_in_any_order_and_without_accents() {
        assert_eq!(
            row_matches("Ash Zoë 3k Lund\nBo 1d", "zoe ash 2k\nBo\nCy 9k"),
            ["0: Ash Zoë 2k Lund", "Same", "New"]
        );
    }

    #[test]
    fn namesakes_are_told_apart_by_club_or_rank_and_never_guessed() {
        let entered = "Li Na 3k Lund\nLi Na 9k Oslo";
        assert_eq!(
            row_matches(entered, "Li Na 8k Oslo\nLi Na 3k Lund\nLi Na 1d Bonn"),
            ["1: Li Na 8k Oslo", "Same", "New"]
        );
        assert_eq!(row_matches(entered, "Li Na 5k"), ["Unclear"]);
    }

    #[test]
    fn an_id_outweighs_a_name() {
        let entered = "name,rank,EGF PIN\nAsh,3k,10000001\nBirch,1d,10000002";
        assert_eq!(row_matches(entered, "name,rank,pin\nAshe,3k,10000001\nBirch,1d,10000003"), ["0: Ashe 3k ", "New"]);
    }
}
