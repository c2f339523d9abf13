//! A site with several events, for tests of what spans them.

use serde_json::{Value, json};

use super::{Client, Database, Server};

pub struct Season {
    pub server: Server,
    pub director: Client,
    pub admin: Client,
    pub visitor: Client,
}

/// A player as the API takes one, from words such as `Ash 3d egf_pin=11 alias=Owl`.
fn player(line: &str) -> Value {
    let mut words = line.split(' ');
    let mut player = json!({ "last_name": words.next() });
    for word in words {
        let (name, value) = word.split_once('=').unwrap_or(("rank", word));
        player[name] = value.into();
    }
    player
}

impl Client {
    /// Calls the API, which must accept the call. `path` is below `/api/v1`.
    #[track_caller]
    pub fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let answer = self.json(method, &format!("/api/v1{path}"), &body);
        if answer.status == 204 { Value::Null } else { answer.is(200).json() }
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> Value {
        self.get(&format!("/api/v1{path}")).is(200).json()
    }

    /// Creates a Swiss of one round, with `more` settings. Returns its path and its players' ids.
    #[track_caller]
    pub fn swiss(&self, name: &str, more: Value, players: &[&str]) -> (String, Vec<i64>) {
        let mut settings = json!({ "name": name, "format": "swiss", "rounds": 1 });
        settings.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        let path = format!("/events/{}", self.call("POST", "/events", settings)["slug"].as_str().unwrap());
        let add = |line: &&str| self.call("POST", &format!("{path}/players"), player(line))["id"].as_i64().unwrap();
        let ids = players.iter().map(add).collect();
        (path, ids)
    }

    /// Pairs a round, and has whoever was entered first win each game.
    #[track_caller]
    pub fn play(&self, event: &str, round: usize) {
        let paired = self.call("POST", &format!("{event}/rounds/{round}/pairing"), json!({ "publish": true }));
        for game in paired["games"].as_array().unwrap() {
            let result = if game["black"]["id"].as_i64() < game["white"]["id"].as_i64() { "B+R" } else { "W+R" };
            self.call("PUT", &format!("{event}/games/{}/result", game["id"]), json!({ "result": result }));
        }
    }

    /// As `swiss`, with its round played.
    #[track_caller]
    pub fn played(&self, name: &str, more: Value, players: &[&str]) -> (String, Vec<i64>) {
        let event = self.swiss(name, more, players);
        self.play(&event.0, 1);
        event
    }

    /// The ids of the people whom a query finds.
    #[track_caller]
    pub fn people(&self, query: &str) -> Vec<i64> {
        self.read(&format!("/people?{query}"))["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| own["id"].as_i64().unwrap())
            .collect()
    }

    /// For each person whom a query finds, the names of their events, sorted and joined.
    #[track_caller]
    pub fn careers(&self, query: &str) -> Vec<String> {
        let career = |id| {
            let person = self.read(&format!("/people/{id}"));
            let all = ["events", "other_entries"].into_iter().flat_map(|list| person[list].as_array().unwrap());
            let mut names: Vec<_> = all.map(|event| event["name"].as_str().unwrap()).collect();
            names.sort();
            names.join(" ")
        };
        let mut careers: Vec<_> = self.people(query).into_iter().map(career).collect();
        careers.sort();
        careers
    }
}

impl Season {
    pub fn new(database: Database) -> Self {
        Self::on(Server::start(database))
    }

    pub fn on(server: Server) -> Self {
        Self { director: server.person("dora"), admin: server.person("admin"), visitor: server.visitor(), server }
    }

    /// Kills the server without warning, and starts another with these flags.
    pub fn crash_and_restart_with(self, flags: &[&str]) -> Self {
        let server = self.server.crash_and_restart_with(flags);
        Self {
            director: self.director.at(&server.url),
            admin: self.admin.at(&server.url),
            visitor: server.visitor(),
            server,
        }
    }

    /// A new private link of a player.
    pub fn link(&self, event: &str, player: i64) -> String {
        let link = self.director.call("POST", &format!("{event}/players/{player}/links"), json!({}));
        format!("/me/{}", link["link"].as_str().unwrap().rsplit('/').next().unwrap())
    }
}
