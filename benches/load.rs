//! A congress's load on `field-2000.xml`: pages against nginx, with and without writes, live listeners, and result entry.
//!
//! The servers have core 0. `wrk`, and this program's writers and listeners, have core 1.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::io::Read;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use support::judge::shared;
use support::{Client, Database, Event, Server};

const TRIES: usize = 5;
const ON_CORE_0: [&str; 5] = ["env", "TEAI_LOG=warn", "taskset", "-c", "0"];

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// With its fifth round just published.
fn congress(file: &str, database: Database) -> Event {
    let address = database.address().to_owned();
    let server = Server::wrapped(&ON_CORE_0, &["serve", "--database", &address], database);
    server.command(&["user", "add", "dora"]);
    let slug = server.command(&["import", shared("corpus/fields").join(file).to_str().unwrap(), "--owner", "dora"]);
    let event = Event { director: server.script("dora"), server, path: format!("/events/{slug}") };
    event.pair(5);
    event
}

/// Each is a change, and so raises the revision by one.
fn enter_result(event: &Event) {
    static ENTERED: AtomicUsize = AtomicUsize::new(0);
    let number = ENTERED.fetch_add(1, Ordering::Relaxed);
    let result = format!("{}+{}.5", ["B", "W"][number / 25 % 2], number / 50 % 100);
    event.put_result(5, number % 25 + 1, &serde_json::json!({ "result": result })).is(200);
}

