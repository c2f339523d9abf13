//! The AGA's results: a `TOURNEY` header, `PLAYERS` and `GAMES`.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::NaiveDate;

use super::Office;
use super::report::Submission;
use crate::exchange::dates::DateOrder;
use crate::exchange::foreign::named;
use crate::exchange::names::around_comma;
use crate::exchange::seating::{self, RoundBuilder, win};
use crate::exchange::{ForeignEvent, Note};
use crate::rating::Rank;
use crate::rules::{MAX_HANDICAP, Outcome, Points, Preset, Side};
use crate::text::{FileError, Keyword, Message, date, excerpt, msg, number, one_line};
use crate::tournament::{Details, Format, Game, Player, Settings, Tournament};

/// Players who have no AGA id get stand-in ids that count down from this number.
const FIRST_STAND_IN: usize = 99_999;

/// Each line's number, and its words up to any comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let words = text
        .lines()
        .map(|line| line.split_whitespace().take_while(|word| !word.starts_with('#')).take(100).collect::<Vec<_>>());
    (1..).zip(words).filter(|(_, words)| !words.is_empty())
}

pub fn recognises(text: &str) -> bool {
    let starts = |keyword: &str| lines(text).take(50).any(|(_, words)| words[0].eq_ignore_ascii_case(keyword));
    starts("TOURNEY") && starts("PLAYERS")
}

/// A rank, or a rating such as −3.4, which is 3k.
pub(in crate::exchange) fn strength(text: &str) -> Result<Rank, Message> {
    let rating = text.parse().ok().filter(|rating: &f64| (1.0..100.0).contains(&rating.abs()));
    rating.map_or_else(|| Rank::parse(text), |rating| Ok(Rank::from_ordinal(rating as i32 - i32::from(rating > 0.0))))
}

fn player(words: &[&str]) -> Result<Player, Message> {
    let words: Vec<_> = words.iter().copied().filter(|word| !word.contains('=')).collect();
    let [id, ref name @ .., rank] = words[..] else { return Err(msg!("error-no-grade")) };
    let (last_name, first_name) = around_comma(&name.join(" "));
    let mut player = Player { last_name, first_name, rank: Some(strength(rank)?), ..Player::default() };
    if id.parse().is_ok_and(|id: usize| id <= FIRST_STAND_IN - Tournament::MAX_PLAYERS) {
        Office::Aga.set_id(&mut player, id);
    }
    named(player)
}

fn game(words: &[&str], places: &HashMap<&str, usize>, settings: &Settings) -> Result<Game, Message> {
    let [white, black, winner, stones, komi, ..] = *words else { return Err(msg!("error-aga-game")) };
    let find = |id| places.get(id).copied().ok_or_else(|| msg!("error-player-unknown", text = excerpt(id)));
    let outcome = match winner {
        "B" | "b" => win(Side::First),
        "W" | "w" => win(Side::Second),
        "?" => None,
        _ => return Err(msg!("error-unknown-value", text = excerpt(winner))),
    };
    let stones = number(stones, 0..=MAX_HANDICAP)?.max(u8::from(["0", "0.5"].contains(&komi)));
    let mut game = seating::game(settings, [find(black)?, find(white)?], stones, outcome, true);
    let whole: i32 = number(komi.trim_end_matches(".5"), -99..=99)?;
    game.odds.komi = Points::whole(whole) + if komi.starts_with('-') { -Points::HALF } else { Points::HALF };
    Ok(game)
}

fn day(text: &str) -> Option<NaiveDate> {
    date(text).or_else(|_| DateOrder::MONTH_FIRST.read(text)).ok()
}

/// Assigns rounds to games that are listed in order of play. A round ends when one of its players has a second game.
fn number_rounds(games: &mut [(usize, usize, Game)]) {
    let mut round = 1;
    let mut seated = HashSet::new();
    for (_, number, game) in games.iter_mut() {
        if game.players.iter().any(|player| seated.contains(player)) {
            round += 1;
            seated = HashSet::new();
        }
        seated.extend(game.players);
        *number = round;
    }
    // If that gives too many rounds, the games were not in order. Each then goes in the round after its players' last
    // game.
    let mut last = HashMap::new();
    for (_, number, game) in games.iter_mut().filter(|_| !Settings::ROUNDS.contains(&round)) {
        *number = 1 + game.players.iter().filter_map(|player| last.get(player)).max().unwrap_or(&0);
        last.extend(game.players.map(|player| (player, *number)));
    }
}

/// Parts a title such as `Elm Open, Dayton, OH, April 4, 2026`, in which a state and dates may follow the town.
fn name_and_place(title: &str) -> Option<(String, String)> {
    let mut parts: Vec<_> = title.split(", ").collect();
    while parts.pop_if(|part| part.contains(char::is_numeric)).is_some() {}
    parts.pop_if(|part| part.len() == 2 && !part.contains(char::is_lowercase));
    let town = parts.pop()?;
    (!parts.is_empty()).then(|| (parts.join(", "), town.to_owned()))
}

