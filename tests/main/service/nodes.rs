//! Several servers on one database, and a database that goes away.

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use serde_json::json;

use crate::support::event::NINE;
use crate::support::eventually;
use crate::support::{Database, Event, PASSWORD, Server, on_both_back_ends};

fn nodes_that_start_together_migrate_once(database: Database) {
    let start = || Server::run(&["serve", "--database", database.address()], Database::sqlite());
    let nodes = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(start)).map(|node| node.join().unwrap()));
    nodes.iter().for_each(|node| assert_eq!(node.visitor().get("/healthz").is(200).body, "ok\n"));
    assert_eq!(Server::start(database).column("SELECT sign_up FROM site"), ["invited"]);
}

fn sessions_pages_live_updates_and_the_throttle_hold_across_nodes(database: Database) {
    let event = Event::new(database, &[], NINE);
    event.pair(1);
    let (other, path) = (event.server.twin(&[]), "/events/cup/rounds/1");
    let (director, mut listener) = (event.director.at(&other.url), other.listen(&event.path));
    let first = listener.next().unwrap();
    other.visitor().get(path).omits("by resignation");

    event.put_result(1, 1, &json!({ "result": "B+R" })).is(200);
    director.get(path).says("by resignation").says("dora");
    assert_eq!(listener.next(), Some(first + 1));
    other.visitor().get(path).says("by resignation");

    event.submit("/settings", &[("visibility", "private")]);
    assert_eq!(listener.count(), 1);
    other.visitor().get(path).is(404);

    let attempt = |node: &Server, password| {
        node.visitor().post("/sign-in", &[("username", "dora"), ("password", password)]).status
    };
    (0..10).for_each(|n| assert_eq!(attempt([&event.server, &other][n % 2], "a wrong guess"), 422));
    assert_eq!([attempt(&event.server, PASSWORD), attempt(&other, PASSWORD)], [429; 2]);
    event.server.command(&["user", "password", "dora"]);
    director.get("/account").is(303);
}

on_both_back_ends!(
    nodes_that_start_together_migrate_once,
    sessions_pages_live_updates_and_the_throttle_hold_across_nodes
);

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_says_when_the_database_is_away_and_recovers_with_no_stale_page() {
    let event = Event::new(Database::postgres(), &[], NINE);
    let Database::Postgres { url, name } = &event.server.database else { unreachable!() };
    let (visitor, mut inside) = (event.server.visitor(), PgConnection::establish(url).unwrap());
    let allow = |yes| crate::support::database::on_server(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {yes}"));
    event.public("/players").says("Dogwood");

    allow(false);
    let others = format!("FROM pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()");
    inside.batch_execute(&format!("SELECT pg_terminate_backend(pid) {others}")).unwrap();
    eventually(|| visitor.get("/healthz").status == 503);
    assert_eq!(visitor.get("/healthz").says("database").header("retry-after"), "5");
    event.public("/players").is(503).says("database");
    event.director.json("POST", &event.api("/rounds/1/pairing"), &json!({})).is(503);
    inside.batch_execute("UPDATE players SET last_name = 'Damson' WHERE last_name = 'Dogwood'").unwrap();

    allow(true);
    eventually(|| visitor.get("/healthz").status == 200);
    event.public("/players").says("Damson");
    let mut listener = event.server.listen(&event.path);
    let first = listener.next();
    event.pair(1);
    assert!(listener.next() > first);
}
