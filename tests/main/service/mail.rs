//! Notices by e-mail, through a real SMTP server.

use serde_json::json;

use crate::support::club::claim;
use crate::support::mail::{Inbox, smtp_url};
use crate::support::season::Season;
use crate::support::*;

fn with_mail(database: Database) -> Season {
    Season::on(Server::start_with(&["--smtp", &smtp_url()], database))
}

fn wait_until_all_is_sent(server: &Server) {
    eventually(|| server.column("SELECT kind FROM outbox WHERE due_at IS NOT NULL").is_empty());
}

fn a_player_is_told_of_a_game_and_a_report_until_they_say_stop(database: Database) {
    let season = with_mail(database);
    let Season { director, visitor, server, .. } = &season;
    let players = ["Ash", "Zelkova alias=Uğur"];
    let (cup, ids) = director.swiss("Cup\r\nBcc: spy@example.org", json!({ "rounds": 3 }), &players);
    let [ash, other] = [ids[0], ids[1]].map(|id| season.link(&cup, id));
    let [mut inbox, mut unconfirmed] = [Inbox::unused(), Inbox::unused()];
    inbox.subscribe(visitor, &format!("{ash}/mail"));
    visitor.submit(&format!("{other}/mail"), &[("mail_address", &unconfirmed.address)]);
    let confirmation = unconfirmed.wait();
    assert!(!confirmation.text.contains("Cup"));
    visitor.get(&confirmation.path("/mail/")).says("Shall notices go to");

    let game =
        director.call("POST", &format!("{cup}/rounds/1/pairing"), json!({ "publish": true }))["games"][0]["id"].clone();
    let mail = inbox.wait();
    assert_eq!([mail.header("subject"), mail.header("bcc")], ["Cup Bcc: spy@example.org: Round 1: Ash plays Uğur", ""]);
    assert!(mail.text.contains("Table 1") && !mail.text.contains("Zelkova"), "{}", mail.text);
    assert_eq!(mail.text.matches("Table 1").count(), 1);
    visitor.post(&format!("{other}/{}/games/{game}/report", ids[1]), &[("winner", "first")]).is(303);
    let mail = inbox.wait();
    assert!(mail.header("subject").ends_with("Uğur has reported a result"));

    let stop = mail.path("/mail/");
    assert_eq!(mail.header("list-unsubscribe").trim(), format!("<{}{stop}>", server.url));
    visitor.post(&stop, &[("List-Unsubscribe", "One-Click")]).is(200).says("No notices go to");
    director.call("PUT", &format!("{cup}/games/{game}/result"), json!({ "result": "B+R" }));
    director.call("POST", &format!("{cup}/rounds/2/pairing"), json!({ "publish": true }));
    wait_until_all_is_sent(server);
    assert!(inbox.unread().is_none() && unconfirmed.unread().is_none());

    director.call("DELETE", &format!("{cup}/contacts"), json!({}));
    assert_eq!(server.column("SELECT address FROM mailboxes"), [""; 0]);
}

fn a_lost_password_or_link_is_mailed_to_the_sites_own_address(database: Database) {
    let Season { director, visitor, server, .. } = with_mail(database);
    let mut inbox = Inbox::unused();
    director
        .post("/account/mail", &[("mail_address", &inbox.address), ("old_password", "a guess")])
        .is(422)
        .keeps(&inbox.address);
    inbox.subscribe(&director, "/account/mail");
    let (cup, _) = director.swiss("Cup", json!({}), &[]);
    director.call("PATCH", &format!("{cup}/entry"), json!({ "entry_open": true }));
    visitor.submit(&format!("{cup}/enter"), &[("last_name", "Ash"), ("contact", &format!("0123, {}", inbox.address))]);

    let forger = visitor.with_header("x-forwarded-host", "forged.test");
    forger.submit("/lost", &[("mail_address", &inbox.address)]).says("If that address is known");
    let mail = inbox.wait();
    assert!(!mail.text.contains("forged.test"));
    visitor.get(&mail.path("/me/")).says("Ash");
    visitor.post(&mail.path("/reset/"), &[("password", "a new password")]).is(303);
    server.sign_in("dora", "a new password");
}

