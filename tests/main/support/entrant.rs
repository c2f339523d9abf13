//! Someone who came by the public form, and holds a private link.

use super::client::Response;
use super::{Client, Event};

pub struct Entrant {
    pub client: Client,
    pub link: String,
    pub id: String,
}

impl Event {
    /// With no players, and entry open on these rules.
    pub fn open_to_entry(database: super::Database, rules: &[(&str, &str)]) -> Self {
        let server = super::Server::start(database);
        let event = Self { director: server.person("dora"), server, path: "/events/cup".to_owned() };
        event.director.submit("/new/event", &[("name", "Cup")]);
        event.submit("/desk/entry", &[&[("entry_open", "1")], rules].concat());
        event
    }

    #[track_caller]
    pub fn enter(&self, name: &str, more: &[(&str, &str)]) -> Entrant {
        let client = self.server.visitor();
        let sent =
            client.post(&format!("{}/enter", self.path), &[&[("last_name", name), ("rank", "5k")], more].concat());
        let link = sent.is(303).header("location").split('?').next().unwrap().to_owned();
        let id = client.get(&link).between(&format!("{}/players/", self.path), "\"").to_owned();
        Entrant { client, link, id }
    }

    /// The revision of the latest step that is not undone, and whose words begin so.
    #[track_caller]
    pub fn step(&self, words: &str) -> String {
        let journal = self.director.get(&self.api("/journal")).json();
        let is_wanted =
            |step: &&serde_json::Value| step["undone"] == false && step["words"].as_str().unwrap().starts_with(words);
        let step = journal["items"].as_array().unwrap().iter().find(is_wanted);
        step.unwrap_or_else(|| panic!("no {words} in {journal}"))["revision"].to_string()
    }

    /// Presses Undo on that step.
    #[track_caller]
    pub fn undo(&self, words: &str) -> Response {
        self.post("/desk/journal", &[("undo", &self.step(words))])
    }
}

impl Entrant {
    pub fn page(&self) -> Response {
        self.client.get(&self.link)
    }

    pub fn change(&self, field: &str, value: &str) -> Response {
        self.client.post(&format!("{}/{}/parts/0", self.link, self.id), &[(field, value)])
    }

    /// Where the page sends a report, and which side of the game this player is.
    #[track_caller]
    pub fn slip(&self) -> (String, String) {
        let page = self.page();
        let after = |start| page.between(start, "\"").to_owned();
        (after("class=\"report\" method=\"post\" action=\""), after("name=\"winner\" value=\""))
    }
}
