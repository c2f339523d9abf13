//! Every route as every role, by the table in `tests/fixtures/routes.tsv`. A row has a body if an empty one would
//! be refused before the role is.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::client::Response;
use crate::support::club::claim;
use crate::support::event::NINE;
use crate::support::{Client, Database, Event, fixture, on_both_back_ends, tsv};

/// Each may do all that those before it may. An `Account` directs another event. A `Member` has a place in the club, and
/// a `Player` the very place that a route is about, in the club and the match. A `Link` route is for whoever holds its
/// secret, which none of them does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Role {
    Anyone,
    Account,
    Member,
    Player,
    Referee,
    Director,
    Admin,
    Link,
}

const ROLES: [Role; 8] =
    [Role::Anyone, Role::Account, Role::Member, Role::Player, Role::Referee, Role::Director, Role::Admin, Role::Link];
const COMPETITIONS: [&str; 4] = ["/events/cup", "/matches/ann-bo", "/clubs/lund", "/circuits/season"];

/// A row of the table, for one kind of competition.
struct Route {
    least: Role,
    method: String,
    pattern: String,
    body: Option<String>,
}

fn routes() -> Vec<Route> {
    let table = tsv(&std::fs::read_to_string(fixture("routes.tsv")).unwrap());
    let mut routes = Vec::new();
    for row in &table {
        let least = ROLES.into_iter().find(|role| format!("{role:?}").to_lowercase() == row["least"]).unwrap();
        let patterns = match row["route"].strip_prefix("/{kind:").and_then(|rest| rest.split_once('}')) {
            Some((kinds, rest)) => kinds.split('|').map(|kind| format!("/{kind}{rest}")).collect(),
            None => vec![row["route"].clone()],
        };
        for pattern in patterns {
            // An event's players have links, and no accounts.
            let least = if least == Role::Player && pattern.starts_with("/events") { Role::Referee } else { least };
            routes.push(Route { least, method: row["method"].clone(), pattern, body: row.get("body").cloned() });
        }
    }
    let listed: BTreeSet<_> = routes.iter().map(|route| (route.method.clone(), route.pattern.clone())).collect();
    let served: BTreeSet<_> = teai::unpromised::routes().into_iter().collect();
    let unmatched: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(unmatched.is_empty(), "served or listed, but not both: {unmatched:?}");
    assert_eq!(routes.len(), served.len(), "a route has two rows");
    routes
}

/// The least that a schema takes, so that a request gets as far as the question of who sends it.
fn sample(schema: &Value, whole: &Value) -> Value {
    if let Some(reference) = schema["$ref"].as_str() {
        return sample(whole.pointer(&reference[1..]).unwrap(), whole);
    }
    let required = || schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        _ if !schema["const"].is_null() => schema["const"].clone(),
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        _ if schema["oneOf"].is_array() => sample(&schema["oneOf"][0], whole),
        Some("array") => {
            vec![sample(&schema["items"], whole); schema["minItems"].as_u64().unwrap_or(0) as usize].into()
        }
        Some("boolean") => json!(false),
        Some("integer" | "number") => json!(1),
        Some("string") => json!("B+R"),
        _ => required().map(|name| (name.to_owned(), sample(&schema["properties"][name], whole))).collect(),
    }
}

struct Site {
    event: Event,
    /// In step with `ROLES`.
    people: [Client; 7],
    /// The private link of player 1, who is behind an alias.
    link: String,
    /// Someone with a public page, whom no account holds.
    person: String,
    described: Value,
    hidden_stones: Vec<String>,
    faults: Vec<String>,
}

const PERSONAL: [&str; 2] = ["Zelkova", "zed@example.org"];

