//! A random day at a club: its moves, and the invariants of its ladder.

use serde_json::{Value, json};

use super::day::{Competition, repeated};
use super::dice::Dice;
use super::rule::Rule;
use super::site::{Request, Site};
use super::step::Move;

type Step = super::step::Step<Club>;
type Turn<'a> = super::step::Turn<'a, Club>;

const LADDERS: [&str; 4] = ["position", "points", "rung", "rating"];
const LISTS: [(&str, &str); 5] = [
    ("members", "players"),
    ("ladder", "ladder"),
    ("games", "games"),
    ("challenges", "challenges"),
    ("acts", "ladder/acts"),
];

pub struct Club {
    path: String,
    /// The API's answer for the club, with each of `LISTS` added.
    seen: Value,
}

impl Club {
    /// Creates a club. Consecutive values of `number` cycle through the kinds of ladder.
    pub fn found(site: &mut Site, dice: &mut Dice, number: usize) -> Self {
        let outline = json!({ "name": dice.name(), "ladder": LADDERS[number % LADDERS.len()] });
        let path =
            format!("/clubs/{}", site.set_up(&Request::api("POST", "/clubs", outline))["slug"].as_str().unwrap());
        let members = (0..5).map(|_| format!("{} {}\n", dice.name(), dice.rank())).collect();
        site.set_up(&Request::file("POST", &format!("{path}/players/list"), members));
        Self { path, seen: Value::Null }.read_again(site)
    }

    fn list(&self, name: &str) -> &[Value] {
        self.seen[name].as_array().unwrap()
    }

    fn ids(&self, name: &str) -> impl Iterator<Item = i64> {
        self.list(name).iter().map(|item| item["id"].as_i64().unwrap())
    }

    fn unsound_ladder(&self) -> Option<String> {
        if let Some(id) = repeated(self.ids("ladder")) {
            return Some(format!("member {id} is on the ladder twice"));
        }
        let queue = self.list("queue").iter().map(|id| id.as_i64().unwrap());
        if let Some(id) = repeated(queue.clone()) {
            return Some(format!("member {id} is in the queue twice"));
        }
        let sides = self.list("challenges").iter().flat_map(|one| [&one["challenger"], &one["defender"]]);
        let mut named = self.ids("ladder").chain(queue).chain(sides.map(|id| id.as_i64().unwrap()));
        let stranger = named.find(|&id| !self.ids("members").any(|member| member == id))?;
        Some(format!("{stranger} is on the ladder, in the queue or in a challenge, and is no member"))
    }

    /// A member whose number of games is wrong. Closing a season removes games from the count, so the count may then be
    /// lower.
    fn miscounted_member(&self) -> Option<String> {
        let is_decided = |game: &Value| !game["winner"].is_null() || game["result"] == "Draw";
        let is_rated = |game: &&Value| game["rated"] == true && game["played"] == true && is_decided(game);
        self.list("ladder").iter().find_map(|line| {
            let is_theirs = |game: &&Value| (0..2).any(|side| game["players"][side]["id"] == line["id"]);
            let played = self.list("games").iter().filter(is_rated).filter(is_theirs).count() as u64;
            let counted = line["games"].as_u64().unwrap();
            let is_right = counted == played || (counted < played && !self.list("seasons").is_empty());
            (!is_right).then(|| format!("{} has played {played} rated games, and {counted} count", line["name"]))
        })
    }
}

impl Competition for Club {
    const MOVES: &[Move<Self>] = &[
        (10, "club: enter a game", enter_game),
        (3, "club: correct a result", correct_result),
        (1, "club: forfeit", forfeit),
        (2, "club: move a game to other people", correct_players),
        (2, "club: remove a game", |turn| remove(turn, "games", "games")),
        (2, "club: add a member", add_member),
        (1, "club: change a rank", change_rank),
        (2, "club: remove a member", |turn| remove(turn, "members", "players")),
        (1, "club: merge two members", merge),
        (8, "club: act on the ladder", act_on_ladder),
        (3, "club: answer a challenge", answer_challenge),
        (2, "club: undo an act", |turn| remove(turn, "acts", "ladder/acts")),
        (1, "club: change the ladder", change_ladder),
    ];

    fn read_again(&self, site: &mut Site) -> Self {
        let mut seen = site.read(&self.path);
        for (name, route) in LISTS {
            seen[name] = site.list(&format!("{}/{route}", self.path)).into();
        }
        Self { path: self.path.clone(), seen }
    }

    fn everything(&self) -> &Value {
        &self.seen
    }

    fn facts(&self) -> Value {
        let names = ["ladder", "games", "challenges", "queue", "seasons"];
        names.into_iter().map(|name| (name, self.seen[name].clone())).collect()
    }

    fn check(&self, _: &Self, site: &mut Site) {
        if let Some(detail) = self.unsound_ladder() {
            site.fail(Rule::LadderIsSound, detail);
        }
        if let Some(detail) = self.miscounted_member() {
            site.fail(Rule::OnlyPlayedGamesAreRated, detail);
        }
    }

