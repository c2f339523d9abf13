//! What webhooks are sent, and that nothing is lost or held up.

use serde_json::json;

use crate::support::receiver::{ALLOW_LOOPBACK, Receiver};
use crate::support::season::Season;
use crate::support::*;

/// The event `cup`, and the secret of its webhook.
fn hooked(database: Database, receiver: &Receiver) -> (Season, String) {
    let season = Season::on(Server::start_with(&ALLOW_LOOPBACK, database));
    season.director.swiss("Cup", json!({}), &["Zelkova alias=Owl", "Birch"]);
    let made = season.director.call("POST", "/events/cup/webhooks", json!({ "url": receiver.url }));
    (season, made["secret"].as_str().unwrap().to_owned())
}

fn announce(season: &Season, words: &str) {
    season.director.call("POST", "/events/cup/announcements", json!({ "words": words }));
}

fn a_webhook_hears_what_the_public_could_see(database: Database) {
    let receiver = Receiver::start();
    let (season, secret) = hooked(database, &receiver);
    let director = &season.director;
    director.call("POST", "/events/cup/rounds/1/pairing", json!({}));
    director.call("POST", "/events/cup/rounds/1/publication?preview=true", json!({}));
    announce(&season, "Lunch");
    assert_eq!(receiver.accept()["data"]["words"], "Lunch");

    director.call("POST", "/events/cup/rounds/1/publication", json!({}));
    let call = receiver.wait();
    assert!(call.is_signed_with(&secret) && call.body.contains("Owl") && !call.body.contains("Zelkova"));
    let round = call.answer("200 OK");
    assert_eq!(
        [&round["type"], &round["data"]["round"], &round["data"]["event"]["slug"]],
        [&json!("round.published"), &json!(1), &json!("cup")]
    );

    director.call("PUT", "/events/cup/rounds/1/tables/1/result", json!({ "result": "B+R" }));
    assert_eq!(receiver.accept()["data"]["game"]["result"], "B+R");
    let last = receiver.accept();
    assert_eq!(
        [&last["type"], &last["data"]["standings"][0]["name"]],
        [&json!("standings.final"), &round["data"]["games"][0]["black"]["name"]]
    );
    director.call("DELETE", "/events/cup/rounds/1", json!({}));
    assert_eq!(receiver.accept()["type"], "round.withdrawn");

    for visibility in ["private", "unlisted"] {
        director.call("PATCH", "/events/cup/settings", json!({ "visibility": visibility }));
        announce(&season, visibility);
    }
    assert_eq!(receiver.accept()["data"]["words"], "unlisted");
    director.get("/events/cup/settings/webhooks").says("round.published").says("delivered").omits(&secret);
}

fn a_failure_is_tried_again_and_a_silent_receiver_holds_up_no_other(database: Database) {
    let [silent, failing, elsewhere] = [(); 3].map(|()| Receiver::start());
    let (season, _) = hooked(database, &silent);
    season.director.call("POST", "/events/cup/webhooks", json!({ "url": failing.url }));
    let _other_node = season.server.twin_with(&ALLOW_LOOPBACK);
    announce(&season, "Lunch");
    let _unanswered = silent.wait();
    let first = failing.wait();
    let id = first.headers["webhook-id"].clone();
    first.answer(&format!("307 Temporary Redirect\r\nLocation: {}", elsewhere.url));
    let second = failing.wait();
    assert_eq!(second.headers["webhook-id"], id);
    second.answer("200 OK");
    let log = || season.director.read("/events/cup/webhooks/2/deliveries")["items"][0].clone();
    eventually(|| log()["state"] == "delivered");
    assert!(log()["attempts"] == 2 && !elsewhere.has_call() && !failing.has_call());
}

on_both_back_ends!(
    a_webhook_hears_what_the_public_could_see,
    a_failure_is_tried_again_and_a_silent_receiver_holds_up_no_other
);

#[test]
fn a_private_address_is_checked_when_it_is_given_and_again_when_it_is_called() {
    let receiver = Receiver::start();
    let (season, _) = hooked(Database::sqlite(), &receiver);
    let by_name = receiver.url.replace("127.0.0.1", "localhost");
    season.director.call("POST", "/events/cup/webhooks", json!({ "url": by_name }));
    let season = season.crash_and_restart_with(&[]);
    season
        .director
        .post("/events/cup/settings/webhooks", &[("url", &receiver.url)])
        .is(422)
        .says("private network")
        .keeps(&receiver.url);
    announce(&season, "Lunch");
    for id in [1, 2] {
        let failure = || {
            season.director.read(&format!("/events/cup/webhooks/{id}/deliveries"))["items"][0]["failure"].to_string()
        };
        eventually(|| failure().contains("private network"));
    }
    assert!(!receiver.has_call());
}
