//! Choosing the section, player or game that an action is about, and finding its id.

use super::state::{Entry, Game, Section};
use super::{Action, Context};

pub struct PickedPlayer<'a> {
    pub section: &'a Section,
    pub entry: &'a Entry,
    pub id: i64,
    /// The path of the player's page, which is also their path below `/api/v1`.
    pub path: String,
}

pub struct PickedGame<'a> {
    pub section: &'a Section,
    pub round: usize,
    pub game: &'a Game,
    pub id: i64,
    /// The path of the game's page, which is also its path below `/api/v1`.
    pub path: String,
}

impl<'a> Context<'a> {
    pub fn section(&mut self, suits: impl Fn(&Section) -> bool) -> Option<&'a Section> {
        self.random.pick(self.state.sections.iter().filter(|section| suits(section)))
    }

    /// The ids of the section's players, in the same order.
    pub fn player_ids(&mut self, section: &Section) -> Vec<i64> {
        let listed = self.site.list(&format!("{}/players", section.path));
        listed.iter().map(|player| player["id"].as_i64().unwrap()).collect()
    }

    pub fn player(&mut self, suits: impl Fn(&Section, &Entry) -> bool) -> Option<PickedPlayer<'a>> {
        let all =
            self.state.sections.iter().flat_map(|section| (0..section.players.len()).map(move |at| (section, at)));
        let (section, at) = self.random.pick(all.filter(|&(section, at)| suits(section, &section.players[at])))?;
        let id = self.player_ids(section)[at];
        Some(PickedPlayer { section, entry: &section.players[at], id, path: format!("{}/players/{id}", section.path) })
    }

    /// Picks a game, usually from the last round, which may be a draft.
    pub fn game(&mut self, suits: impl Fn(&Game) -> bool) -> Option<PickedGame<'a>> {
        let section = self.section(|section| !section.rounds.is_empty())?;
        let last = section.rounds.len();
        let round = if self.random.one_in(4) { self.random.between(1, last) } else { last };
        self.game_in(section, round, suits)
    }

    /// Picks a game, but never one that a withdrawn player lost by default. Any other result in such a game is then the
    /// server's fault.
    pub fn game_in(
        &mut self,
        section: &'a Section,
        round: usize,
        suits: impl Fn(&Game) -> bool,
    ) -> Option<PickedGame<'a>> {
        let games = section.rounds[round - 1].games.iter();
        let game = self.random.pick(games.filter(|game| suits(game) && section.leaver_in(round, game).is_none()))?;
        let listed = self.site.read(&section.round_path(round));
        let at_table = listed["games"].as_array().unwrap().iter().find(|listed| listed["table"] == game.table);
        let id = at_table.unwrap()["id"].as_i64().unwrap();
        Some(PickedGame { section, round, game, id, path: format!("{}/games/{id}", section.path) })
    }
}

impl PickedPlayer<'_> {
    /// Once the action is accepted, `holds` must be true of this player.
    pub fn expect(&self, action: Action, what: &'static str, holds: impl Fn(&Entry) -> bool + 'static) -> Action {
        let path = self.section.path.clone();
        let name = self.entry.name.clone();
        action.about(&name).expecting(what, move |after| holds(after.section(&path).player(&name)))
    }
}

impl PickedGame<'_> {
    pub fn words(&self) -> String {
        let [first, second] = self.game.players.map(|at| &self.section.players[at].name);
        format!("round {}, table {}, {first} and {second}", self.round, self.game.table)
    }

    /// Once the action is accepted, `holds` must be true of this game.
    pub fn expect(&self, action: Action, what: &'static str, holds: impl Fn(&Game) -> bool + 'static) -> Action {
        let path = self.section.path.clone();
        let round = self.round;
        let players = self.game.players;
        action.about(self.words()).expecting(what, move |after| holds(after.section(&path).game(round, players)))
    }
}