    /// A club is a replay, so a new member, game or act is undone by removing it.
    fn undo(&self, before: &Self, _: &mut Site) -> Vec<Request> {
        let removal = |(name, route): (&str, &str)| {
            let id = self.ids(name).find(|&id| !before.ids(name).any(|old| old == id))?;
            Some(Request::api("DELETE", &format!("{}/{route}/{id}", self.path), json!({})))
        };
        [("members", "players"), ("games", "games"), ("acts", "ladder/acts")]
            .into_iter()
            .find_map(removal)
            .into_iter()
            .collect()
    }
}

impl Turn<'_> {
    fn id_in(&mut self, list: &str) -> Option<i64> {
        self.dice.pick(self.state.ids(list))
    }

    fn step(&self, method: &'static str, route: &str, body: Value) -> Step {
        Step::api(method, format!("{}/{route}", self.state.path), body)
    }
}

fn remove(turn: &mut Turn, list: &str, route: &str) -> Option<Step> {
    let id = turn.id_in(list)?;
    Some(turn.step("DELETE", &format!("{route}/{id}"), json!({})))
}

fn enter_game(turn: &mut Turn) -> Option<Step> {
    let game = json!({
        "first": turn.id_in("members")?, "second": turn.id_in("members")?, "black": "first", "another": true,
        "winner": turn.dice.one_of(["first", "second", "first", "second", "draw", ""]), "rated": !turn.dice.one_in(6),
    });
    Some(turn.step("POST", "games", game))
}

fn correct_result(turn: &mut Turn) -> Option<Step> {
    let game = turn.id_in("games")?;
    let result = turn.dice.one_of([Some("B+R"), Some("W+R"), Some("W+F"), Some("Void"), None]);
    Some(turn.step(
        "PUT",
        &format!("games/{game}/result"),
        json!({ "result": result, "played": result != Some("W+F") }),
    ))
}

fn forfeit(turn: &mut Turn) -> Option<Step> {
    let id = turn.id_in("games")?;
    let fields = [("outcome", "first"), ("how", "forfeit"), ("why", turn.dice.one_of(["absent", "late"]))];
    let step = Step::page(format!("{}/games/{id}/result", turn.state.path), &fields);
    Some(step.checked(Rule::OnlyPlayedGamesAreRated, move |club| {
        let game = club.list("games").iter().find(|game| game["id"] == id)?;
        (game["played"] == true).then(|| format!("the loser of game {id} never came, and it counts as played"))
    }))
}

fn correct_players(turn: &mut Turn) -> Option<Step> {
    let game = turn.id_in("games")?;
    let member = turn.id_in("members")?;
    Some(turn.step("PATCH", &format!("games/{game}"), json!({ "second": member })))
}

fn add_member(turn: &mut Turn) -> Option<Step> {
    let member = json!({ "last_name": turn.dice.name(), "rank": turn.dice.rank(), "guest": turn.dice.one_in(4) });
    Some(turn.step("POST", "players", member))
}

fn change_rank(turn: &mut Turn) -> Option<Step> {
    let member = turn.id_in("members")?;
    let rank = turn.dice.rank();
    Some(turn.step("PATCH", &format!("players/{member}"), json!({ "rank": rank })))
}

fn merge(turn: &mut Turn) -> Option<Step> {
    let duplicate = turn.id_in("members")?;
    let kept = turn.id_in("members")?;
    Some(turn.step("POST", &format!("players/{duplicate}/merge"), json!({ "into": kept })))
}

fn act_on_ladder(turn: &mut Turn) -> Option<Step> {
    let (a, b) = (turn.id_in("members")?, turn.id_in("members")?);
    let act = match turn.dice.below(12) {
        0..=2 => json!({ "challenge": { "challenger": a.max(b), "defender": a.min(b) } }),
        3..=5 => json!({ turn.dice.one_of(["join", "leave", "away", "back", "unqueue"]): a }),
        6..=8 => json!({ "queue": [a, b] }),
        9 => json!({ "adjust": { "member": a, "place": turn.dice.between(1, 4), "rank": turn.dice.rank() } }),
        10 => json!({ "close_season": { "name": turn.dice.name() } }),
        _ => turn.dice.one_of([json!({ "close_board": {} }), json!({ "shift": 1 })]),
    };
    Some(turn.step("POST", "ladder/acts", act))
}

fn answer_challenge(turn: &mut Turn) -> Option<Step> {
    let challenge = turn.id_in("challenges")?;
    let answer = turn.dice.one_of(["seen", "concede", "withdraw"]);
    Some(turn.step("POST", "ladder/acts", json!({ answer: challenge })))
}

fn change_ladder(turn: &mut Turn) -> Option<Step> {
    let ladder = turn.dice.one_of(LADDERS);
    Some(turn.step("PATCH", "settings", json!({ "ladder": ladder })))
}
