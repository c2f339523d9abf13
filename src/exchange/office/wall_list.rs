//! Reads the wall list in the EGF's and the FFG's files, which has a line for each player and a cell for each round.

use std::collections::{BTreeSet, HashMap};

use crate::exchange::Note;
use crate::exchange::foreign::named;
use crate::exchange::seating::{self, RoundBuilder, win};
use crate::rating::Rank;
use crate::rules::{Colour, MAX_HANDICAP, Outcome, Points, Side};
use crate::text::{FileError, Message, excerpt, msg, one_line};
use crate::tournament::{Game, Player, Settings, Tournament, UnplayedScore};

/// One round's cell, such as `5+/b2`, `5+b2`, `5+!b2` or `5+`. French files have `n` for Black.
#[derive(Clone, Copy)]
pub struct Cell {
    /// The opponent's line number, or 0 for no opponent.
    opponent: usize,
    /// `None` for a game with no result.
    score: Option<Points>,
    by_default: bool,
    colour: Option<Colour>,
    stones: Option<u8>,
}

pub struct Row<'a> {
    line: usize,
    number: Option<usize>,
    pub player: Player,
    /// The words between the grade and the cells.
    pub middle: Vec<&'a str>,
    /// What follows a `|`.
    pub tail: &'a str,
    cells: Vec<Cell>,
}

impl Cell {
    pub fn parse(word: &str) -> Option<Self> {
        // A word processor may have turned the minus sign into a dash.
        let word = word.replace(['−', '–'], "-");
        let (opponent, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
        let scores = [('+', Some(Points::ONE)), ('=', Some(Points::HALF)), ('-', Some(Points::ZERO)), ('?', None)];
        let (rest, score) = scores.into_iter().find_map(|(sign, score)| Some((rest.strip_prefix(sign)?, score)))?;
        let terms = rest.trim_start_matches(['/', '!']).to_ascii_lowercase();
        let stones = terms.trim_start_matches(['b', 'n', 'w', '?']);
        Some(Self {
            opponent: opponent.parse().ok()?,
            score,
            by_default: rest.starts_with('!'),
            colour: match terms.chars().next() {
                Some('b' | 'n') => Some(Colour::Black),
                Some('w') => Some(Colour::White),
                _ => None,
            },
            stones: if stones.is_empty() {
                None
            } else {
                Some(stones.parse().ok().filter(|&stones| stones <= MAX_HANDICAP)?)
            },
        })
    }
}

/// The lines that are not comments, each with its number and without any comment at its end.
fn body(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split(';').next().unwrap_or_default().trim()))
        .filter(|(_, line)| !line.is_empty())
}

/// The last word of the first few lines, before any PIN.
pub fn last_words(text: &str) -> impl Iterator<Item = &str> {
    body(text).take(20).filter_map(|(_, line)| line.split('|').next()?.split_whitespace().next_back())
}

/// The number of words at the end of a line that are cells. OpenGotha writes a score of 3½ as `3?`, which is not a
/// cell.
fn count_cells(words: &[&str]) -> usize {
    let run: Vec<_> = words.iter().rev().take_while(|word| Cell::parse(word).is_some()).collect();
    run.iter().rposition(|word| !word.ends_with('?')).map_or(0, |first| first + 1)
}

/// Finds the grade, and returns the words of the name, the grade, and the index of the next word. A long name can run
/// into a three-character grade with no space.
fn around_grade<'a>(words: &[&'a str]) -> Option<(Vec<&'a str>, &'a str, usize)> {
    let is_grade = |at: &usize| words.get(*at).is_some_and(|word| Rank::is_meant(word));
    if let Some(at) = [2].into_iter().chain(1..words.len()).find(is_grade) {
        return Some((words[..at].to_vec(), words[at], at + 1));
    }
    words.iter().enumerate().find_map(|(at, word)| {
        let (name, grade) =
            word.split_at_checked(word.len().checked_sub(3)?).filter(|(_, grade)| Rank::is_meant(grade))?;
        Some(([&words[..at], &[name]].concat(), grade, at + 1))
    })
}

fn row<'a>(line: usize, words: &[&'a str], tail: &'a str, rounds: usize) -> Result<Row<'a>, Message> {
    let number = words.first().and_then(|word| word.trim_matches(['(', ')', '.']).parse().ok());
    let words = &words[usize::from(number.is_some())..];
    let (words, cells) = words.split_at(words.len().saturating_sub(rounds));
    let cells = cells
        .iter()
        .map(|word| Cell::parse(word).ok_or_else(|| msg!("error-cell", text = excerpt(word), rounds = rounds)));
    let cells = cells.collect::<Result<_, _>>()?;
    let (name, grade, next) = around_grade(words).ok_or(msg!("error-no-grade"))?;
    let (last, first) = if let [last @ .., first] = &name[..]
        && !last.is_empty()
    {
        (last.join(" "), *first)
    } else {
        (name.concat(), "")
    };
    let [last_name, first_name] = [last.as_str(), first].map(|name| one_line(&name.replace('_', " ")));
    let player = named(Player { last_name, first_name, rank: Some(Rank::parse(grade)?), ..Player::default() })?;
    Ok(Row { line, number, player, middle: words[next..].to_vec(), tail, cells })
}

pub fn rows(text: &str) -> Result<Vec<Row<'_>>, FileError> {
    let mut lines = Vec::new();
    for (line, text) in body(text) {
        Tournament::room_for(lines.len() + 1).map_err(|cause| FileError::at(line, cause))?;
        let (text, tail) = text.split_once('|').unwrap_or((text, ""));
        lines.push((line, text.split_whitespace().take(200).collect::<Vec<_>>(), tail.trim()));
    }
    let mut counts: Vec<_> = lines.iter().map(|(_, words, _)| count_cells(words)).collect();
    counts.sort_unstable();
    let rounds = *counts.get(counts.len() / 2).ok_or(FileError::whole(msg!("error-list-empty")))?;
    // Refuse results that are not at the end of their lines. Otherwise the file would be read as having no games.
    for (line, words, _) in lines.iter().filter(|_| rounds == 0) {
        let results = words.iter().filter(|word| Cell::parse(word).is_some_and(|cell| cell.score.is_some())).count();
        if let Some(last) = words.last().filter(|last| results > 0 && Cell::parse(last).is_none()) {
            return Err(FileError::at(*line, msg!("error-cell", text = excerpt(last), rounds = results)));
        }
    }
    lines
        .iter()
        .map(|(line, words, tail)| row(*line, words, tail, rounds).map_err(|cause| FileError::at(*line, cause)))
        .collect()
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
    Ok(Tournament::new(settings, players, rounds))
}