impl Site {
    fn new(database: Database) -> Self {
        let event = Event::open_to_entry(database, &[]);
        let link = event.enter(PERSONAL[0], &[("alias", "Tortoise"), ("contact", PERSONAL[1])]).link;
        event.submit("/players/paste", &[("list", NINE)]);
        event.submit("/settings", &[("starts_on", "2026-05-01")]);
        event.play(1);
        let (server, director) = (&event.server, &event.director);
        let send =
            |path: &str, body| assert!(director.json("POST", &format!("/api/v1{path}"), &body).status < 300, "{path}");
        send("/events/cup/rounds/2/pairing", json!({}));
        send("/matches", json!({ "stronger": "Ann", "weaker": "Bo", "colours": "nigiri" }));
        send("/clubs", json!({ "name": "Lund" }));
        send("/circuits", json!({ "name": "Season" }));
        director.json("PUT", "/api/v1/circuits/season/events/cup", &json!({})).is(204);
        ["Cy", "Di", "Ed"].iter().for_each(|name| send("/clubs/lund/players", json!({ "last_name": name })));
        send("/clubs/lund/games", json!({ "first": 13, "second": 14, "winner": "first" }));
        let member = claim(server, director, "/clubs/lund/players/15/invite", "mia");
        let player = claim(server, director, "/clubs/lund/players/13/invite", "paul");
        player
            .post(director.post("/matches/ann-bo/players/11/invite", &[]).between("class=\"secret\">", "<"), &[])
            .is(303);
        let [account, referee, admin] = ["otto", "rita", "admin"].map(|name| server.person(name));
        account.submit("/new/event", &[("name", "Other")]);
        for own in COMPETITIONS {
            send(&format!("{own}/staff"), json!({ "name": "rita", "role": "referee" }));
        }
        let hidden_stones = server.column("SELECT preimage FROM draws WHERE guess IS NULL AND method = 'nigiri'");
        assert!(!hidden_stones.is_empty());
        let people = [server.visitor(), account, member, player, referee, director.clone(), admin];
        let described = people[0].get("/api/v1/openapi.json").json();
        let person = people[0].get("/api/v1/people?q=Ash").json()["items"][0]["id"].to_string();
        Self { event, people, link, person, described, hidden_stones, faults: Vec::new() }
    }

    fn steps(&self) -> Vec<String> {
        self.event.server.column("SELECT CAST(count(*) AS TEXT) FROM journal")
    }

    fn make_all(&self, visibility: &str) {
        for own in COMPETITIONS {
            let settings = json!({ "visibility": visibility });
            self.event.director.json("PATCH", &format!("/api/v1{own}/settings"), &settings).is(200);
        }
    }

    fn check(&mut self, role: Role, route: &Route, holds: impl Fn(&Self, &Response) -> bool) {
        let answer = self.send(role, route);
        let shows_stones = route.method == "GET" && self.hidden_stones.iter().any(|own| answer.body.contains(own));
        let shows_person = role < Role::Referee && PERSONAL.iter().any(|own| answer.body.contains(own));
        if !holds(self, &answer) || shows_stones || shows_person {
            self.faults.push(format!("{} {} as {role:?}: {}", route.method, route.pattern, answer.status));
        }
    }

    fn check_let_in(&mut self, route: &Route) {
        for role in ROLES.into_iter().filter(|role| (route.least..Role::Link).contains(role)) {
            self.check(role, route, |_, answer| !is_turned_away(answer) && answer.status < 500);
        }
    }

    fn send(&self, role: Role, Route { method, pattern, body, .. }: &Route) -> Response {
        let kind = ["events", "matches", "clubs", "circuits"]
            .into_iter()
            .rposition(|kind| pattern.contains(kind))
            .unwrap_or(0);
        let [slug, player, game] =
            [["cup", "1", "1"], ["ann-bo", "11", "11"], ["lund", "13", "12"], ["season", "1", "1"]][kind];
        let part = |(before, part): (&str, &'_ str)| match part {
            "{slug}" => slug.to_owned(),
            "{id}" if before == "games" => game.to_owned(),
            "{id}" | "{first}" if before != "accounts" && before != "staff" => player.to_owned(),
            "{person}" => self.person.clone(),
            "{event}" => "cup".to_owned(),
            "{second}" => "14".to_owned(),
            "{format}" => "json".to_owned(),
            "{emblem}" => "logo".to_owned(),
            "{office}" => "egf".to_owned(),
            "{paper}" => "pairings".to_owned(),
            _ if part.starts_with('{') => "1".to_owned(),
            _ => part.to_owned(),
        };
        let path: Vec<_> = pattern.split('/').zip(pattern.split('/').skip(1)).map(part).collect();
        let (client, path) = (&self.people[role as usize], format!("/{}", path.join("/")));
        let schema = &self.described["paths"][pattern][method.to_lowercase()]["requestBody"]["content"]["application/json"]
            ["schema"];
        if let Some(body) = body {
            return client.send(method, &path, "", body.as_bytes());
        }
        match method.as_str() {
            "GET" if pattern.contains("/live") => client.send("HEAD", &path, "", b""),
            "POST" if !pattern.starts_with("/api/") => Some(client.post(&path, &[]))
                .filter(|answer| answer.status != 400)
                .unwrap_or_else(|| client.upload(&path, "file", "a", b"a")),
            _ => client.json(method, &path, &sample(schema, &self.described)),
        }
    }
}

