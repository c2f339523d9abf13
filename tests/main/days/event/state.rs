//! The observed state of an event. It all comes from one export in Teai's own format.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;

use serde::Deserialize;
use serde_json::Value;

use crate::days::site::Site;

/// What is known from the start of the day.
#[derive(Clone)]
pub struct Opening {
    pub slug: String,
    /// The private links of the first section's first players, by name.
    pub links: BTreeMap<String, String>,
    pub journal_length: usize,
}

pub struct Event {
    pub opening: Opening,
    pub file: Value,
    pub sections: Vec<Section>,
}

/// A section, or a stage that follows one.
#[derive(Deserialize, PartialEq)]
pub struct Section {
    /// Such as `/events/cup.2`.
    #[serde(skip)]
    pub path: String,
    /// The number of rounds in earlier stages, after which the API numbers this stage's rounds.
    #[serde(skip)]
    pub rounds_before: usize,
    pub name: String,
    /// The index of the preceding stage, and how many players qualify from it.
    pub follows: Option<(usize, usize)>,
    settings: Value,
    pub players: Vec<Entry>,
    pub rounds: Vec<Round>,
}

#[derive(Deserialize, PartialEq)]
pub struct Entry {
    player: Player,
    #[serde(default)]
    pub present: bool,
    #[serde(default)]
    pub waiting: bool,
}

#[derive(Deserialize, PartialEq)]
pub struct Player {
    #[serde(rename = "last_name")]
    pub name: String,
    pub team: String,
    /// The last round before they withdrew.
    pub left_after: Option<usize>,
    pub sits_out: BTreeSet<usize>,
    #[serde(default)]
    pub disqualified: bool,
    #[serde(default)]
    pub warnings: u8,
}

/// A round. Players are identified by their index in the section's list.
#[derive(Deserialize, PartialEq)]
pub struct Round {
    #[serde(default)]
    pub draft: bool,
    pub games: Vec<Game>,
    pub byes: Vec<usize>,
}

#[derive(Deserialize, PartialEq)]
pub struct Game {
    pub table: usize,
    pub players: [usize; 2],
    /// `first` or `second`.
    pub black: Option<String>,
    /// Such as `1+R`, for a win of the first side.
    pub outcome: Option<String>,
    pub played: bool,
    #[serde(default)]
    pub more: Value,
}

impl Event {
    pub fn read(site: &mut Site, opening: Opening) -> Self {
        let slug = &opening.slug;
        let file = site.read(&format!("/events/{slug}/files/json"));
        let mut sections = Vec::<Section>::deserialize(&file["stages"]).unwrap();
        for at in 0..sections.len() {
            let earlier = sections[at].follows.map(|(earlier, _)| &sections[earlier]);
            sections[at].rounds_before = earlier.map_or(0, |earlier| earlier.rounds_before + earlier.published());
            let suffix = if sections.len() > 1 { format!(".{}", at + 1) } else { String::new() };
            sections[at].path = format!("/events/{slug}{suffix}");
        }
        Self { opening, file, sections }
    }

    pub fn path(&self) -> String {
        format!("/events/{}", self.opening.slug)
    }

    /// The section with this path, in this state.
    pub fn section(&self, path: &str) -> &Section {
        self.sections.iter().find(|section| section.path == path).unwrap()
    }

    pub fn is_finalised(&self) -> bool {
        self.file["finalised"] == true
    }

    pub fn journal_length(&self) -> usize {
        self.file["history"].as_array().unwrap().len()
    }

    pub fn has_led_on(&self, section: &Section) -> bool {
        let follows = |later: &Section| later.follows.is_some_and(|(at, _)| self.sections[at].path == section.path);
        self.sections.iter().any(|later| follows(later) && !later.rounds.is_empty())
    }

    /// Whether a player is down to play a section's next round.
    pub fn is_due(&self, section: &Section, at: usize) -> bool {
        let entry = &section.players[at];
        let published = section.published();
        let has_begun = section.rounds[..published].iter().any(|round| round.seated().any(|seated| seated == at));
        let is_awaited = entry.waiting || (self.file["entry"]["check_in"] == true && !entry.present);
        entry.left_after.is_none() && !entry.sits_out.contains(&(published + 1)) && (has_begun || !is_awaited)
    }
}

impl Section {
    pub fn published(&self) -> usize {
        self.rounds.iter().filter(|round| !round.draft).count()
    }

    pub fn draft(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.draft)
    }

    /// Each round with its number.
    pub fn numbered_rounds(&self) -> impl Iterator<Item = (usize, &Round)> {
        (1..).zip(&self.rounds)
    }

    /// A round's path below `/api/v1`.
    pub fn round_path(&self, number: usize) -> String {
        format!("{}/rounds/{}", self.path, self.rounds_before + number)
    }

    /// A round robin or a knockout, whose draw says who meets.
    pub fn has_schedule(&self) -> bool {
        !["mcmahon", "swiss"].contains(&self.settings["system"].as_str().unwrap())
    }

    /// `singles`, `teams` or `pairs`.
    pub fn lineup(&self) -> &str {
        self.settings["teams"]["lineup"].as_str().unwrap()
    }

    pub fn prizes(&self) -> usize {
        self.settings["prizes"]["list"].as_array().unwrap().len()
    }

    pub fn player(&self, name: &str) -> &Entry {
        self.players.iter().find(|entry| entry.name == name).unwrap()
    }

    pub fn game(&self, round: usize, players: [usize; 2]) -> &Game {
        self.rounds[round - 1].games.iter().find(|game| game.players == players).unwrap()
    }

    pub fn has_open_games(&self) -> bool {
        self.rounds.iter().filter(|round| !round.draft).flat_map(|round| &round.games).any(Game::is_open)
    }

    /// Someone at the board who withdrew before the round.
    pub fn leaver_in(&self, round: usize, game: &Game) -> Option<&Entry> {
        game.seated().map(|at| &self.players[at]).find(|entry| entry.left_after.is_some_and(|last| last < round))
    }
}

impl Deref for Entry {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl Round {
    /// Everyone with a game or a bye.
    pub fn seated(&self) -> impl Iterator<Item = usize> {
        self.games.iter().flat_map(Game::seated).chain(self.byes.iter().copied())
    }
}

impl Game {
    /// In Pair Go, each side's second player.
    pub fn partners(&self) -> Option<[usize; 2]> {
        Option::deserialize(&self.more["partners"]).unwrap()
    }

    pub fn seated(&self) -> impl Iterator<Item = usize> {
        self.players.into_iter().chain(self.partners().into_iter().flatten())
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn is_by_default(&self) -> bool {
        self.outcome.is_some() && !self.played
    }

    pub fn has_record(&self) -> bool {
        !self.more["record"].is_null()
    }

    /// The winner's index: 0 for the first side, and 1 for the second.
    pub fn winner(&self) -> Option<usize> {
        ["1+", "2+"].iter().position(|start| self.outcome.as_ref().is_some_and(|text| text.starts_with(start)))
    }
}
