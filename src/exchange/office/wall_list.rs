//! Reads the wall list in the EGF's and the FFG's files, which has a line for each player and a cell for each round.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::cell::{Cell, round_columns};
use crate::exchange::Note;
use crate::exchange::foreign::{named, rank};
use crate::exchange::places::OwnPlaces;
use crate::exchange::seating::{self, RoundBuilder, win};
use crate::rating::Rank;
use crate::rules::{Colour, Outcome, Points, Side};
use crate::text::{FileError, Message, excerpt, msg, one_line};
use crate::tournament::{Game, Player, Settings, Tournament, UnplayedScore};

pub struct Row<'a> {
    line: usize,
    number: Option<usize>,
    pub player: Player,
    has_bare_grade: bool,
    /// The words between the grade and the cells.
    pub middle: Vec<&'a str>,
    /// The words after the cells.
    pub after: Vec<&'a str>,
    /// What follows a `|`.
    pub tail: &'a str,
    cells: Vec<Cell>,
}

/// The lines that are not comments, each with its number and without any comment at its end.
fn body(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split(';').next().unwrap_or_default().trim()))
        .filter(|(_, line)| !line.is_empty())
}

/// The last word of each of the first few lines, before any PIN and any whole numbers, if it is a result.
pub fn last_results(text: &str) -> impl Iterator<Item = &str> {
    let last_words = body(text)
        .take(20)
        .filter_map(|(_, line)| line.split('|').next()?.split_whitespace().rfind(|word| word.parse::<u32>().is_err()));
    last_words.filter(|word| word.starts_with(char::is_numeric) && Cell::parse(word).is_some())
}

/// Finds the grade, and returns the words of the name, the grade, and the index of the next word. A long name can run
/// into a three-character grade with no space, and a kyu grade can lack its letter.
fn around_grade<'a>(words: &[&'a str]) -> Option<(Vec<&'a str>, &'a str, usize)> {
    let find = |is_grade: &dyn Fn(&str) -> bool| {
        let at = [2].into_iter().chain(1..words.len()).find(|&at| words.get(at).is_some_and(|word| is_grade(word)))?;
        Some((words[..at].to_vec(), words[at], at + 1))
    };
    let run_together = || {
        words.iter().enumerate().find_map(|(at, word)| {
            let (name, grade) =
                word.split_at_checked(word.len().checked_sub(3)?).filter(|(_, grade)| Rank::is_meant(grade))?;
            Some(([&words[..at], &[name]].concat(), grade, at + 1))
        })
    };
    let first_number = || {
        let at = words.iter().position(|word| word.parse::<u8>().is_ok()).filter(|&at| (1..=4).contains(&at))?;
        Some((words[..at].to_vec(), words[at], at + 1))
    };
    find(&Rank::is_meant).or_else(run_together).or_else(first_number)
}

fn row<'a>(line: usize, words: &[&'a str], tail: &'a str, rounds: &Range<usize>) -> Result<Row<'a>, Message> {
    let number = words.first().and_then(|word| word.trim_matches(['(', ')', '.']).parse().ok());
    let words = &words[usize::from(number.is_some())..];
    let (words, after) = words.split_at(words.len().saturating_sub(rounds.start));
    let (words, cells) = words.split_at(words.len().saturating_sub(rounds.len()));
    let cells = cells
        .iter()
        .map(|word| Cell::parse(word).ok_or_else(|| msg!("error-cell", text = excerpt(word), rounds = rounds.len())));
    let cells = cells.collect::<Result<_, _>>()?;
    let (name, grade, next) = around_grade(words).ok_or(msg!("error-no-grade"))?;
    // A result outside the rounds' columns would be a game that is dropped.
    let is_result = |word: &&&str| {
        Cell::parse(word).is_some_and(|cell| cell.opponent > 0 && cell.score.is_some_and(Points::is_whole))
    };
    if let Some(stray) = words[next..].iter().chain(after).find(is_result) {
        return Err(msg!("error-cell-astray", text = excerpt(stray), rounds = rounds.len()));
    }
    let (last, first) = if let [last @ .., first] = &name[..]
        && !last.is_empty()
    {
        (last.join(" "), *first)
    } else {
        (name.concat(), "")
    };
    let [last_name, first_name] = [last.as_str(), first].map(|name| one_line(&name.replace('_', " ")));
    let player = named(Player { last_name, first_name, rank: Some(rank(grade)?), ..Player::default() })?;
    let has_bare_grade = !Rank::is_meant(grade);
    Ok(Row { line, number, player, has_bare_grade, middle: words[next..].to_vec(), after: after.to_vec(), tail, cells })
}

pub fn rows(text: &str) -> Result<Vec<Row<'_>>, FileError> {
    let mut lines = Vec::new();
    for (line, text) in body(text) {
        Tournament::room_for(lines.len() + 1).map_err(|cause| FileError::at(line, cause))?;
        let (text, tail) = text.split_once('|').unwrap_or((text, ""));
        lines.push((line, text.split_whitespace().take(200).collect::<Vec<_>>(), tail.trim()));
    }
    if lines.is_empty() {
        return Err(FileError::whole(msg!("error-list-empty")));
    }
    let rounds = round_columns(&lines.iter().map(|(_, words, _)| &words[..]).collect::<Vec<_>>());
    lines
        .iter()
        .map(|(line, words, tail)| row(*line, words, tail, &rounds).map_err(|cause| FileError::at(*line, cause)))
        .collect()
}

