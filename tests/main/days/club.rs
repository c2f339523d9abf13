//! A random day at a club: its actions, and the invariants of its ladder.

use serde_json::{Value, json};

use super::action::Generator;
use super::day::{Competition, repeated};
use super::invariant::Invariant;
use super::random::Random;
use super::site::{Request, Site};
use crate::support::club::days_ago;

type Action = super::action::Action<Club>;
type Context<'a> = super::action::Context<'a, Club>;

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
    pub fn create(site: &mut Site, random: &mut Random, number: usize) -> Self {
        let outline = json!({ "name": random.name(), "ladder": LADDERS[number % LADDERS.len()] });
        let path =
            format!("/clubs/{}", site.set_up(&Request::api("POST", "/clubs", outline))["slug"].as_str().unwrap());
        let members = (0..5).map(|_| format!("{} {}\n", random.name(), random.rank())).collect();
        site.set_up(&Request::file("POST", &format!("{path}/players/list"), members));
        Self { path, seen: Value::Null }.reload(site)
    }

    fn list(&self, name: &str) -> &[Value] {
        self.seen[name].as_array().unwrap()
    }

    fn ids(&self, name: &str) -> impl Iterator<Item = i64> {
        self.list(name).iter().map(|item| item["id"].as_i64().unwrap())
    }

    fn invalid_ladder(&self) -> Option<String> {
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
    const GENERATORS: &[Generator<Self>] = &[
        (10, "club: enter a game", enter_game),
        (1, "club: load past games", load_past_games),
        (3, "club: correct a result", correct_result),
        (1, "club: forfeit", forfeit),
        (2, "club: move a game to other people", correct_players),
        (2, "club: remove a game", |cx| remove(cx, "games", "games")),
        (2, "club: add a member", add_member),
        (1, "club: change a rank", change_rank),
        (2, "club: remove a member", |cx| remove(cx, "members", "players")),
        (1, "club: merge two members", merge),
        (8, "club: act on the ladder", act_on_ladder),
        (3, "club: answer a challenge", answer_challenge),
        (2, "club: undo an act", |cx| remove(cx, "acts", "ladder/acts")),
        (1, "club: change the ladder", change_ladder),
    ];

    fn reload(&self, site: &mut Site) -> Self {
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
        if let Some(detail) = self.invalid_ladder() {
            site.fail(Invariant::LadderIsValid, detail);
        }
        if let Some(detail) = self.miscounted_member() {
            site.fail(Invariant::OnlyPlayedGamesAreRated, detail);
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

impl Context<'_> {
    fn id_in(&mut self, list: &str) -> Option<i64> {
        self.random.pick(self.state.ids(list))
    }

    fn action(&self, method: &'static str, route: &str, body: Value) -> Action {
        Action::api(method, format!("{}/{route}", self.state.path), body)
    }
}

fn remove(cx: &mut Context, list: &str, route: &str) -> Option<Action> {
    let id = cx.id_in(list)?;
    Some(cx.action("DELETE", &format!("{route}/{id}"), json!({})))
}

fn enter_game(cx: &mut Context) -> Option<Action> {
    let game = json!({
        "first": cx.id_in("members")?, "second": cx.id_in("members")?, "black": "first", "another": true,
        "winner": cx.random.one_of(["first", "second", "first", "second", "draw", ""]), "rated": !cx.random.one_in(6),
    });
    Some(cx.action("POST", "games", game))
}

/// One game with stones and no colours, and a total below it.
fn load_past_games(cx: &mut Context) -> Option<Action> {
    let name = |member: &Value| member["last_name"].as_str().unwrap().to_owned();
    let [winner, loser] = [(); 2].map(|()| cx.random.pick(cx.state.list("members").iter().map(name)));
    let row = format!("{},{},{},{}", days_ago(1), winner?, loser?, cx.random.one_of(["", "让先", "H3"]));
    let table = format!("Date,Winner,Loser,Stones\n{row}\nTotal,1");
    Some(Action::new(Request::file("POST", &format!("{}/games/list", cx.state.path), table)))
}

fn correct_result(cx: &mut Context) -> Option<Action> {
    let game = cx.id_in("games")?;
    let result = cx.random.one_of([Some("B+R"), Some("W+R"), Some("W+F"), Some("Void"), None]);
    Some(cx.action(
        "PUT",
        &format!("games/{game}/result"),
        json!({ "result": result, "played": result != Some("W+F") }),
    ))
}

fn forfeit(cx: &mut Context) -> Option<Action> {
    let id = cx.id_in("games")?;
    let fields = [("outcome", "first"), ("how", "forfeit"), ("why", cx.random.one_of(["absent", "late"]))];
    let action = Action::page(format!("{}/games/{id}/result", cx.state.path), &fields);
    Some(action.checked(Invariant::OnlyPlayedGamesAreRated, move |club| {
        let game = club.list("games").iter().find(|game| game["id"] == id)?;
        (game["played"] == true).then(|| format!("the loser of game {id} never came, and it counts as played"))
    }))
}

fn correct_players(cx: &mut Context) -> Option<Action> {
    let game = cx.id_in("games")?;
    let member = cx.id_in("members")?;
    Some(cx.action("PATCH", &format!("games/{game}"), json!({ "second": member })))
}

fn add_member(cx: &mut Context) -> Option<Action> {
    let member = json!({ "last_name": cx.random.name(), "rank": cx.random.rank(), "guest": cx.random.one_in(4) });
    Some(cx.action("POST", "players", member))
}

fn change_rank(cx: &mut Context) -> Option<Action> {
    let member = cx.id_in("members")?;
    let rank = cx.random.rank();
    Some(cx.action("PATCH", &format!("players/{member}"), json!({ "rank": rank })))
}

fn merge(cx: &mut Context) -> Option<Action> {
    let duplicate = cx.id_in("members")?;
    let kept = cx.id_in("members")?;
    Some(cx.action("POST", &format!("players/{duplicate}/merge"), json!({ "into": kept })))
}

fn act_on_ladder(cx: &mut Context) -> Option<Action> {
    let (a, b) = (cx.id_in("members")?, cx.id_in("members")?);
    let act = match cx.random.below(12) {
        0..=2 => json!({ "challenge": { "challenger": a.max(b), "defender": a.min(b) } }),
        3..=5 => json!({ cx.random.one_of(["join", "leave", "away", "back", "unqueue"]): a }),
        6..=8 => json!({ "queue": [a, b] }),
        9 => json!({ "adjust": { "member": a, "place": cx.random.between(1, 4), "rank": cx.random.rank() } }),
        10 => json!({ "close_season": { "name": cx.random.name() } }),
        _ => cx.random.one_of([json!({ "close_board": {} }), json!({ "shift": 1 })]),
    };
    Some(cx.action("POST", "ladder/acts", act))
}

fn answer_challenge(cx: &mut Context) -> Option<Action> {
    let challenge = cx.id_in("challenges")?;
    let answer = cx.random.one_of(["seen", "concede", "withdraw"]);
    Some(cx.action("POST", "ladder/acts", json!({ answer: challenge })))
}

fn change_ladder(cx: &mut Context) -> Option<Action> {
    let ladder = cx.random.one_of(LADDERS);
    Some(cx.action("PATCH", "settings", json!({ "ladder": ladder })))
}
