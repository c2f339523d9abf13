//! A season: four events whose players share a few ids, the people that makes, and a circuit.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::action::Generator;
use super::day::{Competition, repeated};
use super::invariant::Invariant;
use super::site::{Request, Site};

type Action = super::action::Action<Season>;
type Context<'a> = super::action::Context<'a, Season>;

const EVENTS: usize = 4;
const IDS: usize = 6;

pub struct Season {
    seed: usize,
    /// Each event with its `players`, each person whom the day's surname finds, and the circuit's `table`.
    seen: Value,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The players' ids of a person's entries.
fn entries(person: &Value) -> Vec<i64> {
    items(&person["events"])
        .iter()
        .chain(items(&person["other_entries"]))
        .filter_map(|entry| entry["player"].as_i64())
        .collect()
}

impl Season {
    pub fn start(site: &mut Site, seed: usize) -> Self {
        let season = Self { seed, seen: Value::Null };
        site.set_up(&Request::api("POST", "/circuits", json!({ "name": season.slug("tour"), "best": 3 })));
        for event in 0..EVENTS {
            site.set_up(&Request::api("POST", "/events", json!({ "name": season.slug(event), "rounds": 1 })));
            let path = format!("/events/{}", season.slug(event));
            for number in event..event + 4 {
                site.set_up(&Request::api("POST", &format!("{path}/players"), season.player(number % IDS)));
            }
            site.set_up(&Request::api("POST", &format!("{path}/rounds/1/pairing"), json!({ "publish": true })));
            for table in 1..=2 {
                site.set_up(&Request::api(
                    "PUT",
                    &format!("{path}/rounds/1/tables/{table}/result"),
                    json!({ "result": "B+R" }),
                ));
            }
            site.send(&Request::api("PUT", &season.stop_path(event), json!({})), true);
        }
        season.reload(site)
    }

    fn slug(&self, name: impl std::fmt::Display) -> String {
        format!("season-{}-{name}", self.seed)
    }

    fn stop_path(&self, event: usize) -> String {
        format!("/circuits/{}/events/{}", self.slug("tour"), self.slug(event))
    }

    fn surname(&self) -> String {
        format!("Day{}x", self.seed)
    }

    fn pin(&self, number: usize) -> String {
        format!("{}{number}", self.seed + 1)
    }

    fn player(&self, number: usize) -> Value {
        json!({ "last_name": self.surname(), "first_name": format!("No{number}"), "egf_pin": self.pin(number) })
    }

    /// Each player who has not been erased, after their event.
    fn players(&self) -> Vec<(&Value, &Value)> {
        let all = items(&self.seen["events"])
            .iter()
            .flat_map(|event| items(&event["players"]).iter().map(move |own| (event, own)));
        all.filter(|(_, player)| player["last_name"] == self.surname()).collect()
    }

    fn person_of(&self, player: &Value) -> Option<&Value> {
        items(&self.seen["people"]).iter().find(|person| entries(person).contains(&player["id"].as_i64().unwrap()))
    }

    fn stray_entry(&self) -> Option<String> {
        let twice =
            repeated(items(&self.seen["people"]).iter().flat_map(entries)).map(|id| format!("{id} is two people"));
        let lost = self.players().into_iter().find(|(_, player)| self.person_of(player).is_none());
        twice.or(lost.map(|(_, player)| format!("{} is nobody", player["id"])))
    }

    fn leak(&self, site: &mut Site) -> Option<String> {
        let is_closed =
            |(event, player): &(&Value, &Value)| event["visibility"] != "public" || player["desk"]["alias"] != "";
        let closed: BTreeSet<_> =
            self.players().into_iter().filter(is_closed).filter_map(|(_, own)| own["id"].as_i64()).collect();
        let seen = items(&self.seen["people"])
            .iter()
            .filter_map(|own| site.read_as_visitor(&format!("/people/{}", own["id"])));
        seen.flat_map(|person| entries(&person))
            .find(|id| closed.contains(id))
            .map(|id| format!("a visitor connects {id}"))
    }

