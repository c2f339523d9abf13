//! `serve` and `demo`.

use crate::support::*;

fn the_printed_link_makes_one_administrator_and_is_never_logged(database: Database) {
    let mut server = Server::start(database);
    let (link, visitor) = (server.next_link(), server.visitor());
    let mut twin = server.twin(&[]);
    let twins_link = twin.next_link();
    twin.visitor().get(&twins_link).is(200);
    visitor.get("/set-up/guess").is(409);
    visitor.post(&link, &[("username", "ada"), ("password", "short")]).is(422).keeps("ada");
    let ada = visitor.with_session(&visitor.post(&link, &[("username", "ada"), ("password", PASSWORD)]));
    ada.get("/admin").is(200);
    twin.visitor().get(&twins_link).is(409);
    visitor.post(&link, &[("username", "eve"), ("password", PASSWORD)]).is(409);
    assert!(server.log().contains("method=POST route=/set-up/{set_up}}: status=303"), "{}", server.log());
    assert!(!server.log().contains(link.rsplit('/').next().unwrap()));
}

on_both_back_ends!(the_printed_link_makes_one_administrator_and_is_never_logged,);

#[test]
fn with_no_command_it_serves_from_an_empty_folder() {
    let server = Server::run(&[], Database::sqlite());
    let home = server.visitor().get("/");
    let stylesheet = server.visitor().get(home.is(200).between("rel=\"stylesheet\" href=\"", "\""));
    assert_eq!(stylesheet.is(200).header("content-type"), "text/css; charset=utf-8");
    let _file = server.folder().join("teai.db").metadata().unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&_file) & 0o777, 0o600);
}

#[cfg(target_os = "linux")]
#[test]
fn start_asks_about_phones_and_opens_the_browser_at_the_set_up_link() {
    let browser = "printf '#!/bin/sh\\necho $1 >opened' >xdg-open; chmod +x xdg-open; echo n >answer";
    let script = format!("{browser}; PATH=.:$PATH exec \"$@\" <answer");
    let mut server = Server::wrapped(&["sh", "-c", &script, "sh"], &["start"], Database::sqlite());
    let (link, opened) = (server.next_link(), server.folder().join("opened"));
    assert!(server.log().contains("Let phones") && link.starts_with("http://127.0.0.1"));
    crate::support::eventually(|| std::fs::read_to_string(&opened).is_ok_and(|address| address.trim() == link));
}

/// Follows every link of the demo, as a visitor and as its director.
#[test]
fn every_page_of_the_demo_opens() {
    let server = Server::run(&["demo"], Database::sqlite());
    server.visitor().get("/").says("Riverside Open");
    server.visitor().get("/matches/ten-games-by-the-river").says("6 – 4").says("Kadoban").says("Half give-first");
    server.visitor().get("/clubs/riverside-go-club").says("challenges").says("First half-year");
    for client in [server.visitor(), server.sign_in("demo", "demo-password")] {
        let (mut waiting, mut seen) = (vec!["/".to_owned()], std::collections::HashSet::new());
        while let Some(path) = waiting.pop() {
            let page = client.get(&path);
            let is_empty_download = page.status == 409 && path.contains("/files/");
            assert!([200, 303].contains(&page.status) || is_empty_download, "{path}: {}", page.text());
            let links = page.body.split("href=\"/").skip(1).filter_map(|rest| rest.split(['"', '#', '?']).next());
            waiting.extend(links.map(|link| format!("/{link}")).filter(|link| seen.insert(link.clone())));
        }
        assert!(seen.len() > 100);
    }
}
