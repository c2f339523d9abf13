//! One page of each kind in the demo, checked by axe-core in light and dark.

use std::collections::BTreeMap;

use super::phone::{Screen, with_screens};
use crate::support::*;

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/node_modules/axe-core/axe.min.js");
const CHECK: &str = "
    document.querySelectorAll('details').forEach((fold) => (fold.open = true));
    const tell = (fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 160)}`;
    axe.run(document, { resultTypes: ['violations'] }).then((found) => arguments[0](found.violations.map(tell)));";

/// Follows the links of the first page of each kind. Pages whose addresses differ only in numbers are of one kind.
fn pages(client: &Client, mut waiting: Vec<String>) -> Vec<String> {
    let mut kinds = BTreeMap::new();
    while let Some(path) = waiting.pop() {
        // Every event has the same forms.
        let is_form = ["/desk", "/settings", "/staff", "/edit", "/sections"].iter().any(|word| path.contains(word));
        let kind = if is_form && path.starts_with("/events/") { path.splitn(4, '/').last().unwrap() } else { &path };
        let kind = kind.replace(|c: char| c.is_ascii_digit(), "");
        if kinds.contains_key(&kind) {
            continue;
        }
        let page = client.get(&path);
        if page.status == 200 && page.header("content-type").starts_with("text/html") {
            let links = page.body.split("href=\"/").skip(1).filter_map(|rest| rest.split(['"', '#', '?']).next());
            waiting.extend(links.map(|link| format!("/{link}")));
            kinds.insert(kind, path);
        }
    }
    kinds.into_values().collect()
}

#[test]
#[ignore = "needs Chromium, and axe-core from `npm install --prefix .ci`"]
fn axe_finds_no_violation() {
    let server = Server::run(&["demo"], Database::sqlite());
    let (director, script) = (server.sign_in("demo", "demo-password"), std::fs::read_to_string(AXE).unwrap() + CHECK);
    let round = director.get("/api/v1/events/riverside-open/rounds/1").json();
    let id = round["games"][0]["players"][0]["id"].to_string();
    let issued = director.post("/events/riverside-open/desk/players", &[("do", "link"), ("id", &id)]);
    let pages = pages(&director, vec![issued.between("class=\"secret\">", "<").to_owned(), "/".to_owned()]);
    assert!(pages.len() > 50);
    with_screens(&server, &[Screen::Wide, Screen::NarrowAndDark], async |screens| {
        let check = async |screen: &super::phone::Phone| {
            let mut faults = Vec::new();
            for path in ["/sign-in"].into_iter().chain(pages.iter().map(String::as_str)) {
                screen.open(path).await;
                let found = screen.browser.execute_async(&script, vec![]).await.unwrap();
                faults.extend(found.as_array().unwrap().iter().map(|fault| format!("{path} {fault}")));
                if path == "/sign-in" && screen.text().await.contains("Sign in") {
                    screen.sign_in("demo", "demo-password").await;
                }
            }
            faults
        };
        let is_dark = screens[1].browser.execute("return matchMedia('(prefers-color-scheme: dark)').matches", vec![]);
        assert_eq!(is_dark.await.unwrap(), true);
        let faults = futures_util::future::join_all(screens.iter().map(check)).await.concat();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    });
}