    /// An event has fewer results than players if one person is in it twice.
    fn wrong_total(&self) -> Option<String> {
        let table = items(&self.seen["table"]);
        let counted = |line: &Value| {
            items(&line["results"])
                .iter()
                .filter(|own| own["counts"] == true)
                .map(|own| own["points"].as_f64().unwrap())
                .sum::<f64>()
        };
        let wrong =
            table.iter().find(|line| line["total"] != counted(line)).map(|line| format!("{line} does not add up"));
        wrong.or(items(&self.seen["events"]).iter().find_map(|event| {
            let results = table
                .iter()
                .flat_map(|line| items(&line["results"]))
                .filter(|own| own["event"] == event["slug"])
                .count();
            let is_right = if event["visibility"] == "public" { (1..=4).contains(&results) } else { results == 0 };
            (!is_right).then(|| format!("{} has {results} results", event["slug"]))
        }))
    }
}

impl Competition for Season {
    const GENERATORS: &[Generator<Self>] = &[
        (8, "season: change an id", change_id),
        (4, "season: give or drop an alias", change_alias),
        (3, "season: change who sees an event", change_visibility),
        (3, "season: add a player", add_player),
        (2, "season: remove a player", remove_player),
        (4, "season: say who a player is", answer),
        (3, "season: merge", merge),
        (3, "season: part", part),
        (2, "season: hide or show", set_page),
        (1, "season: erase", erase),
        (3, "season: correct a result", correct),
        (2, "season: weigh an event", weigh),
    ];

    fn reload(&self, site: &mut Site) -> Self {
        let event = |event| {
            let path = format!("/events/{}", self.slug(event));
            let (listing, mut players) = (site.read(&path), site.list(&format!("{path}/players")));
            players.iter_mut().for_each(|player| player["desk"]["version"] = Value::Null);
            json!({ "slug": listing["slug"], "visibility": listing["visibility"], "players": players })
        };
        let events: Vec<_> = (0..EVENTS).map(event).collect();
        let found = site.read(&format!("/people?q={}", self.surname()));
        let people: Vec<_> =
            items(&found["items"]).iter().map(|own| site.read(&format!("/people/{}", own["id"]))).collect();
        let table = site.list(&format!("/circuits/{}/standings", self.slug("tour")));
        Self { seed: self.seed, seen: json!({ "events": events, "people": people, "table": table }) }
    }

    fn everything(&self) -> &Value {
        &self.seen
    }

    /// Who is one person. Someone who is parted and joined again may have another id.
    fn facts(&self) -> Value {
        let people: BTreeSet<_> =
            items(&self.seen["people"]).iter().map(|own| BTreeSet::from_iter(entries(own))).collect();
        json!([self.seen["events"], people])
    }

    fn check(&self, _: &Self, site: &mut Site) {
        let found = [
            (Invariant::EachEntryIsOnePerson, self.stray_entry()),
            (Invariant::PrivacyHolds, self.leak(site)),
            (Invariant::CircuitAddsUp, self.wrong_total()),
        ];
        found
            .into_iter()
            .for_each(|(invariant, detail)| detail.into_iter().for_each(|detail| site.fail(invariant, detail)));
    }

    /// A changed id or alias is undone from its event's journal.
    fn undo(&self, before: &Self, site: &mut Site) -> Vec<Request> {
        let is_edited =
            |(old, new): &(&(&Value, &Value), &(&Value, &Value))| old.1["id"] == new.1["id"] && old.1 != new.1;
        let (old, new) = (before.players(), self.players());
        let Some((_, (event, _))) = old.iter().zip(&new).find(is_edited) else { return Vec::new() };
        let journal = format!("/events/{}/journal", event["slug"].as_str().unwrap());
        let revision = site.read(&journal)["items"][0]["revision"].clone();
        vec![Request::api("POST", &format!("{journal}/{revision}/undo"), json!({}))]
    }
}

fn player_path(cx: &mut Context) -> Option<String> {
    let (event, player) = cx.random.pick(cx.state.players())?;
    Some(format!("/events/{}/players/{}", event["slug"].as_str()?, player["id"]))
}

fn event_path(cx: &mut Context) -> String {
    format!("/events/{}", cx.state.slug(cx.random.below(EVENTS)))
}

fn person<'a>(cx: &mut Context<'a>) -> Option<&'a Value> {
    cx.random.pick(items(&cx.state.seen["people"]))
}

