//! What other sites may frame and read.

use serde_json::json;

use crate::support::season::Season;
use crate::support::*;

#[test]
fn only_embedded_pages_may_be_framed_and_they_show_what_a_visitor_sees() {
    let Season { director, visitor, server: _server, .. } = Season::new(Database::sqlite());
    let (cup, _) = director.swiss("Cup", json!({ "rounds": 2 }), &["Zelkova alias=Owl", "Birch", "Cedar", "Elm"]);
    director.play(&cup, 1);
    director.call("POST", &format!("{cup}/rounds/2/pairing"), json!({}));
    director.call("POST", "/clubs", json!({ "name": "Lund" }));
    director.call("POST", "/circuits", json!({ "name": "Tour" }));
    for page in ["/events/cup/standings", "/events/cup/rounds/1", "/clubs/lund", "/circuits/tour"] {
        let framed = director.get(&format!("/embed{page}"));
        framed.is(200).omits("Zelkova").omits("dora").omits("<form");
        assert!(framed.header("content-security-policy").ends_with("frame-ancestors *"), "{page}");
        assert!(visitor.get(page).header("content-security-policy").ends_with("frame-ancestors 'none'"), "{page}");
    }
    director.get("/embed/events/cup/rounds").says("Round 1").says("Owl");
    director.get("/embed/events/cup/rounds/2").says("not paired yet").omits("Owl");
    director.get("/events/cup/share").says("/embed/events/cup/standings").says("Cup Round 1 1. ⚫").omits("Zelkova");
    director.call("PATCH", &format!("{cup}/settings"), json!({ "visibility": "private" }));
    director.get("/embed/events/cup/standings").is(404);
    director.get("/events/cup/share").says("cannot be shown").omits("iframe");
}

#[test]
fn any_origin_may_read_the_api_but_with_no_credentials() {
    let server = Server::start(Database::sqlite());
    let elsewhere = server.visitor().with_header("origin", "http://federation.test");
    let read = elsewhere.get("/api/v1/events");
    assert_eq!(
        [read.header("access-control-allow-origin"), read.header("access-control-allow-credentials")],
        ["*", ""]
    );
    assert_eq!(elsewhere.get("/").header("access-control-allow-origin"), "");
    let preflight = |method, header| {
        let asking = elsewhere.with_header("access-control-request-method", method);
        asking.with_header("access-control-request-headers", header).send("OPTIONS", "/api/v1/events", "", b"").status
    };
    assert_eq!(
        [preflight("GET", "if-none-match"), preflight("POST", "if-none-match"), preflight("GET", "authorization")],
        [200, 400, 400]
    );
}
