//! Sign-in, lost passwords, headers, limits and logs.

use crate::support::{Database, Event, PASSWORD, Server, on_both_back_ends};

fn guessing_is_throttled_alike_for_any_name_and_locks_out_no_other_address(database: Database) {
    let server = Server::start(database);
    server.command(&["user", "add", "dora"]);
    let attempt = |from: &str, name: &str, password: &str| {
        let answer = server
            .visitor()
            .with_header("x-forwarded-for", from)
            .post("/sign-in", &[("username", name), ("password", password)]);
        (answer.status, answer.body.replace(name, ""))
    };
    for count in 1..=11 {
        let (real, unknown) =
            (attempt("192.0.2.1", "dora", "a wrong guess"), attempt("192.0.2.1", "zorro", "a wrong guess"));
        assert_eq!((real.0, &real), (if count <= 10 { 422 } else { 429 }, &unknown));
    }
    assert_eq!(attempt("192.0.2.7, 192.0.2.1", " DORA ", PASSWORD).0, 429);
    (0..12).for_each(|_| assert_eq!(attempt("192.0.2.2", "dora", PASSWORD).0, 303));
    server.database.run("UPDATE throttles SET whole_at = whole_at - 60");
    assert_eq!(attempt("192.0.2.1", "dora", PASSWORD).0, 303);
}

#[test]
fn a_halls_wrong_passwords_leave_other_names_a_few_tries() {
    let server = Server::start(Database::sqlite());
    server.command(&["user", "add", "dora"]);
    let attempt = |name: &str, password: &str| {
        server.visitor().post("/sign-in", &[("username", name), ("password", password)]).status
    };
    (0..100).for_each(|n| assert_eq!(attempt(&format!("player{n}"), "a wrong guess"), 422));
    // The address has regained a few tries meanwhile. Its row is the one that takes longest to refill.
    server.database.run(
        "UPDATE throttles SET whole_at = unixepoch() + 650 WHERE whole_at = (SELECT max(whole_at) FROM throttles)",
    );
    (0..5).for_each(|_| assert_eq!(attempt("dora", PASSWORD), 303));
    assert_eq!(["a wrong guess"; 4].map(|guess| attempt("dora", guess)), [422, 422, 422, 429]);
}

fn setting_the_clock_back_locks_nobody_out_and_guesses_still_count(database: Database) {
    let server = Server::start(database);
    server.person("dora");
    let attempt = |password| server.visitor().post("/sign-in", &[("username", "dora"), ("password", password)]).status;
    assert_eq!(attempt("a wrong guess"), 422);
    server.database.run("UPDATE throttles SET whole_at = whole_at + 3600");
    assert_eq!(attempt(PASSWORD), 303);
    (0..10).for_each(|_| assert_eq!(attempt("a wrong guess"), 422));
    assert_eq!(attempt(PASSWORD), 429);
    // A node whose clock is a little behind the others' does not start the count again.
    server.database.run("UPDATE throttles SET whole_at = whole_at + 30");
    assert_eq!(attempt(PASSWORD), 429);
}

fn a_reset_link_works_once_and_a_session_expires(database: Database) {
    let server = Server::start(database);
    let (dora, admin, script) = (server.person("dora"), server.person("admin"), server.script("dora"));
    let page = admin.post("/admin/accounts/1/reset", &[]);
    let link = page.is(200).between("class=\"secret\">", "<");
    server.visitor().post(link, &[("password", "short")]).is(422).says("dora");
    let renewed = server.visitor().with_session(&server.visitor().post(link, &[("password", "a new password")]));
    server.visitor().get(link).is(409);
    assert_eq!(
        [dora.get("/account").status, script.get("/api/v1/tokens").status, renewed.get("/account").status],
        [303, 401, 200]
    );
    server.sign_in("dora", "a new password");
    server.database.run("UPDATE secrets SET expires_at = '2020-01-01 00:00:00' WHERE kind = 'session'");
    renewed.get("/account").is(303);
    assert!(!server.log().contains(link.rsplit('/').next().unwrap()));
}

fn a_link_to_the_staff_ends_with_its_makers_role(database: Database) {
    let event = Event::new(database, &[], "Ash");
    let otto = event.server.person("otto");
    event.submit("/staff", &[("username", "otto"), ("role", "director")]);
    let [ottos, doras] = [&otto, &event.director].map(|maker| {
        maker.post("/events/cup/staff/invite", &[("role", "director")]).between("class=\"secret\">", "<").to_owned()
    });
    otto.get(&ottos).is(200);
    event.submit("/staff/2/remove", &[]);
    otto.post(&ottos, &[]).is(409);
    otto.get("/events/cup/settings").is(403);
    event.server.visitor().get(&doras).is(200);
}