pub fn read(text: &str) -> Result<ForeignEvent, FileError> {
    let mut details = Details::default();
    let mut settings = Settings::new(Format::Swiss, Preset::Aga);
    let mut players = Vec::new();
    let mut places = HashMap::new();
    let mut games = Vec::new();
    let mut in_players = false;
    let mut blocks = 0;
    for (line, words) in lines(text) {
        let at_line = |cause| FileError::at(line, cause);
        let whole = one_line(&words.join(" "));
        match words[0].to_uppercase().as_str() {
            "TOURNEY" => details.name = one_line(&words[1..].join(" ")),
            "PLAYERS" => in_players = true,
            "GAMES" => blocks += 1,
            "END" => break,
            _ if blocks > 0 => games.push((line, blocks, game(&words, &places, &settings).map_err(at_line)?)),
            _ if in_players => {
                Tournament::room_for(players.len() + 1).map_err(at_line)?;
                if places.insert(words[0], players.len()).is_some() {
                    return Err(at_line(msg!("error-player-ambiguous", text = excerpt(words[0]))));
                }
                players.push(player(&words).map_err(at_line)?);
            }
            _ => {
                let Some((key, value)) = whole.split_once('=') else { continue };
                let value = value.trim_matches([' ', '\'', '"']);
                match key.trim().to_lowercase().as_str() {
                    "start" => details.starts_on = day(value),
                    "finish" => details.ends_on = day(value),
                    "location" => details.place = value.to_owned(),
                    "rules" => {
                        settings.conditions.rules.preset =
                            Preset::from_key(&value.to_lowercase()).unwrap_or(Preset::Aga)
                    }
                    _ => {}
                }
            }
        }
    }
    if let Some((name, place)) =
        name_and_place(&details.name).filter(|(_, place)| ["", place].contains(&&*details.place))
    {
        (details.name, details.place) = (name, place);
    }
    let mut notes = BTreeSet::from([Note::ResultsOnly]);
    if blocks == 1 {
        number_rounds(&mut games);
        notes.insert(Note::RoundsGuessed);
    }
    notes.extend(games.iter().any(|(.., game)| game.outcome().is_none()).then_some(Note::GamesWithoutResult));
    settings.komi =
        games.iter().map(|(.., game)| game.odds).filter(|odds| odds.handicap == 0).map(|odds| odds.komi).max();
    let mut seating = RoundBuilder::new(&players);
    for (line, round, game) in games {
        seating.game(round, game).map_err(|cause| FileError::at(line, cause))?;
    }
    let rounds = seating.finish(&mut notes);
    settings.rounds = rounds.len().max(1);
    Ok(ForeignEvent::new(details, Tournament::new(settings, players, rounds), notes))
}

pub fn write(report: &Submission) -> String {
    let details = report.details;
    let mut taken = HashSet::new();
    let title: Vec<_> = [&details.name, &details.place]
        .map(|part| report.heading(part))
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect();
    let mut text = format!("TOURNEY {}\n", title.join(", "));
    if let Some(first) = details.starts_on {
        text += &format!("    start={first}\n    finish={}\n", details.ends_on.unwrap_or(first));
    }
    let rules = report.settings().conditions.rules.preset;
    text += &format!(
        "    rules={}\n\nPLAYERS\n",
        if rules == Preset::Aga { "AGA".to_owned() } else { report.heading(&rules.label().to_string()) }
    );

    let known: HashSet<_> = report.lines.iter().map(|line| line.id).collect();
    let mut stand_ins = (1..=FIRST_STAND_IN).rev().map(|id| id.to_string()).filter(|id| !known.contains(id.as_str()));
    let id = |id| {
        Some(id)
            .filter(|&id: &&str| !id.is_empty() && taken.insert(id))
            .map(str::to_owned)
            .or_else(|| stand_ins.next())
            .unwrap_or_default()
    };
    let ids: Vec<_> = report.lines.iter().map(|line| line.id).map(id).collect();
    for (id, line) in ids.iter().zip(&report.lines) {
        let name = if line.first_name.is_empty() {
            line.last_name.clone()
        } else {
            format!("{}, {}", line.last_name, line.first_name)
        };
        text += &format!("{id} {name} {}\n", line.grade.to_string().to_uppercase());
    }
    text += "\nGAMES\n";
    for (_, game) in report.games().filter(|(_, game)| report.has(game)) {
        let [black, white] = game.sides().map(|side| &ids[report.line_of(game.player(side)) - 1]);
        let winner = if game.outcome().and_then(Outcome::winner) == Some(game.sides()[0]) { 'b' } else { 'w' };
        // The AGA writes give-first as no stones and no komi.
        let stones = if game.odds.handicap == 1 { 0 } else { game.odds.handicap };
        text += &format!("{white} {black} {winner} {stones} {}\n", game.odds.komi.quarters() / 4);
    }
    text
}
