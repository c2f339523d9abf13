//! One page of each kind in the demo, checked by axe-core in light and dark, and for text that does not fit.

use std::collections::BTreeMap;

use super::phone::{Phone, Screen, with_phone, with_screens};
use crate::support::*;

const AXE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/node_modules/axe-core/axe.min.js");
const CHECK: &str = "
    document.querySelectorAll('details').forEach((fold) => (fold.open = true));
    const tell = (fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 160)}`;
    axe.run(document, { resultTypes: ['violations'] }).then((found) => arguments[0](found.violations.map(tell)));";

/// Lists the text that is wider than the screen, is cut off, or spills out of its box.
const MISFITS: &str = "
    document.querySelectorAll('details').forEach((fold) => (fold.open = true));
    const misfits = (element) => {
        const style = getComputedStyle(element);
        if (element instanceof SVGTextElement) {
            const [own, frame] = [element, element.ownerSVGElement].map((one) => one.getBoundingClientRect());
            return own.width > 0 && (own.left < frame.left - 1 || own.right > frame.right + 1);
        }
        const isMeant = element.matches('input, select, textarea, svg, svg *') || style.clipPath != 'none';
        const scrolls = ['auto', 'scroll'].includes(style.overflowX);
        return !isMeant && !scrolls && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2;
    };
    const found = [...document.querySelectorAll('body, body *')].filter(misfits);
    const innermost = found.filter((element) => !found.some((other) => other != element && element.contains(other)));
    return innermost.slice(0, 2).map((element) => element.outerHTML.slice(0, 160));";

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

/// The demo, and one of each kind of its pages.
fn demo() -> (Server, Vec<String>) {
    let server = Server::run(&["demo"], Database::sqlite());
    let director = server.sign_in("demo", "demo-password");
    let round = director.get("/api/v1/events/riverside-open/rounds/1").json();
    let id = round["games"][0]["players"][0]["id"].to_string();
    let issued = director.post("/events/riverside-open/desk/players", &[("do", "link"), ("id", &id)]);
    let pages = pages(&director, vec![issued.between("class=\"secret\">", "<").to_owned(), "/".to_owned()]);
    assert!(pages.len() > 50);
    (server, pages)
}

async fn misfits(screen: &Phone, place: &str) -> Vec<String> {
    screen
        .run(MISFITS)
        .await
        .as_array()
        .unwrap()
        .iter()
        .map(|element| format!("{place} does not fit {element}"))
        .collect()
}

#[test]
#[ignore = "needs Chromium"]
fn no_text_overflows_a_phone_in_any_other_language() {
    let (server, pages) = demo();
    with_phone(&server, async |phone| {
        phone.sign_in("demo", "demo-password").await;
        let mut faults = Vec::new();
        for language in ["tr", "zh-Hans", "zh-Hant", "ja", "ko"] {
            phone.open(&format!("/language?to={language}")).await;
            assert_eq!(phone.run("return document.documentElement.lang").await, language);
            for path in &pages {
                phone.open(path).await;
                faults.extend(misfits(phone, &format!("{language} {path}")).await);
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    });
}

#[test]
#[ignore = "needs Chromium, and axe-core from `npm install --prefix .ci`"]
fn axe_finds_no_violation_and_no_text_overflows() {
    let ((server, pages), script) = (demo(), std::fs::read_to_string(AXE).unwrap() + CHECK);
    with_screens(&server, &[Screen::Wide, Screen::NarrowAndDark], async |screens| {
        let check = async |screen: &Phone| {
            let mut faults = Vec::new();
            for path in ["/sign-in"].into_iter().chain(pages.iter().map(String::as_str)) {
                screen.open(path).await;
                let found = screen.browser.execute_async(&script, vec![]).await.unwrap();
                faults.extend(found.as_array().unwrap().iter().map(|fault| format!("{path} {fault}")));
                faults.extend(misfits(screen, path).await);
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