fn is_turned_away(answer: &Response) -> bool {
    [401, 403].contains(&answer.status) || answer.header("location").starts_with("/sign-in")
}

fn each_route_is_open_to_its_roles_and_no_other_and_leaks_nothing(database: Database) {
    let (mut site, routes) = (Site::new(database), routes());
    for route in &routes {
        let before = site.steps();
        for role in ROLES.into_iter().filter(|role| *role < route.least) {
            site.check(role, route, |site, answer| {
                let is_spent = route.least == Role::Link && answer.status == 409;
                (is_turned_away(answer) || answer.status == 404 || is_spent) && site.steps() == before
            });
        }
    }

    let (reads, mut writes): (Vec<_>, Vec<_>) = routes.iter().partition(|route| route.method == "GET");
    reads.iter().for_each(|route| site.check_let_in(route));

    site.make_all("private");
    for route in routes.iter().filter(|route| route.pattern.contains("{slug}")) {
        for role in [Role::Anyone, Role::Account] {
            site.check(role, route, |_, answer| answer.status == 404 || is_turned_away(answer));
        }
    }
    site.make_all("public");

    // What takes something away comes last, and a new link takes a place from its holder.
    let takers = ["sign-out", "/delete", "/staff/{id}", "/archive", "/players/{id}/", "/remove"];
    writes.sort_by_key(|Route { method, pattern, .. }| {
        (takers.map(|end| pattern.contains(end)), method == "DELETE", pattern.ends_with("{slug}"))
    });
    writes.iter().for_each(|route| site.check_let_in(route));
    assert!(site.faults.is_empty(), "{}", site.faults.join("\n"));
    let log = site.event.server.log();
    assert!(site.hidden_stones.iter().map(String::as_str).chain(PERSONAL).all(|secret| !log.contains(secret)));
}

fn a_private_link_acts_for_no_other_player_and_in_no_other_game(database: Database) {
    let site = Site::new(database);
    let games = site.event.round(1)["games"].as_array().unwrap().clone();
    let others =
        games.iter().find(|game| game["players"].as_array().unwrap().iter().all(|own| own["id"] != 1)).unwrap();
    let (before, visitor, game) = (site.steps(), site.event.server.visitor(), others["id"].to_string());
    for route in routes().iter().filter(|route| route.pattern.starts_with("/me/{key}/{player}")) {
        let path = route.pattern.replace("/me/{key}", &site.link).replace("{part}", "0").replace("{id}", &game);
        let as_itself = path.contains("/games/").then(|| (path.replace("{player}", "1"), 403));
        for (path, status) in
            as_itself.into_iter().chain([(path.replace("{player}", &others["players"][0]["id"].to_string()), 404)])
        {
            match path.ends_with("/record") || path.ends_with("/photo") {
                true => visitor.upload(&path, "record", "a.sgf", b"(;B[dd])"),
                false => visitor.post(&path, &[("winner", "first"), ("do", "withdraw")]),
            }
            .is(status);
        }
    }
    assert_eq!(site.steps(), before);
}

on_both_back_ends!(
    each_route_is_open_to_its_roles_and_no_other_and_leaks_nothing,
    a_private_link_acts_for_no_other_player_and_in_no_other_game
);