fn change_id(cx: &mut Context) -> Option<Action> {
    let pin = if cx.random.one_in(4) { String::new() } else { cx.state.pin(cx.random.below(IDS + 2)) };
    Some(Action::api("PATCH", player_path(cx)?, json!({ "egf_pin": pin })).undoable())
}

fn change_alias(cx: &mut Context) -> Option<Action> {
    let alias = if cx.random.one_in(3) { String::new() } else { cx.random.name() };
    Some(Action::api("PATCH", player_path(cx)?, json!({ "alias": alias })).undoable())
}

fn change_visibility(cx: &mut Context) -> Option<Action> {
    let visibility = cx.random.one_of(["public", "public", "unlisted", "private"]);
    Some(Action::api("PATCH", event_path(cx) + "/settings", json!({ "visibility": visibility })))
}

fn add_player(cx: &mut Context) -> Option<Action> {
    Some(Action::api("POST", event_path(cx) + "/players", cx.state.player(cx.random.below(IDS))))
}

fn remove_player(cx: &mut Context) -> Option<Action> {
    let (event, player) =
        cx.random.pick(cx.state.players().into_iter().filter(|(_, player)| player["joined_after"] == 1))?;
    Some(Action::api("DELETE", format!("/events/{}/players/{}", event["slug"].as_str()?, player["id"]), json!({})))
}

fn answer(cx: &mut Context) -> Option<Action> {
    let person = person(cx).filter(|_| !cx.random.one_in(3)).map(|person| &person["id"]);
    Some(Action::api("PUT", player_path(cx)? + "/person", json!({ "person": person })))
}

fn merge(cx: &mut Context) -> Option<Action> {
    let (first, second) = (person(cx)?, person(cx)?);
    let both = [entries(first), entries(second)].concat();
    let action = Action::api("POST", format!("/people/{}/merge", first["id"]), json!({ "person": second["id"] }));
    Some(action.expecting("they are one person", move |state| {
        items(&state.seen["people"]).iter().any(|person| both.iter().all(|id| entries(person).contains(id)))
    }))
}

fn part(cx: &mut Context) -> Option<Action> {
    let person = person(cx)?;
    let [leaving, staying, ..] = entries(person)[..] else { return None };
    let action = Action::api("POST", format!("/people/{}/part", person["id"]), json!({ "players": [leaving] }));
    Some(action.expecting("they are two people", move |state| {
        !items(&state.seen["people"])
            .iter()
            .any(|person| [leaving, staying].iter().all(|id| entries(person).contains(id)))
    }))
}

fn set_page(cx: &mut Context) -> Option<Action> {
    let page = cx.random.one_of(["usual", "shown", "hidden"]);
    Some(Action::api("PUT", format!("/people/{}/page", person(cx)?["id"]), json!({ "page": page })))
}

fn erase(cx: &mut Context) -> Option<Action> {
    let person = person(cx).filter(|_| cx.state.players().len() > 12)?;
    let totals =
        |state: &Season| items(&state.seen["table"]).iter().map(|line| line["total"].clone()).collect::<Vec<_>>();
    let before = totals(cx.state);
    let action = Action::api("DELETE", format!("/people/{}", person["id"]), json!({}));
    // An id that someone else has too is in doubt. Erasing one holder ends the doubt, and may join the others.
    let is_theirs = |player: &&Value| entries(person).contains(&player["id"].as_i64().unwrap());
    let (own, others): (Vec<_>, Vec<_>) = cx.state.players().into_iter().map(|(_, player)| player).partition(is_theirs);
    let is_in_doubt = own.iter().any(|own| others.iter().any(|other| other["egf_pin"] == own["egf_pin"]));
    Some(action.expecting("the circuit's totals are as they were", move |state| is_in_doubt || totals(state) == before))
}

fn correct(cx: &mut Context) -> Option<Action> {
    let path = format!("{}/rounds/1/tables/{}/result", event_path(cx), cx.random.between(1, 2));
    Some(Action::api("PUT", path, json!({ "result": cx.random.one_of(["B+R", "W+R"]) })))
}

fn weigh(cx: &mut Context) -> Option<Action> {
    Some(Action::api(
        "PUT",
        cx.state.stop_path(cx.random.below(EVENTS)),
        json!({ "weight": cx.random.one_of([50, 100, 250]) }),
    ))
}
