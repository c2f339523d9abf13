//! What a long history costs: a club's games, loading them, and an event's journal.
//!
//! The peer is another build of Teai, named by `TEAI_PEER`. This program runs itself once for each build.

#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../tests/main/support/mod.rs"]
mod support;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;
use support::club::days_ago;
use support::event::NINE;
use support::{Client, Database, Event, Server};

const MEMBERS: u64 = 200;
const HISTORIES: [u64; 2] = [5_000, 50_000];
const GAMES_A_DAY: u64 = 25;
const JOURNAL_ENTRIES: usize = 20_000;
const TRIES: usize = 15;
/// Makes this program measure one build, and print its figures as JSON.
const MEASURE: &str = "--measure";

/// Each with its label.
type Figures = Vec<(String, f64)>;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Each member plays the eight on either side of them on the roster.
fn history(games: u64) -> String {
    let row = |game: u64| {
        let scatter = (game + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24;
        let black = scatter % MEMBERS;
        let white = (black + 1 + scatter / MEMBERS % 8) % MEMBERS;
        let day = days_ago(((games - game) / GAMES_A_DAY + 1) as i64);
        format!("{day},M{black},M{white},{}+R\n", if scatter >> 30 & 1 == 0 { 'B' } else { 'W' })
    };
    format!("date,black,white,result\n{}", (0..games).map(row).collect::<String>())
}

/// Every second call reverses the last, so each is a change.
fn enter_result(event: &Event, number: usize) {
    event.put_result(1, 1, &json!({ "result": (["B+R", "W+R"][number % 2]) })).is(200);
}

/// The time of the import, and of the slowest result that was entered in the event meanwhile.
fn import_beside_results(event: &Event, officer: &Client, club: &str, games: u64) -> [f64; 2] {
    let sheet = history(games);
    let upload = || officer.upload(&format!("{club}/games/import"), "sheet", "games.csv", sheet.as_bytes());
    std::thread::scope(|scope| {
        let import = scope.spawn(|| milliseconds(|| assert_eq!(upload().status, 303)));
        let mut slowest = 0.0_f64;
        for number in (0..).take_while(|_| !import.is_finished()) {
            slowest = slowest.max(milliseconds(|| enter_result(event, number)));
            std::thread::sleep(Duration::from_millis(20));
        }
        [import.join().unwrap(), slowest]
    })
}

fn clubs() -> Figures {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let officer = &event.director;
    let roster: String = (0..MEMBERS).map(|member| format!("M{member}\t{}k\n", 1 + member / 10)).collect();
    let paths = HISTORIES.map(|_| {
        let created = officer.post("/new/club", &[("name", "Club"), ("ladder", "position")]);
        let path = created.is(303).header("location").trim_end_matches("/players").to_owned();
        officer.submit(&format!("{path}/players/paste"), &[("list", &roster)]);
        path
    });
    let [_, [import, held_up]] = [0, 1].map(|at| import_beside_results(&event, officer, &paths[at], HISTORIES[at]));
    let mut figures = vec![
        ("loading 50,000 games, ms".to_owned(), import),
        ("the slowest result in another event meanwhile, ms".to_owned(), held_up),
    ];

    let first_members = paths.each_ref().map(|path| {
        let listed = officer.get(&format!("/api/v1{path}/players")).is(200).json();
        listed["items"][0]["id"].as_u64().unwrap()
    });
    // Entering a game includes the page that follows, which must show the new ladder.
    let enter_and_read = |club: usize, number: usize| {
        let (path, member) = (&paths[club], first_members[club] + number as u64);
        let game = [("winner", "first"), ("another", "on")];
        [
            milliseconds(|| drop(officer.submit(&format!("{path}/play/{member}/{}", member + 1), &game))),
            milliseconds(|| assert_eq!(officer.get(&format!("{path}/players/{member}")).status, 200)),
        ]
    };
    let tries: Vec<_> = (0..TRIES).map(|number| [0, 1].map(|club| enter_and_read(club, number))).collect();
    for (column, work) in ["entering a game", "a member's page"].into_iter().enumerate() {
        let [short, long] = [0, 1].map(|club| median(tries.iter().map(|times| times[club][column]).collect()));
        figures.push((format!("{work} after 5,000 games, ms"), short));
        figures.push((format!("{work} after 50,000 games, ms"), long));
        figures.push((format!("{work}, 50,000 ÷ 5,000"), long / short));
    }
    figures
}

fn peak_megabytes(server: &Server) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let kilobytes: f64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    kilobytes * 1024.0 / 1e6
}

fn journal() -> Figures {
    let event = Event::new(Database::sqlite(), &[], NINE);
    event.pair(1);
    let last_revision = || event.server.column("SELECT CAST(revision AS TEXT) FROM competitions").concat();
    event.put_result(1, 2, &json!({ "result": "B+R" })).is(200);
    let independent = last_revision();
    enter_result(&event, 0);
    let corrected = last_revision();
    (1..=2).for_each(|number| enter_result(&event, number));
    // The last two steps cancel out. Copying them in SQL saves minutes of requests.
    let columns = "SELECT name FROM pragma_table_info('journal') WHERE name NOT IN ('id', 'revision')";
    let columns = event.server.column(columns).join(", ");
    event.server.database.run(&format!(
        "WITH RECURSIVE shifts (n) AS (SELECT 2 UNION ALL SELECT n + 2 FROM shifts WHERE n < {JOURNAL_ENTRIES})
         INSERT INTO journal (revision, {columns}) SELECT revision + n, {columns} FROM shifts, journal
         WHERE competition_id IS NOT NULL AND revision > {corrected} ORDER BY 1;
         UPDATE competitions SET revision = revision + {JOURNAL_ENTRIES};"
    ));

    // Each on a new server, so that the peak is its own.
    let measure = |work: &str, method: &str, route: &str, status: u16| {
        let server = event.server.twin(&[]);
        let director = event.director.at(&server.url);
        let time = milliseconds(|| assert_eq!(director.json(method, &event.api(route), &json!({})).status, status));
        [(format!("{work}, peak MB"), peak_megabytes(&server)), (format!("{work}, ms"), time)]
    };
    [
        measure("export with 20,000 journal entries", "GET", "/files/json", 200),
        measure("an early undo that they all depend on", "POST", &format!("/journal/{corrected}/undo"), 409),
        measure("an early undo that none depends on", "POST", &format!("/journal/{independent}/undo"), 204),
    ]
    .concat()
}

/// `None` is this build.
fn figures_of(binary: Option<&str>) -> Figures {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(MEASURE).envs(binary.map(|path| ("TEAI_TEST_BINARY", path))).stderr(Stdio::inherit());
    serde_json::from_slice(&command.output().unwrap().stdout).expect("the measurement failed")
}

fn main() {
    if std::env::args().any(|argument| argument == MEASURE) {
        return println!("{}", json!([clubs(), journal()].concat()));
    }
    let peer = std::env::var("TEAI_PEER").expect("set TEAI_PEER to the path of another build of teai");
    let peer = std::fs::canonicalize(peer).expect("TEAI_PEER names no file");
    let (theirs, ours) = (figures_of(peer.to_str()), figures_of(None));
    println!("| work | peer | this build | this ÷ peer |\n| --- | --- | --- | --- |");
    for ((work, theirs), (_, ours)) in theirs.iter().zip(ours) {
        println!("| {work} | {theirs:.1} | {ours:.1} | {:.2} |", ours / theirs);
    }
}
