//! A server with one event, its director's calls, and the CPU time that it uses.

use std::path::Path;
use std::time::{Duration, Instant};

use actix_web::rt::time::sleep;
use serde_json::{Value, json};

use crate::http::{Connection, Response};
use crate::support::judge::shared;
use crate::support::program::Program;

/// The round that the corpus's fields have still to pair.
pub const ROUND: usize = 5;
/// The unit of the times in `/proc`.
const TICKS_A_SECOND: f64 = 100.0;

pub struct Site {
    server: Program,
    token: String,
    /// Such as `/events/cup`.
    pub event: String,
}

pub struct Game {
    pub id: i64,
    pub players: [i64; 2],
}

impl Site {
    fn start(binary: &Path) -> Self {
        let server = Program::serve(binary);
        Self { token: server.add_account("dora"), server, event: String::new() }
    }

    /// A field of the corpus with `ROUND` just published, and that round's games.
    pub async fn field(binary: &Path, file: &str) -> (Self, Vec<Game>) {
        let (mut site, file) = (Self::start(binary), shared("corpus/fields").join(file));
        site.event = format!("/events/{}", site.server.command(&["import", file.to_str().unwrap(), "--owner", "dora"]));
        site.api("PATCH", "/settings", json!({ "rounds": ROUND + 2 })).await;
        site.api("PATCH", "/entry", json!({ "fee": "10 euros" })).await;
        let games = site.pair(ROUND, true).await;
        (site, games)
    }

    /// A league of 200 in four groups with every round published, and the first round's games.
    pub async fn league(binary: &Path) -> (Self, Vec<Game>) {
        let site = Self { event: "/events/league".to_owned(), ..Self::start(binary) };
        site.as_director("POST", "/api/v1/events", r#"{"name": "League", "format": "league", "groups": 4}"#).await;
        let rows: String = (0..200).map(|n| format!("Player{n},{}k\n", n % 20 + 1)).collect();
        site.as_director("POST", "/api/v1/events/league/players/list", &format!("Name,Rank\n{rows}")).await;
        let games = site.pair(1, true).await;
        assert_eq!(games.len(), 100);
        (site, games)
    }

    pub fn host(&self) -> &str {
        self.server.url.trim_start_matches("http://").trim_end_matches('/')
    }

    pub async fn as_director(&self, method: &str, path: &str, body: &str) -> Response {
        let headers = format!("Authorization: Bearer {}\r\n", self.token);
        let mut connection = Connection::open(self.host()).await.unwrap();
        connection.request(method, path, &headers, body).await.unwrap().expect(200)
    }

    /// `route` is below the event's own. A null `body` is left out.
    pub async fn api(&self, method: &str, route: &str, body: Value) -> Value {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.as_director(method, &format!("/api/v1{}{route}", self.event), &body).await.text().parse().unwrap()
    }

    pub async fn pair(&self, round: usize, publish: bool) -> Vec<Game> {
        let body = json!({ "publish": publish, "allow_open": true });
        let paired = self.api("POST", &format!("/rounds/{round}/pairing"), body).await;
        let id = |owner: &Value| owner["id"].as_i64().unwrap();
        let game = |game: &Value| Game { id: id(game), players: [0, 1].map(|side| id(&game["players"][side])) };
        paired["games"].as_array().unwrap().iter().map(game).collect()
    }

    pub async fn enter_result(&self, game: &Game) {
        self.api("PUT", &format!("/games/{}/result", game.id), json!({ "result": "B+R" })).await;
    }

    /// The path of a new private link for each player of these games.
    pub async fn private_links(&self, games: &[Game]) -> Vec<(i64, String)> {
        let mut links = Vec::new();
        for player in games.iter().flat_map(|game| game.players) {
            let answer = self.api("POST", &format!("/players/{player}/link"), Value::Null).await;
            links.push((player, answer["link"].as_str().unwrap().split_once(self.host()).unwrap().1.to_owned()));
        }
        links
    }

    /// User and system time so far, of all the server's threads.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.server.process.id())).unwrap();
        let times = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
        times.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
    }

    /// Waits until the server has used next to no CPU for a second, or for two minutes at most.
    pub async fn settle(&self) {
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(120) {
            let before = self.cpu_seconds();
            sleep(Duration::from_secs(1)).await;
            if self.cpu_seconds() - before < 0.025 {
                return;
            }
        }
        eprintln!("the server is still busy, so the next figure includes earlier work");
    }
}
