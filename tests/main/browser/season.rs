//! A federation's season: three events and a club, up to its circuit's table on the federation's own site.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::json;

use super::phone::{Phone, with_phone};
use crate::support::mail::{Inbox, smtp_url};
use crate::support::receiver::{ALLOW_LOOPBACK, Receiver};
use crate::support::season::Season;
use crate::support::*;

/// Serves one page from another origin, and returns its address.
fn other_site(page: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://hall.test:{}/", listener.local_addr().unwrap().port());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            let _ = write!(stream, "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n{page}");
        }
    });
    address
}

async fn new_event(phone: &Phone, name: &str, list: &str) {
    phone.open("/new/event").await;
    phone.fill("name", name).await;
    phone.press("Create event").await;
    phone.fill("list", list).await;
    phone.press("Add players").await;
    phone.sees("added").await;
}

/// Plays the only round. `winner` is tapped.
async fn play(phone: &Phone, director: &Client, event: &str, winner: &str) {
    director.call("PATCH", &format!("{event}/settings"), json!({ "rounds": 1 }));
    phone.open(&format!("{event}/players")).await;
    phone.press("Pair round 1").await;
    phone.press("Publish round 1").await;
    phone.sees("Tap the winner").await;
    let seat = fantoccini::Locator::XPath(&format!("//button[.//span[@class='name' and .='{winner}']]"));
    phone.click(phone.browser.find(seat).await.unwrap()).await;
    phone.sees("Every round is played").await;
}

#[test]
#[ignore = "needs Chromium"]
fn a_federation_runs_a_season_and_frames_its_circuit() {
    let Season { director, visitor, server, .. } = Season::new(Database::sqlite());
    with_phone(&server, async |phone| {
        phone.sign_in("dora", PASSWORD).await;
        phone.open("/new/club").await;
        phone.fill("name", "Lund").await;
        phone.press("Create club").await;
        phone.fill("list", "Name,Rank,EGF PIN\nAshby,1k,11111111\nBirch,2k,22222222").await;
        phone.press("Add members").await;
        phone.sees("added").await;

        new_event(phone, "Spring", "Name,Rank,EGF PIN\nAshby,1k,11111111\nBirch,2k,22222222").await;
        play(phone, &director, "/events/spring", "Ashby").await;

        new_event(phone, "Summer", "Birch 2k").await;
        phone.press("Players known from elsewhere").await;
        phone.tap("input[type=radio]").await;
        phone.press("Save").await;
        phone.sees("nothing to confirm").await;
        phone.press("Players").await;
        phone.press("Add one player").await;
        phone.fill("last_name", "ash").await;
        phone.tap(".suggestions button").await;
        phone.press("Add player").await;
        phone.sees("Player added").await;
        play(phone, &director, "/events/summer", "Ashby").await;

        new_event(phone, "Autumn", "Name,Rank,EGF PIN\nAshby,1d,11111111\nBirch,2k,22222222").await;
        phone.press("Ashby").await;
        phone.fill("alias", "Owl").await;
        phone.press("Save").await;
        phone.sees("Saved").await;
        play(phone, &director, "/events/autumn", "Birch").await;

        phone.open("/new/circuit").await;
        phone.fill("name", "Tour").await;
        phone.press("Create circuit").await;
        for event in ["spring", "summer", "autumn"] {
            phone.tap(&format!("button[name=event][value={event}]")).await;
            phone.find(&format!("a[href='/events/{event}']")).await;
        }
        phone.press("Standings").await;
        phone.press("Share or embed").await;
        let snippet = phone.find("#frame-1").await.prop("value").await.unwrap().unwrap();
        phone.press("Sign out").await;
        phone.sees("Sign in").await;

        phone.open("/?q=ashby").await;
        phone.press("Ashby").await;
        phone.sees("Won 2, lost 0.").await;
        let page = phone.text().await;
        assert!(page.contains("Lund") && !page.contains("Autumn") && !page.contains("1d"), "{page}");

        let whole_page = snippet.replace("/embed/", "/");
        let head = "<meta name=viewport content='width=device-width'>";
        phone.browser.goto(&other_site(format!("{head}{snippet}{whole_page}"))).await.unwrap();
        phone.browser.enter_frame(1).await.unwrap();
        assert!(!phone.text().await.contains("Birch"));
        phone.browser.enter_parent_frame().await.unwrap();
        phone.browser.enter_frame(0).await.unwrap();
        phone.sees("1 Birch 2k 61").await;
        phone.sees("2 Ashby 1k 50").await;
        phone.sees("3 Owl 1d 18").await;

        let game = &visitor.read("/events/spring/rounds/1")["games"][0];
        let corrected = if game["black"]["name"] == "Birch" { "B+R" } else { "W+R" };
        director.call("PUT", "/events/spring/rounds/1/tables/1/result", json!({ "result": corrected }));
        phone.sees("1 Birch 2k 68").await;
    });
}

#[test]
#[ignore = "needs Chromium and an SMTP server"]
fn a_mail_and_a_webhook_outlive_a_server_that_was_killed_while_sending_them() {
    let smtp = smtp_url();
    let flags = |smtp| [ALLOW_LOOPBACK, ["--smtp", smtp]].concat();
    let season = Season::on(Server::start_with(&flags(&smtp), Database::sqlite()));
    let (cup, ids) = season.director.swiss("Cup", json!({}), &["Ash", "Birch"]);
    let (link, receiver, mut inbox) = (season.link(&cup, ids[0]), Receiver::start(), Inbox::unused());
    let secret = season.director.call("POST", "/events/cup/webhooks", json!({ "url": receiver.url }))["secret"].clone();
    inbox.subscribe(&season.visitor, &format!("{link}/mail"));
    eventually(|| season.server.column("SELECT kind FROM outbox WHERE due_at IS NOT NULL").is_empty());

    // Neither receiver answers, so the server dies with both deliveries claimed.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent_url = format!("smtp://{}", silent.local_addr().unwrap());
    let season = season.crash_and_restart_with(&flags(&silent_url));
    let mut held = None;
    with_phone(&season.server, async |phone| {
        phone.open(&link).await;
        phone.press("Chime when my game is up").await;
        season.director.call("POST", "/events/cup/rounds/1/pairing", json!({ "publish": true }));
        held = Some((silent.accept().unwrap(), receiver.wait()));
        phone.sees("Table 1").await;
        assert_eq!(phone.browser.title().await.unwrap(), "Table 1, round 1 · Ash · Cup · Teai");
    });
    let season = season.crash_and_restart_with(&flags(&smtp));

    let call = receiver.wait();
    assert!(call.is_signed_with(secret.as_str().unwrap()));
    assert_eq!(call.headers["webhook-id"], held.unwrap().1.headers["webhook-id"]);
    assert_eq!(call.answer("200 OK")["type"], "round.published");
    let mail = inbox.wait();
    assert_eq!(mail.header("subject"), "Cup: Round 1: Ash plays Birch");
    with_phone(&season.server, async |phone| {
        phone.open(&mail.path("/mail/")).await;
        phone.sees("No notices go to").await;
    });
}
