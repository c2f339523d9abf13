//! A PostgreSQL that says nothing.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use serde_json::json;

use crate::support::client::Response;
use crate::support::event::NINE;
use crate::support::eventually;
use crate::support::{Client, Database, Event, PASSWORD, Server, teai};

/// Stands between a server and the test's PostgreSQL. It keeps connections open, and can hold back all that they carry.
#[derive(Default)]
struct Relay {
    accepted: AtomicUsize,
    /// Connections are numbered from 0, and those from the first of these up to the second are silent.
    silent: [AtomicUsize; 2],
    /// If set, those before the silent ones are cut.
    cuts: AtomicBool,
}

impl Relay {
    /// With another node of the event, which reaches the database through it.
    fn start(event: &Event) -> (Arc<Self>, Server) {
        let (relay, listener) = (Arc::<Self>::default(), TcpListener::bind("127.0.0.1:0").unwrap());
        let url = event.server.database.address();
        let target = url.split('/').nth(2).unwrap().rsplit('@').next().unwrap().to_owned();
        let (url, own) = (url.replace(&target, &listener.local_addr().unwrap().to_string()), relay.clone());
        std::thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let (number, far) = (own.accepted.fetch_add(1, SeqCst), TcpStream::connect(&target).unwrap());
                for (from, to) in [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)] {
                    let own = own.clone();
                    std::thread::spawn(move || own.carry(number, from, to));
                }
            }
        });
        (relay, Server::run(&["serve", "--database", &url], Database::sqlite()))
    }

    fn carry(&self, number: usize, mut from: TcpStream, mut to: TcpStream) {
        let mut bytes = [0; 8_192];
        to.set_nodelay(true).unwrap();
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            while (self.silent[0].load(SeqCst)..self.silent[1].load(SeqCst)).contains(&number) {
                std::thread::sleep(Duration::from_millis(20));
            }
            let is_cut = self.cuts.load(SeqCst) && number < self.silent[0].load(SeqCst);
            if is_cut || to.write_all(&bytes[..length]).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    }

    fn silence(&self, from: usize, to: usize) {
        self.silent[0].store(from, SeqCst);
        self.silent[1].store(to, SeqCst);
    }
}

/// Sends at once each kind of request that may hold something while it waits: a lane, a turn at rendering, a write.
fn each_kind_of_request(director: &Client, node: &Server, name: &'static str) -> [Response; 5] {
    type Send = fn(&Client, &str) -> Response;
    let requests: [(Client, Send); 5] = [
        (director.at(&node.url), |own, name| {
            own.json("POST", "/api/v1/events/cup/players", &json!({ "last_name": name }))
        }),
        (node.visitor(), |own, _| own.post("/sign-in", &[("username", "dora"), ("password", PASSWORD)])),
        (node.visitor(), |own, _| own.get("/events/cup/players")),
        (node.visitor(), |own, _| own.get("/")),
        (node.visitor(), |own, _| own.get("/healthz")),
    ];
    let sent = requests.map(|(client, send)| std::thread::spawn(move || send(&client, name)));
    eventually(|| sent.iter().all(|request| request.is_finished()));
    sent.map(|request| request.join().unwrap())
}

fn assert_recovers(event: &Event, node: &Server) {
    eventually(|| node.visitor().get("/healthz").status == 200);
    let answers = each_kind_of_request(&event.director, node, "Afterwards");
    assert_eq!(answers.map(|answer| answer.status), [200, 303, 200, 200, 200]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_goes_silent_gives_503_and_a_refused_write_is_not_made_later() {
    let event = Event::new(Database::postgres(), &[], NINE);
    let (relay, node) = Relay::start(&event);
    eventually(|| node.visitor().get("/healthz").status == 200);

    relay.silence(0, usize::MAX);
    let answers = each_kind_of_request(&event.director, &node, "Refused");
    assert_eq!(answers.map(|answer| answer.status), [503; 5]);
    let later = each_kind_of_request(&event.director, &node, "Refused");
    assert_eq!(later.map(|answer| answer.status), [503; 5]);

    relay.silence(0, 0);
    assert_recovers(&event, &node);
    event.get("/players").says("Afterwards").omits("Refused");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_recovers_although_its_old_connections_never_answer_again() {
    let event = Event::new(Database::postgres(), &[], NINE);
    let (relay, mut node) = Relay::start(&event);
    eventually(|| node.visitor().get("/healthz").status == 200);

    relay.silence(0, usize::MAX);
    let answers = each_kind_of_request(&event.director, &node, "Refused");
    assert_eq!(answers.map(|answer| answer.status), [503; 5]);
    relay.silence(0, relay.accepted.load(SeqCst));
    assert_recovers(&event, &node);
    #[cfg(unix)]
    assert!(node.stop("TERM").success());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_accepts_new_connections_and_says_nothing_gives_503() {
    let event = Event::new(Database::postgres(), &[], NINE);
    let (relay, node) = Relay::start(&event);

    relay.silence(relay.accepted.load(SeqCst), usize::MAX);
    relay.cuts.store(true, SeqCst);
    let answers = each_kind_of_request(&event.director, &node, "Refused");
    assert_eq!(answers.map(|answer| answer.status), [503; 5]);
    relay.silence(0, 0);
    assert_recovers(&event, &node);
}

#[test]
fn a_command_gives_up_on_a_database_that_says_nothing() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://teai@{}/teai", silent.local_addr().unwrap());
    let command = std::thread::spawn(move || teai(&["serve", "--listen", "127.0.0.1:0", "--database", &url]));
    eventually(|| command.is_finished());
    let output = command.join().unwrap();
    assert!(output.status == 2 && output.err.contains("timeout"), "{}", output.err);
}