macro_rules! with_a_mail_server {
    ($($name:ident),*) => {$(
        mod $name {
            #[test]
            #[ignore = "needs an SMTP server"]
            fn sqlite() {
                super::$name(super::Database::sqlite());
            }

            #[test]
            #[ignore = "needs an SMTP server and PostgreSQL"]
            fn postgres() {
                super::$name(super::Database::postgres());
            }
        }
    )*};
}

with_a_mail_server!(
    a_player_is_told_of_a_game_and_a_report_until_they_say_stop,
    a_lost_password_or_link_is_mailed_to_the_sites_own_address
);

#[test]
#[ignore = "needs an SMTP server"]
fn a_member_hears_of_a_challenge_and_once_that_it_is_about_to_lapse() {
    let season = with_mail(Database::sqlite());
    let officer = &season.director;
    officer.call("POST", "/clubs", json!({ "name": "Lund" }));
    officer.submit("/clubs/lund/players/paste", &[("list", "Ash 1k\nBirch 2k")]);
    officer.call("PATCH", "/clubs/lund/settings", json!({ "days": 2 }));
    let (ash, mut inbox) = (claim(&season.server, officer, "/clubs/lund/players/1/invite", "ash"), Inbox::unused());
    inbox.subscribe(&ash, "/account/mail");
    officer.submit("/clubs/lund/ladder", &[("member", "2"), ("defender", "1")]);
    assert_eq!(inbox.wait().header("subject"), "Lund: Birch challenges Ash");
    ash.get("/clubs/lund").is(200);

    let flags = ["--smtp", &smtp_url()];
    let season = season.crash_and_restart_with(&flags);
    assert!(inbox.wait().header("subject").contains("must be played by"));
    wait_until_all_is_sent(&season.server);
    let season = season.crash_and_restart_with(&flags);
    season.visitor.submit("/lost", &[("mail_address", &inbox.address)]);
    assert_eq!(inbox.wait().header("subject"), "Your way back in");
}

#[test]
#[ignore = "needs an SMTP server"]
fn entering_again_and_again_cannot_flood_a_stranger() {
    let Season { director, visitor, server, .. } = with_mail(Database::sqlite());
    let (cup, _) = director.swiss("Cup", json!({}), &[]);
    director.call("PATCH", &format!("{cup}/entry"), json!({ "entry_open": true }));
    let mut inbox = Inbox::unused();
    let statuses = ["Ash", "Birch", "Cedar", "Elm", "Fir"].map(|name| {
        let entered = visitor.post(&format!("{cup}/enter"), &[("last_name", name), ("contact", &inbox.address)]);
        let address =
            if name == "Fir" { inbox.address.replace('@', "+x@").to_uppercase() } else { inbox.address.clone() };
        visitor
            .post(&entered.header("location").replace("?done=entered", "/mail"), &[("mail_address", &address)])
            .status
    });
    assert_eq!(statuses, [303, 303, 303, 409, 409]);
    wait_until_all_is_sent(&server);
    assert_eq!(std::iter::from_fn(|| inbox.unread()).count(), 3);
}

#[test]
fn with_no_mail_server_nothing_is_offered() {
    let season = Season::new(Database::sqlite());
    let (cup, ids) = season.director.played("Cup", json!({}), &["Ash", "Birch"]);
    let link = season.link(&cup, ids[0]);
    for page in [&link, &cup, "/sign-in", "/account"] {
        season.director.get(page).is(200).omits("/mail").omits("/lost");
    }
    for page in [&format!("{link}/mail"), "/lost", "/account/mail"] {
        season.director.get(page).is(404);
    }
    assert_eq!(season.server.column("SELECT kind FROM outbox"), [""; 0]);
}
