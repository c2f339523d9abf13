//! The data that all three offices' files need, transliterated to the office's charset.

use super::{Office, sign};
use crate::exchange::names::two_names;
use crate::exchange::{Options, country};
use crate::rating::{Class, Rank};
use crate::rules::{Outcome, Points, Side};
use crate::text::{Message, msg, one_line};
use crate::tournament::{Details, Game, Participation, Player, Settings, Standings};

/// The width of the FFG's column for both names.
const FFG_NAME: usize = 25;

pub struct Submission<'a> {
    pub office: Office,
    pub details: &'a Details,
    pub standings: &'a Standings<'a>,
    pub options: Options<'a>,
    /// Everyone who had a game or a bye, best first. A disqualified player is among them, since the games are rated.
    pub lines: Vec<PlayerLine<'a>>,
    /// Each player's line number, counted from 1, by index in the event's list.
    numbers: Vec<usize>,
}

pub struct PlayerLine<'a> {
    /// The player's index in the event's list.
    pub at: usize,
    pub player: &'a Player,
    pub last_name: String,
    pub first_name: String,
    /// Whether the name is written otherwise than it was entered.
    pub is_respelled: bool,
    pub grade: Rank,
    /// The two-letter country code.
    pub country: Option<String>,
    /// The player's id with the office. It is empty if the id is missing or malformed.
    pub id: &'a str,
}

/// Removes punctuation that could confuse the file's reader. Except for the AGA, spaces become underscores.
fn word(office: Office, spelled: &str) -> String {
    let plain: String =
        spelled.chars().map(|c| if c.is_alphanumeric() || "-'._".contains(c) { c } else { ' ' }).collect();
    if office == Office::Aga { one_line(&plain) } else { one_line(&plain).replace(' ', "_") }
}

impl<'a> PlayerLine<'a> {
    fn new(office: Office, at: usize, player: &'a Player) -> Result<Self, Message> {
        let refusal = || msg!("error-name-unwritable", name = player.name());
        let spell = |name| office.charset().spell(name).ok_or_else(refusal);
        let (last, first) = two_names(&spell(&player.last_name)?, &spell(&player.first_name)?);
        let mut last_name = word(office, &last);
        let mut first_name = word(office, &first);
        if last_name.is_empty() {
            last_name = Some(std::mem::take(&mut first_name)).filter(|name| !name.is_empty()).ok_or_else(refusal)?;
        }
        if office == Office::Ffg {
            last_name = last_name.chars().take(FFG_NAME).collect();
            first_name = first_name.chars().take((FFG_NAME - 1).saturating_sub(last_name.chars().count())).collect();
        }
        let words = |name: &str| one_line(&name.replace(['_', ','], " "));
        let is_respelled = words(&format!("{last_name} {first_name}")) != words(&player.name());
        // The FFG writes family names in capitals. A letter whose capital is not in its charset stays as it is.
        let capital = |letter: char| letter.to_uppercase().next().filter(|_| !"ßµ".contains(letter)).unwrap_or(letter);
        Ok(Self {
            at,
            player,
            is_respelled,
            last_name: if office == Office::Ffg { last_name.chars().map(capital).collect() } else { last_name },
            first_name,
            grade: player
                .federation
                .get("grade")
                .and_then(|grade| Rank::parse(grade).ok())
                .or(player.rank)
                .unwrap_or(Rank::LOWEST),
            country: country::code(&player.country),
            id: Some(office.id_of(player)).filter(|id| office.is_id(id)).unwrap_or_default(),
        })
    }
}

impl<'a> Submission<'a> {
    pub fn new(
        office: Office,
        details: &'a Details,
        standings: &'a Standings<'a>,
        options: Options<'a>,
    ) -> Result<Self, Message> {
        let players = &standings.scores.event.players;
        let took_part = |&at: &usize| {
            standings.scores.turns(at).iter().any(|turn| matches!(turn, Participation::Game(..) | Participation::Bye))
        };
        let lines = standings
            .rows
            .iter()
            .map(|row| row.player)
            .filter(took_part)
            .map(|at| PlayerLine::new(office, at, &players[at]));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        let mut numbers = vec![0; players.len()];
        (1..).zip(&lines).for_each(|(number, line)| numbers[line.at] = number);
        if lines.is_empty() {
            Err(msg!("error-no-games-to-rate"))
        } else {
            Ok(Self { office, details, standings, options, lines, numbers })
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.standings.scores.event.settings
    }

    pub fn egf_class(&self) -> Option<Class> {
        let settings = self.settings();
        settings.conditions.time.egf_class(self.options.online.unwrap_or(settings.online))
    }

    /// Every game, with its round's number.
    pub fn games(&self) -> impl Iterator<Item = (usize, &Game)> {
        (1..)
            .zip(&self.standings.scores.event.rounds)
            .flat_map(|(number, round)| round.games.iter().map(move |game| (number, game)))
    }

    pub fn line_of(&self, player: usize) -> usize {
        self.numbers[player]
    }

    /// Whether the file includes this game, which the office will then rate.
    pub fn has(&self, game: &Game) -> bool {
        let counts = game.was_played() || (self.office == Office::Ffg && !self.options.played_only);
        counts
            && (matches!(game.outcome(), Some(Outcome::Win(..)))
                || (game.outcome() == Some(Outcome::Draw) && self.office != Office::Aga))
    }

    /// Makes text safe for a header, which must stay on one line and inside its brackets.
    pub fn heading(&self, text: &str) -> String {
        let spell = |letter: char| {
            if letter == ' ' { Some(" ".into()) } else { self.office.charset().spell(&letter.to_string()) }
        };
        let spelled = self.office.charset().spell(text).unwrap_or_else(|| text.chars().filter_map(spell).collect());
        one_line(&spelled.replace('[', "(").replace(']', ")").replace([';', '#'], " "))
    }

    /// The first four letters of the player's club, or an empty string.
    pub fn club(&self, line: &PlayerLine) -> String {
        word(Office::Egf, &self.heading(&line.player.club)).chars().take(4).collect()
    }

    /// A player's cell for each round, with `joint` before the colour. A round that must not be rated has 0 as its
    /// opponent.
    pub fn cells(&self, line: &PlayerLine, joint: &str) -> impl Iterator<Item = String> {
        let Settings { scoring, system, .. } = *self.settings();
        let cell = move |&turn: &Participation| match turn {
            Participation::Game(game, side) if self.has(game) => {
                let colour = if side == game.black.unwrap_or(Side::First) { 'b' } else { 'w' };
                format!("{}{}{joint}{colour}{}", self.line_of(game.player(!side)), sign(turn.won()), game.odds.handicap)
            }
            Participation::Bye if !system.has_schedule() => format!("0{}", sign(scoring.bye.to(system))),
            Participation::Absent if !system.has_schedule() => format!("0{}", sign(scoring.absence.to(system))),
            _ => format!("0{}", sign(turn.won().max(Points::ZERO))),
        };
        self.standings.scores.turns(line.at).iter().map(cell)
    }
}