/// The lines are in the order of places. One whose number is blank or repeated is tied with the line above.
pub fn places(rows: &[Row]) -> OwnPlaces {
    let is_numbered = rows.iter().any(|row| row.number.is_some());
    let mut place = 1;
    let with_place = |(at, row): (usize, &Row)| {
        let is_tied = is_numbered && at > 0 && (row.number.is_none() || row.number == rows[at - 1].number);
        place = if is_tied { place } else { at + 1 };
        (at, place)
    };
    OwnPlaces(rows.iter().enumerate().map(with_place).collect())
}

/// Combines the two players' cells into a game. Returns `None` if they disagree.
fn game(
    settings: &Settings,
    players: [usize; 2],
    [first, second]: [Cell; 2],
    (usual, weaker): (u8, Side),
) -> Option<Game> {
    let played = !first.by_default && !second.by_default;
    let outcome = match (first.score, second.score) {
        (None, None) => None,
        (Some(Points::ONE), Some(Points::ZERO)) => win(Side::First),
        (Some(Points::ZERO), Some(Points::ONE)) => win(Side::Second),
        (Some(Points::HALF), Some(Points::HALF)) => Some(Outcome::Draw),
        (Some(Points::ONE), Some(Points::ONE)) => Some(Outcome::BothWin),
        (Some(Points::ZERO), Some(Points::ZERO)) => Some(Outcome::BothLose),
        _ => return None,
    };
    if (first.colour.is_some() && first.colour == second.colour)
        || first.stones.zip(second.stones).is_some_and(|(a, b)| a != b)
    {
        return None;
    }
    let colour = first.colour.or(second.colour.map(|colour| !colour));
    let stones = first.stones.or(second.stones).unwrap_or(usual);
    let black = colour
        .map(|colour| if colour == Colour::Black { Side::First } else { Side::Second })
        .or((stones > 0).then_some(weaker));
    Some(Game { black, ..seating::game(settings, players, stones, outcome, played) })
}

/// Builds the tournament. If a game does not state its stones, they are the gap in grade minus `reduction`.
pub fn tournament(
    rows: &[Row],
    mut settings: Settings,
    reduction: Option<i32>,
    notes: &mut BTreeSet<Note>,
) -> Result<Tournament, FileError> {
    // If tied places are blank or repeated, cells refer to opponents by line and not by place.
    let mut places: HashMap<_, _> = rows.iter().enumerate().filter_map(|(at, row)| Some((row.number?, at))).collect();
    if places.len() < rows.len() {
        places = (1..).zip(0..rows.len()).collect();
    }
    let mut players: Vec<_> = rows.iter().map(|row| row.player.clone()).collect();
    let free = || rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.opponent == 0);
    let absence = if free().any(|cell| cell.score == Some(Points::HALF)) { Points::HALF } else { Points::ZERO };
    settings.scoring.absence = UnplayedScore { wins: absence, mcmahon: absence };
    settings.rounds = rows[0].cells.len().max(1);

    let mut seating = RoundBuilder::new(&players);
    let mut absent = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        for (round, &cell) in (1..).zip(&row.cells) {
            let disagree = || msg!("error-cells-disagree", n = round, opponent = cell.opponent);
            let mut seat = || match (cell.opponent, cell.score) {
                (0, Some(Points::ONE)) => seating.bye(round, at),
                (0, score) => {
                    absent.extend((score == Some(absence)).then_some((at, round)));
                    Ok(())
                }
                (opponent, _) => {
                    let other = *places.get(&opponent).filter(|&&other| other != at).ok_or_else(disagree)?;
                    let theirs = *rows[other]
                        .cells
                        .get(round - 1)
                        .filter(|theirs| places.get(&theirs.opponent) == Some(&at))
                        .ok_or_else(disagree)?;
                    let gap = players[at].ordinal() - players[other].ordinal();
                    let unstated = reduction.map_or(0, |less| (gap.abs() - less).clamp(0, 9) as u8);
                    notes.extend((unstated > 0 && cell.stones.is_none()).then_some(Note::StonesFromGrades));
                    let weaker = if gap <= 0 { Side::First } else { Side::Second };
                    let game = game(&settings, [at, other], [cell, theirs], (unstated, weaker)).ok_or_else(disagree)?;
                    if at < other { seating.game(round, game) } else { Ok(()) }
                }
            };
            seat().map_err(|cause| FileError::at(row.line, cause))?;
        }
    }
    let rounds = seating.finish(notes);
    for (at, round) in absent.into_iter().filter(|&(_, round)| round <= rounds.len()) {
        players[at].sits_out.insert(round);
    }
    if rounds.iter().flat_map(|round| &round.games).any(|game| game.odds.handicap > 0) {
        settings.give_full_handicap();
        settings.handicap.reduction = reduction.unwrap_or(0);
    }
    notes.insert(Note::ResultsOnly);
    notes.extend(rows.iter().any(|row| row.has_bare_grade).then_some(Note::GradesAsKyu));
    Ok(Tournament::new(settings, players, rounds))
}
