//! A match between two players: its actions, and what must hold of its score.

use serde_json::{Value, json};

use super::action::Generator;
use super::day::{Competition, difference};
use super::invariant::Invariant;
use super::random::Random;
use super::site::{Request, Site};

type Action = super::action::Action<Match>;
type Context<'a> = super::action::Context<'a, Match>;

const STEPS: [&str; 5] = ["even", "sen-ai-sen", "sen", "sen-ni", "2"];

pub struct Match {
    path: String,
    seen: Value,
}

impl Match {
    pub fn start(site: &mut Site, random: &mut Random) -> Self {
        let outline = json!({
            "stronger": random.name(), "weaker": random.name(), "step": random.one_of(STEPS),
            "colours": random.one_of(["nigiri", "alternate", "winner-stays"]),
            "beat_down": random.one_of([None, Some(2), Some(2)]), "best_of": random.one_of([None, None, Some(7)]),
        });
        let started = site.set_up(&Request::api("POST", "/matches", outline));
        Self { path: format!("/matches/{}", started["id"].as_str().unwrap()), seen: started }
    }

    fn games(&self) -> &[Value] {
        self.seen["games"].as_array().unwrap()
    }

    fn next_game(&self) -> Option<&Value> {
        self.games().last().filter(|_| self.seen["over"] == false)
    }

    fn game_path(&self, game: &Value, route: &str) -> String {
        format!("{}/games/{}/{route}", self.path, game["number"])
    }

    fn fault(&self) -> Option<String> {
        let won = |side: usize| {
            self.games().iter().filter(|game| game["winner"] == self.seen["players"][side]["id"]).count() as u64
        };
        // Games that were played past the end of a match do not count.
        let is_scored = |side: usize| match self.seen["wins"][side].as_u64().unwrap() {
            wins if self.next_game().is_none() => wins <= won(side),
            wins => wins == won(side),
        };
        if !(1..).zip(self.games()).all(|(number, game)| game["number"] == number) {
            Some("the games are not numbered from 1".to_owned())
        } else if self.next_game().is_some_and(|game| !game["result"].is_null()) {
            Some("the match is not over, and has no next game".to_owned())
        } else {
            let score = &self.seen["wins"];
            (!(0..2).all(is_scored)).then(|| format!("the score is {score}, from {} and {} wins", won(0), won(1)))
        }
    }
}

impl Competition for Match {
    const GENERATORS: &[Generator<Self>] = &[
        (10, "match: play the next game", play_next),
        (3, "match: correct a result", correct),
        (2, "match: agree on a step", agree_step),
        (1, "match: change the rules", change_rules),
        (2, "match: save the settings unchanged", save_unchanged),
    ];

    fn reload(&self, site: &mut Site) -> Self {
        Self { path: self.path.clone(), seen: site.read(&self.path) }
    }

    fn everything(&self) -> &Value {
        &self.seen
    }

    fn check(&self, _: &Self, site: &mut Site) {
        if let Some(detail) = self.fault() {
            site.fail(Invariant::MatchAddsUp, detail);
        }
    }

    /// The result of what was the next game is undone by clearing it.
    fn undo(&self, before: &Self, _: &mut Site) -> Vec<Request> {
        let was_next = before.next_game().and_then(|_| self.games().get(before.games().len() - 1));
        let clear = |game| Request::api("PUT", &self.game_path(game, "result"), json!({ "result": null }));
        was_next.filter(|game| !game["result"].is_null()).map(clear).into_iter().collect()
    }
}

/// Colours are settled at the board, since the server's draw would not follow the seed.
fn play_next(cx: &mut Context) -> Option<Action> {
    let game = cx.state.next_game()?;
    if game["black"].is_null() {
        let terms = json!({ "black": cx.random.one_of(["first", "second"]) });
        return Some(Action::api("PATCH", cx.state.game_path(game, "terms"), terms));
    }
    let result = cx.random.one_of(["B+R", "W+R", "B+R", "W+R", "B+T", "Draw", "Void"]);
    let action = Action::api("PUT", cx.state.game_path(game, "result"), json!({ "result": result }));
    Some(Action { must_be_accepted: Some(Invariant::MatchAddsUp), ..action.undoable() })
}

fn correct(cx: &mut Context) -> Option<Action> {
    let game = cx.random.pick(cx.state.games().iter().filter(|game| !game["result"].is_null()).rev().take(3))?;
    let result = cx.random.one_of([Some("B+R"), Some("W+R"), None]);
    Some(Action::api("PUT", cx.state.game_path(game, "result"), json!({ "result": result })))
}

fn change_settings(cx: &Context, change: Value) -> Action {
    Action::api("PATCH", format!("{}/settings", cx.state.path), change)
}

fn agree_step(cx: &mut Context) -> Option<Action> {
    let action = cx.random.one_of(STEPS);
    Some(
        change_settings(cx, json!({ "step": action }))
            .expecting("that is the step", move |now| now.seen["step"] == action),
    )
}

fn change_rules(cx: &mut Context) -> Option<Action> {
    let change = json!({ "length": cx.random.one_of(["open", "best-of", "fixed"]), "games": cx.random.between(3, 15) });
    Some(change_settings(cx, change))
}

/// Saves the settings page unchanged, including its choice of who takes the handicap.
fn save_unchanged(cx: &mut Context) -> Option<Action> {
    let path = format!("{}/settings", cx.state.path);
    let page = cx.site.get(&path);
    let mut options = page.between("name=\"favoured\"", "</select>").split("<option value=\"");
    let shown = options.find(|option| option.contains(" selected"))?.split('"').next()?;
    let before = cx.state.seen.clone();
    let action = Action::page(path, &[("favoured", shown), ("step", "")]);
    Some(action.checked(Invariant::ActionTakesEffect, move |after| difference(&before, &after.seen)))
}
