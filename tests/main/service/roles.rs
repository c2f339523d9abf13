//! Every route as every role, by the table in `tests/fixtures/routes.tsv`. A row has a body if an empty one would
//! be refused before the role is.

use serde_json::{Value, json};

use crate::support::client::Response;
use crate::support::event::NINE;
use crate::support::{Client, Database, Event, fixture, on_both_back_ends, tsv};

/// Each may do all that those before it may. A `link` route is for whoever holds its secret, which none of them does.
const ROLES: [&str; 6] = ["anyone", "account", "referee", "director", "admin", "link"];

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
    /// In step with `ROLES`. The account is the director of another event.
    people: [Client; 5],
    described: Value,
    secrets: Vec<String>,
}

impl Site {
    fn new(database: Database) -> Self {
        let event = Event::open_to_entry(database, &[]);
        event.enter("Zelkova", &[("alias", "Tortoise"), ("contact", "zed@example.org")]);
        event.submit("/players/paste", &[("list", NINE)]);
        event.submit("/settings", &[("starts_on", "2026-05-01")]);
        event.play(1);
        let (server, director) = (&event.server, &event.director);
        let send =
            |path: &str, body| assert!(director.json("POST", &format!("/api/v1{path}"), &body).status < 300, "{path}");
        send("/events/cup/rounds/2/pairing", json!({}));
        send("/matches", json!({ "stronger": "Ann", "weaker": "Bo", "colours": "nigiri" }));
        send("/clubs", json!({ "name": "Lund" }));
        ["Cy", "Di"].iter().for_each(|name| send("/clubs/lund/players", json!({ "last_name": name })));
        send("/clubs/lund/games", json!({ "first": 13, "second": 14, "winner": "first" }));
        let people =
            [server.visitor(), server.person("otto"), server.person("rita"), director.clone(), server.person("admin")];
        people[1].submit("/new/event", &[("name", "Other")]);
        for own in ["/events/cup", "/matches/ann-bo", "/clubs/lund"] {
            send(&format!("{own}/staff"), json!({ "name": "rita", "role": "referee" }));
        }
        let mut secrets = server.column("SELECT preimage FROM draws WHERE guess IS NULL AND method = 'nigiri'");
        assert!(!secrets.is_empty());
        secrets.extend(["Zelkova", "zed@example.org"].map(String::from));
        Self { described: people[0].get("/api/v1/openapi.json").json(), people, secrets, event }
    }

    fn send(&self, role: usize, method: &str, pattern: &str, body: Option<&String>) -> Response {
        let kind = ["events", "matches", "clubs"].into_iter().position(|kind| pattern.contains(kind)).unwrap_or(0);
        let [slug, player, game] = [["cup", "1", "1"], ["ann-bo", "11", "11"], ["lund", "13", "12"]][kind];
        let part = |(before, part): (&str, &'_ str)| match part {
            "{slug}" => slug.to_owned(),
            "{id}" if before == "games" => game.to_owned(),
            "{id}" | "{first}" if before != "accounts" && before != "staff" => player.to_owned(),
            "{second}" => "14".to_owned(),
            "{format}" => "json".to_owned(),
            "{office}" => "egf".to_owned(),
            "{paper}" => "pairings".to_owned(),
            _ if part.starts_with("{kind:") => ["events", "matches"][kind].to_owned(),
            _ if part.starts_with('{') => "1".to_owned(),
            _ => part.to_owned(),
        };
        let path: Vec<_> = pattern.split('/').zip(pattern.split('/').skip(1)).map(part).collect();
        let (client, path) = (&self.people[role], format!("/{}", path.join("/")));
        let schema = &self.described["paths"][pattern][method.to_lowercase()]["requestBody"]["content"]["application/json"]
            ["schema"];
        if let Some(body) = body {
            return client.send(method, &path, "", body.as_bytes());
        }
        match method {
            "GET" if pattern.ends_with("/live") => client.send("HEAD", &path, "", b""),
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
    let table = tsv(&std::fs::read_to_string(fixture("routes.tsv")).unwrap());
    let row = |method: &str, pattern: &str| {
        let row = table.iter().find(|row| row["method"] == method && row["route"] == pattern);
        row.unwrap_or_else(|| panic!("no row for {method} {pattern}"))
    };
    let least =
        |method: &str, pattern: &str| ROLES.iter().position(|role| *role == row(method, pattern)["least"]).unwrap();
    let routes: Vec<_> =
        teai::unpromised::routes().map(|(method, pattern)| (least(&method, pattern), method, pattern)).collect();
    assert_eq!(routes.len(), table.len());
    let (site, mut faults) = (Site::new(database), Vec::new());
    let mut check = |role: usize, method: &str, pattern: &str, holds: &dyn Fn(&Response) -> bool| {
        let answer = site.send(role, method, pattern, row(method, pattern).get("body"));
        if !holds(&answer) || (role < 2 && site.secrets.iter().any(|secret| answer.body.contains(secret))) {
            faults.push(format!("{method} {pattern} as {}: {}", ROLES[role], answer.status));
        }
    };

    let steps = || site.event.server.column("SELECT CAST(count(*) AS TEXT) FROM journal");
    for (least, method, pattern) in &routes {
        let is_refused =
            |answer: &Response| is_turned_away(answer) || answer.status == 404 || (*least == 5 && answer.status == 409);
        let before = steps();
        (0..*least).for_each(|role| check(role, method, pattern, &|answer| is_refused(answer) && steps() == before));
    }

    let is_let_in = |answer: &Response| !is_turned_away(answer) && answer.status < 500;
    let (reads, mut writes): (Vec<_>, Vec<_>) = routes.into_iter().partition(|route| route.1 == "GET");
    for (least, method, pattern) in &reads {
        (*least..5).for_each(|role| check(role, method, pattern, &is_let_in));
    }
    for own in ["/events/cup", "/matches/ann-bo", "/clubs/lund"] {
        site.event
            .director
            .json("PATCH", &format!("/api/v1{own}/settings"), &json!({ "visibility": "private" }))
            .is(200);
    }
    for (_, method, pattern) in reads.iter().chain(&writes).filter(|route| route.2.contains("{slug}")) {
        (0..2).for_each(|role| check(role, method, pattern, &|answer| answer.status == 404 || is_turned_away(answer)));
    }
    for own in ["/events/cup", "/matches/ann-bo", "/clubs/lund"] {
        site.event
            .director
            .json("PATCH", &format!("/api/v1{own}/settings"), &json!({ "visibility": "public" }))
            .is(200);
    }
    // What takes something away comes last.
    writes.sort_by_key(|(_, method, pattern)| {
        (
            ["sign-out", "/delete", "/staff/{id}", "/archive", "/remove"].map(|end| pattern.contains(end)),
            method == "DELETE",
            pattern.ends_with("{slug}"),
        )
    });
    for (least, method, pattern) in &writes {
        (*least..5).for_each(|role| check(role, method, pattern, &is_let_in));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(site.secrets.iter().all(|secret| !site.event.server.log().contains(secret)));
}

on_both_back_ends!(each_route_is_open_to_its_roles_and_no_other_and_leaks_nothing);
