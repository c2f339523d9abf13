//! A club with an officer, for tests that start from one.

use super::client::Response;
use super::{Client, Database, PASSWORD, Server, tsv};

pub const FIVE: &str = "Ash 1k\nBirch 2k\nCedar 3k\nDogwood 4k\nElm 9k";

pub struct Club {
    pub server: Server,
    pub officer: Client,
    pub path: String,
}

pub fn days_ago(days: i64) -> String {
    (chrono::Utc::now() - chrono::TimeDelta::days(days)).date_naive().to_string()
}

impl Club {
    /// On a new server, where its members have the ids 1, 2, 3…
    pub fn new(database: Database, ladder: &str, members: &str) -> Self {
        let server = Server::start(database);
        let mut club = Self { officer: server.person("olga"), server, path: String::new() };
        club.found("Go Club", ladder, members);
        club
    }

    /// Starts another club, and turns to it.
    pub fn found(&mut self, name: &str, ladder: &str, members: &str) {
        let created = self.officer.post("/new/club", &[("name", name), ("ladder", ladder)]);
        self.path = created.is(303).header("location").trim_end_matches("/players").to_owned();
        self.submit("/players/paste", &[("list", members)]);
    }

    pub fn at(&self, page: &str) -> String {
        format!("{}{page}", self.path)
    }

    pub fn get(&self, page: &str) -> Response {
        self.officer.get(&self.at(page))
    }

    pub fn post(&self, page: &str, fields: &[(&str, &str)]) -> Response {
        self.officer.post(&self.at(page), fields)
    }

    #[track_caller]
    pub fn submit(&self, page: &str, fields: &[(&str, &str)]) -> Response {
        self.officer.follow(&self.post(page, fields))
    }

    /// Goes ahead with a form that must first be met with `warning`.
    #[track_caller]
    pub fn confirm(&self, page: &str, fields: &[(&str, &str)], warning: &str) -> Response {
        self.officer.follow(&self.officer.confirm(&self.at(page), fields, warning))
    }

    /// Has the first member beat the second, and returns the game's page.
    #[track_caller]
    pub fn win(&self, winner: usize, loser: usize, more: &[(&str, &str)]) -> String {
        let entered = self.post(&format!("/play/{winner}/{loser}"), &[&[("winner", "first")], more].concat());
        format!(
            "/games/{}",
            entered.is(303).header("location").split("undo=").nth(1).unwrap().split('&').next().unwrap()
        )
    }

    /// A new account that has claimed a member's place.
    pub fn member(&self, id: usize) -> Client {
        claim(&self.server, &self.officer, &self.at(&format!("/players/{id}/invite")), &format!("member {id}"))
    }

    pub fn import(&self, csv: &str) -> Response {
        self.officer.upload(&self.at("/games/import"), "sheet", "games.csv", csv.as_bytes())
    }

    /// One column of the ladder, from the top.
    pub fn column(&self, name: &str) -> Vec<String> {
        tsv(&self.get("/ladder.csv").body.replace(',', "\t")).iter().map(|row| row[name].clone()).collect()
    }

    /// The ladder, as the first letter of each name.
    pub fn order(&self) -> String {
        self.column("name").iter().filter_map(|name| name.chars().next()).collect()
    }
}

pub fn claim(server: &Server, director: &Client, invite: &str, name: &str) -> Client {
    let (page, visitor) = (director.post(invite, &[]), server.visitor());
    visitor.with_session(
        &visitor.post(page.between("class=\"secret\">", "<"), &[("username", name), ("password", PASSWORD)]),
    )
}
