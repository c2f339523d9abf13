//! Creating, importing, finding and setting up events.

use crate::support::event::NINE;
use crate::support::*;

fn a_name_in_any_script_gets_a_slug_that_can_be_edited(database: Database) {
    let server = Server::start(database);
    let dora = server.person("dora");
    let create = |name| dora.post("/new/event", &[("name", name)]).is(303).header("location").to_owned();
    assert_eq!(
        ["围棋赛", "围棋赛", "!!"].map(create),
        ["wei-qi-sai", "wei-qi-sai-2", "event"].map(|slug| format!("/events/{slug}/players"))
    );
    dora.post("/events/event/settings", &[("slug", "wei-qi-sai")]).is(422).says("“wei-qi-sai” is taken");
    dora.post("/events/event/settings", &[("slug", "My Cup")]).is(422).says("such as “my-cup”").keeps("My Cup");
    dora.submit("/events/event/settings", &[("slug", "my-cup")]);
    assert_eq!((dora.get("/events/my-cup").status, dora.get("/events/event").status), (200, 404));
}

fn a_refused_form_names_each_field_and_keeps_what_was_typed(database: Database) {
    let event = Event::new(database, &[], NINE);
    let typed = [
        ("name", " "),
        ("place", "Lund"),
        ("komi", "6.3"),
        ("bar", "35k"),
        ("time_zone", "Mars"),
        ("starts_on", "2026-02-30"),
        ("table_13", "1 1\nx"),
    ];
    let page = event.post("/settings", &typed);
    page.is(422)
        .keeps("Lund")
        .keeps("6.3")
        .says("Name: This is needed.")
        .says("Komi: “6.3” is not a komi")
        .says("Bar: “35k” is not a rank");
    page.says("Time zone: “Mars”").says("First day: “2026-02-30”").says("13×13: Line 2: “x”");
    event.public("").omits("Lund");
}

fn the_front_page_lists_ones_own_first_and_hides_what_is_not_public(database: Database) {
    let server = Server::start(database);
    let (dora, eve, visitor) = (server.person("dora"), server.person("eve"), server.visitor());
    let create = |owner: &Client, name, visibility| {
        let response = owner.post("/new/event", &[("name", name), ("visibility", visibility), ("place", "Zürich")]);
        response.header("location").to_owned()
    };
    let paths = [("Open", "public"), ("Quiet", "unlisted"), ("Secret", "private")]
        .map(|(name, visibility)| create(&dora, name, visibility));
    create(&eve, "Later", "public");
    dora.get("/").says("Yours Secret Zürich Private Quiet Zürich Unlisted Open Zürich Public competitions Later");
    visitor.get("/?q=zurich").says("Open").says("Later").omits("Quiet").omits("Secret");
    visitor.get("/?q=lat").says("Later").omits("Open");
    assert_eq!(paths.each_ref().map(|path| eve.get(path).status), [200, 200, 404]);
    visitor.get("/events/quiet").is(404);
}

fn an_archived_event_is_read_only_and_a_deleted_one_is_gone(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.submit("/archive", &[("archived", "1")]);
    event.post("/players", &[("last_name", "Juniper")]).is(409).says("archived");
    event.server.visitor().get("/").omits("Cup");
    event.server.visitor().get("/?q=cup").says("Cup Archived");
    event.submit("/archive", &[("archived", "0")]);
    event.submit("/players", &[("last_name", "Juniper")]);
    event.post("/delete", &[]).is(422);
    event.submit("/delete", &[("sure", "1")]).omits("Cup");
    event.get("").is(404);
    event.director.submit("/new/event", &[("name", "Cup")]);
    event.get("").says("0 players");
}

fn an_event_switched_to_swiss_starts_everyone_on_0(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.submit(&event.player("Ash"), &[("correction", "2")]);
    event.public("/standings").says("1 Ash 3d 26 ");
    event.submit("/settings", &[("system", "swiss"), ("criterion_1", "mms"), ("criterion_2", "sosm")]);
    event.public("/standings").says("1 Ash 3d 0 0 0 1 Birch 2d 0 0 0").says("1 Ivy 20k 0 0 0").omits("MMS");
    let top = &event.pair(1)["games"][0];
    assert_eq!([&top["white"]["name"], &top["black"]["name"]], ["Ash", "Elm"]);
}

fn settings_change_mid_event_and_finished_games_keep_their_terms(database: Database) {
    let event = Event::new(database, &[("rounds", "2"), ("format", "swiss")], NINE);
    event.play(1);
    event.pair(2);
    event.post("/settings", &[("rounds", "1")]).is(422).says("Round 2 is already paired");
    event
        .submit("/settings", &[("rounds", "3"), ("rules", "aga"), ("time", "fischer"), ("time_seconds", "10")])
        .says("plus 10 seconds");
    let komis = || [1, 2].map(|round| event.round(round)["games"][0]["komi"].clone());
    assert_eq!(komis(), [6.5, 7.5]);
    event.submit("/settings", &[("restate", "1")]);
    assert_eq!(komis(), [7.5, 7.5]);
    event.get("/rounds/3").is(200);
}

fn the_suggested_bar_is_fixed_by_the_first_published_round(database: Database) {
    let event = Event::new(database, &[("rounds", "3")], NINE);
    let before = event.get("/settings");
    event.public("").says("bar 1k");
    event.pair(1);
    event.submit("/players/paste", &[("list", "Oak 7d\nPine 6d")]);
    event.public("").says("bar 1k");
    event.post("/settings", &[("version", before.version()), ("bar", "")]).is(303);
    event.public("").says("bar 1k");
    event.submit("/rounds/1/take-back", &[("version", event.get("/rounds/1/edit").version())]);
    event.public("").says("bar 2d");
}

fn an_upload_is_imported_whole_or_not_at_all(database: Database) {
    let server = Server::start(database);
    let (dora, file) = (server.person("dora"), std::fs::read_to_string(fixture("spring.xml")).unwrap());
    let broken = file.replace("player=\"DUNNDEE\"", "player=\"WHO\"");
    dora.upload("/import", "file", "spring.xml", broken.as_bytes())
        .is(422)
        .says("spring.xml, line 19: player: “WHO” is not among the players");
    dora.upload("/import", "file", "", b"").is(422).says("Choose a file");
    dora.get("/").omits("Spring");
    dora.follow(&dora.upload("/import", "file", "spring.xml", file.as_bytes()))
        .says("The event is imported")
        .says("11–12 April 2026");
    server.visitor().get("/events/spring-cup/standings").says("After round 2").says("1 Åkesson Zoë 1d 31½");
}

on_both_back_ends!(
    a_name_in_any_script_gets_a_slug_that_can_be_edited,
    a_refused_form_names_each_field_and_keeps_what_was_typed,
    the_front_page_lists_ones_own_first_and_hides_what_is_not_public,
    an_archived_event_is_read_only_and_a_deleted_one_is_gone,
    an_event_switched_to_swiss_starts_everyone_on_0,
    settings_change_mid_event_and_finished_games_keep_their_terms,
    the_suggested_bar_is_fixed_by_the_first_published_round,
    an_upload_is_imported_whole_or_not_at_all,
);
