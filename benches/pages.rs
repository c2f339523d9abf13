//! How long each page of a real congress takes, and how much memory the server needs.
//!
//! The peer sends the same bytes from memory over the same loopback, so the ratio shows what rendering adds.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::time::Instant;

use support::{Client, Database, Server};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/corpus/tournaments/mcmahon-2013-egc2013main.xml");
const TRIES: usize = 15;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let done = work();
    (started.elapsed().as_secs_f64() * 1000.0, done)
}

fn median(client: &Client, path: &str) -> f64 {
    let mut times = [(); TRIES].map(|()| milliseconds(|| client.get(path).is(200).status).0);
    times.sort_by(f64::total_cmp);
    times[TRIES / 2]
}

fn peer(body: &str) -> f64 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = Client::new(&format!("http://{}", listener.local_addr().unwrap()));
    let response = format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for mut stream in listener.incoming().take(TRIES).map(Result::unwrap) {
                BufReader::new(&stream).lines().map(Result::unwrap).find(String::is_empty);
                stream.write_all(response.as_bytes()).unwrap();
            }
        });
        median(&client, "/")
    })
}

fn main() {
    let server = Server::start(Database::sqlite());
    let director = server.person("director");
    let (time, imported) =
        milliseconds(|| director.upload("/import", "file", "egc.xml", &std::fs::read(FILE).unwrap()));
    println!("import: {time:.0} ms");
    let event = imported.is(303).header("location").split('?').next().unwrap();
    let round = format!("{event}/rounds/10");
    let act = |action: &str| {
        let page = director.get(&format!("{round}/edit"));
        let version = if page.status == 200 { page.version() } else { "" };
        let (time, _) =
            milliseconds(|| director.post(&format!("{round}/{action}"), &[("version", version)]).is(303).status);
        println!("{action}: {time:.0} ms");
    };
    ["take-back", "pairing", "publish"].into_iter().for_each(act);

    println!("\n| page | kB | director, ms | peer, ms | director ÷ peer |\n| --- | --- | --- | --- | --- |");
    let game = format!("/games/{}", director.get(&round).between("/games/", "/"));
    for page in ["", "/players", "/players/1", "/rounds/9", "/rounds/10/edit", &game, "/standings", "/settings"] {
        let path = format!("{event}{page}");
        let body = director.get(&path).body;
        let (ours, theirs) = (median(&director, &path), peer(&body));
        println!("| `…{page}` | {} | {ours:.1} | {theirs:.2} | {:.0} |", body.len() / 1000, ours / theirs);
    }

    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let peak: f64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    println!("\npeak memory of the server: {:.0} MB", peak * 1024.0 / 1e6);
}
