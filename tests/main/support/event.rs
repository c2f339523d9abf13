//! An event with a director, for tests that start from one.

use serde_json::{Value, json};

use super::client::Response;
use super::{Client, Database, Server};

pub const NINE: &str = "Ash 3d\nBirch 2d\nCedar 1d\nDogwood 1k\nElm 3k\nFir 6k\nGum 9k\nHazel 14k\nIvy 20k";

pub struct Event {
    pub server: Server,
    pub director: Client,
    pub path: String,
}

impl Event {
    /// An event named Cup, with these settings changed from the usual and these players pasted in.
    pub fn new(database: Database, settings: &[(&str, &str)], players: &str) -> Self {
        let server = Server::start(database);
        let event = Self { director: server.person("dora"), server, path: "/events/cup".to_owned() };
        event.director.submit("/new/event", &[&[("name", "Cup")], settings].concat());
        event.submit("/settings", settings);
        event.submit("/players/paste", &[("list", players)]);
        event
    }

    pub fn get(&self, page: &str) -> Response {
        self.director.get(&format!("{}{page}", self.path))
    }

    pub fn public(&self, page: &str) -> Response {
        self.server.visitor().get(&format!("{}{page}", self.path))
    }

    pub fn post(&self, page: &str, fields: &[(&str, &str)]) -> Response {
        self.director.post(&format!("{}{page}", self.path), fields)
    }

    #[track_caller]
    pub fn submit(&self, page: &str, fields: &[(&str, &str)]) -> Response {
        self.director.follow(&self.post(page, fields))
    }

    /// Sends a form that must be met with this warning, goes ahead, and loads the page that it leads to.
    #[track_caller]
    pub fn confirm(&self, page: &str, fields: &[(&str, &str)], warning: &str) -> Response {
        self.director.follow(&self.director.confirm(&format!("{}{page}", self.path), fields, warning))
    }

    #[track_caller]
    pub fn replace_link(&self, player: &str) {
        let fields = [("id", player), ("do", "link")];
        self.director.confirm(&format!("{}/desk/players", self.path), &fields, "stops working").is(200);
    }

    pub fn api(&self, route: &str) -> String {
        format!("/api/v1{}{route}", self.path)
    }

    /// Pairs and publishes a round, and returns it.
    #[track_caller]
    pub fn pair(&self, round: usize) -> Value {
        self.director
            .json("POST", &self.api(&format!("/rounds/{round}/pairing")), &json!({ "publish": true }))
            .is(200)
            .json()
    }

    #[track_caller]
    pub fn round(&self, round: usize) -> Value {
        self.director.get(&self.api(&format!("/rounds/{round}"))).is(200).json()
    }

    pub fn put_result(&self, round: usize, table: usize, body: &Value) -> Response {
        self.director.json("PUT", &self.api(&format!("/rounds/{round}/tables/{table}/result")), body)
    }

    /// Pairs a round, and has whoever was entered first win each game.
    pub fn play(&self, round: usize) -> Value {
        let paired = self.pair(round);
        for (table, game) in (1..).zip(paired["games"].as_array().unwrap()) {
            let black_wins = game["black"]["id"].as_i64() < game["white"]["id"].as_i64();
            self.put_result(round, table, &json!({ "result": if black_wins { "B+R" } else { "W+R" } })).is(200);
        }
        paired
    }

    /// As a director does it: presses the next step, and taps the name that sorts first, until a part is over.
    /// `part` is empty or like `.2`. Returns the number of rounds.
    #[track_caller]
    pub fn play_out(&self, part: &str) -> usize {
        let (site, mut round) = (format!("{}{part}", self.path), 0);
        while !self.director.get(&site).text().contains("Every round is played") {
            round += 1;
            let path = format!("{site}/rounds/{round}");
            if self.director.get(&path).text().contains("not paired yet") {
                let draft = self.director.submit(&format!("{path}/pairing"), &[]);
                self.director.submit(&format!("{path}/publish"), &[("version", draft.version())]);
            }
            for game in self.director.get(&path).is(200).body.split("<form class=\"game open\"").skip(1) {
                let action = game.split("action=\"").nth(1).unwrap().split('"').next().unwrap();
                let seats = game.split("name=\"winner\" value=\"").skip(1).take(2);
                let winner =
                    seats.min_by_key(|seat| seat.split("class=\"name\">").nth(1)).unwrap().split('"').next().unwrap();
                self.director.post(action, &[("winner", winner)]).is(303);
            }
        }
        round
    }

    /// The page of the game at a table, below the event's own.
    pub fn game(&self, round: usize, table: usize) -> String {
        format!("/games/{}", self.round(round)["games"][table - 1]["id"])
    }

    /// The names of the two players of the game at a table.
    pub fn seated(&self, round: usize, table: usize) -> [String; 2] {
        [0, 1].map(|side| self.round(round)["games"][table - 1]["players"][side]["name"].as_str().unwrap().to_owned())
    }

    pub fn player_id(&self, name: &str) -> String {
        let list = self.get("/players").body;
        list.split_once(&format!("\">{name}</a>")).unwrap().0.rsplit('/').next().unwrap().to_owned()
    }

    pub fn player(&self, name: &str) -> String {
        format!("/players/{}", self.player_id(name))
    }
}

/// Everyone with a game in a round from the API, sorted.
pub fn playing(round: &Value) -> Vec<String> {
    let players = round["games"].as_array().unwrap().iter().flat_map(|game| game["players"].as_array().unwrap());
    let mut names: Vec<_> = players.map(|player| player["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}
