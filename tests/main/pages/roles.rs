//! What each role may do.

use crate::support::event::NINE;
use crate::support::*;

fn a_referee_only_enters_results_and_a_stranger_nothing(database: Database) {
    let event = Event::new(database, &[], NINE);
    let (referee, stranger, visitor) = (event.server.person("rex"), event.server.person("eve"), event.server.visitor());
    event.post("/staff", &[("username", "who")]).is(422).says("no account named who");
    event.submit("/staff", &[("username", "rex"), ("role", "referee")]);
    event.pair(1);
    let (game, ash) = (event.game(1, 1), event.player("Ash"));
    let fields = [
        ("username", "eve"),
        ("last_name", "X"),
        ("list", "X"),
        ("sure", "1"),
        ("winner", "first"),
        ("outcome", "first"),
    ];
    let statuses = |page: &str| {
        [&visitor, &stranger, &referee].map(|client| client.post(&format!("{}{page}", event.path), &fields).status)
    };

    let of_the_event = ["/settings", "/staff", "/staff/1/remove", "/archive", "/delete", "/players", "/players/paste"];
    let of_rounds = ["/rounds/2/pairing", "/rounds/1/publish", "/rounds/1/take-back", "/rounds/1/edit"];
    let of_rows = [ash.clone(), format!("{ash}/withdraw"), format!("{ash}/remove"), format!("{game}/terms")];
    for page in of_the_event.into_iter().chain(of_rounds).chain(of_rows.iter().map(String::as_str)) {
        assert_eq!(statuses(page), [401, 403, 403], "{page}");
    }
    for page in ["/winner", "/result", "/record/remove"] {
        assert_eq!(statuses(&format!("{game}{page}")), [401, 403, 303], "{page}");
    }
    assert_eq!(statuses(&format!("{game}/ruling")), [401, 403, 422]);
    assert_eq!(statuses("/rounds/1/records/1"), [401, 403, 409]);
    referee.get("/events/cup/settings").is(403);
    event.server.person("admin").get("/events/cup/settings").is(200);
    event.post("/staff/1/remove", &[]).is(409).says("must remain in charge");
}

fn one_events_director_cannot_reach_anothers_rows(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let eve = event.server.person("eve");
    eve.submit("/new/event", &[("name", "Other")]);
    for page in
        [format!("{}/winner", event.game(1, 1)), event.player("Ash"), format!("{}/withdraw", event.player("Ash"))]
    {
        eve.post(&format!("/events/other{page}"), &[("winner", "first")]).is(404);
    }
}

on_both_back_ends!(
    a_referee_only_enters_results_and_a_stranger_nothing,
    one_events_director_cannot_reach_anothers_rows,
);