on_both_back_ends!(
    setting_the_clock_back_locks_nobody_out_and_guesses_still_count,
    a_link_to_the_staff_ends_with_its_makers_role,
    guessing_is_throttled_alike_for_any_name_and_locks_out_no_other_address,
    a_reset_link_works_once_and_a_session_expires
);

#[test]
fn headers_suit_tls_in_front_or_none_and_logs_can_be_json() {
    let database = Database::sqlite();
    let address = database.address().to_owned();
    let server = Server::run(&["serve", "--database", &address, "--log-format", "json"], database);
    server.command(&["user", "add", "dora"]);
    for (scheme, is_secure) in [("http", false), ("https", true)] {
        let answer = server
            .visitor()
            .with_header("x-forwarded-proto", scheme)
            .post("/sign-in", &[("username", "dora"), ("password", PASSWORD)]);
        let cookie = answer.header("set-cookie");
        assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"));
        assert_eq!([cookie.contains("Secure"), !answer.header("strict-transport-security").is_empty()], [is_secure; 2]);
        assert!(answer.header("content-security-policy").starts_with("default-src 'self'"));
    }
    let line: serde_json::Value = serde_json::from_str(server.log().lines().last().unwrap()).unwrap();
    assert!(line["status"] == 303 && line["span"]["route"] == "/sign-in", "{line}");
}

#[test]
fn only_a_trusted_proxy_can_say_that_a_request_came_over_tls() {
    let database = Database::sqlite();
    let address = database.address().to_owned();
    let server = Server::run(&["serve", "--database", &address, "--trusted-proxies", "192.0.2.1/32"], database);
    for (name, value) in [("x-forwarded-proto", "https"), ("forwarded", "proto=https")] {
        assert_eq!(server.visitor().with_header(name, value).get("/").header("strict-transport-security"), "");
    }
}

#[test]
fn a_compressed_page_still_varies_by_language_and_cookie() {
    let server = Server::start(Database::sqlite());
    let page = server.visitor().with_header("accept-encoding", "gzip").get("/");
    assert_eq!(
        [page.header("content-encoding"), page.header("vary")],
        ["gzip", "accept-encoding, accept-language, cookie"]
    );
}

#[test]
fn a_stranger_cannot_send_a_large_file_and_a_silent_client_is_dropped() {
    use std::io::{Read, Write};
    let server = Server::start(Database::sqlite());
    let (mut silent, mut large, mut answers) = (server.connect(), server.connect(), [[0; 12]; 2]);
    silent.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    large.write_all(b"POST /api/v1/imports HTTP/1.1\r\nHost: teai\r\nContent-Length: 9000000\r\n\r\n").unwrap();
    large.write_all(&vec![b' '; (2 << 20) + 1]).unwrap();
    large.read_exact(&mut answers[0]).and_then(|()| silent.read_exact(&mut answers[1])).unwrap();
    assert_eq!(answers, [*b"HTTP/1.1 413", *b"HTTP/1.1 408"]);
}

#[test]
fn wrong_old_passwords_count_against_the_address_that_sent_them() {
    let server = Server::start(Database::sqlite());
    let dora = server.person("dora");
    let change = |from, old| {
        let fields = [("old_password", old), ("password", "a new password")];
        dora.with_header("x-forwarded-for", from).post("/account/password", &fields).status
    };
    (0..10).for_each(|_| assert_eq!(change("192.0.2.1", "a wrong guess"), 422));
    assert_eq!([change("192.0.2.1", PASSWORD), change("192.0.2.2", PASSWORD)], [429, 303]);
}

#[test]
fn a_form_is_read_to_its_last_field_or_refused() {
    let server = Server::start(Database::sqlite());
    server.command(&["user", "add", "dora"]);
    let sign_in = |before| {
        let fields = [&vec![("a", ""); before][..], &[("username", "dora"), ("password", PASSWORD)]].concat();
        server.visitor().post("/sign-in", &fields)
    };
    sign_in(39_998).is(303);
    sign_in(39_999).is(413).says("more than 40000 fields");
}

#[test]
fn a_path_is_decoded_and_a_wrong_method_is_told_the_right_ones() {
    let event = Event::new(Database::sqlite(), &[], "Ash");
    let visitor = event.server.visitor();
    visitor.get("/events/c%75p/players").is(200).says("Ash");
    for path in ["/events//players", "/events/cup/", "/events/cup%2Fplayers", "/events/%FF", "/static/..%2FCargo.toml"]
    {
        visitor.get(path).is(404);
    }
    assert_eq!(visitor.send("DELETE", "/events/cup/players", "", b"").is(405).header("allow"), "GET, HEAD, POST");
    assert_eq!(visitor.get("/api/v1/imports").is(405).json()["status"], 405);
}