fn revision(client: &Client, url: &str) -> usize {
    let (packed, mut page) = (client.with_header("accept-encoding", "gzip").get(url), String::new());
    flate2::read::GzDecoder::new(&packed.is(200).bytes[..]).read_to_string(&mut page).unwrap();
    page.split("data-revision=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

/// Requests a second. Any error ends the run.
fn wrk(url: &str) -> f64 {
    let output =
        Command::new("wrk").args(["-t1", "-c64", "-d3s", "-H", "Accept-Encoding: gzip", url]).output().unwrap();
    let words = String::from_utf8(output.stdout).unwrap();
    assert!(!words.contains("errors") && !words.contains("Non-2xx"), "{words}");
    words.split("Requests/sec:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

struct Nginx(Child, String, #[expect(dead_code, reason = "it holds the file")] tempfile::TempDir);

impl Nginx {
    fn serving(bytes: &[u8]) -> Self {
        let (folder, address) =
            (tempfile::tempdir().unwrap(), std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
        let paths =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path .;")).concat();
        let settings = format!(
            "daemon off; master_process off; pid pid; error_log stderr; events {{}} http {{ {paths} access_log off; sendfile on; \
             tcp_nopush on; keepalive_requests 1000000; server {{ listen {address}; root .; add_header Content-Encoding gzip; }} }}"
        );
        std::fs::write(folder.path().join("settings"), settings)
            .and_then(|()| std::fs::write(folder.path().join("page"), bytes))
            .unwrap();
        let process = Command::new("taskset")
            .args(["-c", "0", "/usr/sbin/nginx", "-c", "settings", "-p"])
            .arg(folder.path())
            .spawn();
        std::thread::sleep(Duration::from_millis(500));
        Self(process.unwrap(), format!("http://{address}/page"), folder)
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Requests a second, results a second, and the most seconds for which a visitor's page lacked a result.
fn under_writes(event: &Event, url: &str) -> [f64; 3] {
    let (visitor, acknowledged) = (event.server.visitor(), Mutex::new(Vec::<Instant>::new()));
    let (first, started) = (revision(&visitor, url), Instant::now());
    let figures = std::thread::scope(|scope| {
        let (load, mut behind) = (scope.spawn(|| wrk(url)), 0.0_f64);
        let writer = scope.spawn(|| {
            for number in 0..60 {
                std::thread::sleep((Duration::from_millis(50) * number).saturating_sub(started.elapsed()));
                enter_result(event);
                acknowledged.lock().unwrap().push(Instant::now());
            }
            let rate = 60.0 / started.elapsed().as_secs_f64();
            assert_eq!(revision(&event.director, url), first + 60, "the writer does not see its own change");
            rate
        });
        while !load.is_finished() {
            let lacked = revision(&visitor, url) - first;
            behind = behind.max(acknowledged.lock().unwrap().get(lacked).map_or(0.0, |at| at.elapsed().as_secs_f64()));
            std::thread::sleep(Duration::from_millis(130));
        }
        [load.join().unwrap(), writer.join().unwrap(), behind]
    });
    std::thread::sleep(Duration::from_millis(300));
    figures
}

fn pages(event: &Event) {
    println!("| page | kB | nginx | Teai | ÷ nginx | with writes | ÷ Teai | results a second | most behind, s |");
    for page in ["/rounds/5", "/standings"] {
        let url = format!("{}{}{page}", event.server.url, event.path);
        let tries = [(); TRIES].map(|()| {
            let bytes = event.server.visitor().with_header("accept-encoding", "gzip").get(&url).bytes;
            let [theirs, ours] = [wrk(&Nginx::serving(&bytes).1), wrk(&url)];
            let [busy, rate, behind] = under_writes(event, &url);
            [bytes.len() as f64 / 1e3, theirs, ours, busy, rate, behind]
        });
        let [size, theirs, ours, busy, rate] =
            [0, 1, 2, 3, 4].map(|at| median(tries.iter().map(|own| own[at]).collect()));
        let (shares, behind) = ([ours / theirs, busy / ours], tries.iter().map(|own| own[5]).fold(0.0, f64::max));
        println!(
            "| `…{page}` | {size:.0} | {theirs:.0} | {ours:.0} | {:.2} | {busy:.0} | {:.2} | {rate:.1} | {behind:.2} |",
            shares[0], shares[1]
        );
    }
}

fn listeners(event: &Event, nodes: &[&Server]) {
    let mut all: Vec<_> = nodes.iter().flat_map(|node| (0..2_000).map(|_| node.listen(&event.path))).collect();
    let mut hear = || all.iter_mut().map(|listener| listener.next().unwrap()).min().unwrap();
    let first = hear();
    let slowest = (1..=TRIES as i64).map(|number| {
        let started = Instant::now();
        enter_result(event);
        assert_eq!(hear(), first + number);
        started.elapsed().as_millis()
    });
    let slowest = slowest.max().unwrap();
    let peak = |node: &&Server| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", node.process.id())).unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<usize>().unwrap() * 1024
            / 1_000_000
    };
    let peak = nodes.iter().map(peak).max().unwrap();
    println!(
        "{} node(s), 2,000 listeners each: all heard within {slowest} ms; a node peaked at {peak} MB",
        nodes.len()
    );
}

fn result_entry(back_end: &str, small: &Event, large: &Event) {
    let cost = |event| {
        let started = Instant::now();
        (0..100).for_each(|_| enter_result(event));
        started.elapsed().as_secs_f64() * 10.0
    };
    let tries = [(); TRIES].map(|()| [small, large].map(cost));
    let [few, many] = [0, 1].map(|at| median(tries.iter().map(|own| own[at]).collect()));
    std::thread::scope(|scope| (0..16).for_each(|_| drop(scope.spawn(|| (0..50).for_each(|_| enter_result(large))))));
    println!(
        "{back_end}: a result takes {few:.2} ms among 64 and {many:.2} ms among 2,000, {:.2} times; none of 16 writers failed",
        many / few
    );
}

fn main() {
    rlimit::increase_nofile_limit(10_000).unwrap();
    Command::new("taskset").args(["-p", "-c", "1", &std::process::id().to_string()]).output().unwrap();
    let large = congress("field-2000.xml", Database::sqlite());
    pages(&large);
    listeners(&large, &[&large.server]);
    result_entry("SQLite", &congress("field-64.xml", Database::sqlite()), &large);
    let large = congress("field-2000.xml", Database::postgres());
    listeners(&large, &[&large.server, &large.server.twin(&ON_CORE_0)]);
    result_entry("PostgreSQL", &congress("field-64.xml", Database::postgres()), &large);
}
