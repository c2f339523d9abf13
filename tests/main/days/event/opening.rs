//! The morning of an event: its format, its sections and its first players.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::state::{Event, Opening};
use crate::days::random::Random;
use crate::days::site::{Request, Site};

#[derive(Clone, Copy)]
pub enum Shape {
    Alone,
    /// A second section runs beside the first.
    Beside,
    /// The best go on to a knockout.
    ThenKnockout,
}

/// The formats to choose from, the line-up, and the shape of the event.
pub type Format = (&'static [&'static str], &'static str, Shape);

const SWISSES: &[&str] = &["swiss", "swiss-handicap", "chinese-swiss", "categories"];
const SCHEDULES: &[&str] = &["round-robin", "knockout", "league", "double-elimination"];

pub const FORMATS: [Format; 12] = [
    (&["mcmahon", "mcmahon-by-wins"], "singles", Shape::Alone),
    (SWISSES, "singles", Shape::Alone),
    (&["round-robin"], "singles", Shape::Alone),
    (&["league"], "singles", Shape::Alone),
    (&["knockout"], "singles", Shape::Alone),
    (&["double-elimination"], "singles", Shape::Alone),
    (&["swiss", "mcmahon"], "teams", Shape::Alone),
    (SCHEDULES, "teams", Shape::Alone),
    (&["swiss", "mcmahon", "round-robin", "knockout"], "pairs", Shape::Alone),
    (&["mcmahon", "swiss"], "singles", Shape::Beside),
    (&["round-robin"], "singles", Shape::ThenKnockout),
    (&["swiss"], "singles", Shape::ThenKnockout),
];

/// A list of players to paste. A team is a club, and pairs follow the list's order.
fn list(random: &mut Random, players: usize) -> String {
    let clubs = ["Lund", "Oslo", "Riga", "Bonn"].iter().cycle().take(players);
    clubs.map(|club| format!("{} {} {club}\n", random.name(), random.rank())).collect()
}

/// Imports the event again with fixed pairing seeds. The server draws seeds at random, and only a file can set them.
fn with_fixed_seeds(site: &mut Site, random: &mut Random, path: &str) -> String {
    let mut file = site.read(&format!("{path}/files/json"));
    for section in file["stages"].as_array_mut().unwrap() {
        section["seed"] = random.below(1 << 30).to_string().into();
    }
    site.set_up(&Request::file("POST", "/imports", file.to_string()))["slug"].as_str().unwrap().to_owned()
}

fn issue_links(site: &mut Site, path: &str) -> BTreeMap<String, String> {
    let players = site.list(&format!("{path}/players"));
    let issue = |player: &Value| {
        let request = Request::api("POST", &format!("{path}/players/{}/link", player["id"]), json!({}));
        let answer = site.send(&request, true).response.is(200).json();
        let key = answer["link"].as_str().unwrap().rsplit('/').next().unwrap();
        (player["last_name"].as_str().unwrap().to_owned(), format!("/me/{key}"))
    };
    players.iter().map(issue).collect()
}

impl Event {
    pub fn create(site: &mut Site, random: &mut Random, (formats, lineup, shape): Format) -> Self {
        let format = random.pick(formats);
        let rounds = random.between(3, 5);
        let groups = random.between(1, 2);
        let (rounds, groups) = if matches!(shape, Shape::ThenKnockout) { (2, 2) } else { (rounds, groups) };
        let outline = json!({
            "name": random.name(), "format": format, "lineup": lineup, "rounds": rounds, "groups": groups,
            "boards": 2, "size": 9,
        });
        let created = site.set_up(&Request::api("POST", "/events", outline));
        let path = format!("/events/{}", created["slug"].as_str().unwrap());
        let section = match shape {
            Shape::Alone => None,
            Shape::Beside => Some(json!({ "section_name": "Side", "format": random.one_of(["swiss", "round-robin"]) })),
            Shape::ThenKnockout => Some(json!({
                "section_name": "Finals", "format": "knockout", "follows": 1, "qualifiers": random.one_of([2, 4]),
            })),
        };
        if let Some(section) = section {
            site.set_up(&Request::api("POST", &format!("{path}/sections"), section));
        }
        let slug = with_fixed_seeds(site, random, &path);
        let path = format!("/events/{slug}");

        let colours = if random.one_in(6) { "nigiri" } else { "assigned" };
        site.set_up(&Request::api("PATCH", &format!("{path}/settings"), json!({ "colours": colours })));
        site.set_up(&Request::api("PATCH", &format!("{path}/entry"), json!({ "entry_open": true })));
        let players = if lineup == "singles" { random.between(4, 7) } else { random.between(7, 10) };
        site.set_up(&Request::file("POST", &format!("{path}/players/list"), list(random, players)));
        if matches!(shape, Shape::Beside) {
            site.set_up(&Request::file("POST", &format!("{path}.2/players/list"), list(random, 4)));
        }
        let links = issue_links(site, &path);
        let mut event = Self::read(site, Opening { slug, links, journal_length: 0 });
        event.opening.journal_length = event.journal_length();
        event
    }
}
