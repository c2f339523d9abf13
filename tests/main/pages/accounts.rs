//! Signing in, passwords, tokens and the administrator's page.

use crate::support::*;

fn signing_in_and_out(database: Database) {
    let server = Server::start(database);
    let (dora, visitor) = (server.person("dora"), server.visitor());
    for name in ["dora", "nobody"] {
        let refusal = visitor.post("/sign-in", &[("username", name), ("password", "not this one")]);
        refusal.is(422).says("The account name or the password is wrong").keeps(name).omits("not this one");
    }
    for (next, landing) in
        [("/account", "/account"), ("//elsewhere", "/"), ("/%5Celsewhere", "/"), ("https://elsewhere", "/")]
    {
        let response = visitor.post(&format!("/sign-in?next={next}"), &[("username", "Dora"), ("password", PASSWORD)]);
        assert_eq!(response.header("location"), landing);
        assert!(response.header("set-cookie").contains("HttpOnly; SameSite=Lax; Path=/"));
    }
    assert_eq!(dora.get("/").header("cache-control"), "no-store");
    dora.post("/sign-out", &[]).is(303);
    assert_eq!(dora.get("/account").header("location"), "/sign-in?next=%2Faccount");
}

fn a_new_password_ends_the_old_sessions(database: Database) {
    let server = Server::start(database);
    let (phone, laptop) = (server.person("dora"), server.sign_in("dora", PASSWORD));
    laptop.post("/account/password", &[("old_password", "wrong"), ("password", "brand new one")]).is(422);
    let laptop = laptop
        .with_session(&laptop.post("/account/password", &[("old_password", PASSWORD), ("password", "brand new one")]));
    assert_eq!((phone.get("/account").status, laptop.get("/account").status), (303, 200));
    server.sign_in("dora", "brand new one").get("/account").is(200);
}

fn a_request_from_another_site_is_refused(database: Database) {
    let server = Server::start(database);
    let dora = server.person("dora");
    let create = |header, value: &str| dora.with_header(header, value).post("/new/event", &[("name", "Cup")]).status;
    let forged = [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "http://other.test"),
        ("origin", "null"),
    ];
    assert_eq!(forged.map(|(header, value)| create(header, value)), [403; 4]);
    dora.get("/").omits("Cup");
    assert_eq!([create("sec-fetch-site", "same-origin"), create("origin", &server.url)], [303; 2]);
}

fn a_token_is_shown_once_and_works_until_revoked(database: Database) {
    let server = Server::start(database);
    let dora = server.person("dora");
    let page = dora.post("/account/tokens", &[("token_label", "Scoreboard")]);
    let token = page.between("class=\"secret\">", "<");
    let script = server.visitor().with_header("authorization", &format!("Bearer {token}"));
    script.post("/new/event", &[("name", "Cup")]).is(303);
    script.post("/account/tokens", &[("token_label", "Another")]).is(403);
    let revoke =
        format!("/account/tokens/{}", dora.get("/account").omits(token).between("action=\"/account/tokens/", "\""));
    server.person("eve").post(&revoke, &[]).is(404);
    dora.submit(&revoke, &[]).omits("Scoreboard");
    script.post("/new/event", &[("name", "Cup")]).is(401);
}

fn sign_up_is_open_invited_or_closed(database: Database) {
    let server = Server::start(database);
    let admin = server.person("admin");
    let join = |path: &str, name| server.visitor().post(path, &[("username", name), ("password", PASSWORD)]).status;
    let invite = || admin.post("/admin/invitations", &[]).between("class=\"secret\">", "<").to_owned();
    let (first, second) = (invite(), invite());
    assert_eq!(
        [join("/sign-up", "a"), join(&first, "ADMIN"), join(&first, "b"), join(&first, "c")],
        [409, 422, 303, 409]
    );
    admin.submit("/admin/sign-up", &[("sign_up", "closed")]);
    assert_eq!([join("/sign-up", "d"), join(&second, "e")], [409, 409]);
    admin.submit("/admin/sign-up", &[("sign_up", "open")]);
    assert_eq!(join("/sign-up", "f"), 303);
    server.sign_in("f", PASSWORD).get("/admin").is(403);
}

fn the_administrator_manages_accounts_but_cannot_leave_the_site_without_one(database: Database) {
    let server = Server::start(database);
    let admin = server.person("admin");
    admin.submit("/admin/accounts", &[("username", "dora"), ("password", PASSWORD)]).says("dora");
    admin.post("/admin/accounts/1", &[("administrator", "0")]).is(409).says("at least one administrator");
    admin.submit("/admin/accounts/2", &[("password", "reset for dora")]);
    let (dora, script) = (server.sign_in("dora", "reset for dora"), server.script("dora"));
    admin.submit("/admin/accounts/2", &[("disabled", "1")]).says("dora Disabled");
    assert_eq!((dora.get("/account").status, script.get("/").status), (303, 401));
}

on_both_back_ends!(
    signing_in_and_out,
    a_new_password_ends_the_old_sessions,
    a_request_from_another_site_is_refused,
    a_token_is_shown_once_and_works_until_revoked,
    sign_up_is_open_invited_or_closed,
    the_administrator_manages_accounts_but_cannot_leave_the_site_without_one,
);
